//! The made-up inputs of a run, in order: from those most likely to be valid and easy to read, to the boldest.

use std::collections::HashSet;

use super::Form;
use super::case::Case;
use super::habit::{Habit, Rule};
use super::make::Wish;
use crate::grid::Size;
use crate::random::Random;

/// Widths and heights.
const TINY: [(usize, usize); 10] = [(2, 2), (3, 2), (2, 3), (3, 3), (4, 2), (2, 4), (4, 3), (3, 4), (3, 3), (4, 4)];
const MOST_TINY: usize = 200;
/// A tiny input that has been made before is made anew so often, ever larger.
const MOST_DRAWS: usize = 24;
/// The longest side, unless a sample has a longer one or a limit is known; and the longest that a reference gets.
const USUAL_SIDE: usize = 30;
const LONGEST_SIDE: usize = 150;
/// What the largest inputs are called, and their share of blank cells.
pub const EXTREMES: [(&str, f64); 4] =
    [("none blank", 0.0), ("half blank", 0.5), ("mostly blank", 0.85), ("all blank", 1.0)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Tiny,
    Random,
    Changed,
    /// It may break the habits that are not firm.
    Unlike,
    /// One of the [`EXTREMES`].
    Largest(usize),
}

pub struct Plan {
    pub form: Form,
    seed: u64,
    /// The statement's limit, if it is known.
    pub most: Option<Size>,
    /// Whether a validator has the last word, so that any habit may be broken.
    pub is_bold: bool,
    tiny: Vec<Vec<Case>>,
    /// How many inputs each stage after the tiny ones has.
    random: usize,
    changed: usize,
    unlike: usize,
}

impl Plan {
    pub fn new(mut form: Form, inputs: usize, seed: u64, most: Option<Size>, is_bold: bool) -> Self {
        if most.is_some_and(|most| most.width.min(most.height) == 1) {
            form.habits.retain(|habit| habit.is_firm || !matches!(habit.rule, Rule::AtLeast(..)));
        }
        let compared = inputs - if most.is_some() { EXTREMES.len().min(inputs / 4) } else { 0 };
        let mut plan = Self { form, seed, most, is_bold, tiny: Vec::new(), random: 0, changed: 0, unlike: 0 };
        plan.tiny = plan.distinct_tiny(compared.div_ceil(5).min(MOST_TINY));
        (plan.changed, plan.unlike) = (compared * 3 / 20, compared / 4);
        plan.random = compared - plan.tiny.len() - plan.changed - plan.unlike;
        plan
    }

    fn distinct_tiny(&self, count: usize) -> Vec<Vec<Case>> {
        let (mut random, mut seen) = (Random::new(self.seed, 0), HashSet::new());
        let mut make = |nth: usize, draw: usize| {
            let (width, height) = TINY[(nth * TINY.len() / count + draw / 3).min(TINY.len() - 1)];
            let wish = self.wish(Size::new(width, height), self.usual_rules(&mut random));
            self.form.make(&wish, &mut random).filter(|cases| seen.insert(self.form.layout.text(cases)))
        };
        (0..count).filter_map(|nth| (0..MOST_DRAWS).find_map(|draw| make(nth, draw))).collect()
    }

    /// The input with an index, from 0, unless none of its kind could be made.
    pub fn input(&self, index: usize) -> (Stage, Option<Vec<Case>>) {
        let mut random = Random::new(self.seed, 1 + index as u64);
        let Some(nth) = index.checked_sub(self.tiny.len()) else {
            return (Stage::Tiny, Some(self.tiny[index].clone()));
        };
        if nth < self.random {
            let size = self.vast(&mut random).unwrap_or_else(|| self.grown(nth, &mut random));
            let wish = self.wish(size, self.usual_rules(&mut random));
            let firm = Wish { rules: self.rules_without(|habit| !habit.is_firm), ..wish.clone() };
            return (Stage::Random, self.form.make(&wish, &mut random).or_else(|| self.form.make(&firm, &mut random)));
        }
        match nth - self.random {
            nth if nth < self.changed => {
                (Stage::Changed, self.changed(&mut random).or_else(|| self.unlike(0, &mut random)))
            }
            nth if nth < self.changed + self.unlike => (Stage::Unlike, self.unlike(nth - self.changed, &mut random)),
            nth => {
                let kind = EXTREMES.len() - 1 - (nth - self.changed - self.unlike);
                (Stage::Largest(kind), self.most.and_then(|most| self.extreme(most, kind)))
            }
        }
    }

    /// Whether the input with an index is one of the form's samples with a change.
    pub fn changes_a_sample(&self, index: usize) -> bool {
        index.checked_sub(self.tiny.len() + self.random).is_some_and(|nth| nth < self.changed)
    }

