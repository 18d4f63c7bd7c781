//! Draws the values of one spot in one case, in a style that is itself drawn by chance.

use std::ops::RangeInclusive;

use crate::problem::form::case::Cell;
use crate::problem::form::values::Values;
use crate::random::Random;

const BLANK_SHARES: [f64; 8] = [0.0, 0.15, 0.3, 0.45, 0.6, 0.7, 0.8, 0.92];
/// How far above the least the numbers go. Few values make ties.
const SPREADS: [i64; 5] = [1, 3, 9, i64::MAX, i64::MAX];

pub(in crate::problem::form) enum Brush {
    Numbers(RangeInclusive<i64>),
    /// The blank with its chance, and else a sign by its weight.
    Signs {
        blank: Cell,
        chance: f64,
        weighted: Vec<(Cell, usize)>,
    },
}

impl Brush {
    /// `blank_share` is drawn too, unless it is given. For numbers, 1 gives the least alone and 0 the most.
    pub fn of_numbers(range: RangeInclusive<i64>, blank_share: Option<f64>, random: &mut Random) -> Self {
        let (least, most) = (*range.start(), *range.end().max(range.start()));
        let (simplest, spread) = (0.clamp(least, most), random.pick(&SPREADS));
        Self::Numbers(match blank_share {
            Some(1.0) => simplest..=simplest,
            Some(0.0) => most..=most,
            Some(_) => least..=most,
            None if random.chance(0.15) => most.saturating_sub(spread).max(least)..=most,
            None => simplest.saturating_sub(spread).max(least)..=simplest.saturating_add(spread).min(most),
        })
    }

    /// The signs that are `set_apart` are placed one by one, and not by a brush.
    pub fn of_signs(values: &Values, set_apart: &[&Cell], blank_share: Option<f64>, random: &mut Random) -> Self {
        let Values::Signs(signs) = values else { unreachable!("numbers have a brush of their own") };
        let mut weighted: Vec<(Cell, usize)> = signs.iter().filter(|it| !set_apart.contains(&&it.0)).cloned().collect();
        if blank_share.is_none() && random.chance(0.6) {
            weighted = with_few_of_many(weighted, values, random);
        }
        let blank = weighted.first().unwrap_or(&signs[0]).0.clone();
        let is_like_samples = blank_share.is_none() && random.chance(0.3);
        if is_like_samples || weighted.len() < 2 {
            return Self::Signs { blank, chance: 0.0, weighted };
        }
        weighted.remove(0);
        let are_even = random.chance(0.5);
        for (_, weight) in &mut weighted {
            *weight = if are_even { 1 } else { *weight } * random.pick(&[1, 1, 2, 5]);
        }
        let chance = match blank_share {
            Some(share) => share,
            None if values.is_one_of_many(&blank) || random.chance(0.2) => 1.0 / (1 + weighted.len()) as f64,
            None => random.pick(&BLANK_SHARES),
        };
        Self::Signs { blank, chance, weighted }
    }

    pub fn draw(&self, random: &mut Random) -> Cell {
        match self {
            Self::Numbers(range) => Cell::Number(number_within(range, random)),
            Self::Signs { blank, chance, weighted } if weighted.is_empty() || random.chance(*chance) => blank.clone(),
            Self::Signs { weighted, .. } => {
                let mut left = random.below(weighted.iter().map(|(_, weight)| weight).sum());
                for (sign, weight) in weighted {
                    match left.checked_sub(*weight) {
                        Some(rest) => left = rest,
                        None => return sign.clone(),
                    }
                }
                weighted[0].0.clone()
            }
        }
    }
}

/// Of many signs, a few that follow each other make ties and slopes. They get the weight of all.
fn with_few_of_many(weighted: Vec<(Cell, usize)>, values: &Values, random: &mut Random) -> Vec<(Cell, usize)> {
    let (many, mut kept): (Vec<_>, Vec<_>) = weighted.into_iter().partition(|(sign, _)| values.is_one_of_many(sign));
    let (first, count) = (if random.chance(0.5) { 0 } else { random.below(many.len()) }, random.within(1..=4));
    let share = many.len().div_ceil(count);
    let chosen = many.into_iter().skip(first).take(count).map(|(sign, weight)| (sign, weight * share));
    // The blank stays first.
    let at = if values.signs().next().is_some_and(|blank| values.is_one_of_many(blank)) { 0 } else { kept.len() };
    kept.splice(at..at, chosen);
    kept
}

/// The ends of a wide range come more often than their share.
fn number_within(range: &RangeInclusive<i64>, random: &mut Random) -> i64 {
    const HALF: u32 = 31;
    let (least, most) = (*range.start(), *range.end());
    if random.chance(0.1) {
        return random.pick(&[least, most]);
    }
    let fraction = (random.below(1 << HALF) as u128) << HALF | random.below(1 << HALF) as u128;
    least.saturating_add_unsigned(((fraction * (u128::from(most.abs_diff(least)) + 1)) >> (2 * HALF)) as u64)
}
