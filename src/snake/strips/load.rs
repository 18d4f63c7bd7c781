//! Rows of signs into strips.

use std::ops::Range;
use std::thread;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use super::{Plane, Strips};
use crate::grid::Pos;
use crate::grid::bits::blocks;
use crate::map::WALL;
use crate::read::Watch;
use crate::read::quick::Rows;
use crate::snake::LEGEND;

impl Strips {
    /// The strips, the start and what the reader saw, unless the rows hold an unknown sign or not exactly one start.
    pub fn load(rows: &Rows, level: Level, threads: usize) -> Option<(Self, Pos, Watch)> {
        let (size, count) = (rows.size, rows.size.width.div_ceil(64));
        // An odd number of cache lines, so that one row's words do not all compete for the same place in the cache.
        let stride = if size.height < 64 { size.height + 2 } else { (size.height + 2).next_multiple_of(8) | 8 };
        let [mut floor, mut dots, mut free, sideways, south_or_west] =
            [(); 5].map(|()| Plane::zeroed((count + 2) * stride));

        let middle = if threads > 1 { size.height / 2 } else { size.height };
        let (mut upper, mut lower) = (Band::new(0..middle), Band::new(middle..size.height));
        for (floor, dots) in floor.chunks_mut(stride).zip(dots.chunks_mut(stride)).skip(1).take(count) {
            let [(floor, floor_below), (dots, dots_below)] = [floor, dots].map(|strip| strip[1..].split_at_mut(middle));
            upper.strips.push([floor, dots]);
            if middle < size.height {
                lower.strips.push([floor_below, dots_below]);
            }
        }
        let (mut watch, mut watch_below) = (None, None);
        thread::scope(|scope| {
            if !lower.rows.is_empty() {
                // If no thread can be started, the lower band is read afterwards.
                let _ = thread::Builder::new().spawn_scoped(scope, || watch_below = Some(lower.read(rows, level)));
            }
            watch = upper.read(rows, level);
        });
        let mut watch = watch?;
        watch.join(&watch_below.unwrap_or_else(|| lower.read(rows, level))?);

        let start = upper.start.xor(lower.start)?;
        let dots = if upper.dotted || lower.dotted { dots } else { Plane::zeroed(0) };
        free.copy_from_slice(&floor);
        Some((
            Self { size, stride, level, threads, floor, free, dots, sideways, south_or_west, head: start },
            start,
            watch,
        ))
    }
}

/// The rows that one thread reads, and its part of each strip's floor and dots.
struct Band<'a> {
    rows: Range<usize>,
    strips: Vec<[&'a mut [u64]; 2]>,
    start: Option<Pos>,
    dotted: bool,
}

impl Band<'_> {
    fn new(rows: Range<usize>) -> Self {
        Self { rows, strips: Vec::new(), start: None, dotted: false }
    }

    fn read(&mut self, rows: &Rows, level: Level) -> Option<Watch> {
        rows.scan(self.rows.clone(), false, |index, row| dispatch!(level, simd => self.push(simd, index, row)))
    }

    #[inline(always)]
    fn push<S: Simd>(&mut self, simd: S, index: usize, row: &[u8]) -> Option<()> {
        let mut spare = [0; 64];
        let at = index - self.rows.start;
        for (strip, (block, [floor, dots])) in blocks(row, WALL, &mut spare).zip(&mut self.strips).enumerate() {
            let signs = u8x64::load_array_ref(simd, block);
            floor[at] = !signs.simd_eq(WALL).to_bitmask();
            let other = floor[at] & !signs.simd_eq(b' ').to_bitmask();
            if other != 0 {
                dots[at] = signs.simd_eq(b'.').to_bitmask();
                self.dotted |= dots[at] != 0;
                let rest = other & !dots[at];
                if rest != 0 {
                    let bit = rest.trailing_zeros() as usize;
                    if !rest.is_power_of_two() || block[bit] != LEGEND.start || self.start.is_some() {
                        return None;
                    }
                    self.start = Some(Pos::new(index, strip * 64 + bit));
                }
            }
        }
        Some(())
    }
}
