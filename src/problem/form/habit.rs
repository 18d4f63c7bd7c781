//! What all samples have in common, and so may be a promise of the statement.

use std::collections::HashSet;

use super::case::{Case, Cell, Field, Measure, Spot, Table};
use crate::grid::{Pos, Size};

#[derive(Clone, Debug)]
pub struct Habit {
    pub rule: Rule,
    /// Only a validator can allow an input to break a firm one. The others are broken once all else has passed.
    pub is_firm: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Rule {
    Equal(Measure, Measure),
    AtLeast(Measure, i64),
    Range {
        spot: Spot,
        least: i64,
        most: i64,
    },
    AtMost(Spot, Bound),
    /// In each record, the first is no more than the second.
    Ordered(Field, Field),
    /// All around a grid, but where one of the `doors` stands.
    Wall {
        block: usize,
        sign: Cell,
        doors: Vec<Cell>,
    },
    Filled {
        block: usize,
        corner: Region,
        sign: Cell,
    },
    /// Exactly one cell has one of the signs.
    Once {
        block: usize,
        signs: Vec<Cell>,
    },
    Within {
        block: usize,
        signs: Vec<Cell>,
        region: Region,
    },
    AtMostOnce {
        block: usize,
        sign: Cell,
    },
    Present {
        block: usize,
        sign: Cell,
    },
    /// A number says how often a sign stands.
    Counts {
        number: Field,
        block: usize,
        sign: Cell,
    },
    Permutation {
        block: usize,
        first: i64,
    },
    /// As far as there are enough `values` for that.
    Distinct {
        block: usize,
        values: u64,
    },
    Sorted(usize),
    StandsOn {
        position: Position,
        block: usize,
        signs: Vec<Cell>,
    },
    /// No two of these are the same place.
    Apart(Vec<Position>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bound {
    Size(Measure),
    /// As for a position that counts from 0.
    BelowSize(Measure),
    Area([Measure; 2]),
}

/// Two numbers of a record that name a cell of the grid, counted from `first`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    pub row: Field,
    pub column: Field,
    pub first: i64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Region {
    TopLeft,
    BottomRight,
    TopRight,
    BottomLeft,
    Top,
    Bottom,
    Left,
    Right,
    Edge,
    Inside,
}

impl Region {
    pub const CORNERS: [Self; 4] = [Self::TopLeft, Self::BottomRight, Self::TopRight, Self::BottomLeft];
    pub const SIDES: [Self; 4] = [Self::Top, Self::Bottom, Self::Left, Self::Right];

    pub fn has(self, pos: Pos, size: Size) -> bool {
        let (top, bottom, left, right) =
            (pos.row == 0, pos.row + 1 == size.height, pos.col == 0, pos.col + 1 == size.width);
        match self {
            Self::TopLeft => top && left,
            Self::BottomRight => bottom && right,
            Self::TopRight => top && right,
            Self::BottomLeft => bottom && left,
            Self::Top => top,
            Self::Bottom => bottom,
            Self::Left => left,
            Self::Right => right,
            Self::Edge => size.on_edge(pos),
            Self::Inside => !size.on_edge(pos),
        }
    }

    pub fn cells(self, table: &Table) -> impl Iterator<Item = &Cell> {
        let size = size_of(table);
        size.positions().filter(move |&pos| self.has(pos, size)).map(|pos| &table[pos.row][pos.col])
    }
}

/// Of a table whose rows are all as long.
pub fn size_of(table: &Table) -> Size {
    Size::new(table.first().map_or(0, Vec::len), table.len())
}

impl Bound {
    pub fn of(self, measure: impl Fn(Measure) -> i64) -> i64 {
        match self {
            Self::Size(size) => measure(size),
            Self::BelowSize(size) => measure(size).saturating_sub(1),
            Self::Area([rows, columns]) => measure(rows).saturating_mul(measure(columns)),
        }
    }
}

impl Position {
    /// Its row and column, counted from 0, if a record of its block is of its kind.
    pub fn place_in(self, record: &[Cell]) -> Option<(i64, i64)> {
        let from_zero = |field: Field| Some(record.get(field.index)?.number()?.saturating_sub(self.first));
        from_zero(self.row).zip(from_zero(self.column)).filter(|_| record.len() == self.row.cells)
    }

    pub fn places(self, case: &Case) -> impl Iterator<Item = (i64, i64)> {
        case.0[self.row.block].iter().filter_map(move |record| self.place_in(record))
    }

    /// What the grid has at each.
    pub fn cells(self, case: &Case, grid: usize) -> impl Iterator<Item = Option<&Cell>> {
        self.places(case).map(move |place| cell_at(&case.0[grid], place))
    }
}

pub(super) fn cell_at(table: &Table, (row, column): (i64, i64)) -> Option<&Cell> {
    table.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?)
}

impl Rule {
    pub fn holds(&self, case: &Case) -> bool {
        let numbers_in = |block: &usize| case.numbers(Spot::Table(*block));
        match self {
            Self::Equal(one, other) => case.measure(*one) == case.measure(*other),
            Self::AtLeast(size, least) => case.measure(*size) >= *least,
            Self::Range { spot, least, most } => case.numbers(*spot).all(|number| (*least..=*most).contains(&number)),
            Self::AtMost(spot, bound) => case.numbers(*spot).max() <= Some(bound.of(|size| case.measure(size))),
            Self::Ordered(low, high) => {
                case.numbers(Spot::Field(*low)).zip(case.numbers(Spot::Field(*high))).all(|(low, high)| low <= high)
            }
            Self::Wall { block, sign, doors } => {
                Region::Edge.cells(&case.0[*block]).all(|cell| cell == sign || doors.contains(cell))
            }
            Self::Filled { block, corner, sign } => corner.cells(&case.0[*block]).all(|cell| cell == sign),
            Self::Once { block, signs } => signs.iter().map(|sign| case.count(*block, sign)).sum::<usize>() == 1,
            Self::Within { block, signs, region } => {
                let within = region.cells(&case.0[*block]).filter(|cell| signs.contains(cell)).count();
                within == signs.iter().map(|sign| case.count(*block, sign)).sum::<usize>()
            }
            Self::AtMostOnce { block, sign } => case.count(*block, sign) <= 1,
            Self::Present { block, sign } => case.cells(Spot::Table(*block)).any(|cell| cell == sign),
            Self::Counts { number, block, sign } => {
                case.measure(Measure::Number(*number)) == case.count(*block, sign) as i64
            }
            Self::Permutation { block, first } => {
                let mut numbers: Vec<i64> = numbers_in(block).collect();
                numbers.sort_unstable();
                numbers.iter().zip(*first..).all(|(&number, wanted)| number == wanted)
            }
            Self::Distinct { block, values } => {
                numbers_in(block).count() as u64 > *values || are_distinct(numbers_in(block))
            }
            Self::Sorted(block) => numbers_in(block).is_sorted(),
            Self::StandsOn { position, block, signs } => {
                position.cells(case, *block).all(|cell| cell.is_some_and(|cell| signs.contains(cell)))
            }
            Self::Apart(positions) => are_distinct(positions.iter().flat_map(|position| position.places(case))),
        }
    }

    pub fn holds_in_all<'a>(&self, cases: impl IntoIterator<Item = &'a Case>) -> bool {
        cases.into_iter().all(|case| self.holds(case))
    }
}

fn are_distinct<T: Eq + std::hash::Hash>(mut items: impl Iterator<Item = T>) -> bool {
    let mut seen = HashSet::new();
    items.all(|item| seen.insert(item))
}
