//! Is a filled maze right, and if not, where does it first go wrong?

use std::borrow::Cow;

use super::{HEAD, Maze, Snake};
use crate::grid::{Heading, Pos};
use crate::text::character;

/// What is wrong with an answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Mistake {
    /// Followed from the start, the answer's snake parts from the true one here.
    #[error("at {pos}, after {}, the snake {}, but the answer has {}", steps(*.step), doing(*.expected), shown(*.got))]
    #[non_exhaustive]
    LeavesPath {
        /// The number of steps that were right.
        step: usize,
        /// The cell that they lead to.
        pos: Pos,
        /// The arrow that belongs there, or `o` for the head.
        expected: char,
        /// What the answer has there, if it reaches that far.
        got: Option<char>,
    },
    /// The snake is right, but a cell off its path is not as it was in the maze.
    #[error("the snake is right, but at {pos}, off its path, the maze has {} and the answer {}", shown(*.expected), shown(*.got))]
    #[non_exhaustive]
    ChangedCell {
        /// The first such cell.
        pos: Pos,
        /// What the maze has there, if it reaches that far.
        expected: Option<char>,
        /// What the answer has there, if it reaches that far.
        got: Option<char>,
    },
}

impl Mistake {
    /// The cell where the answer first goes wrong.
    pub fn pos(&self) -> Pos {
        match *self {
            Self::LeavesPath { pos, .. } | Self::ChangedCell { pos, .. } => pos,
        }
    }
}

fn steps(step: usize) -> String {
    crate::text::count(step, "step")
}

fn doing(sign: char) -> String {
    Heading::of_arrow(sign as u8).map_or(format!("is stuck (`{sign}`)"), |heading| format!("goes {heading} (`{sign}`)"))
}

fn shown(sign: Option<char>) -> String {
    sign.map_or("nothing".into(), character)
}

impl Maze {
    /// Checks an answer as a program prints it. The start may be shown as `o`, and white space at the end of a line or
    /// of the answer does not count.
    ///
    /// # Errors
    /// The first place where the answer leaves the true path, or else the first other cell that differs.
    pub fn check(&self, snake: Snake, answer: &str) -> Result<(), Mistake> {
        let size = self.map.grid.size();
        let mut lines = answer.split('\n').map(str::trim_ascii_end);
        let rows: Vec<&str> = lines.by_ref().take(size.height).collect();
        let cells: Vec<Cow<[u8]>> = rows.iter().map(|row| one_byte_each(row)).collect();
        let got = |pos: Pos| rows.get(pos.row)?.chars().nth(pos.col);

        let mut filled = self.map.grid.clone();
        for (step, (pos, sign)) in self.body(snake).enumerate() {
            match cells.get(pos.row).and_then(|row| row.get(pos.col)) {
                Some(&drawn) if drawn == sign || step == 0 && drawn == HEAD => filled[pos] = drawn,
                _ => return Err(Mistake::LeavesPath { step, pos, expected: sign.into(), got: got(pos) }),
            }
        }
        for (row, expected) in filled.rows().map(<[u8]>::trim_ascii_end).enumerate() {
            let drawn = cells.get(row).map_or(&[][..], |cells| cells);
            if drawn != expected {
                let sign = |signs: &[u8], col| *signs.get(col).unwrap_or(&b' ');
                let pos = Pos::new(row, (0..).find(|&col| sign(drawn, col) != sign(expected, col)).unwrap_or(0));
                return Err(Mistake::ChangedCell { pos, expected: filled.get(pos).map(char::from), got: got(pos) });
            }
        }
        let extra = (size.height..).zip(lines).find_map(|(row, line)| {
            line.chars().enumerate().find(|&(_, c)| c != ' ').map(|(col, c)| (Pos::new(row, col), c))
        });
        extra.map_or(Ok(()), |(pos, c)| Err(Mistake::ChangedCell { pos, expected: None, got: Some(c) }))
    }
}

/// A line with `?` for each character beyond ASCII, so that it can be indexed by column.
pub(super) fn one_byte_each(line: &str) -> Cow<'_, [u8]> {
    if line.is_ascii() {
        Cow::Borrowed(line.as_bytes())
    } else {
        line.chars().map(|c| if c.is_ascii() { c as u8 } else { b'?' }).collect()
    }
}
