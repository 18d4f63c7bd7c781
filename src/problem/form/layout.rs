//! How an input is laid out: cases of blocks, whose sizes earlier numbers may give.

use std::fmt::Write;

use super::case::{Case, Field, Measure};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub cases: Cases,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cases {
    One,
    /// The first line has their number.
    Counted,
    UntilEnd,
    UntilLine(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    EmptyLine,
    /// So many lines of numbers and words that each have a meaning of their own.
    Records(Length),
    /// Cells that are all of a kind. With one row it is a list, or a line of commands.
    Table {
        rows: Length,
        columns: Length,
        spacing: Spacing,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    Fixed(usize),
    /// So many `times` an earlier number, `plus` a few.
    Given {
        number: Field,
        times: i64,
        plus: i64,
    },
    /// As far as it goes.
    Free,
    /// Each row has its own.
    Ragged,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    /// Each character is a cell.
    Packed,
    /// The same, with the space among the signs. An editor may have taken it off the ends of rows.
    Padded,
    Separated(&'static str),
}

pub const ONE: Length = Length::Fixed(1);
pub const LINE: Block = Block::Records(ONE);

impl Length {
    pub fn number(self) -> Option<Field> {
        if let Self::Given { number, .. } = self { Some(number) } else { None }
    }
}

impl Block {
    pub fn rows(self) -> Length {
        match self {
            Self::EmptyLine => ONE,
            Self::Records(rows) | Self::Table { rows, .. } => rows,
        }
    }

    pub fn columns(self) -> Option<Length> {
        if let Self::Table { columns, .. } = self { Some(columns) } else { None }
    }

    pub fn is_grid(self) -> bool {
        matches!(self, Self::Table { rows, columns, .. } if rows != ONE && columns != Length::Ragged)
    }
}

impl Layout {
    /// The first grid's block.
    pub fn grid(&self) -> Option<usize> {
        self.blocks.iter().position(|block| block.is_grid())
    }

    pub fn lengths(&self) -> impl Iterator<Item = Length> {
        self.blocks.iter().flat_map(|block| [Some(block.rows()), block.columns()]).flatten()
    }

    /// What decides a block's rows, and what its columns.
    pub fn measures(&self, block: usize) -> [Measure; 2] {
        let or_own = |length: Option<Length>, own| length.and_then(Length::number).map_or(own, Measure::Number);
        let it = self.blocks[block];
        [or_own(Some(it.rows()), Measure::Rows(block)), or_own(it.columns(), Measure::Columns(block))]
    }

    /// The measures that can change, each once.
    pub fn sizes(&self) -> Vec<Measure> {
        let mut sizes = Vec::new();
        for (nth, block) in self.blocks.iter().enumerate() {
            for (length, measure) in [Some(block.rows()), block.columns()].into_iter().zip(self.measures(nth)) {
                if !matches!(length, None | Some(Length::Fixed(_))) && !sizes.contains(&measure) {
                    sizes.push(measure);
                }
            }
        }
        sizes
    }

    /// The input as a program gets it.
    pub fn text(&self, cases: &[Case]) -> String {
        let mut text = if self.cases == Cases::Counted { format!("{}\n", cases.len()) } else { String::new() };
        for (block, table) in cases.iter().flat_map(|case| self.blocks.iter().zip(&case.0)) {
            let separator = match block {
                Block::Table { spacing: Spacing::Separated(separator), .. } => separator,
                _ => "",
            };
            for row in table {
                for (nth, cell) in row.iter().enumerate() {
                    let _ = write!(text, "{}{cell}", if nth > 0 { separator } else { "" });
                }
                text.push('\n');
            }
        }
        if let Cases::UntilLine(last) = &self.cases {
            return format!("{text}{last}\n");
        }
        // One that ends each case only parts it from the next.
        if self.blocks.last() == Some(&Block::EmptyLine) {
            text.pop();
        }
        text
    }
}
