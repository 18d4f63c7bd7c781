//! Finds a smaller case that fails in the same way, on quick terms, and confirms it on the real ones.

use std::collections::VecDeque;

use super::budget::{Budget, cost};
use super::ending::Verdict;
use super::runner::Runner;
use super::settings::{Judge, Progress};
use super::shrink::{Outcome, shrink};
use super::test_set::TestSet;
use super::trial::{Chance, Evidence, Trial};
use super::warm::Warm;
use crate::grid::{Grid, Size};
use crate::halt::Halt;
use crate::problem::case::Case;
use crate::problem::suite::{LARGEST, Suite};

const MOST_RUNS: usize = 1_500;
/// A program that breaks a limit may be slow on any map, so each of its runs counts as at least so many.
const SLOW_RUN: usize = 15;
/// For a runaway, a run that breaks the limit counts as so many. Its map is small already.
const RUNAWAY_RUN: usize = 350;
const MOST_REMEMBERED: usize = 400;
const LONGEST_REMEMBERED: usize = 1 << 16;

/// What a search for a smaller failure has seen.
#[derive(Default)]
pub(super) struct Reduction {
    /// The smallest failure, and what became of its case when it ran fresh under the real limits.
    found: Option<(Trial, Trial)>,
    /// The last trials, the latest first.
    pub recent: VecDeque<Trial>,
    pub right_at: Vec<Size>,
}

impl Reduction {
    pub fn of(failure: &Trial, judge: &Judge, tests: TestSet, warm: &Warm) -> Result<Self, Halt> {
        let search = |runner: &dyn Runner| {
            let mut reduction = Self::default();
            if let Some(smallest) = reduction.search(failure, judge, tests, runner)? {
                let again = judge.retry(tests, &smallest, warm.fresh)?;
                reduction.found = Some((smallest, again));
            }
            Ok(reduction)
        };
        let is_in_doubt = |reduction: &Self| reduction.found.is_some() && !reduction.is_confirmed();
        // Only a fresh run shows whether a limit is broken.
        if failure.is_mistake() { warm.or_fresh(search, is_in_doubt) } else { search(warm.fresh) }
    }

    /// Whether the smallest case has failed in the same way when it ran alone and fresh, under the real limits.
    pub fn is_confirmed(&self) -> bool {
        self.found.as_ref().is_some_and(|(smallest, again)| smallest.verdict == again.verdict)
    }

    /// The failure to show in place of the one that was shrunk, if there is one.
    pub fn smallest(&mut self) -> Option<Trial> {
        let (smallest, again) = self.found.take()?;
        if again.verdict == smallest.verdict {
            return Some(again);
        }
        (smallest.is_mistake() && again.passed()).then_some(Trial { chance: Some(Chance::Passed), ..smallest })
    }

    fn search(
        &mut self,
        failure: &Trial,
        judge: &Judge,
        tests: TestSet,
        runner: &dyn Runner,
    ) -> Result<Option<Trial>, Halt> {
        let judge = judge.tightened_for(failure);
        let mut smallest = None;
        let mut weigh = |trial: Trial| {
            let least_cost = match failure.is_mistake() {
                true => 1,
                false if failure.is_runaway() && trial.is_runaway() => RUNAWAY_RUN,
                false => SLOW_RUN,
            };
            let outcome = Outcome { fails: trial.verdict == failure.verdict, cost: cost(&trial).max(least_cost) };
            if let Some(size) = trial.size() {
                self.remember(&trial, size);
                if outcome.fails {
                    (judge.progress)(Progress::Shrinking(size));
                    smallest = Some(trial);
                }
            }
            outcome
        };
        // At the statement's limit, to be slow is the fault itself.
        let is_just_slow = failure.verdict == Verdict::TimeLimit && !failure.is_runaway();
        if let TestSet::Maps(suite) = tests {
            shrink_map(failure, &judge, suite, runner, &mut weigh)?;
        } else if let Some(own) = tests.own().filter(|_| !is_just_slow) {
            own.shrink(failure, &judge, runner, MOST_RUNS, &mut weigh)?;
        }
        Ok(smallest)
    }

    fn remember(&mut self, trial: &Trial, size: Size) {
        if trial.passed() {
            self.right_at.push(size);
        }
        let has_long_answer =
            matches!(&trial.evidence, Evidence::Answer { expected, .. } if expected.len() > LONGEST_REMEMBERED);
        if size.fits_in(LARGEST) && !has_long_answer {
            self.recent.truncate(MOST_REMEMBERED - 1);
            self.recent.push_front(trial.clone());
        }
    }
}

fn shrink_map(
    failure: &Trial,
    judge: &Judge,
    suite: &Suite,
    runner: &dyn Runner,
    weigh: &mut dyn FnMut(Trial) -> Outcome,
) -> Result<(), Halt> {
    let Some(map) = failure.map() else { return Ok(()) };
    let mut test = |map: &Grid<u8>| {
        judge.try_map(suite.problem, failure.case, Case::new(&failure.name, map.clone()), runner).map(&mut *weigh)
    };
    let unrelated = (!suite.is_own()).then_some(suite.most());
    // A loop that never ends may well do so on every map, and then one run is enough to find a tiny one.
    let tiny = if failure.is_runaway() && !suite.is_own() { suite.few()? } else { Vec::new() };
    let first_try = tiny.into_iter().map(|case| case.map).min_by_key(|map| map.size().cells());
    shrink(suite.problem, map.clone(), first_try, unrelated, Budget::new(MOST_RUNS), &mut test)
}
