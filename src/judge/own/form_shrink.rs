//! Makes a failing input simpler while it keeps its form and still fails.

use std::collections::HashSet;
use std::hash::BuildHasher;

use crate::grid::Size;
use crate::halt::Halt;
use crate::judge::budget::Budget;
use crate::judge::shrink::{Outcome, SMALL, halvings};
use crate::problem::form::{Band, Case, Cell, Form, Measure, Rule, Spot, Values, Wish};
use crate::random::Random;

/// A candidate that is never run counts as a run for each so many of its cells.
const CELLS_FOR_A_RUN: usize = 10_000;
/// Beyond so many cells in a spot, they are changed only in groups.
const MOST_SINGLY: usize = 64;
const MOST_SIMPLER_SIGNS: usize = 3;
const UNRELATED_TRIES: usize = 200;

type Test<'a> = &'a mut dyn FnMut(&[Case]) -> Result<Outcome, Halt>;

/// Tests ever simpler inputs of a form; the last that fails is the result. Inputs of up to an `unrelated` size are
/// tried too.
pub(super) fn shrink(
    form: &Form,
    cases: Vec<Case>,
    freedom: Freedom,
    unrelated: Option<Size>,
    budget: Budget,
    test: Test,
) -> Result<(), Halt> {
    let (rules, _) = form.kept_and_broken(&cases);
    let mut shrinker = Shrinker { form, rules, cases, test, tried: HashSet::new(), budget };
    shrinker.shrink(unrelated)?;
    if freedom >= Freedom::FirmHabits {
        shrinker.rules.retain(|&rule| form.habits.iter().any(|habit| habit.is_firm && habit.rule == *rule));
        shrinker.shrink(None)?;
    }
    if freedom >= Freedom::UniqueSigns {
        shrinker.rules.retain(|rule| matches!(rule, Rule::Once { .. }));
        shrinker.shrink(None)?;
    }
    Ok(())
}

/// What an input must keep in the end. The more a validator checks, the less that is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Freedom {
    AllHabits,
    FirmHabits,
    UniqueSigns,
}

struct Shrinker<'a, 'b> {
    form: &'a Form,
    /// What each candidate must keep.
    rules: Vec<&'a Rule>,
    cases: Vec<Case>,
    test: Test<'b>,
    /// Fingerprints of the inputs that were tried.
    tried: HashSet<u64>,
    budget: Budget,
}

/// The order of simplicity: by cells, then by the sizes that no cells show, and then by what the cells hold.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Complexity {
    cells: usize,
    sizes: i128,
    ranks: u128,
}

impl Shrinker<'_, '_> {
    /// Inputs of up to an `unrelated` size are tried too.
    fn shrink(&mut self, unrelated: Option<Size>) -> Result<(), Halt> {
        let mut random = Random::new(0, 0);
        loop {
            let has_improved = self.drop_cases()? || self.cut_sizes()? || self.simplify_cells()?;
            if !has_improved && !self.try_unrelated(unrelated, &mut random)? {
                return Ok(());
            }
        }
    }

    fn complexity(&self, cases: &[Case]) -> Complexity {
        let ranks = |case: &Case| {
            let in_spot = |(&spot, values): (&Spot, &Values)| {
                case.cells(spot).map(|it| u128::from(values.rank(it))).sum::<u128>()
            };
            self.form.values.iter().map(in_spot).sum::<u128>()
        };
        let sizes = |case: &Case| self.form.sizes.iter().map(|&size| i128::from(case.measure(size))).sum::<i128>();
        Complexity {
            cells: cases.iter().flat_map(|case| &case.0).flatten().map(Vec::len).sum(),
            sizes: cases.iter().map(sizes).sum(),
            ranks: cases.iter().map(ranks).sum(),
        }
    }

