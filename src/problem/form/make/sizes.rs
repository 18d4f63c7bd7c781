//! The sizes of a case that is made up.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::grid::Size;
use crate::problem::form::Form;
use crate::problem::form::case::{Case, Measure};
use crate::problem::form::habit::Rule;
use crate::problem::form::layout::Length;
use crate::random::Random;

/// What is no side, such as a number of commands, goes as far as in the samples, but within these.
const COUNTS: RangeInclusive<usize> = 10..=200;

/// What a made-up input is to be like.
#[derive(Clone)]
pub struct Wish<'a> {
    /// That of its grid. If the rules need more room, it grows as far as `most`.
    pub size: Size,
    pub most: Size,
    pub rules: Vec<&'a Rule>,
    /// The share of blank cells, unless that is left to chance. Then there is one case, and all else is at its longest.
    pub blank_share: Option<f64>,
}

pub(super) struct Sizes(pub BTreeMap<Measure, i64>);

impl Sizes {
    pub fn of(form: &Form, case: &Case) -> Self {
        Self(form.sizes.iter().chain(form.sides.iter().flatten()).map(|&size| (size, case.measure(size))).collect())
    }

    /// Those for a grid of some size. Without a grid, the width is the first length.
    pub fn choose(form: &Form, wish: &Wish, Size { width, height }: Size, random: &mut Random) -> Self {
        let is_square =
            |[rows, columns]: [Measure; 2]| rows == columns || wish.rules.contains(&&Rule::Equal(rows, columns));
        let is_largest = wish.blank_share.is_some();
        // A side that cannot change is as in any sample.
        let Self(mut sizes) = Self::of(form, &form.samples[0][0]);
        for (nth, &size) in form.sizes.iter().enumerate() {
            let least = least(size, &wish.rules);
            let in_samples = form.cases().map(|case| case.measure(size)).max().unwrap_or(0).max(0) as usize;
            let mut up_to = |most: usize| {
                let usual = in_samples.clamp(*COUNTS.start(), *COUNTS.end()).min(width.saturating_mul(height));
                random.within(least..=usual.min(most).max(least))
            };
            let chosen = match form.sides {
                Some(sides) if sides.contains(&size) && is_square(sides) => width.min(height).max(least),
                Some([rows, _]) if size == rows => height.max(least).min(wish.most.height),
                Some([_, columns]) if size == columns => width.max(least).min(wish.most.width),
                None if is_largest && nth == 0 => width,
                _ if is_largest => in_samples,
                None if nth == 0 => up_to(wish.most.width),
                _ => up_to(usize::MAX),
            };
            sizes.insert(size, chosen.try_into().unwrap_or(i64::MAX));
        }
        for rule in &wish.rules {
            if let Rule::Equal(size, other) = rule {
                sizes.insert(*other, sizes[size]);
            }
        }
        Self(sizes)
    }

    /// The rows of a block, and its columns if it is a table.
    pub fn of_block(&self, form: &Form, block: usize) -> Size {
        let resolved = |length: Length, measure: Measure| match length {
            Length::Fixed(length) => length,
            Length::Given { times, plus, .. } => {
                self.0[&measure].saturating_mul(times).saturating_add(plus).max(0) as usize
            }
            Length::Free | Length::Ragged => self.0[&measure].max(1) as usize,
        };
        let (it, [rows, columns]) = (form.layout.blocks[block], form.layout.measures(block));
        Size::new(it.columns().map_or(1, |length| resolved(length, columns)), resolved(it.rows(), rows))
    }

    /// A record counts as a cell, and a single line as nothing.
    pub fn cells(&self, form: &Form) -> usize {
        let sizes = (0..form.layout.blocks.len()).map(|block| self.of_block(form, block));
        sizes
            .map(|size| size.width.saturating_mul(size.height))
            .filter(|&cells| cells > 1)
            .fold(0, usize::saturating_add)
    }
}

fn least(size: Measure, rules: &[&Rule]) -> usize {
    let least = |rule: &&Rule| if let Rule::AtLeast(it, least) = **rule { (it == size).then_some(least) } else { None };
    rules.iter().filter_map(least).max().unwrap_or(1).max(0) as usize
}
