//! The filled maze by the tuned path, from a maze in memory or straight from a file.

use std::path::Path;
use std::{fmt, io};

use fearless_simd::Level;

use super::strips::Strips;
use super::{Maze, Snake};
use crate::grid::{Grid, Pos};
use crate::read::quick::Rows;
use crate::read::{self, MapSource};
use crate::{Note, ReadError, ReadOptions};

/// Strips are 64 columns wide, so in a narrower maze than this they would mostly hold nothing.
const NARROW: usize = 24;

/// A maze with the snake drawn in. It displays as the puzzle's answer, each row with a line end.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solution {
    /// The snake's cells, the start and the head included.
    pub length: usize,
    /// Where the snake is stuck.
    pub head: Pos,
    filled: Filled,
}

#[derive(Clone, Debug)]
enum Filled {
    Signs(Grid<u8>),
    Strips(Strips),
}

impl Solution {
    /// Writes the answer in large blocks. This is the fastest way to print it, and needs no buffered writer.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn write_to(&self, mut out: impl io::Write) -> io::Result<()> {
        self.blocks(|block| out.write_all(block))
    }

    /// Passes the answer to `take` in blocks of whole lines.
    pub(crate) fn blocks<E>(&self, mut take: impl FnMut(&[u8]) -> Result<(), E>) -> Result<(), E> {
        match &self.filled {
            Filled::Signs(grid) => take(grid.to_string().as_bytes()),
            Filled::Strips(strips) => strips.render(take),
        }
    }

    fn of_strips(mut strips: Strips, start: Pos, snake: Snake) -> Self {
        let (length, head) = strips.walk(start, snake);
        Self { length, head, filled: Filled::Strips(strips) }
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.blocks(|block| f.write_str(str::from_utf8(block).map_err(|_| fmt::Error)?))
    }
}

impl Maze {
    /// Draws the snake in.
    pub fn solve(&self, snake: Snake) -> Solution {
        self.solve_on(Level::new(), 1, snake)
    }

    pub(super) fn solve_on(&self, level: Level, threads: usize, snake: Snake) -> Solution {
        let grid = &self.map.grid;
        if grid.size().width < NARROW {
            let (length, head) = self.path(snake).fold((0, self.start()), |(length, _), at| (length + 1, at));
            return Solution { length, head, filled: Filled::Signs(self.filled(snake)) };
        }
        let source = MapSource::Borrowed(grid.cells());
        let loaded = Strips::load(&Rows::of_grid(&source, grid.size()), level, threads);
        Solution::of_strips(loaded.expect("a maze has standard signs and one start").0, self.start(), snake)
    }
}

/// Solves the maze in a file, and returns the reader's notes with the answer.
///
/// The result is that of [`Maze::read`] and [`Maze::solve`], but a clean file is held in a few bits a cell.
///
/// # Errors
/// If the file cannot be read, or is not one maze.
pub fn solve_file(
    path: impl AsRef<Path>,
    options: &ReadOptions,
    snake: Snake,
) -> Result<(Solution, Vec<Note>), ReadError> {
    solve_source(&MapSource::open(path.as_ref(), options.max_cells)?, options, snake)
}

pub(crate) fn solve_source(
    source: &MapSource,
    options: &ReadOptions,
    snake: Snake,
) -> Result<(Solution, Vec<Note>), ReadError> {
    let (level, threads) = (Level::new(), source.worthwhile(options.threads));
    let quickly = || {
        let rows = Rows::find(source, options).filter(|rows| rows.size.width >= NARROW)?;
        let (strips, start, watch) = Strips::load(&rows, level, threads)?;
        let notes = rows.notes(&watch, start, &snake.legend(), options)?;
        Some(notes.map(|notes| (Solution::of_strips(strips, start, snake), notes)))
    };
    quickly().unwrap_or_else(|| {
        let maze = Maze { map: read::from_source(source, &snake.legend(), options)? };
        Ok((maze.solve_on(level, threads, snake), maze.map.notes))
    })
}
