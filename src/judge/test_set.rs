//! The cases of a run, whatever the kind of problem.

use super::games::Games;
use super::runner::Runner;
use super::settings::Judge;
use super::trial::Trial;
use crate::halt::Halt;
use crate::problem::case::Case;
use crate::problem::suite::Suite;

#[derive(Clone, Copy)]
pub enum TestSet<'a> {
    Maps(&'a Suite<'a>),
    Games(&'a Games<'a>),
}

impl TestSet<'_> {
    pub fn cases(self) -> usize {
        match self {
            Self::Maps(suite) => suite.cases(),
            Self::Games(games) => games.count,
        }
    }

    /// Whether the case with this number is the first of its kind, or among those that ask most of time and memory.
    pub(super) fn must_be_fresh(self, number: usize) -> bool {
        match self {
            Self::Maps(suite) => suite.is_first_of_its_kind(number - 1) || suite.is_among_largest(number - 1),
            Self::Games(games) => number <= games.secrets.len(),
        }
    }
}

impl Judge<'_> {
    /// Tries the case with this number, from 1.
    pub fn try_case(&self, tests: TestSet, number: usize, runner: &dyn Runner) -> Result<Trial, Halt> {
        match tests {
            TestSet::Maps(suite) => self.try_map(suite.problem, number, suite.case(number - 1)?, runner),
            TestSet::Games(games) => self.try_game(games.problem, number, games.secret(number), runner),
        }
    }

    /// Tries the case of a trial once more. It may be a shrunk one.
    pub fn retry(&self, tests: TestSet, trial: &Trial, runner: &dyn Runner) -> Result<Trial, Halt> {
        match (tests, trial.map()) {
            (TestSet::Maps(suite), Some(map)) => {
                self.try_map(suite.problem, trial.case, Case::new(&trial.name, map.clone()), runner)
            }
            _ => self.try_case(tests, trial.case, runner),
        }
    }
}
