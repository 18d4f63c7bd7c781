//! A block of a layout, with what it has in each case of the samples.

use std::collections::BTreeSet;

use crate::problem::form::case::Field;
use crate::problem::form::layout::{Layout, Length};
use crate::problem::form::line::Line;
use crate::problem::form::reader::Span;

pub(super) const UNUSUAL: i32 = 4;
/// A few numbers in a line are more likely a record than a list or a row.
pub(super) const FEW: usize = 4;

pub(super) struct Place<'a> {
    pub layout: &'a Layout,
    pub nth: usize,
    pub cases: &'a [&'a [Span<'a>]],
}

impl Place<'_> {
    pub fn spans(&self) -> impl Iterator<Item = &Span<'_>> {
        self.cases.iter().map(|case| &case[self.nth])
    }

    pub fn lines(&self) -> impl Iterator<Item = &Line<'_>> {
        self.spans().flat_map(|span| span.lines)
    }

    /// What a number is in each case.
    pub fn values(&self, number: Field) -> impl Iterator<Item = i64> {
        self.cases.iter().filter_map(move |case| case[number.block].number(number.index))
    }

    /// Its rows or its columns, if every case has as many.
    pub fn constant(&self, length: impl Fn(&Span) -> usize) -> Option<usize> {
        let first = length(self.spans().next()?);
        self.spans().all(|span| length(span) == first).then_some(first)
    }
}

/// Those that give a length.
pub(super) fn used_numbers(layout: &Layout) -> BTreeSet<Field> {
    layout.lengths().filter_map(Length::number).collect()
}
