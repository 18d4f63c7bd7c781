//! A map of any puzzle, and the methods that all three have under the same names.

use super::row::Origin;
use super::{Cell, Legend, Note, Place, ReadError, ReadErrorKind, ReadOptions, Source, forgiving, quick};
use crate::grid::{Grid, Pos, Size};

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
    pub fn read(source: &Source, legend: &Legend, options: &ReadOptions) -> Result<Self, ReadError> {
        match quick::read(source, legend, options) {
            Some(map) if map.notes.is_empty() || !options.strict => Ok(map),
            _ => Self::read_forgiving(source, legend, options),
        }
    }

    /// Reads without trying the quick path, for callers that have.
    pub fn read_forgiving(source: &Source, legend: &Legend, options: &ReadOptions) -> Result<Self, ReadError> {
        forgiving::read(&source.bytes(options.max_cells)?, legend, options)
    }

    pub(super) fn from_text(
        grid: Grid<u8>,
        start: Pos,
        legend: &Legend,
        origins: Vec<Origin>,
        notes: Vec<Note>,
    ) -> Self {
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

    pub fn from_fn(
        size: Size,
        max_cells: usize,
        legend: &Legend,
        mut cell: impl FnMut(Pos) -> Cell,
    ) -> Result<Self, ReadError> {
        match size.cells() {
            0 => return Err(ReadError::new(ReadErrorKind::Empty, format!("a {} of {size} has no cells", legend.noun))),
            cells if cells <= max_cells => {}
            _ => return Err(ReadError::too_large(&format!("the {} is {size}", legend.noun), max_cells)),
        }
        let mut signs = Vec::new();
        signs.try_reserve_exact(size.cells()).map_err(|_| ReadError::out_of_memory())?;
        let mut start = None;
        for pos in size.positions() {
            let (cell, place) = (cell(pos), own_place(pos));
            if cell == Cell::Start
                && let Some(first) = start.replace(pos)
            {
                let message = format!("a second start: the first is at {first}");
                return Err(ReadError::new(ReadErrorKind::TwoStarts, message).at(place));
            }
            signs.push(legend.sign(cell).map_err(|error| error.at(place))?);
        }
        start.map(|_| Self::from_signs(Grid::new(size, signs), legend)).ok_or_else(|| legend.no_start())
    }

    /// Where a cell stood in the text.
    pub fn place(&self, pos: Pos) -> Place {
        self.origins.get(pos.row).map_or(own_place(pos), |origin| origin.place(pos.col))
    }
}

/// A cell's place in a text that holds the rows and nothing else.
pub(super) fn own_place(pos: Pos) -> Place {
    Place::new(pos.row + 1, pos.col + 1)
}

/// Maps are equal when their signs are, wherever they came from.
impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        self.grid == other.grid
    }
}

impl Eq for Map {}

/// Gives a puzzle's `struct $name { map: Map }` the methods that every map has.
macro_rules! map_methods {
    ($name:ident, $legend:expr, $max_cells:expr) => {
        impl $name {
            /// Reads a map to the end of `reader`. For a `&str` with the default options, use [`str::parse`].
            ///
            /// # Errors
            /// If the input cannot be read, or is not one map of this puzzle.
            pub fn read(reader: impl std::io::Read, options: &$crate::ReadOptions) -> Result<Self, $crate::ReadError> {
                let source = $crate::read::Source::from_reader(reader, options.max_cells.min($max_cells))?;
                Self::from_source(&source, options)
            }

            /// Builds a map from a game's own cells. `cell` is asked once for each position, in reading order.
            ///
            /// # Errors
            /// If the size is zero or over the limit, a cell is not one that this puzzle has, or there is not exactly
            /// one start. The error's place is the cell's row and column, from 1.
            pub fn from_fn(
                width: usize,
                height: usize,
                cell: impl FnMut($crate::Pos) -> $crate::Cell,
            ) -> Result<Self, $crate::ReadError> {
                let size = $crate::grid::Size::new(width, height);
                Self::from_map($crate::read::Map::from_fn(size, $max_cells, &$legend, cell)?)
            }

            /// The number of columns.
            pub fn width(&self) -> usize {
                self.map.grid.size().width
            }

            /// The number of rows.
            pub fn height(&self) -> usize {
                self.map.grid.size().height
            }

            /// Where the walk begins.
            pub fn start(&self) -> $crate::Pos {
                self.map.start
            }

            /// What stands on a cell. Everything outside the map is wall.
            pub fn cell(&self, pos: $crate::Pos) -> $crate::Cell {
                self.map.grid.get(pos).and_then(|sign| $legend.cell(sign)).unwrap_or($crate::Cell::Wall)
            }

            /// What the reader had to guess, and any promise of the puzzle's statement that the map breaks.
            pub fn notes(&self) -> &[$crate::Note] {
                &self.map.notes
            }

            pub(crate) fn from_source(
                source: &$crate::read::Source,
                options: &$crate::ReadOptions,
            ) -> Result<Self, $crate::ReadError> {
                let options = options.clone().max_cells(options.max_cells.min($max_cells));
                Self::from_map($crate::read::Map::read(source, &$legend, &options)?)
            }

            /// A map from a grid that is known to hold standard signs and one start.
            pub(crate) fn from_signs(grid: $crate::grid::Grid<u8>) -> Self {
                Self { map: $crate::read::Map::from_signs(grid, &$legend) }
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::ReadError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                Self::from_source(&$crate::read::Source::from(text.as_bytes()), &$crate::ReadOptions::new())
            }
        }

        /// The rows in the standard signs, each with a line end.
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.map.grid.fmt(f)
            }
        }
    };
}
pub(crate) use map_methods;
