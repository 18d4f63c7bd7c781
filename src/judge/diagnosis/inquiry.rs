//! What is known of a program that has failed, and the means to try it on more.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use crate::judge::exam::{Exam, Terms};
use crate::judge::pool::Pool;
use crate::judge::{Halt, Judge, Limits, Runner, Trial, Verdict};

const MOST_TIME: Duration = Duration::from_secs(10);
/// The processor time for one case, if the failure took far less.
const LEAST_PATIENCE: Duration = Duration::from_millis(400);

pub struct Inquiry<'a> {
    pub(super) failure: &'a Trial,
    /// The numbers of the cases that passed, and the other trials that are remembered.
    pub(super) passed: Vec<usize>,
    pub(super) others: Vec<&'a Trial>,
    judge: Judge<'a>,
    runner: &'a dyn Runner,
    may_be_warm: AtomicBool,
    deadline: Duration,
}

/// Why an inquiry ends without a result.
pub enum Stop {
    Halt(Halt),
    /// The program is too slow to be tried any further.
    Late,
}

impl From<Halt> for Stop {
    fn from(halt: Halt) -> Self {
        Self::Halt(halt)
    }
}

impl<'a> Inquiry<'a> {
    pub(in crate::judge) fn new(
        judge: Judge<'a>,
        runner: &'a dyn Runner,
        failure: &'a Trial,
        passed: Vec<usize>,
        others: Vec<&'a Trial>,
    ) -> Self {
        let may_be_warm = AtomicBool::new(!judge.fresh && failure.verdict == Verdict::WrongAnswer);
        Self { failure, passed, others, judge, runner, may_be_warm, deadline: (judge.stopwatch)() + MOST_TIME }
    }

    /// A trial of each case. One that is slow would hold up the verdict and show nothing, so it ends the inquiry.
    pub(super) fn try_all<E: Exam>(&self, exam: &E, cases: &[E::Case], are_small: bool) -> Result<Vec<Trial>, Stop> {
        let limits = self.judge.limits;
        let cpu = if are_small { (5 * self.failure.cpu).max(LEAST_PATIENCE).min(limits.cpu) } else { limits.cpu };
        let trials = Mutex::new(Vec::new());
        let keep = |trial| trials.lock().unwrap_or_else(PoisonError::into_inner).push(trial);
        let pool = Pool { jobs: self.judge.jobs, stops: false, passed: &keep };
        for first in (0..cases.len()).step_by(self.judge.jobs) {
            let numbers = first..cases.len().min(first + self.judge.jobs);
            let failures =
                pool.run(numbers, &|nth, _| self.try_case(exam, nth, &cases[nth], Limits { cpu, ..limits }))?;
            if self.is_late() || failures.iter().any(|failure| failure.verdict == Verdict::TimeLimit) {
                return Err(Stop::Late);
            }
            failures.into_iter().for_each(keep);
        }
        let mut trials = trials.into_inner().unwrap_or_else(PoisonError::into_inner);
        trials.sort_by_key(|trial| trial.case);
        Ok(trials)
    }

    fn try_case<E: Exam>(&self, exam: &E, nth: usize, case: &E::Case, limits: Limits) -> Result<Trial, Halt> {
        let terms = Terms { limits, ..self.judge.terms(self.runner) };
        let trial = exam.try_case(nth, case, Terms { may_be_warm: self.may_be_warm.load(Relaxed), ..terms })?;
        if !trial.was_warm || matches!(trial.verdict, Verdict::Accepted | Verdict::WrongAnswer) {
            return Ok(trial);
        }
        self.may_be_warm.store(false, Relaxed);
        exam.try_case(nth, case, terms)
    }

    /// One trial, alone and fresh, for its time.
    pub(super) fn measure<E: Exam>(&self, exam: &E, case: &E::Case) -> Result<Trial, Stop> {
        if self.is_late() {
            return Err(Stop::Late);
        }
        Ok(exam.try_case(0, case, self.judge.terms(self.runner))?)
    }

    fn is_late(&self) -> bool {
        (self.judge.stopwatch)() > self.deadline
    }
}
