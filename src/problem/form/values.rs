//! What the cells of a spot can hold.

use std::collections::BTreeMap;

use super::case::{Cell, Spot};

/// The likeliest signs for an empty cell.
const BLANKS: [Cell; 5] = [Cell::Sign('.'), Cell::Sign(' '), Cell::Sign('0'), Cell::Number(0), Cell::Sign('_')];
/// With so many digits, or letters of one case, they are values and not signs with a meaning each.
const MANY_DIGITS: usize = 4;
const MANY_LETTERS: usize = 5;
/// Of more words than this, such as real numbers, an even spread is kept.
const MOST_SIGNS: usize = 128;

#[derive(Clone, Debug)]
pub enum Values {
    /// The least and the most in the samples.
    Numbers { least: i64, most: i64 },
    /// Each with how often the samples have it. The first is the simplest.
    Signs(Vec<(Cell, usize)>),
}

impl Values {
    /// None if there are no cells.
    pub(super) fn of<'a>(spot: Spot, cells: impl Iterator<Item = &'a Cell>) -> Option<Self> {
        let mut counts = BTreeMap::new();
        cells.for_each(|cell| *counts.entry(cell).or_insert(0) += 1);
        let (first, last) = (counts.first_key_value()?.0, counts.last_key_value()?.0);
        if let (Some(least), Some(most)) = (first.number(), last.number()) {
            // A table of 0, 1 and 2 is a map.
            let are_signs = matches!(spot, Spot::Table(_)) && (-1..=0).contains(&least) && most <= 3;
            if !are_signs {
                return Some(Self::Numbers { least, most });
            }
        }
        let step = counts.len().div_ceil(MOST_SIGNS);
        let mut signs: Vec<(Cell, usize)> =
            counts.into_iter().step_by(step).map(|(it, count)| (it.clone(), count)).collect();
        let blank = BLANKS.iter().find_map(|blank| signs.iter().position(|(sign, _)| sign == blank));
        let commonest = (0..signs.len()).rev().max_by_key(|&nth| signs[nth].1)?;
        let simplest = blank.unwrap_or(if is_one_of_many(&signs[0].0, &signs) { 0 } else { commonest });
        signs[..=simplest].rotate_right(1);
        Some(Self::Signs(signs))
    }

    pub fn signs(&self) -> impl Iterator<Item = &Cell> {
        let signs = if let Self::Signs(signs) = self { &signs[..] } else { &[] };
        signs.iter().map(|(sign, _)| sign)
    }

    pub fn is_one_of_many(&self, sign: &Cell) -> bool {
        matches!(self, Self::Signs(signs) if is_one_of_many(sign, signs))
    }

    /// Its place in the order of simplicity.
    pub fn rank(&self, cell: &Cell) -> u64 {
        match (self, cell) {
            (Self::Numbers { .. }, Cell::Number(number)) => number.unsigned_abs(),
            _ => self.signs().take_while(|&sign| sign != cell).count() as u64,
        }
    }
}

fn is_one_of_many(sign: &Cell, signs: &[(Cell, usize)]) -> bool {
    let are_many = |is_of_kind: fn(&char) -> bool, many| {
        let is_such = |cell: &Cell| matches!(cell, Cell::Sign(sign) if is_of_kind(sign));
        is_such(sign) && signs.iter().filter(|(other, _)| is_such(other)).nth(many - 1).is_some()
    };
    match sign {
        Cell::Sign(_) => {
            are_many(char::is_ascii_digit, MANY_DIGITS)
                || are_many(char::is_ascii_lowercase, MANY_LETTERS)
                || are_many(char::is_ascii_uppercase, MANY_LETTERS)
        }
        _ => signs.iter().filter(|(other, _)| !matches!(other, Cell::Sign(_))).nth(MANY_LETTERS).is_some(),
    }
}