    pub fn extreme(&self, size: Size, kind: usize) -> Option<Vec<Case>> {
        let is_in_the_way = |rule: &Rule| matches!(rule, Rule::AtLeast(..) | Rule::Distinct { .. } | Rule::Sorted(_));
        let rules = self.rules_without(|habit| !habit.is_firm && is_in_the_way(&habit.rule));
        let wish = Wish { size, most: size, rules, blank_share: Some(EXTREMES[kind].1) };
        self.form.make(&wish, &mut Random::new(self.seed, kind as u64))
    }

    /// An input that shows whether a validator takes this reading of the samples, where they leave it open.
    pub fn telling(&self, nth: usize) -> Option<Vec<Case>> {
        let rules = self.rules_without(|habit| self.is_bold && matches!(habit.rule, Rule::Equal(..)));
        let (short, long) = (3 + nth % 3, 4 + nth % 3 + nth % 4);
        let size = if nth.is_multiple_of(2) { Size::new(short, long) } else { Size::new(long, short) };
        self.form.make(&self.wish(size, rules), &mut Random::new(0, nth as u64))
    }

    fn wish<'a>(&self, size: Size, rules: Vec<&'a Rule>) -> Wish<'a> {
        let most = self.most.unwrap_or(Size::new(usize::MAX, usize::MAX));
        Wish { size: size.capped(most), most, rules, blank_share: None }
    }

    /// Sides grow with the fourth power of the way through, so that most inputs are small enough for a brute force.
    fn grown(&self, nth: usize, random: &mut Random) -> Size {
        let longest = self.most.map_or(self.form.longest_side().max(USUAL_SIDE), |most| most.width.max(most.height));
        let part = (nth + 1) as f64 / self.random as f64;
        let side =
            4 + (4.0 * part + longest.clamp(8, LONGEST_SIDE).abs_diff(8) as f64 * part * part * part * part) as usize;
        let (short, near) = (random.within(2..=side / 8 + 3), random.within(side * 2 / 3..=side));
        let other = random.pick(&[short, near, near, side]);
        if random.chance(0.5) { Size::new(side, other) } else { Size::new(other, side) }
    }

    /// A grid that is only implied costs nothing, so now and then its sides go as far as in the samples.
    fn vast(&self, random: &mut Random) -> Option<Size> {
        let sides = self.form.sides.filter(|_| self.form.layout.grid().is_none() && random.chance(0.25))?;
        let [height, width] = sides.map(|side| {
            let longest = self.form.cases().map(|case| case.measure(side)).max().unwrap_or(1).clamp(1, u32::MAX.into());
            (longest as usize / 10usize.pow(random.within(0..=longest.ilog10() as usize) as u32)).max(2)
        });
        Some(Size::new(width, height))
    }

    fn changed(&self, random: &mut Random) -> Option<Vec<Case>> {
        let wish = self.wish(Size::new(1, 1), self.usual_rules(random));
        let fits = |sample: &&Vec<Case>| self.form.grid_size(*sample).is_none_or(|size| size.fits_in(wish.most));
        let samples: Vec<&Vec<Case>> = self.form.samples.iter().filter(fits).collect();
        self.form.vary(samples.get(random.below(samples.len()))?, &wish, random)
    }

    fn unlike(&self, nth: usize, random: &mut Random) -> Option<Vec<Case>> {
        let longest = 3 + nth % 4;
        let size = Size::new(random.within(1..=longest), random.within(1..=longest));
        // At first only one goes at a time, so that a failure shows which matters.
        let loose: Vec<&Rule> =
            self.form.habits.iter().filter(|habit| !habit.is_firm).map(|habit| &habit.rule).collect();
        let only = loose.get(random.below(loose.len())).filter(|_| nth < self.unlike / 2);
        let boldness = if self.is_bold { random.pick(&[0.15, 0.5, 0.9]) } else { 0.0 };
        let rules = self.rules_without(|habit| match only {
            Some(&only) => habit.rule == *only,
            None if habit.is_firm => random.chance(boldness),
            None => random.chance(boldness.max(0.6)),
        });
        self.form.make(&self.wish(size, rules), random)
    }

    /// All of them. With a validator, every other input does without a few.
    fn usual_rules(&self, random: &mut Random) -> Vec<&Rule> {
        let is_bold = self.is_bold && random.chance(0.5);
        let chance = |habit: &Habit| if matches!(habit.rule, Rule::Once { .. }) { 0.1 } else { 0.4 };
        self.rules_without(|habit| is_bold && random.chance(chance(habit)))
    }

    fn rules_without(&self, mut is_left_out: impl FnMut(&Habit) -> bool) -> Vec<&Rule> {
        self.form.habits.iter().filter(|habit| !is_left_out(habit)).map(|habit| &habit.rule).collect()
    }
}
