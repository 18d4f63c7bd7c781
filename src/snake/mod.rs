//! Snake: fill a maze with one hand on the wall, until the snake is stuck.
//!
//! Each step goes to the first free cell of: the snake's left, straight ahead, its right, and behind it. Walls and its
//! own body are not free.
//!
//! ```
//! use gridwalk::{Pos, snake::{Maze, Snake}};
//!
//! let maze: Maze = "#####\n#o  #\n#   #\n#####".parse()?;
//! let solution = maze.solve(Snake::default());
//! assert_eq!(solution.to_string(), "#####\n#>>v#\n#o<<#\n#####\n");
//! assert_eq!((solution.length, solution.head), (6, Pos::new(2, 1)));
//!
//! let mistake = maze.check(Snake::default(), "#####\n#>v #\n#o< #\n#####").unwrap_err();
//! assert_eq!(mistake.pos(), Pos::new(1, 2));
//! # Ok::<(), gridwalk::ReadError>(())
//! ```

mod check;
mod explain;
mod fill;
pub(crate) mod generate;
mod rules;
#[cfg(feature = "core")]
mod skills;
pub(crate) mod solve;
mod strips;
#[cfg(test)]
mod tests;

#[cfg(feature = "core")]
mod aspects;
#[cfg(feature = "core")]
mod cases;
#[cfg(feature = "core")]
#[doc(hidden)]
pub(crate) mod misread;
#[cfg(feature = "core")]
#[doc(hidden)]
pub(crate) mod problem;
#[cfg(feature = "core")]
#[doc(hidden)]
pub(crate) mod scene;
#[cfg(feature = "core")]
#[doc(hidden)]
pub(crate) mod texts;
#[cfg(feature = "core")]
#[doc(hidden)]
pub(crate) mod words;
#[cfg(feature = "core")]
mod worked;

pub use check::Mistake;
pub use explain::{Explanation, Pocket};
pub use rules::{Hand, Snake};
pub use solve::{Solution, solve_file};

use crate::grid::{Grid, Heading};
use crate::map::{Legend, Map};
use crate::read::map_methods;

pub(crate) const LEGEND: Legend = Legend {
    noun: "maze",
    start: b'o',
    floor: b' ',
    own: &[],
    largest: None,
    promise: Some(&Snake::new(Hand::Left, Heading::East)),
};

/// The sign of the snake's head in an answer.
const HEAD: u8 = b'o';

/// A maze: `#` for wall, space or `.` for floor, and one `o`, the start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub(crate) map: Map,
}

map_methods!(Maze, LEGEND);

impl Maze {
    pub(crate) fn from_map(map: Map) -> Self {
        Self { map }
    }

    pub(crate) fn from_signs(grid: Grid<u8>) -> Self {
        Self::from_map(Map::from_signs(grid, &LEGEND))
    }
}
