//! A map of any puzzle: a rectangle of the signs in that puzzle's legend.

mod legend;
mod place;

pub use self::legend::Cell;
pub(crate) use self::legend::{Kind, Legend, WALL, is_floor};
pub(crate) use self::place::Origin;
pub use self::place::{Note, Place};
use crate::grid::{Grid, Pos};

/// A rectangle of standard signs with exactly one start.
#[derive(Clone, Debug)]
pub(crate) struct Map {
    pub grid: Grid<u8>,
    pub start: Pos,
    pub notes: Vec<Note>,
    /// Where each row stood in the text; empty if rows and columns are the text's own.
    origins: Vec<Origin>,
}

impl Map {
    pub fn from_text(grid: Grid<u8>, start: Pos, legend: &Legend, origins: Vec<Origin>, notes: Vec<Note>) -> Self {
        let mut map = Self { grid, start, notes, origins };
        if let Some(message) = (legend.broken_promise)(&map.grid, start) {
            map.notes.push(Note::new(map.place(start), message));
        }
        map
    }

    /// A map from a grid that is known to hold standard signs and one start.
    pub fn from_signs(grid: Grid<u8>, legend: &Legend) -> Self {
        let start = grid.size().pos(memchr::memchr(legend.start, grid.cells()).expect("the grid has a start"));
        let notes = (legend.broken_promise)(&grid, start).map(Note::unplaced);
        Self { grid, start, notes: notes.into_iter().collect(), origins: Vec::new() }
    }

    pub fn cell(&self, pos: Pos, legend: &Legend) -> Cell {
        self.grid.get(pos).and_then(|sign| legend.cell(sign)).unwrap_or(Cell::Wall)
    }

    /// Where a cell stood in the text.
    pub fn place(&self, pos: Pos) -> Place {
        self.origins.get(pos.row).map_or(Place::of(pos), |origin| origin.place(pos.col))
    }
}

/// Maps are equal when their signs are, wherever they came from.
impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        self.grid == other.grid
    }
}

impl Eq for Map {}
