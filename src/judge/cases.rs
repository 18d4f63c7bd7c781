//! Runs the cases, and finds out whose fault a failure is.
//!
//! The run starts out quick, with several jobs and warm runtimes. A case that fails is run again, alone and fresh. If it
//! then passes, the cause may be the warm runtime, the other cases or the machine, and the run gives up whichever it may
//! be. Only if it can be none of them is the program wrong at random.

use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::ending::{Ending, Verdict};
use super::note::Note;
use super::own::Origin;
use super::pool::Pool;
use super::reduce::Reduction;
use super::repeat::Repeater;
use super::report::Report;
use super::runner::{Request, Runner};
use super::settings::{Judge, Progress};
use super::tally::Tally;
use super::test_set::TestSet;
use super::trial::{Chance, Trial};
use super::warm::Warm;
use crate::halt::Halt;

/// So many cases at the start always run fresh. They show what a warm runtime would hide, such as a missing flush.
const FIRST_FRESH: usize = 3;
/// How often a time limit that does not repeat is put down to the machine.
const MOST_PARDONS: usize = 3;

pub(super) struct Cases<'a> {
    judge: &'a Judge<'a>,
    tests: TestSet<'a>,
    warm: &'a Warm<'a>,
    numbers: Range<usize>,
    pub jobs: usize,
    pardons: usize,
    /// Why the run gave up its other jobs.
    disturbance: Option<Note>,
    tally: Mutex<Tally>,
    /// That of the first failure, if it was shrunk in order to confirm it.
    pub reduction: Option<Reduction>,
}

enum Confirmation {
    Fails(Box<Trial>),
    Passes,
    /// It passes, but the cases before it ran on terms that cannot be trusted.
    StartAgain,
}

impl<'a> Cases<'a> {
    pub fn new(judge: &'a Judge, tests: TestSet<'a>, warm: &'a Warm) -> Self {
        let numbers = judge.only.map_or(1..tests.cases() + 1, |number| number..number + 1);
        let mut tally = Tally::default();
        tally.report.cases = numbers.len();
        let jobs = judge.jobs.min(numbers.len());
        Self { judge, tests, warm, numbers, jobs, pardons: 0, disturbance: None, tally: tally.into(), reduction: None }
    }

