//! How odd it is to read some lines as a table.

use super::place::{FEW, Place, UNUSUAL, used_numbers};
use crate::problem::form::case::{Cell, Field};
use crate::problem::form::layout::{LINE, Length, ONE, Spacing};
use crate::problem::form::line::is_word;

pub(super) fn oddness(place: &Place, rows: Length, columns: Length, spacing: Spacing) -> Option<i32> {
    let of_cells = match spacing {
        Spacing::Packed => of_packed(place, rows, columns)?,
        Spacing::Padded => {
            let has_drawn_spaces = place.lines().any(|line| line.has_spaces && line.record.is_none());
            has_drawn_spaces.then_some(if columns.number().is_some() { 1 } else { UNUSUAL })?
        }
        Spacing::Separated(_) => of_separated(place, rows, columns, spacing)?,
    };
    Some(of_shape(place, rows, columns)? + of_cells)
}

fn of_shape(place: &Place, rows: Length, columns: Length) -> Option<i32> {
    let has_constant_columns = place.constant(|span| span.columns).is_some();
    Some(match (rows, columns) {
        _ if has_idle_side(place, rows, columns) => return None,
        (ONE, _) => 0,
        (_, Length::Ragged) if place.lines().any(|line| line.is_numbers) => return None,
        (Length::Fixed(rows), Length::Fixed(columns)) if rows == columns && is_like_a_board(place, rows) => -3,
        (Length::Free, Length::Fixed(_)) | (Length::Fixed(_), Length::Free) => 2,
        (Length::Free | Length::Fixed(FEW..), Length::Given { .. }) => 3,
        (Length::Given { .. }, Length::Free) if has_constant_columns => 2,
        (Length::Given { number: rows, .. }, Length::Given { number: columns, .. }) => {
            i32::from(!are_near(rows, columns))
        }
        _ => 0,
    })
}

/// Whether it is all of the input, and like that of chess or sudoku, whose size does not change.
fn is_like_a_board(place: &Place, side: usize) -> bool {
    let has_digits = place.lines().any(|line| line.text.contains(|sign: char| sign.is_ascii_digit()));
    place.layout.blocks.len() == 1 && side == if has_digits { 9 } else { 8 }
}

/// Whether they are the same, next to each other in a line, or each alone in its line.
fn are_near(one: Field, other: Field) -> bool {
    if one.block == other.block { one.index.abs_diff(other.index) <= 2 } else { one.cells == 1 && other.cells == 1 }
}

/// Whether it follows two numbers of which one fits a side and the other gives nothing, as when a sample is cut short.
fn has_idle_side(place: &Place, rows: Length, columns: Length) -> bool {
    let Some(block) = place.nth.checked_sub(1).filter(|&block| place.layout.blocks[block] == LINE) else {
        return false;
    };
    let are_two = place.cases[0][block].lines[0].numbers() == 2;
    let used = used_numbers(place.layout);
    let mut idle = [0, 2].map(|index| Field { block, cells: 3, index }).into_iter().filter(|it| !used.contains(it));
    let fits_a_row = |number: Field| place.values(number).any(|it| place.lines().any(|line| line.width as i64 == it));
    let is_the_width = |number: Field| place.values(number).eq(place.spans().map(|span| span.columns as i64));
    let is_own = |length: Length| length.number().is_some_and(|number| number.block == block);
    are_two
        && match (rows, columns) {
            (ONE, _) | (Length::Given { .. }, Length::Given { .. }) => false,
            (_, Length::Ragged) => idle.any(fits_a_row),
            (Length::Fixed(_), _) | (_, Length::Fixed(_)) if place.cases.len() > 1 => false,
            _ if is_own(rows) || is_own(columns) => idle.next().is_some(),
            _ => idle.any(is_the_width),
        }
}

fn of_packed(place: &Place, rows: Length, columns: Length) -> Option<i32> {
    let are_records = place.lines().all(|line| line.numbers() > 1 && line.text.contains(','));
    let are_short_numbers = place.lines().all(|line| line.is_numbers && line.width <= 2);
    if are_records || are_short_numbers && columns.number().is_none() && rows.number().is_none() {
        return None;
    }
    Some(UNUSUAL * i32::from(are_short_numbers && (rows == ONE || columns.number().is_none())))
}

fn of_separated(place: &Place, rows: Length, columns: Length, spacing: Spacing) -> Option<i32> {
    let longest = place.lines().max_by_key(|line| line.width)?.cells(spacing, 0);
    if longest.len() < 2 || longest.iter().any(is_prose) {
        return None;
    }
    if !place.lines().all(|line| line.numbers() > 0 || line.is_numbers) {
        return Some(0);
    }
    // Two or three lists may each have a range of its own.
    if matches!(rows, Length::Fixed(2 | 3)) && columns.number().is_some() {
        return Some(2 * UNUSUAL);
    }
    let is_mixed = longest.iter().any(|cell| cell.number().is_none());
    let narrow = place.constant(|span| span.columns).filter(|&columns| columns <= FEW + 2);
    Some(narrow.map_or(0, |width| of_narrow(place, [rows, columns], width, is_mixed)))
}

/// Whether it is a word of a sentence, and no value or command.
fn is_prose(cell: &Cell) -> bool {
    let Cell::Word(word) = cell else { return false };
    let has_many_letters = word.len() > 4 || word.chars().filter(char::is_ascii_lowercase).count() > 2;
    has_many_letters && word.parse::<f64>().is_err() && !is_word(word)
}

/// A table of so few columns may as well be records, and its width agree with a number by chance.
fn of_narrow(place: &Place, [rows, columns]: [Length; 2], width: usize, is_mixed: bool) -> i32 {
    let other_grid = place.layout.grid().filter(|&grid| grid != place.nth);
    let is_like_other = other_grid.is_some_and(|grid| place.layout.measures(grid) == place.layout.measures(place.nth));
    match (rows.number(), columns.number()) {
        (rows, None) => {
            let grids = place.layout.blocks.iter().filter(|block| block.is_grid()).count();
            2 * UNUSUAL * i32::from(is_mixed || rows.is_some() || grids > 1 && !used_numbers(place.layout).is_empty())
        }
        (None, Some(_)) => UNUSUAL * i32::from(other_grid.is_some() && width <= FEW),
        _ if is_like_other => 0,
        _ if other_grid.is_some() || is_mixed => UNUSUAL,
        (Some(rows), Some(columns)) if rows == columns => i32::from(width <= 2),
        // In `H W N`, it is N that counts the records.
        (Some(rows), Some(columns)) => UNUSUAL * i32::from(rows.index > columns.index.max(2)),
    }
}
