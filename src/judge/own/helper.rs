//! A program that comes with the problem.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::flaw::Job;
use super::patience::Stopwatch;
use crate::halt::Halt;
use crate::judge::ending::Ending;
use crate::judge::limits::Limits;
use crate::judge::runner::{Input, Request, Run, Runner};
use crate::judge::warm::Warm;

/// A warm runtime may fail where a fresh one does not. It is believed once so many of its failures have been true.
const FAILURES_CHECKED: usize = 4;

pub struct Helper<'a> {
    pub name: String,
    warm: Warm<'a>,
    true_failures: AtomicUsize,
    /// The processor time of its runs on made-up inputs.
    pub(super) spent: Stopwatch,
}

/// Runs a checker on an input, an output and the answer, on the terms of the test with an index.
type Check<'a> = Box<dyn Fn([&str; 3], usize, Limits) -> Result<Run, Halt> + Sync + 'a>;

pub struct Checker<'a> {
    pub name: String,
    /// A checker's or an output validator's, whose statuses differ.
    pub job: Job,
    pub run: Check<'a>,
}

impl<'a> Helper<'a> {
    pub fn new(name: String, runner: &'a dyn Runner, may_be_warm: bool) -> Self {
        Self { name, warm: Warm::new(runner, may_be_warm), true_failures: 0.into(), spent: Stopwatch::default() }
    }

    pub(super) fn fresh(&self) -> &'a dyn Runner {
        self.warm.fresh
    }

    pub(in crate::judge) fn prepare(&self) -> Result<(), Halt> {
        self.warm.fresh.prepare()
    }

    pub(in crate::judge) fn run(&self, input: &str, limits: Limits) -> Result<Run, Halt> {
        let run = self.warm.run(Request::new(Input::Text(input), limits))?;
        self.spent.add(run.cpu);
        if !run.was_warm || run.ending == Ending::Done || self.true_failures.load(Relaxed) >= FAILURES_CHECKED {
            return Ok(run);
        }
        let fresh = self.run_fresh(Input::Text(input), limits)?;
        if fresh.ending == run.ending {
            self.true_failures.fetch_add(1, Relaxed);
        } else {
            self.stay_fresh();
        }
        Ok(fresh)
    }

    pub(super) fn run_fresh(&self, input: Input, limits: Limits) -> Result<Run, Halt> {
        self.warm.fresh.run(Request::new(input, limits))
    }

    pub(super) fn stay_fresh(&self) {
        self.warm.give_up(None);
    }
}