    pub fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn repeater(&self) -> Repeater<'a> {
        Repeater { judge: self.judge, tests: self.tests, runner: self.warm.fresh }
    }

    /// The failure of the suspect, or else the earliest.
    pub fn first_failure(&mut self) -> Result<Option<Trial>, Halt> {
        let suspect = self.judge.suspect.filter(|number| self.numbers.contains(number) && !self.judge.keep_going);
        if let Some(number) = suspect
            && let Some(failure) = self.earliest_failure(number..number + 1)?
        {
            return Ok(Some(failure));
        }
        self.earliest_failure(self.numbers.clone())
    }

    /// Runs the cases after this one, for a program that is known to be wrong. Each failure needs a fresh process anyway.
    pub fn keep_going(&mut self, after: usize) -> Result<(), Halt> {
        let jobs = self.jobs;
        for failure in self.run(after + 1..self.numbers.end, false, self.warm.fresh)? {
            // They all ran beside each other, whatever is learnt from the first of them.
            self.jobs = jobs;
            if let Confirmation::Fails(failure) = self.confirm(failure)? {
                self.tally().fail(*failure);
            }
        }
        Ok(())
    }

    /// Records the only failure of a run, shown on the smallest case that was found.
    pub fn fail_with_smallest(&self, failure: Trial, reduction: &mut Reduction) -> Result<(), Halt> {
        self.tally().measure(&failure);
        // The parts of one case are too few kinds of map to show which sizes are safe.
        if self.judge.only.is_none() {
            self.tally().was_right_at(reduction.right_at.drain(..));
        }
        let shrunk_from = self.tests.size_of(&failure);
        let shrunk = reduction.smallest().map(|smallest| Trial { shrunk_from, ..smallest });
        // A test is certain, so what is not stands beside it.
        let is_test = failure.own_input().is_some_and(|(standing, _)| standing.origin == Origin::Test);
        let mut shown = match shrunk {
            Some(made_up) if is_test && !made_up.is_certain() => {
                self.tally().report.made_up = Some(made_up);
                failure
            }
            shrunk => shrunk.unwrap_or(failure),
        };
        shown.chance = self.repeater().chance_in(&shown)?;
        self.tally().fail(shown);
        Ok(())
    }

    /// The report so far, and the numbers of the cases that passed.
    pub fn finish(self) -> (Report, Vec<usize>) {
        let tally = self.tally.into_inner().unwrap_or_else(PoisonError::into_inner);
        let first_failure = tally.report.failures.first().filter(|_| !self.judge.keep_going);
        let end = first_failure.map_or(self.numbers.end, |failure| failure.case + 1);
        let passed = tally.passed.range(..end).copied().collect();
        let mut report = tally.report(end);
        // Chance explains the failures that seemed to be the judge's doing too.
        if report.failures.iter().all(|failure| failure.chance.is_none()) {
            report.notes.extend(self.warm.note().into_iter().chain(self.disturbance));
        }
        (report, passed)
    }

    /// The earliest failure that holds when its case runs alone and fresh.
    fn earliest_failure(&mut self, numbers: Range<usize>) -> Result<Option<Trial>, Halt> {
        let runner = if numbers.len() == 1 { self.warm.fresh } else { self.warm };
        let mut next = numbers.start;
        while let Some(failure) = self.run(next..numbers.end, true, runner)?.pop() {
            next = failure.case + 1;
            match self.confirm(failure)? {
                Confirmation::Fails(failure) => return Ok(Some(*failure)),
                Confirmation::Passes => {}
                Confirmation::StartAgain => {
                    self.tally().passed.clear();
                    next = numbers.start;
                }
            }
        }
        Ok(None)
    }

    /// The failures among some cases. A few of them run fresh, whatever the runner.
    fn run(&self, numbers: Range<usize>, stops: bool, runner: &dyn Runner) -> Result<Vec<Trial>, Halt> {
        Pool { jobs: self.jobs, stops, passed: &|trial| self.pass(trial) }.run(numbers, &|number, is_moot| {
            let must_be_fresh = number < self.numbers.start + FIRST_FRESH || self.tests.must_be_fresh(number);
            let runner = if must_be_fresh { self.warm.fresh } else { runner };
            self.judge
                .try_case(self.tests, number, &|mut request: Request| runner.run(Request { is_moot, ..request.lend() }))
        })
    }

    fn pass(&self, trial: Trial) {
        let mut tally = self.tally();
        tally.pass(trial);
        (self.judge.progress)(Progress::Passed(tally.done()));
    }

    fn confirm(&mut self, failure: Trial) -> Result<Confirmation, Halt> {
        if !failure.is_mistake() {
            (self.judge.progress)(Progress::Confirming(&failure));
        }
        // Each run of a runaway takes the whole limit. So it is shrunk first, and the smaller case confirms it.
        let is_shrunk_first = failure.is_runaway() && !self.judge.keep_going;
        let reduction =
            is_shrunk_first.then(|| Reduction::of(&failure, self.judge, self.tests, self.warm)).transpose()?;
        let is_confirmed = reduction.as_ref().is_some_and(Reduction::is_confirmed);
        let again = if is_confirmed { failure.clone() } else { self.repeater().again(&failure)? };
        if !again.passed() {
            self.reduction = reduction.filter(|_| again.verdict == failure.verdict);
            return Ok(Confirmation::Fails(again.into()));
        }
        let (case, was_mistake) = (failure.case, failure.is_mistake());
        if was_mistake && let Some(relapse) = self.repeater().relapse(&again)? {
            return Ok(Confirmation::Fails(relapse.into()));
        }
        let is_first_clock = matches!(failure.ending, Ending::Clock { .. }) && self.pardons == 0;
        if failure.was_warm {
            self.warm.give_up(Some(Note::FailedWarm(case)));
        } else if self.jobs > 1 && !is_first_clock {
            self.jobs = 1;
            self.disturbance.get_or_insert(Note::Disturbed { case, was_mistake });
        } else if failure.verdict == Verdict::TimeLimit && self.pardons < MOST_PARDONS {
            self.pardons += 1;
            self.tally().report.notes.push(Note::SecondTry { first: failure.into(), cpu: again.cpu });
        } else {
            return Ok(Confirmation::Fails(Trial { chance: Some(Chance::Passed), ..failure }.into()));
        }
        self.pass(again);
        Ok(if was_mistake { Confirmation::StartAgain } else { Confirmation::Passes })
    }
}
