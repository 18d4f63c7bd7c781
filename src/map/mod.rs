//! A map of any puzzle: a rectangle of the signs in that puzzle's legend.

mod legend;
mod place;

pub use self::legend::Cell;
pub(crate) use self::legend::{Kind, Legend, Promise, WALL, is_floor};
pub(crate) use self::place::Origin;
pub use self::place::{Note, Place};
use crate::grid::{Grid, Pos};

/// A rectangle of standard signs with exactly one start.
#[derive(Clone, Debug)]
pub(crate) struct Map {
    pub grid: Grid<u8>,
    pub start: Pos,
    pub notes: Vec<Note>,
    /// How many of the notes are about the text. One on a broken promise may follow them.
    form_notes: usize,
    /// Where each row stood in the text, if there was one; empty if rows and columns are the text's own.
    origins: Option<Vec<Origin>>,
}

impl Map {
    pub fn from_text(grid: Grid<u8>, start: Pos, legend: &Legend, origins: Vec<Origin>, notes: Vec<Note>) -> Self {
        let mut map = Self { grid, start, form_notes: notes.len(), notes, origins: Some(origins) };
        map.hold_to_promise(legend);
        map
    }

    /// A map from a grid that is known to hold standard signs and one start.
    pub fn from_signs(grid: Grid<u8>, legend: &Legend) -> Self {
        let start = grid.size().pos(memchr::memchr(legend.start, grid.cells()).expect("the grid has a start"));
        let mut map = Self { grid, start, notes: Vec::new(), form_notes: 0, origins: None };
        map.hold_to_promise(legend);
        map
    }

    /// Renews the note on a broken promise, after a change to the cells or the rules.
    pub fn hold_to_promise(&mut self, legend: &Legend) {
        let place = self.origins.as_ref().map(|_| self.place(self.start));
        self.notes.truncate(self.form_notes);
        self.notes.extend(legend.broken_promise(&self.grid, self.start).map(|message| Note { message, place }));
    }

    pub fn cell(&self, pos: Pos, legend: &Legend) -> Cell {
        self.grid.get(pos).and_then(|sign| legend.cell(sign)).unwrap_or(Cell::Wall)
    }

    /// Where a cell stood in the text.
    pub fn place(&self, pos: Pos) -> Place {
        self.origins
            .as_ref()
            .and_then(|origins| origins.get(pos.row))
            .map_or(Place::of(pos), |origin| origin.place(pos.col))
    }
}

/// Maps are equal when their signs are, wherever they came from.
impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        self.grid == other.grid
    }
}

impl Eq for Map {}