    /// Takes a candidate if it keeps the rules, is simpler, is new, and fails.
    fn offer(&mut self, candidate: Vec<Case>) -> Result<bool, Halt> {
        if self.budget.is_spent() {
            return Ok(false);
        }
        let complexity = self.complexity(&candidate);
        self.budget.spend(complexity.cells / CELLS_FOR_A_RUN);
        if complexity >= self.complexity(&self.cases) || !self.rules.iter().all(|rule| rule.holds_in_all(&candidate)) {
            return Ok(false);
        }
        if !self.tried.insert(self.tried.hasher().hash_one(&candidate)) {
            return Ok(false);
        }
        let Outcome { fails, cost } = (self.test)(&candidate)?;
        self.budget.spend(cost);
        if fails {
            self.cases = candidate;
        }
        Ok(fails)
    }

    fn offer_in_place_of(&mut self, nth: usize, case: Case) -> Result<bool, Halt> {
        let (before, after) = (self.cases[..nth].iter().cloned(), self.cases[nth + 1..].iter().cloned());
        self.offer(before.chain([case]).chain(after).collect())
    }

    fn drop_cases(&mut self) -> Result<bool, Halt> {
        let mut improved = false;
        for count in halvings(self.cases.len() / 2) {
            let mut end = self.cases.len();
            while end >= count && count < self.cases.len() && !self.budget.is_spent() {
                improved |= self.offer([&self.cases[..end - count], &self.cases[end..]].concat())?;
                end -= count;
            }
        }
        Ok(improved)
    }

    /// Cuts bands out of each size: thick ones out of all before thin ones out of any.
    fn cut_sizes(&mut self) -> Result<bool, Halt> {
        const PARTS: [usize; 3] = [2, 8, usize::MAX];
        let mut improved = false;
        for most_parts in PARTS {
            for nth in 0..self.cases.len() {
                for &size in &self.form.sizes {
                    improved |= self.cut(nth, size, most_parts)?;
                }
            }
            if improved {
                break;
            }
        }
        Ok(improved)
    }

    /// Ever thinner bands, until about `most_parts` of them make up the size.
    fn cut(&mut self, nth: usize, size: Measure, most_parts: usize) -> Result<bool, Halt> {
        const MOST_BANDS: usize = 200;
        let tied = self.form.tied_to(size, &self.rules);
        let is_square = self.form.sides.is_some_and(|sides| sides.iter().all(|side| tied.contains(side)));
        let length = |shrinker: &Self| usize::try_from(shrinker.cases[nth].measure(size)).unwrap_or(0);
        let least = usize::from(self.form.cases().all(|case| case.measure(size) > 0));
        let (at_first, mut improved) = (length(self), false);
        for thickness in halvings(at_first.div_ceil(2)).take_while(|&thickness| thickness >= at_first / most_parts) {
            let mut end = length(self);
            for _ in 0..MOST_BANDS {
                if end < thickness || length(self) < thickness + least || self.budget.is_spent() {
                    break;
                }
                let (first, last) = (end - thickness, length(self) - thickness);
                let mut first_columns = vec![first];
                if is_square {
                    first_columns.extend(if thickness == 1 && last < 8 { (0..=last).collect() } else { vec![0, last] });
                }
                for first_column in first_columns {
                    let rest =
                        self.form.cut(&self.cases[nth], &tied, Band { first, first_column, thickness }, &self.rules);
                    if self.offer_in_place_of(nth, rest)? {
                        improved = true;
                        break;
                    }
                }
                end = first;
            }
        }
        Ok(improved)
    }

    fn simplify_cells(&mut self) -> Result<bool, Halt> {
        let mut improved = false;
        for nth in 0..self.cases.len() {
            for spot in self.form.free_spots() {
                improved |= self.clear(nth, spot)? || self.lower(nth, spot)?;
            }
        }
        Ok(improved)
    }

    /// Gives groups of cells the simplest value, ever smaller groups.
    fn clear(&mut self, nth: usize, spot: Spot) -> Result<bool, Halt> {
        let simplest = self.simplest(spot);
        let mut improved = false;
        for count in halvings(self.others_than(&simplest, nth, spot).len()) {
            for group in self.others_than(&simplest, nth, spot).chunks(count) {
                if self.budget.is_spent() {
                    return Ok(improved);
                }
                improved |= self.offer_with(nth, spot, group, &simplest)?;
            }
        }
        Ok(improved)
    }

