//! Whether chance has a part in a failure.

use super::budget::cost;
use super::ending::Verdict;
use super::runner::Runner;
use super::settings::Judge;
use super::test_set::TestSet;
use super::trial::{Chance, Evidence, Trial};
use crate::halt::Halt;

/// How often a case is repeated that has failed once and then passed, and one that has failed twice.
const FOR_A_RARE_FAILURE: usize = 30;
const FOR_A_REPEATED_FAILURE: usize = 4;
/// On a large map the second is less, but at least this.
const FOR_A_LARGE_MAP: usize = 2;

/// Runs cases again, alone and fresh.
#[derive(Clone, Copy)]
pub(super) struct Repeater<'a> {
    pub judge: &'a Judge<'a>,
    pub tests: TestSet<'a>,
    pub runner: &'a dyn Runner,
}

impl Repeater<'_> {
    pub fn again(self, trial: &Trial) -> Result<Trial, Halt> {
        self.judge.retry(self.tests, trial, self.runner)
    }

    /// Another failure of a case that has just passed, if one comes.
    pub fn relapse(self, passed: &Trial) -> Result<Option<Trial>, Halt> {
        let relapse = self.first_unlike(passed, FOR_A_RARE_FAILURE)?;
        Ok(relapse.map(|failure| Trial { chance: Some(Chance::Passed), ..failure }))
    }

    /// What else than this failure the same input may give.
    pub fn chance_in(self, failure: &Trial) -> Result<Option<Chance>, Halt> {
        if !failure.is_mistake() || failure.chance.is_some() {
            return Ok(failure.chance);
        }
        let other = self.first_unlike(failure, (FOR_A_REPEATED_FAILURE / cost(failure)).max(FOR_A_LARGE_MAP))?;
        Ok(other.map(|other| if other.passed() { Chance::Passed } else { Chance::FailedOtherwise }))
    }

    /// The first of some more trials of the same case that passes or makes a mistake, and not as this one did.
    fn first_unlike(self, trial: &Trial, runs: usize) -> Result<Option<Trial>, Halt> {
        for _ in 0..runs {
            let other = self.again(trial)?;
            if !other.passed() && !other.is_mistake() {
                break;
            }
            if other.verdict != trial.verdict || wrong_output(&other) != wrong_output(trial) {
                return Ok(Some(other));
            }
        }
        Ok(None)
    }
}

fn wrong_output(trial: &Trial) -> Option<&str> {
    match &trial.evidence {
        Evidence::Answer { got, .. } if trial.verdict == Verdict::WrongAnswer => Some(got),
        _ => None,
    }
}
