//! How odd a layout is for the samples that it fits. Many fit a small sample, and the least odd is taken.
//!
//! Each block counts, and so does each length that nothing gives. A number that gives one counts for the layout. The
//! rest is what problems are seldom like.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::case::{Cell, Field};
use super::layout::{Block, Cases, LINE, Layout, Length, ONE, Spacing};
use super::line::Line;
use super::reader::Span;

pub(super) const OF_A_BLOCK: i32 = 4;
const FOR_A_NUMBER_USED: i32 = -2;
const UNUSUAL: i32 = 4;
const MOST_KINDS_OF_RECORD: usize = 3;
/// A few numbers in a line are more likely a record than a list or a row.
const FEW: usize = 4;

/// The spans of each case of a sample.
type Sample<'a> = Vec<Vec<Span<'a>>>;

/// None if it is no reading at all.
pub(super) fn oddness(layout: &Layout, samples: &[Sample]) -> Option<i32> {
    let lengths = layout.blocks.iter().flat_map(|block| [Some(block.rows()), block.columns()]).flatten();
    let used: BTreeSet<Field> = lengths.filter_map(Length::number).collect();
    let mut sum = of_cases(layout, samples)? + FOR_A_NUMBER_USED * used.len() as i32;
    for (nth, &block) in layout.blocks.iter().enumerate() {
        let spans: Vec<Span> = samples.iter().flatten().map(|case| case[nth]).collect();
        let place = Place { layout, nth, spans: &spans };
        sum += match block {
            Block::EmptyLine => spans.iter().any(|span| !span.lines.is_empty()).then_some(OF_A_BLOCK / 2)?,
            Block::Records(rows) => OF_A_BLOCK + place.of_length(rows) + place.of_records(rows)?,
            Block::Table { rows, columns, spacing } => {
                OF_A_BLOCK
                    + place.of_length(rows)
                    + place.of_length(columns)
                    + place.of_table(rows, columns, spacing)?
            }
        };
    }
    (!misses_a_count(layout, samples, &used)).then_some(sum)
}

fn of_cases(layout: &Layout, samples: &[Sample]) -> Option<i32> {
    let has_several = samples.iter().any(|cases| cases.len() > 1);
    // Such cases are the records of one.
    let is_one_line = layout.blocks.iter().all(|block| block.rows() == ONE) && layout.blocks.len() == 1;
    match &layout.cases {
        Cases::One => Some(0),
        _ if is_one_line => None,
        Cases::Counted => has_several.then_some(2),
        Cases::UntilEnd => {
            let is_parted = layout.blocks.last() == Some(&Block::EmptyLine);
            let has_sizes = layout.blocks.iter().any(|block| block.rows().number().is_some());
            (has_several && (has_sizes || is_parted && samples.iter().all(has_cases_alike))).then_some(5)
        }
        Cases::UntilLine(end) => {
            let first = samples[0][0][0].lines.first()?;
            (has_several || end.split_whitespace().count() == first.numbers()).then_some(1)
        }
    }
}

/// Whether each case is made mostly of the signs of the first.
fn has_cases_alike(cases: &Sample) -> bool {
    let signs = |case: &[Span]| -> Vec<char> {
        case.iter().flat_map(|span| span.lines).flat_map(|line| line.text.chars()).collect()
    };
    let known: HashSet<char> = signs(&cases[0]).into_iter().collect();
    let mut all = cases.iter().map(|case| signs(case));
    all.all(|signs| 2 * signs.iter().filter(|sign| known.contains(sign)).count() > signs.len())
}

/// Whether a number that gives no length counts the lines after it, which are each read on their own.
fn misses_a_count(layout: &Layout, samples: &[Sample], used: &BTreeSet<Field>) -> bool {
    let after = layout.blocks.len() - 1;
    let counts_lines = |case: &Vec<Span>| case[0].lines.first().is_some_and(|line| line.text == after.to_string());
    let are_single = layout.blocks.iter().all(|block| block.rows() == ONE);
    after > 1 && used.is_empty() && are_single && samples.iter().flatten().all(counts_lines)
}

/// A block of a layout, with its span in each case.
struct Place<'a> {
    layout: &'a Layout,
    nth: usize,
    spans: &'a [Span<'a>],
}

