use super::alphabet::Alphabet;
use super::row::Row;
use crate::map::{Note, Place};

/// The rows as far as they have been understood.
pub(super) struct Draft<'a> {
    pub rows: Vec<Row<'a>>,
    pub signs: &'a Alphabet<'a>,
    pub notes: Vec<Note>,
}

impl Draft<'_> {
    pub fn note(&mut self, place: Place, message: impl Into<String>) {
        self.notes.push(Note::new(place, message));
    }

    /// Whether the floor is drawn with a visible sign.
    pub fn has_dots(&self) -> bool {
        let standard = !self.signs.has_own();
        self.rows.iter().any(|row| match standard {
            true => row.text().contains('.'),
            false => row.text().chars().any(|c| self.signs.is_dot(c)),
        })
    }
}
