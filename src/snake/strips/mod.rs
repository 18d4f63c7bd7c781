//! The tuned solver: the maze as bit planes, cut into strips 64 columns wide.
//!
//! The words of one strip lie one after another in memory, row by row. So a leg along a row takes up to 64 steps in
//! one word, and a leg up or down a column runs through neighbouring words instead of jumping a row's length each step.
//!
//! ```text
//!  strip:  0    1    2    3        0 and the last are empty, as are the first
//!         [ ] [ ] [ ] [ ]          and last word of each: the wall around the maze
//!         [ ] [a] [d] [ ]
//!         [ ] [b] [e] [ ]          in memory: ... a b c ... d e f ...
//!         [ ] [c] [f] [ ]
//!         [ ] [ ] [ ] [ ]
//! ```

mod load;
mod render;
mod walk;

use fearless_simd::Level;

use crate::big_buffer::BigBuffer;
use crate::grid::{Pos, Size};

/// One bit of every cell.
type Plane = BigBuffer<u64>;

#[derive(Clone, Debug)]
pub(super) struct Strips {
    size: Size,
    /// Words from one strip to the next.
    stride: usize,
    level: Level,
    threads: usize,
    floor: Plane,
    /// Floor that the snake has not entered.
    free: Plane,
    /// Floor that was drawn as `.`; empty if there is none.
    dots: Plane,
    /// The body's cells that point east or west.
    sideways: Plane,
    /// The body's cells that point south or west.
    south_or_west: Plane,
    head: Pos,
}

impl Strips {
    /// The index of a row's word in one of the maze's strips, from 0.
    #[inline(always)]
    fn word(&self, row: usize, strip: usize) -> usize {
        (strip + 1) * self.stride + row + 1
    }
}