impl Place<'_> {
    fn lines(&self) -> impl Iterator<Item = &Line<'_>> {
        self.spans.iter().flat_map(|span| span.lines)
    }

    /// Its columns, if every case has the same.
    fn constant_columns(&self) -> Option<usize> {
        Some(self.spans[0].columns).filter(|&first| self.spans.iter().all(|span| span.columns == first))
    }

    fn of_length(&self, length: Length) -> i32 {
        match length {
            ONE | Length::Given { times: 1, plus: 0, .. } => 0,
            Length::Fixed(_) if self.spans.len() > 1 => 2,
            // Two grids are likelier than one of twice the rows.
            Length::Given { times: 2, plus: 0, .. } => OF_A_BLOCK + 1,
            Length::Fixed(_) | Length::Given { .. } => 4,
            Length::Free => 3,
            Length::Ragged => 5,
        }
    }

    fn of_records(&self, rows: Length) -> Option<i32> {
        let kinds = self.kinds_of_record(rows)?;
        let first = self.lines().next()?;
        if self.lines().any(|line| line.is_letters() && line.has_spaces) {
            return None;
        }
        if self.lines().any(Line::is_letters)
            && (kinds == 1 || !self.lines().all(|line| line.text.starts_with(char::is_lowercase)))
        {
            return (kinds == 1 && rows != ONE).then_some(2 * UNUSUAL);
        }
        // One record of a list does not count the others.
        let counter = rows.number().filter(|number| number.cells == first.record.as_ref().map_or(0, Vec::len));
        if counter.is_some() && !first.is_numbers && first.numbers() > 1 {
            return None;
        }
        let is_many = rows != ONE;
        let is_like_digits = is_many && self.lines().all(|line| !line.has_spaces && line.is_numbers && line.width >= 3);
        let is_square = first.numbers() >= 3 && self.spans.iter().all(|span| span.lines.len() == first.numbers());
        let is_like_rows = rows == Length::Free && first.is_numbers && (first.numbers() > FEW || is_square);
        let is_like_list =
            first.numbers() > 2 * FEW || (self.layout.blocks.len() == 1 && !is_many && first.numbers() > FEW);
        let is_like_signs = is_many && self.lines().all(|line| line.numbers() == 0 && line.has_spaces);
        let is_unusual = is_like_digits || is_like_rows || is_like_list || is_like_signs;
        Some(2 * (kinds as i32 - 1) + if is_unusual { UNUSUAL } else { 0 })
    }

    /// Records of several kinds are told apart by their first cell: a word, or a small number.
    fn kinds_of_record(&self, rows: Length) -> Option<usize> {
        let records = || self.lines().filter_map(|line| line.record.as_ref());
        let kinds = records().map(Vec::len).collect::<BTreeSet<usize>>().len();
        let mut by_tag = BTreeMap::new();
        let is_tagged = |record: &Vec<Cell>| {
            let is_tag =
                record[0].number().is_none_or(|tag| rows != Length::Free && (0..=4).contains(&tag) && record.len() > 1);
            is_tag && *by_tag.entry(record[0].clone()).or_insert(record.len()) == record.len()
        };
        let can_differ = Block::Records(rows) != LINE && kinds <= MOST_KINDS_OF_RECORD;
        (kinds == 1 || can_differ && records().all(is_tagged)).then_some(kinds)
    }

    fn of_table(&self, rows: Length, columns: Length, spacing: Spacing) -> Option<i32> {
        let is_given = |length: Length| length.number().is_some();
        let of_shape = match (rows, columns) {
            (ONE, _) => 0,
            (_, Length::Ragged) if self.lines().any(|line| line.is_numbers) => return None,
            (Length::Free, Length::Fixed(_)) | (Length::Fixed(_), Length::Free) => 2,
            (Length::Free, _) if is_given(columns) => 3,
            (_, Length::Free) if is_given(rows) && self.constant_columns().is_some() => 2,
            // Two numbers that stand apart are seldom the sides of a grid.
            _ => rows.number().zip(columns.number()).map_or(0, |(rows, columns)| i32::from(!are_near(rows, columns))),
        };
        let of_cells = match spacing {
            Spacing::Packed => self.of_packed(rows)?,
            Spacing::Padded => self.lines().any(|line| line.has_spaces && line.record.is_none()).then_some(UNUSUAL)?,
            Spacing::Separated(_) => self.of_separated(rows, columns, spacing)?,
        };
        Some(of_shape + of_cells)
    }

    fn of_packed(&self, rows: Length) -> Option<i32> {
        let is_record = |line: &Line| line.numbers() > 1 && line.text.contains(',');
        let is_short_number = |line: &Line| line.is_numbers && line.width <= 2;
        if self.lines().all(is_record) {
            return None;
        }
        let is_unsized = self.layout.blocks[self.nth].columns().and_then(Length::number).is_none();
        Some(if self.lines().all(is_short_number) && (rows == ONE || is_unsized) { UNUSUAL } else { 0 })
    }

    /// Most of this is about narrow tables, which may as well be records.
    fn of_separated(&self, rows: Length, columns: Length, spacing: Spacing) -> Option<i32> {
        let first = self.lines().max_by_key(|line| line.width)?.cells(spacing, 0);
        let is_word = |cell: &Cell| matches!(cell, Cell::Word(word) if word.len() > 4 && word.parse::<f64>().is_err());
        let is_mixed = first.iter().any(|cell| cell.number().is_some()) && first.iter().any(|it| it.number().is_none());
        if first.len() < 2 || first.iter().any(is_word) {
            return None;
        }
        let narrow = self.constant_columns().filter(|&columns| columns <= FEW + 2);
        let (Some(narrow), Some(number)) = (narrow, columns.number()) else {
            let can_be_records = self.lines().all(|line| line.numbers() > 0);
            let is_like_records = narrow.is_some() && can_be_records && (is_mixed || rows.number().is_some());
            let is_like_lists = matches!(rows, Length::Fixed(2 | 3)) && columns.number().is_some() && can_be_records;
            return Some(if is_like_records || is_like_lists { 2 * UNUSUAL } else { 0 });
        };
        let other_grid = self.layout.grid().filter(|&grid| grid != self.nth);
        let is_like_other = other_grid.is_some_and(|grid| self.layout.measures(grid) == self.layout.measures(self.nth));
        Some(match rows.number() {
            None if matches!(rows, Length::Fixed(2 | 3)) => 2 * UNUSUAL,
            None => i32::from(other_grid.is_some() && narrow <= FEW) * UNUSUAL,
            Some(_) if is_like_other => 0,
            Some(_) if other_grid.is_some() || is_mixed => UNUSUAL,
            Some(rows) if rows == number => i32::from(narrow <= 2),
            // In `H W N`, it is N that counts the records.
            Some(rows) if rows.index > number.index && rows.index > 2 => UNUSUAL,
            Some(_) => 0,
        })
    }
}

/// Whether they are the same, next to each other in a line, or each alone in its line.
fn are_near(one: Field, other: Field) -> bool {
    if one.block == other.block { one.index.abs_diff(other.index) <= 2 } else { one.cells == 1 && other.cells == 1 }
}
