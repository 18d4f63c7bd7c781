//! A row of cells that remembers where in the text each of them stood.

use std::borrow::Cow;

use crate::map::{Origin, Place};

#[derive(Clone, Debug)]
pub(super) struct Row<'a> {
    text: Cow<'a, str>,
    /// The number of characters.
    len: usize,
    pub origin: Origin,
}

impl<'a> Row<'a> {
    pub fn new(text: impl Into<Cow<'a, str>>, first: Place) -> Self {
        let text = text.into();
        Self { len: text.chars().count(), text, origin: Origin::Even { first, step: 1 } }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text without indentation and trailing spaces.
    pub fn content(&self) -> &str {
        self.text.trim_start_matches([' ', '\t']).trim_end_matches(' ')
    }

    /// The spaces and tabs that it begins with.
    pub fn indent(&self) -> &str {
        &self.text[..self.text.len() - self.text.trim_start_matches([' ', '\t']).len()]
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The length without trailing spaces.
    pub fn trimmed_len(&self) -> usize {
        self.len - (self.text.len() - self.text.trim_end_matches(' ').len())
    }

    pub fn is_blank(&self) -> bool {
        self.content().is_empty()
    }

    pub fn place(&self, col: usize) -> Place {
        self.origin.place(col)
    }

    pub fn push(&mut self, c: char, place: Place) {
        let expected = self.place(self.len);
        match &mut self.origin {
            Origin::Listed(places) => places.push(place),
            Origin::Even { first, .. } if self.len == 0 => *first = place,
            Origin::Even { first, step } if self.len == 1 && first.line == place.line => {
                *step = place.column - first.column;
            }
            Origin::Even { .. } if place == expected => {}
            Origin::Even { .. } => {
                self.origin = Origin::Listed((0..self.len).map(|col| self.place(col)).chain([place]).collect());
            }
        }
        self.text.to_mut().push(c);
        self.len += 1;
    }

    /// Keeps only the first `len` cells.
    pub fn truncate(&mut self, len: usize) {
        if len < self.len {
            let end = self.byte_of(len);
            match &mut self.text {
                Cow::Borrowed(text) => *text = &text[..end],
                Cow::Owned(text) => text.truncate(end),
            }
            self.len = len;
        }
    }

    /// Drops the first `count` cells, or all if there are fewer.
    pub fn skip(&mut self, count: usize) {
        let count = count.min(self.len);
        let (start, next) = (self.byte_of(count), self.place(count));
        match &mut self.text {
            Cow::Borrowed(text) => *text = &text[start..],
            Cow::Owned(text) => drop(text.drain(..start)),
        }
        match &mut self.origin {
            Origin::Even { first, .. } => *first = next,
            Origin::Listed(places) => drop(places.drain(..count.min(places.len() - 1))),
        }
        self.len -= count;
    }

    /// The row of every second cell.
    pub fn every_other(&self) -> Row<'static> {
        let mut row = Row::new("", self.place(0));
        self.text.chars().enumerate().step_by(2).for_each(|(col, c)| row.push(c, self.place(col)));
        row
    }

    fn byte_of(&self, col: usize) -> usize {
        if self.len == self.text.len() {
            return col;
        }
        self.text.char_indices().nth(col).map_or(self.text.len(), |(at, _)| at)
    }
}

/// The rows without those at either end that pass a test.
pub(super) fn inner_range<'a>(rows: &[Row<'a>], is_outer: impl Fn(&Row<'a>) -> bool) -> std::ops::Range<usize> {
    let first = rows.iter().position(|row| !is_outer(row)).unwrap_or(rows.len());
    first..rows.iter().rposition(|row| !is_outer(row)).map_or(first, |last| last + 1)
}

/// Keeps only a range of rows.
pub(super) fn keep(rows: &mut Vec<Row>, range: std::ops::Range<usize>) {
    rows.truncate(range.end);
    rows.drain(..range.start);
}
