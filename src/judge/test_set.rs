//! The cases of a run, whatever the kind of problem.

use super::games::Games;
use super::own::Own;
use super::runner::Runner;
use super::settings::Judge;
use super::trial::Trial;
use crate::grid::Size;
use crate::halt::Halt;
use crate::problem::case::Case;
use crate::problem::suite::Suite;

#[derive(Clone, Copy)]
pub enum TestSet<'a> {
    Maps(&'a Suite<'a>),
    Games(&'a Games<'a>),
    /// The playground has no use for it, and would be a sixth larger.
    #[cfg(feature = "cli")]
    Own(&'a Own<'a>),
}

impl<'a> TestSet<'a> {
    pub fn own(self) -> Option<&'a Own<'a>> {
        match self {
            #[cfg(feature = "cli")]
            Self::Own(own) => Some(own),
            _ => None,
        }
    }

    pub fn cases(self) -> usize {
        match self {
            Self::Maps(suite) => suite.cases(),
            Self::Games(games) => games.count,
            #[cfg(feature = "cli")]
            Self::Own(own) => own.cases(),
        }
    }

    /// A generator's input has the size of its grid only once its form has been read.
    pub(super) fn size_of(self, trial: &Trial) -> Option<Size> {
        let of_grid = || {
            let own = self.own().filter(|own| own.tests().is_empty())?;
            let (form, (_, input)) = (own.form()?, trial.own_input()?);
            form.grid_size(&form.read(input)?)
        };
        of_grid().or(trial.size())
    }

    /// Whether the case with this number is the first of its kind, or among those that ask most of time and memory.
    pub(super) fn must_be_fresh(self, number: usize) -> bool {
        match self {
            Self::Maps(suite) => suite.is_first_of_its_kind(number - 1) || suite.is_among_largest(number - 1),
            Self::Games(games) => number <= games.secrets.len(),
            #[cfg(feature = "cli")]
            Self::Own(own) => own.must_be_fresh(number),
        }
    }
}

impl Judge<'_> {
    /// Tries the case with this number, from 1.
    pub fn try_case(&self, tests: TestSet, number: usize, runner: &dyn Runner) -> Result<Trial, Halt> {
        match tests {
            TestSet::Maps(suite) => self.try_map(suite.problem, number, suite.case(number - 1)?, runner),
            TestSet::Games(games) => self.try_game(games.problem, number, games.secret(number), runner),
            #[cfg(feature = "cli")]
            TestSet::Own(own) => own.try_case(self, number, runner),
        }
    }

    /// Tries the case of a trial once more. It may be a shrunk one.
    pub fn retry(&self, tests: TestSet, trial: &Trial, runner: &dyn Runner) -> Result<Trial, Halt> {
        match (tests, trial.map()) {
            (TestSet::Maps(suite), Some(map)) => {
                self.try_map(suite.problem, trial.case, Case::new(&trial.name, map.clone()), runner)
            }
            #[cfg(feature = "cli")]
            (TestSet::Own(own), _) => own.retry(self, trial, runner),
            _ => self.try_case(tests, trial.case, runner),
        }
    }
}
