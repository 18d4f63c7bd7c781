//! Tries an entry on many cases through a [`Runner`], and returns what happened as data.

mod batch;
mod ending;
mod exam;
mod game;
mod limits;
mod outcome;
mod pool;
mod runner;
mod shrink;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

pub use self::batch::Answers;
pub use self::ending::Ending;
pub use self::exam::Exam;
use self::exam::Terms;
pub use self::game::Games;
pub use self::limits::Limits;
pub use self::outcome::{Evidence, Report, Trial, Verdict};
pub use self::runner::{Halt, Input, Listener, Memory, Replies, Request, Run, Runner};
use self::shrink::{Budget, SMALL};
use crate::grid::Size;

const SHRINKING_TIME: Duration = Duration::from_secs(12);
const SHRINKING_TRIES: usize = 1_500;

/// How to judge, whatever the puzzle and the entry.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub limits: Limits,
    /// Judge the output alone, however the program exits.
    pub allow_error_exit: bool,
    pub jobs: usize,
    /// Run every case, and shrink none.
    pub keep_going: bool,
    /// Run only the case with this number, from 1.
    pub only: Option<usize>,
    pub progress: &'a (dyn Fn(Progress) + Sync),
    /// The time since any fixed moment.
    pub stopwatch: &'a (dyn Fn() -> Duration + Sync),
}

#[derive(Clone, Copy, Debug)]
pub enum Progress {
    /// One more of so many cases is done.
    Case { of: usize },
    /// The smallest failing map so far has this size.
    Shrinking(Size),
}

impl Judge<'_> {
    pub fn judge<E: Exam>(&self, exam: &E, runner: &dyn Runner) -> Result<Report, Halt> {
        let right_at = Mutex::new(HashSet::new());
        let try_case = |number: usize, case: &E::Case, limits: Limits, is_moot: &dyn Fn() -> bool| {
            let trial = exam.try_case(
                number,
                case,
                Terms { runner, limits, allow_error_exit: self.allow_error_exit, is_moot },
            )?;
            right_at.lock().unwrap_or_else(PoisonError::into_inner).extend(trial.size().filter(|_| trial.passed()));
            Ok(trial)
        };
        let mut report = pool::run_all(self, exam.cases(), &|index, is_moot| {
            try_case(index + 1, &exam.case(index + 1), self.limits, is_moot)
        })?;
        if let [failure] = &mut report.failures[..]
            && !self.keep_going
        {
            let (number, verdict) = (failure.case, failure.verdict);
            // Each time-out costs the whole limit, so the search uses a tenth of it and only its result gets the whole.
            let cpu = if verdict == Verdict::TimeLimit {
                (self.limits.cpu / 10).max(Duration::from_millis(150)).min(self.limits.cpu)
            } else {
                self.limits.cpu
            };
            let (mut found, deadline) = (None, (self.stopwatch)() + SHRINKING_TIME);
            let budget = Budget { tries: SHRINKING_TRIES, is_late: &|| (self.stopwatch)() > deadline };
            exam.shrink(exam.case(number), budget, &mut |case| {
                let trial = try_case(number, case, Limits { cpu, ..self.limits }, &|| false)?;
                let fails = trial.verdict == verdict;
                if fails {
                    trial.size().into_iter().for_each(|size| (self.progress)(Progress::Shrinking(size)));
                    found = Some((case.clone(), trial));
                }
                Ok(fails)
            })?;
            if let Some((case, trial)) = found {
                let confirmed =
                    if cpu < self.limits.cpu { try_case(number, &case, self.limits, &|| false)? } else { trial };
                if confirmed.verdict == verdict {
                    *failure = Trial { shrunk_from: failure.size(), ..confirmed };
                }
            }
        }
        report.right_up_to =
            right_up_to(&report.failures, &right_at.into_inner().unwrap_or_else(PoisonError::into_inner));
        Ok(report)
    }
}

/// The most nearly square size that passed and is smaller than every failure, if those are all large and none is a wrong answer.
fn right_up_to(failures: &[Trial], passed: &HashSet<Size>) -> Option<Size> {
    let large_size = |failure: &Trial| match &failure.evidence {
        Evidence::Answer { map, .. } if failure.verdict != Verdict::WrongAnswer && map.size().cells() > SMALL => {
            Some(map.size())
        }
        _ => None,
    };
    let smallest =
        failures.iter().map(large_size).collect::<Option<Vec<Size>>>()?.into_iter().map(Size::cells).min()?;
    let below = passed.iter().filter(|size| size.cells() < smallest);
    below.max_by_key(|size| (size.width.min(size.height), size.cells(), size.width)).copied()
}
