//! What an input holds, and the names of its parts.

use std::fmt;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Cell {
    Number(i64),
    Sign(char),
    Word(Arc<String>),
}

impl Cell {
    /// A number only if it prints as it is written, so that `007` stays what it is.
    pub fn of(text: &str) -> Self {
        match text.parse::<i64>() {
            Ok(number) if number.to_string() == text => Self::Number(number),
            _ => text.parse().map_or_else(|_| Self::Word(Arc::new(text.into())), Self::Sign),
        }
    }

    pub fn number(&self) -> Option<i64> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Sign(sign) => sign.fmt(out),
            Self::Word(word) => word.fmt(out),
        }
    }
}

/// The lines of a block. A record's cells are its numbers and the texts between them.
pub type Table = Vec<Vec<Cell>>;

/// One case of an input: a table for each block.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case(pub Vec<Table>);

/// The cell at an `index` in each of a block's records that have so many `cells`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Field {
    pub block: usize,
    pub cells: usize,
    pub index: usize,
}

/// Cells that hold the same kind of thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spot {
    Field(Field),
    Table(usize),
}

impl Spot {
    pub fn block(self) -> usize {
        match self {
            Self::Field(Field { block, .. }) | Self::Table(block) => block,
        }
    }

    /// Its cells in a row of so many.
    pub fn span(self, cells: usize) -> std::ops::Range<usize> {
        match self {
            Self::Field(field) if field.cells == cells => field.index..field.index + 1,
            Self::Field(_) => 0..0,
            Self::Table(_) => 0..cells,
        }
    }
}

/// Something that each case has one number of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Measure {
    Number(Field),
    Rows(usize),
    Columns(usize),
}

impl Case {
    pub fn cells(&self, spot: Spot) -> impl Iterator<Item = &Cell> {
        self.0[spot.block()].iter().flat_map(move |row| &row[spot.span(row.len())])
    }

    pub fn cells_mut(&mut self, spot: Spot) -> impl Iterator<Item = &mut Cell> {
        self.0[spot.block()].iter_mut().flat_map(move |row| {
            let span = spot.span(row.len());
            &mut row[span]
        })
    }

    pub fn numbers(&self, spot: Spot) -> impl Iterator<Item = i64> {
        self.cells(spot).filter_map(Cell::number)
    }

    pub fn change_numbers(&mut self, spot: Spot, change: impl Fn(i64) -> i64) {
        for cell in self.cells_mut(spot) {
            if let Cell::Number(number) = cell {
                *number = change(*number);
            }
        }
    }

    /// Keeps the order of a spot's numbers, and makes them follow each other from `first` on.
    pub fn rank_numbers(&mut self, spot: Spot, first: i64) {
        let mut sorted: Vec<i64> = self.numbers(spot).collect();
        sorted.sort_unstable();
        sorted.dedup();
        self.change_numbers(spot, |number| first.saturating_add(sorted.partition_point(|&it| it < number) as i64));
    }

    pub fn count(&self, block: usize, sign: &Cell) -> usize {
        self.cells(Spot::Table(block)).filter(|&cell| cell == sign).count()
    }

    pub fn measure(&self, measure: Measure) -> i64 {
        match measure {
            Measure::Number(field) => self.numbers(Spot::Field(field)).next().unwrap_or(0),
            Measure::Rows(block) => self.0[block].len() as i64,
            Measure::Columns(block) => self.0[block].iter().map(Vec::len).max().unwrap_or(0) as i64,
        }
    }
}
