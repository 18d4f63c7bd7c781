//! Finds a smaller case that fails in the same way, on quick terms, and confirms it on the real ones.

use std::collections::VecDeque;
use std::time::Duration;

use super::budget::{Budget, cost};
use super::ending::Verdict;
use super::runner::Runner;
use super::settings::{Judge, Progress};
use super::shrink::{Outcome, shrink};
use super::test_set::TestSet;
use super::trial::{Chance, Trial};
use super::warm::Warm;
use crate::grid::{Grid, Size};
use crate::halt::Halt;
use crate::problem::case::Case;
use crate::problem::suite::{LARGEST, Suite};

const MOST_RUNS: usize = 1_500;
/// A run of a program that breaks the time limit counts as at least so many, since it may be slow on any map.
const SLOW_RUN: usize = 5;
/// Each time-out costs the whole limit, so the search for a smaller one uses a tenth of it, but not less than this.
const LEAST_TIME: Duration = Duration::from_millis(150);
const MOST_REMEMBERED: usize = 400;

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
    pub fn of(failure: &Trial, judge: &Judge, suite: &Suite, warm: &Warm) -> Result<Self, Halt> {
        let search = |runner: &dyn Runner| {
            let mut reduction = Self::default();
            if let Some(smallest) = reduction.search(failure, judge, suite, runner)? {
                let again = judge.retry(TestSet::Maps(suite), &smallest, warm.fresh)?;
                reduction.found = Some((smallest, again));
            }
            Ok(reduction)
        };
        let is_in_doubt = |reduction: &Self| {
            reduction.found.as_ref().is_some_and(|(smallest, again)| smallest.verdict != again.verdict)
        };
        // Only a fresh run shows whether a limit is broken.
        if failure.is_mistake() { warm.or_fresh(search, is_in_doubt) } else { search(warm.fresh) }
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
        suite: &Suite,
        runner: &dyn Runner,
    ) -> Result<Option<Trial>, Halt> {
        let Some(map) = failure.map() else { return Ok(None) };
        let is_slow = failure.verdict == Verdict::TimeLimit;
        let judge = if is_slow { judge.hurried((judge.limits.cpu / 10).max(LEAST_TIME)) } else { *judge };
        let mut smallest = None;
        let mut test = |map: &Grid<u8>| {
            let trial = judge.try_map(suite.problem, failure.case, Case::new(&failure.name, map.clone()), runner)?;
            let least_cost = if is_slow { SLOW_RUN } else { 1 };
            let outcome = Outcome { fails: trial.verdict == failure.verdict, cost: cost(&trial).max(least_cost) };
            self.remember(&trial, map.size());
            if outcome.fails {
                (judge.progress)(Progress::Shrinking(map.size()));
                smallest = Some(trial);
            }
            Ok(outcome)
        };
        let unrelated = (!suite.is_own()).then_some(suite.most());
        shrink(suite.problem, map.clone(), unrelated, Budget::new(MOST_RUNS), &mut test)?;
        Ok(smallest)
    }

    fn remember(&mut self, trial: &Trial, size: Size) {
        if trial.passed() {
            self.right_at.push(size);
        }
        if size.fits_in(LARGEST) {
            self.recent.truncate(MOST_REMEMBERED - 1);
            self.recent.push_front(trial.clone());
        }
    }
}
