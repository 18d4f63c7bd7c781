//! Which sign means which cell.

use crate::grid::{Grid, Pos, Size};

pub(crate) const WALL: u8 = b'#';

/// What stands on a cell of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// A wall, or a barrier on the robot's board.
    Wall,
    /// Free floor.
    Floor,
    /// The floor cell where the walk begins. A map has exactly one.
    Start,
    /// Floor with a piece of gold on it. Only dungeons have gold.
    Gold,
    /// A sleeping monster. Only dungeons have monsters.
    Monster,
}

/// A puzzle's standard signs. In every puzzle `#` is wall, and both `.` and space are floor.
pub struct Legend<'a> {
    /// What the puzzle calls its map.
    pub noun: &'static str,
    pub start: u8,
    /// The floor sign that output uses.
    pub floor: u8,
    /// What else can stand on a cell.
    pub own: &'static [Kind],
    /// A limit on the sides, if the puzzle has one.
    pub largest: Option<Size>,
    /// What the statement promises of a map, if anything. Other rules make other promises.
    pub promise: Option<&'a dyn Promise>,
}

/// A promise about the cells around the start.
pub trait Promise {
    /// How many rows and columns from the start it looks.
    fn reach(&self) -> usize;

    /// How a map breaks it, as a note words that. The words name no position.
    fn broken(&self, grid: &Grid<u8>, start: Pos) -> Option<String>;
}

/// A kind of cell that a puzzle brings with it.
pub struct Kind {
    /// The word for it in `--as` and in messages.
    pub name: &'static str,
    /// What the library calls it, or takes it for.
    pub cell: Cell,
    /// The sign that output uses.
    pub sign: u8,
    /// Whether a sign means it.
    pub has: fn(u8) -> bool,
}

impl Legend<'_> {
    pub fn cell(&self, sign: u8) -> Option<Cell> {
        match sign {
            WALL => Some(Cell::Wall),
            _ if is_floor(sign) => Some(Cell::Floor),
            _ if sign == self.start => Some(Cell::Start),
            _ => self.own.iter().find(|kind| (kind.has)(sign)).map(|kind| kind.cell),
        }
    }

    /// Every kind of cell: its name, what the library calls it, and its sign.
    pub fn kinds(&self) -> impl Iterator<Item = (&'static str, Cell, u8)> {
        let common =
            [("wall", Cell::Wall, WALL), ("floor", Cell::Floor, self.floor), ("start", Cell::Start, self.start)];
        common.into_iter().chain(self.own.iter().map(|kind| (kind.name, kind.cell, kind.sign)))
    }

    pub fn broken_promise(&self, grid: &Grid<u8>, start: Pos) -> Option<String> {
        self.promise?.broken(grid, start)
    }

    /// The kind that letters stand for, if there is one. A row of it can look like a title.
    pub fn lettered(&self) -> Option<&'static Kind> {
        self.own.iter().find(|kind| (b'A'..=b'z').any(|sign| sign.is_ascii_alphabetic() && (kind.has)(sign)))
    }
}

pub(crate) fn is_floor(sign: u8) -> bool {
    sign == b'.' || sign == b' '
}
