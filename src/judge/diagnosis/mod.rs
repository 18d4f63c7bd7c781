//! Why a program fails. It is run on more cases, and a cause is named only if it accounts for every one of them.

mod cause;
mod games;
mod growth;
mod input;
mod inquiry;
mod observations;
mod output;
mod own;
mod reading;
mod recount;
mod shape;
#[cfg(feature = "cli")]
mod submissions;
#[cfg(test)]
mod tests;
mod threshold;

pub use self::cause::{Diagnosis, Feature, InputMistake, Shape};
pub(super) use self::inquiry::Inquiry;
use self::inquiry::Stop;
use self::observations::Observations;
use super::ending::{Ending, Verdict};
use super::test_set::TestSet;
use super::trial::Trial;
use crate::halt::Halt;
use crate::problem::suite::Suite;

type Look = fn(&mut Observations) -> Result<Option<Diagnosis>, Stop>;

/// In the order in which they are looked for: the causes of a wrong answer alone, and those of any failure on a map.
const OF_OUTPUT: [Look; 4] = [output::constant, output::label, reading::diagnose, output::offset];
const OF_MAPS: [Look; 3] = [shape::swapped, shape::edges, threshold::diagnose];

impl Inquiry<'_> {
    /// `passed` has the numbers of the cases that did, and `others` any more trials that are remembered.
    pub(super) fn diagnose(
        &self,
        tests: TestSet,
        passed: &[usize],
        others: Vec<&Trial>,
    ) -> Result<Option<Diagnosis>, Halt> {
        let found = match (tests, &self.failure.ending) {
            (TestSet::Games(games), _) => games::diagnose(self, games.problem),
            #[cfg(feature = "cli")]
            (TestSet::Own(problem), _) => match submissions::diagnose(self, problem, others) {
                Ok(None) | Err(Stop::Spent) => {
                    own::diagnose(&Inquiry::new(self.judge, self.warm, self.failure), problem)
                }
                found => found,
            },
            (TestSet::Maps(suite), _) if self.failure.is_runaway() && !passed.is_empty() => {
                growth::diagnose(self, suite)
            }
            // Each map that it fails would cost the whole limit.
            _ if self.failure.is_runaway() => Ok(None),
            (TestSet::Maps(suite), Ending::Cpu) => growth::diagnose(self, suite),
            (TestSet::Maps(_), Ending::Clock { .. } | Ending::Stack(_)) => Ok(None),
            (TestSet::Maps(suite), _) => self.diagnose_mistake(suite, passed, others),
        };
        match found {
            Ok(diagnosis) => Ok(diagnosis),
            Err(Stop::Spent) => Ok(None),
            Err(Stop::Halt(halt)) => Err(halt),
        }
    }

    /// A recount is looked for first, as such a program may run out of time on the other maps. Only a misreading says more.
    fn diagnose_mistake(
        &self,
        suite: &Suite,
        passed: &[usize],
        others: Vec<&Trial>,
    ) -> Result<Option<Diagnosis>, Stop> {
        let recount = recount::diagnose(self, suite)?;
        match Observations::new(self, suite, passed, others).and_then(first_cause) {
            Ok(misreading @ Some(Diagnosis::Misreading { .. })) => Ok(misreading),
            Ok(other) => Ok(recount.or(other)),
            Err(Stop::Spent) => Ok(recount),
            halt => halt,
        }
    }
}

fn first_cause(mut observations: Observations) -> Result<Option<Diagnosis>, Stop> {
    let is_wrong_answer = observations.failure().verdict == Verdict::WrongAnswer;
    for look in OF_OUTPUT.into_iter().filter(|_| is_wrong_answer).chain(OF_MAPS) {
        if let Some(diagnosis) = look(&mut observations)? {
            return Ok(Some(diagnosis));
        }
    }
    Ok(None)
}
