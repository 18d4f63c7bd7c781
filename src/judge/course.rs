//! The course of a run. It starts out quick, with several jobs and warm runtimes, and gives up each of the two as soon
//! as it may have caused a failure.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::confirm::{Ruling, is_by_chance};
use super::diagnosis::{Diagnosis, Inquiry, Stop};
use super::exam::{Exam, Terms};
use super::outcome::{Report, Trial, Verdict};
use super::pool::Pool;
use super::runner::{Halt, Runner};
use super::tally::Tally;
use super::{Judge, Progress};

/// So many cases at the start always run fresh. They show what a warm runtime would hide, such as a missing flush.
const FIRST_FRESH: usize = 3;

pub(super) struct Course<'a, E> {
    pub judge: &'a Judge<'a>,
    pub exam: &'a E,
    pub runner: &'a dyn Runner,
    numbers: Range<usize>,
    pub jobs: usize,
    pub may_be_warm: bool,
    /// How often a case was let pass after a limit had stopped it once.
    pub pardons: usize,
    /// Why the run gave up its speed.
    pub slowed_by: Vec<String>,
    /// The last trials of the search for a smaller failure.
    pub recent: VecDeque<Trial>,
    tally: Mutex<Tally>,
}

impl<'a, E: Exam> Course<'a, E> {
    pub fn new(judge: &'a Judge, exam: &'a E, runner: &'a dyn Runner) -> Self {
        let numbers = judge.only.map_or(1..exam.cases() + 1, |number| number..number + 1);
        let mut tally = Tally::default();
        tally.report.cases = numbers.len();
        let (jobs, may_be_warm) = (judge.jobs.min(numbers.len()), !judge.fresh);
        let (slowed_by, recent) = (Vec::new(), VecDeque::new());
        Self { judge, exam, runner, numbers, jobs, may_be_warm, pardons: 0, slowed_by, recent, tally: tally.into() }
    }

    pub fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn run(mut self) -> Result<Report, Halt> {
        let suspect = self.judge.suspect.filter(|number| self.numbers.contains(number) && !self.judge.keep_going);
        let mut failure = suspect.map(|number| self.first_failure(number..number + 1)).transpose()?.flatten();
        if failure.is_none() {
            failure = self.first_failure(self.numbers.clone())?;
        }
        let (mut end, mut diagnosis) = (self.numbers.end, None);
        if let Some(failure) = failure {
            let (next, is_slow) = (failure.case + 1, failure.verdict == Verdict::TimeLimit);
            (self.judge.progress)(Progress::Failed(failure.case, failure.verdict));
            if is_slow {
                diagnosis = self.diagnose(&failure, Vec::new(), &[])?;
            }
            if self.judge.keep_going {
                self.tally().fail(failure);
                self.keep_going(next..end)?;
            } else {
                self.tally().measure(&failure);
                // A program that is slow by design has no smallest case worth the wait.
                let smallest = if diagnosis.is_some() { failure } else { self.reduce(failure)? };
                let failure = self.checked_for_chance(smallest)?;
                self.tally().fail(failure);
                end = next;
            }
        }
        let tally = std::mem::take(&mut *self.tally());
        let passed = tally.passed.range(..end).copied().collect();
        let mut report = Report { diagnosis, ..tally.report(end) };
        if let Some((first, others)) =
            report.failures.split_first().filter(|(first, _)| first.verdict != Verdict::TimeLimit)
        {
            report.diagnosis = self.diagnose(first, passed, others)?;
            report.witness = self.exam.witness(first, report.diagnosis.as_ref());
        }
        report.notes.extend(self.slowed_by);
        Ok(report)
    }

    fn diagnose(&self, failure: &Trial, passed: Vec<usize>, others: &[Trial]) -> Result<Option<Diagnosis>, Halt> {
        if !self.judge.diagnoses || is_by_chance(failure) {
            return Ok(None);
        }
        (self.judge.progress)(Progress::Diagnosing);
        let judge = Judge { jobs: self.jobs, fresh: self.judge.fresh || !self.slowed_by.is_empty(), ..*self.judge };
        let others = others.iter().chain(&self.recent).collect();
        match self.exam.diagnose(&Inquiry::new(judge, self.runner, failure, passed, others)) {
            Ok(diagnosis) => Ok(diagnosis),
            Err(Stop::Late) => Ok(None),
            Err(Stop::Halt(halt)) => Err(halt),
        }
    }

    /// The earliest failure that holds when its case runs alone and fresh.
    fn first_failure(&mut self, numbers: Range<usize>) -> Result<Option<Trial>, Halt> {
        let mut next = numbers.start;
        while let Some(failure) = self.pool(next..numbers.end, true)?.pop() {
            next = failure.case + 1;
            match self.confirm(failure)? {
                Ruling::Fails(failure) => return Ok(Some(*failure)),
                Ruling::Passes => {}
                Ruling::StartAgain => {
                    self.tally().passed.clear();
                    next = numbers.start;
                }
            }
        }
        Ok(None)
    }

    /// Runs the rest of the cases for a program that is known to be wrong. Each failure needs a fresh process anyway.
    fn keep_going(&mut self, numbers: Range<usize>) -> Result<(), Halt> {
        self.may_be_warm = false;
        let jobs = self.jobs;
        for failure in self.pool(numbers, false)? {
            // They all ran beside each other, whatever is learnt from the first of them.
            self.jobs = jobs;
            if let Ruling::Fails(failure) = self.confirm(failure)? {
                self.tally().fail(*failure);
            }
        }
        Ok(())
    }

    fn pool(&self, numbers: Range<usize>, stops: bool) -> Result<Vec<Trial>, Halt> {
        let first_warm = self.numbers.start + FIRST_FRESH;
        let is_sole = numbers.len() == 1;
        Pool { jobs: self.jobs, stops, passed: &|trial| self.pass(trial) }.run(numbers, &|number, is_moot| {
            let may_be_warm = self.may_be_warm && !is_sole && number >= first_warm && !self.exam.is_heavy(number);
            let terms = Terms { may_be_warm, is_moot, ..self.judge.terms(self.runner) };
            self.exam.try_case(number, &self.exam.case(number), terms)
        })
    }

    pub fn pass(&self, trial: Trial) {
        let mut tally = self.tally();
        tally.pass(trial);
        (self.judge.progress)(Progress::Passed(tally.passed.len()));
    }
}
