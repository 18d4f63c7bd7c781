//! How odd it is to read some lines as records.

use std::collections::{BTreeMap, BTreeSet};

use super::place::{FEW, Place, UNUSUAL};
use crate::problem::form::case::Cell;
use crate::problem::form::layout::{Length, ONE};
use crate::problem::form::line::Line;

const MOST_KINDS: usize = 3;

pub(super) fn oddness(place: &Place, rows: Length) -> Option<i32> {
    let (kinds, first) = (kinds(place, rows)?, place.lines().next()?);
    // As `noop` is among `addx 3`.
    let are_instructions = kinds > 1 && place.lines().all(|line| line.text.starts_with(char::is_lowercase));
    if place.lines().any(Line::is_letters) && !are_instructions {
        let are_words = kinds == 1 && rows != ONE && place.lines().all(|line| !line.has_spaces);
        return are_words.then_some(2 * UNUSUAL);
    }
    // One record of a list does not count the others.
    let counter = rows.number().filter(|number| number.cells == first.record.as_ref().map_or(0, Vec::len));
    if counter.is_some() && !first.is_numbers && first.numbers() > 1 {
        return None;
    }
    let unlike = match rows {
        ONE => i32::from(is_like_a_list(place, first)),
        _ => i32::from(is_like_a_grid(place, rows, first)) + 2 * i32::from(are_like_single_lines(place, rows)),
    };
    Some(2 * (kinds as i32 - 1) + UNUSUAL * unlike)
}

fn is_like_a_list(place: &Place, line: &Line) -> bool {
    line.numbers() > if place.layout.blocks.len() == 1 { FEW } else { 2 * FEW }
}

fn is_like_a_grid(place: &Place, rows: Length, first: &Line) -> bool {
    let are_digits = place.lines().all(|line| line.is_numbers && !line.has_spaces && line.width >= 3);
    let are_signs = place.lines().all(|line| line.numbers() == 0 && line.has_spaces);
    let is_square = first.numbers() >= 3 && place.constant(|span| span.lines.len()) == Some(first.numbers());
    let is_wide = first.numbers() > if rows == Length::Free { FEW } else { 2 * FEW };
    are_digits || are_signs || first.is_numbers && (is_wide || rows == Length::Free && is_square)
}

/// As a start and a goal are, which no number counts.
fn are_like_single_lines(place: &Place, rows: Length) -> bool {
    let are_few = place.constant(|span| span.lines.len()).is_some_and(|lines| lines < FEW);
    rows == Length::Free && are_few && place.layout.blocks.iter().any(|block| block.rows().number().is_some())
}

/// Records of several kinds are told apart by their first cell: a word, or a small number.
fn kinds(place: &Place, rows: Length) -> Option<usize> {
    let records = || place.lines().filter_map(|line| line.record.as_ref());
    let kinds = records().map(Vec::len).collect::<BTreeSet<usize>>().len();
    let has_tag = |record: &Vec<Cell>| match record[0].number() {
        Some(tag) => rows != Length::Free && (0..=4).contains(&tag) && record.len() > 1,
        None => true,
    };
    let length_by_tag: BTreeMap<&Cell, usize> = records().map(|record| (&record[0], record.len())).collect();
    let are_told_apart = records().all(|record| has_tag(record) && length_by_tag[&record[0]] == record.len());
    (kinds == 1 || rows != ONE && kinds <= MOST_KINDS && are_told_apart).then_some(kinds)
}
