//! Why a program fails. It is run on more cases, and a cause is named only if it accounts for every one of them.

mod cause;
mod feed;
mod games;
mod growth;
mod inquiry;
mod observations;
mod output;
mod part;
mod reading;
mod shape;
#[cfg(test)]
mod tests;
mod threshold;

pub use self::cause::{Diagnosis, Shape};
pub(super) use self::inquiry::Inquiry;
use self::inquiry::Stop;
use self::observations::Observations;
pub use self::part::{Part, Surroundings};
use super::ending::{Ending, Verdict};
use super::test_set::TestSet;
use super::trial::Trial;
use crate::halt::Halt;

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
            (TestSet::Maps(suite), Ending::Cpu) => growth::diagnose(self, suite),
            (TestSet::Maps(_), Ending::Clock { .. }) => Ok(None),
            (TestSet::Maps(suite), _) => Observations::new(self, suite, passed, others).and_then(first_cause),
        };
        match found {
            Ok(diagnosis) => Ok(diagnosis),
            Err(Stop::Spent) => Ok(None),
            Err(Stop::Halt(halt)) => Err(halt),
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