    /// Makes the numbers follow each other in the same order, and then each cell a little simpler.
    fn lower(&mut self, nth: usize, spot: Spot) -> Result<bool, Halt> {
        let (simplest, mut improved) = (self.simplest(spot), false);
        if let (Cell::Number(first), Values::Numbers { .. }) = (&simplest, &self.form.values[&spot]) {
            let mut ranked = self.cases[nth].clone();
            ranked.rank_numbers(spot, *first);
            improved |= self.offer_in_place_of(nth, ranked)?;
        }
        let cells: Vec<Cell> = self.cases[nth].cells(spot).take(MOST_SINGLY + 1).cloned().collect();
        for (index, cell) in cells.iter().enumerate().filter(|_| cells.len() <= MOST_SINGLY) {
            for simpler in simpler_than(cell, &simplest, &self.form.values[&spot]) {
                if self.offer_with(nth, spot, &[index], &simpler)? {
                    improved = true;
                    break;
                }
            }
        }
        Ok(improved)
    }

    fn simplest(&self, spot: Spot) -> Cell {
        let within = |number: i64, rule: &&Rule| match **rule {
            Rule::Range { spot: it, least, most } if it == spot => number.clamp(least, most),
            _ => number,
        };
        match &self.form.values[&spot] {
            Values::Numbers { least, .. } => Cell::Number(self.rules.iter().fold((*least).clamp(0, 1), within)),
            Values::Signs(signs) => signs[0].0.clone(),
        }
    }

    /// The indices of the cells that could take a value, and have another.
    fn others_than(&self, value: &Cell, nth: usize, spot: Spot) -> Vec<usize> {
        let is_unique = |cell| {
            self.rules.iter().any(|rule| matches!(rule, Rule::Once { block, signs } if Spot::Table(*block) == spot && signs.contains(cell)))
        };
        let cells = self.cases[nth].cells(spot).enumerate();
        cells.filter(|&(_, cell)| cell != value && !is_unique(cell)).map(|(index, _)| index).collect()
    }

    /// `indices` are in order.
    fn offer_with(&mut self, nth: usize, spot: Spot, indices: &[usize], value: &Cell) -> Result<bool, Halt> {
        let mut case = self.cases[nth].clone();
        for (_, cell) in case.cells_mut(spot).enumerate().filter(|(index, _)| indices.binary_search(index).is_ok()) {
            *cell = value.clone();
        }
        self.form.draw_frame(&mut case, &self.rules);
        self.form.mend(&mut case, &self.rules);
        self.offer_in_place_of(nth, case)
    }

    /// Tries small inputs that have nothing to do with this one, unless it can be taken in at a glance.
    fn try_unrelated(&mut self, most: Option<Size>, random: &mut Random) -> Result<bool, Halt> {
        let Some(most) = most.filter(|_| self.complexity(&self.cases).cells > SMALL) else { return Ok(false) };
        for _ in 0..UNRELATED_TRIES {
            let size = Size::new(random.within(2..=5), random.within(2..=5)).capped(most);
            let wish = Wish { size, most, rules: self.rules.clone(), blank_share: None };
            if let Some(candidate) = self.form.make(&wish, random)
                && self.offer(candidate)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn simpler_than(cell: &Cell, simplest: &Cell, values: &Values) -> Vec<Cell> {
    match (values, cell.number(), simplest.number()) {
        (Values::Numbers { .. }, Some(number), Some(goal)) => {
            let steps = [number.abs_diff(goal) / 2, number.abs_diff(goal) / 8, 1];
            let toward = |step| {
                if number > goal { number.saturating_sub_unsigned(step) } else { number.saturating_add_unsigned(step) }
            };
            steps.into_iter().map(toward).map(Cell::Number).collect()
        }
        _ => {
            let simpler: Vec<&Cell> = values.signs().take_while(|&sign| sign != cell).collect();
            simpler.iter().skip(1).take(MOST_SIMPLER_SIGNS).chain(simpler.last()).copied().cloned().collect()
        }
    }
}
