//! The means to try a program that has failed on more cases.

use std::cell::Cell;
use std::sync::{Mutex, PoisonError};

use crate::halt::Halt;
use crate::judge::ending::Verdict;
use crate::judge::pool::Pool;
use crate::judge::runner::Runner;
use crate::judge::settings::Judge;
use crate::judge::trial::Trial;
use crate::judge::warm::Warm;

const MOST_RUNS: usize = 1_000;

pub(in crate::judge) struct Inquiry<'a> {
    pub(super) judge: Judge<'a>,
    pub(super) warm: &'a Warm<'a>,
    pub(super) failure: &'a Trial,
    runs: Cell<usize>,
}

/// Why an inquiry ends without a result.
pub(super) enum Stop {
    Halt(Halt),
    /// It has had all its runs, or a time-out, which would hold up the verdict and show nothing.
    Spent,
}

impl From<Halt> for Stop {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

/// Tries the case with a number, from 0.
type Attempt<'a> = &'a (dyn Fn(&Judge, usize, &dyn Runner) -> Result<Trial, Halt> + Sync);

impl<'a> Inquiry<'a> {
    pub fn new(judge: Judge<'a>, warm: &'a Warm<'a>, failure: &'a Trial) -> Self {
        Self { judge, warm, failure, runs: Cell::new(0) }
    }

    /// A trial of each of so many cases, in order.
    pub(super) fn try_all(&self, cases: usize, attempt: Attempt) -> Result<Vec<Trial>, Stop> {
        self.runs.set(self.runs.get() + cases);
        if self.runs.get() > MOST_RUNS {
            return Err(Stop::Spent);
        }
        let (judge, warm, is_wrong_answer) = (&self.judge, self.warm, self.failure.verdict == Verdict::WrongAnswer);
        // A crash may be the warm runtime's own, and a wrong answer hardly.
        let try_case = |nth: usize| match is_wrong_answer {
            true => warm.or_fresh(|runner| attempt(judge, nth, runner), |trial| trial.verdict == Verdict::RuntimeError),
            false => attempt(judge, nth, warm.fresh),
        };
        let trials = Mutex::new(Vec::new());
        let keep = |trial| trials.lock().unwrap_or_else(PoisonError::into_inner).push(trial);
        let pool = Pool { jobs: judge.jobs, stops: false, passed: &keep };
        for first in (0..cases).step_by(judge.jobs) {
            let failures = pool.run(first..cases.min(first + judge.jobs), &|nth, _| try_case(nth))?;
            if failures.iter().any(|failure| failure.verdict == Verdict::TimeLimit) {
                return Err(Stop::Spent);
            }
            failures.into_iter().for_each(keep);
        }
        let mut trials = trials.into_inner().unwrap_or_else(PoisonError::into_inner);
        trials.sort_by_key(|trial| trial.case);
        Ok(trials)
    }
}
