//! The answer by the tuned path, from a dungeon in memory or straight from a file.

use std::path::Path;

use fearless_simd::Level;

use super::{Dungeon, Rules, sweep};
use crate::read::quick::Rows;
use crate::read::{self, MapSource};
use crate::{Note, ReadError, ReadOptions};

/// How much of a dungeon's gold can be collected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The most pieces that the rogue can collect without waking a monster.
    pub gold: usize,
    /// All the pieces on the map.
    pub total_gold: usize,
}

impl Dungeon {
    /// Counts the gold that can be collected.
    pub fn solve(&self) -> Solution {
        self.solve_on(Level::new(), 1)
    }

    pub(crate) fn solve_on(&self, level: Level, threads: usize) -> Solution {
        if !sweep::suits(self.rules, self.map.grid.size()) {
            return Solution { gold: self.reach().gold(), total_gold: self.pieces().count() };
        }
        let source = MapSource::Borrowed(self.map.grid.cells());
        let swept = sweep::run(&Rows::of_grid(&source, self.map.grid.size()), self.rules, level, threads);
        swept.expect("a dungeon has standard signs and one start").solution
    }
}

/// Solves the dungeon in a file, and returns the reader's notes with the answer.
///
/// The result is that of [`Dungeon::read`] and [`Dungeon::solve`], but a clean file is never held in memory: it takes
/// room for a few rows, however tall it is.
///
/// # Errors
/// If the file cannot be read, or is not one dungeon.
pub fn solve_file(path: impl AsRef<Path>, options: &ReadOptions) -> Result<(Solution, Vec<Note>), ReadError> {
    solve_source(&MapSource::open(path.as_ref(), options.max_cells)?, options, Rules::new())
}

pub(crate) fn solve_source(
    source: &MapSource,
    options: &ReadOptions,
    rules: Rules,
) -> Result<(Solution, Vec<Note>), ReadError> {
    let (level, threads) = (Level::new(), source.worthwhile(options.threads));
    let quickly = || {
        let rows = Rows::find(source, options).filter(|rows| sweep::suits(rules, rows.size))?;
        let swept = sweep::run(&rows, rules, level, threads)?;
        Some(rows.notes(&swept.watch, swept.start, &rules.legend(), options)?.map(|notes| (swept.solution, notes)))
    };
    quickly().unwrap_or_else(|| {
        let dungeon = Dungeon { map: read::from_source(source, &rules.legend(), options)?, rules };
        Ok((dungeon.solve_on(level, threads), dungeon.map.notes))
    })
}
