//! The board, and the limits of a game on it.

use crate::grid::{Grid, Heading, Pos, Size};
use crate::map::{Cell, Legend, Map, WALL};
use crate::read::{ReadError, map_methods};
use crate::text::grouped;

pub(crate) const MAX_ACTIONS: usize = 100_000;

pub(crate) const LEGEND: Legend =
    Legend { noun: "board", start: b'@', floor: b'.', own: &[], largest: Some(Size::new(100, 100)), promise: None };

/// A board of up to 100x100: `.` for floor, `#` barrier and one `@`, the start. The default is the original 3x3.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) map: Map,
}

map_methods!(Board, LEGEND);

/// A game that cannot be set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A game has from 1 to 100,000 actions, not this many.
    #[error("a game has from 1 to {} actions, not {}", grouped(MAX_ACTIONS), grouped(*.0))]
    Actions(usize),
    /// The special cell is not one that the robot can reach.
    #[error("the special cell must be one that the robot can reach, and {0} is not")]
    Special(Pos),
}

pub(super) fn check_actions(actions: usize) -> Result<(), SetupError> {
    if (1..=MAX_ACTIONS).contains(&actions) { Ok(()) } else { Err(SetupError::Actions(actions)) }
}

impl Board {
    /// A board without barriers. The start is its middle cell, or the one above and left of the middle.
    ///
    /// # Errors
    /// If a side is 0 or over 100.
    pub fn open(width: usize, height: usize) -> Result<Self, ReadError> {
        let start = Pos::new(height.saturating_sub(1) / 2, width.saturating_sub(1) / 2);
        Self::from_fn(width, height, |pos| if pos == start { Cell::Start } else { Cell::Floor })
    }

    /// The cells that the robot can reach, the start included, in reading order. Any of them may be the special one.
    pub fn reachable(&self) -> Vec<Pos> {
        self.flooded().find(|reached| reached).collect()
    }

    pub(super) fn flooded(&self) -> Grid<bool> {
        let mut reached = Grid::filled(self.map.grid.size(), false);
        reached.flood(self.start(), &Heading::ALL, |from, heading| self.step(from, heading).is_some());
        reached
    }

    pub(super) fn is_floor(&self, pos: Pos) -> bool {
        self.map.grid.get(pos).is_some_and(|sign| sign != WALL)
    }

    pub(crate) fn from_map(map: Map) -> Self {
        Self { map }
    }

    pub(crate) fn from_signs(grid: Grid<u8>) -> Self {
        Self::from_map(Map::from_signs(grid, &LEGEND))
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::from_signs(Grid::from_art(".../.@./..."))
    }
}
