//! Tries an entry on many cases through a [`Runner`], and returns what happened as data.

mod batch;
mod confirm;
mod course;
mod diagnosis;
mod ending;
mod exam;
mod game;
mod limits;
mod outcome;
mod pool;
mod reduce;
mod runner;
mod shrink;
mod stderr;
mod tally;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use self::batch::Answers;
use self::course::Course;
pub use self::diagnosis::{Cause, Diagnosis};
pub use self::ending::Ending;
pub use self::exam::Exam;
use self::exam::Terms;
pub use self::game::{Games, ROUNDS};
pub use self::limits::Limits;
pub use self::outcome::{Evidence, Exchange, Finding, Report, Trial, Verdict};
pub use self::runner::{Halt, Input, Listener, Memory, Replies, Request, Run, Runner};
use crate::grid::Size;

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
    /// Try the case with this number before the others, as it is likely to fail.
    pub suspect: Option<usize>,
    /// Let no case run warm.
    pub fresh: bool,
    /// Look for the cause of a failure.
    pub diagnoses: bool,
    pub progress: &'a (dyn Fn(Progress) + Sync),
    /// The time since any fixed moment.
    pub stopwatch: &'a (dyn Fn() -> Duration + Sync),
}

#[derive(Clone, Copy, Debug)]
pub enum Progress {
    /// So many cases have passed.
    Passed(usize),
    /// The case with this number has failed, and is being made smaller.
    Failed(usize, Verdict),
    /// The smallest failing map so far has this size.
    Shrinking(Size),
    Diagnosing,
}

impl Judge<'_> {
    /// One job that stops at the first failure and diagnoses it, tells nobody, and is never late.
    pub const fn new(limits: Limits) -> Self {
        Self {
            limits,
            allow_error_exit: false,
            jobs: 1,
            keep_going: false,
            only: None,
            suspect: None,
            fresh: false,
            diagnoses: true,
            progress: &|_| {},
            stopwatch: &|| Duration::ZERO,
        }
    }

    pub fn judge(&self, exam: &impl Exam, runner: &dyn Runner) -> Result<Report, Halt> {
        Course::new(self, exam, runner).run()
    }

    /// Tries the case of a trial once more, alone and fresh, perhaps with another runner.
    pub fn retry(&self, exam: &impl Exam, trial: &Trial, runner: &dyn Runner) -> Result<Trial, Halt> {
        exam.try_case(trial.case, &exam.case_of(trial), self.terms(runner))
    }

    /// Tries one case, warm if it may be. A failure that a warm runtime may have caused is tried again fresh.
    pub fn attempt(
        &self,
        exam: &impl Exam,
        number: usize,
        may_be_warm: bool,
        runner: &dyn Runner,
    ) -> Result<Trial, Halt> {
        let terms = Terms { may_be_warm: may_be_warm && !self.fresh, ..self.terms(runner) };
        let trial = exam.try_case(number, &exam.case(number), terms)?;
        if trial.was_warm && !trial.passed() { self.retry(exam, &trial, runner) } else { Ok(trial) }
    }

    fn terms<'a>(&self, runner: &'a dyn Runner) -> Terms<'a> {
        Terms {
            runner,
            limits: self.limits,
            allow_error_exit: self.allow_error_exit,
            may_be_warm: false,
            is_moot: &|| false,
        }
    }
}
