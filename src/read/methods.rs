//! The methods that every puzzle's map has under the same names.

/// Forwards them for a `struct $name { map: Map }`.
macro_rules! map_methods {
    ($name:ident, $legend:expr) => {
        const _: () = {
            use std::{fmt, io, str};

            use $crate::{Cell, Note, Pos, ReadError, ReadOptions, grid::Size, read};

            impl $name {
                /// Reads a map to the end of `reader`. For a `&str` with the default options, use [`str::parse`].
                ///
                /// # Errors
                /// If the input cannot be read, or is not one map of this puzzle.
                pub fn read(reader: impl io::Read, options: &ReadOptions) -> Result<Self, ReadError> {
                    read::from_reader(reader, &$legend, options).map(Self::from_map)
                }

                /// Builds a map from a game's own cells. `cell` is asked once for each position, in reading order.
                ///
                /// # Errors
                /// If the size is zero or over the limit, a cell is not one that this puzzle has, or there is not
                /// exactly one start. The error's place is the cell's row and column, from 1.
                pub fn from_fn(width: usize, height: usize, cell: impl FnMut(Pos) -> Cell) -> Result<Self, ReadError> {
                    read::from_fn(Size::new(width, height), &$legend, cell).map(Self::from_map)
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
                pub fn start(&self) -> Pos {
                    self.map.start
                }

                /// What stands on a cell. Everything outside the map is wall.
                pub fn cell(&self, pos: Pos) -> Cell {
                    self.map.cell(pos, &$legend)
                }

                /// What the reader had to guess, and any promise of the puzzle's statement that the map breaks.
                pub fn notes(&self) -> &[Note] {
                    &self.map.notes
                }
            }

            impl str::FromStr for $name {
                type Err = ReadError;

                fn from_str(text: &str) -> Result<Self, ReadError> {
                    Self::read(text.as_bytes(), &ReadOptions::new())
                }
            }

            /// The rows in the standard signs, each with a line end.
            impl fmt::Display for $name {
                fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                    self.map.grid.fmt(f)
                }
            }
        };
    };
}
pub(crate) use map_methods;
