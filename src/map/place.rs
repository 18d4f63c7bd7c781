//! Where in a text a cell stood, and remarks that point there.

use std::fmt;

use crate::grid::Pos;

/// A place in a text, counted from 1 as editors do. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The column, from 1.
    pub column: usize,
}

impl Place {
    pub(crate) const fn new(line: usize, column: usize) -> Self {
        Self { line, column }
    }

    /// A cell's place in a text that holds the rows and nothing else.
    pub(crate) const fn of(pos: Pos) -> Self {
        Self::new(pos.row + 1, pos.col + 1)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// A guess that the reader made, or a promise of the puzzle's statement that the map breaks. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub(crate) message: String,
    pub(crate) place: Option<Place>,
}

impl Note {
    pub(crate) fn new(place: Place, message: impl Into<String>) -> Self {
        Self { message: message.into(), place: Some(place) }
    }

    pub(crate) fn unplaced(message: String) -> Self {
        Self { message, place: None }
    }

    /// Where in the text the note applies, if it is about a map that was read from text.
    pub fn place(&self) -> Option<Place> {
        self.place
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Some(place) => write!(f, "line {}: {}", place.line, self.message),
            None => f.write_str(&self.message),
        }
    }
}

/// The places of a row's cells.
#[derive(Clone, Debug)]
pub(crate) enum Origin {
    /// On one line, `step` columns apart.
    Even { first: Place, step: usize },
    /// Anywhere, as in a list of cells that runs over lines. Never empty.
    Listed(Vec<Place>),
}

impl Origin {
    /// The place of a cell; past the row's end, where it would be.
    pub fn place(&self, col: usize) -> Place {
        match self {
            Self::Even { first, step } => Place::new(first.line, first.column + col * step),
            Self::Listed(places) => {
                let known = col.min(places.len() - 1);
                Place::new(places[known].line, places[known].column + col - known)
            }
        }
    }
}
