//! What the making of one case goes by.

use std::ops::RangeInclusive;

use super::brush::Brush;
use super::sizes::Sizes;
pub use super::sizes::Wish;
use crate::problem::form::Form;
use crate::problem::form::case::{Case, Spot};
use crate::problem::form::habit::Rule;
use crate::problem::form::values::Values;
use crate::random::Random;

/// Where no range is kept, numbers may go up to one of these.
const USUAL_LIMITS: [i64; 7] = [9, 100, 1_000, 100_000, 1_000_000, 1_000_000_000, 1_000_000_000];

pub(in crate::problem::form) struct Maker<'a> {
    pub(super) form: &'a Form,
    pub(super) wish: &'a Wish<'a>,
    pub(super) random: &'a mut Random,
    pub(super) sizes: Sizes,
}

impl<'a> Maker<'a> {
    /// To draw new values for a case.
    pub fn beside(form: &'a Form, wish: &'a Wish, case: &Case, random: &'a mut Random) -> Self {
        Self { form, wish, random, sizes: Sizes::of(form, case) }
    }

    pub fn brush(&mut self, spot: Spot) -> Option<Brush> {
        let (values, share) = (self.form.values.get(&spot)?, self.wish.blank_share);
        if let Values::Numbers { .. } = values {
            let is_position = self.form.is_position(spot);
            let range = self.range(spot);
            return Some(Brush::of_numbers(range, if is_position { Some(0.5) } else { share }, self.random));
        }
        let set_apart = self.wish.rules.iter().flat_map(|rule| match rule {
            Rule::Once { block, signs } if Spot::Table(*block) == spot => &signs[..],
            Rule::AtMostOnce { block, sign } if Spot::Table(*block) == spot => std::slice::from_ref(sign),
            _ => &[],
        });
        Some(Brush::of_signs(values, &set_apart.collect::<Vec<_>>(), share, self.random))
    }

    pub(super) fn range(&mut self, spot: Spot) -> RangeInclusive<i64> {
        let (mut least, mut most) = (None::<i64>, i64::MAX);
        for rule in &self.wish.rules {
            match **rule {
                Rule::Range { spot: it, least: low, most: high } if it == spot => {
                    (least, most) = (least.max(Some(low)), most.min(high));
                }
                Rule::AtMost(it, bound) if it == spot => most = most.min(bound.of(|size| self.sizes.0[&size])),
                _ => {}
            }
        }
        let Some(&Values::Numbers { least: low, most: high }) = self.form.values.get(&spot) else { return 0..=0 };
        if most == i64::MAX {
            let is_position = self.form.is_position(spot);
            let longest_side = self.form.sides.iter().flatten().map(|side| self.sizes.0[side]).max();
            most = longest_side.filter(|_| is_position).unwrap_or_else(|| self.random.pick(&USUAL_LIMITS).max(high));
        }
        least.unwrap_or_else(|| {
            self.random.pick(&[low.min(1), low.min(0), if low < 0 { most.saturating_neg() } else { 1 }])
        })..=most
    }
}
