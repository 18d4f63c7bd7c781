//! Puts a student's built entry through the skills and the judge, and keeps what is not its fault out of its mark.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::allowance::judge_until;
use crate::grade::{Attempts, Rubric};
use crate::halt::Halt;
use crate::judge::{Ending, Entry, Finding, Judge, Report, Request, Retry, Run, Runner, TestSet, Trial};
use crate::run::{Blame, Builder, Built};

/// What every entry of a class is put through.
pub(super) struct Assessment<'a> {
    pub rubric: &'a dyn Rubric,
    pub tests: TestSet<'a>,
    pub judge: Judge<'a>,
    /// The processor time after which the judge's own run is cut short.
    pub allowance: Option<Duration>,
}

/// A student's entry. It halts as soon as a run shows that this machine cannot judge it.
pub(super) struct StudentEntry<'a> {
    pub builder: &'a Builder,
    pub built: Built,
    pub sources: &'a [&'a [u8]],
    pub spent: &'a Spent,
}

/// The time that all of a student's programs have taken.
pub(super) struct Spent {
    began: Instant,
    cpu_microseconds: AtomicU64,
}

impl Spent {
    pub fn from_now() -> Self {
        Self { began: Instant::now(), cpu_microseconds: 0.into() }
    }

    /// On half a processor, a wait costs half as much as the same time at work.
    fn exceeds(&self, allowance: Duration) -> bool {
        Duration::from_micros(self.cpu_microseconds.load(Relaxed)).max(self.began.elapsed() / 2) > allowance
    }
}

impl Runner for StudentEntry<'_> {
    fn run(&self, request: Request) -> Result<Run, Halt> {
        let run = self.built.run(request)?;
        self.spent.cpu_microseconds.fetch_add(run.cpu.as_micros() as u64, Relaxed);
        match &run.ending {
            _ if run.was_warm => {}
            Ending::Failed(_) => self.builder.check_packages(&run.stderr, self.sources)?,
            Ending::Confined(cause) => return Err(forbidden(format!("the sandbox ended it for {cause}"))),
            _ => {}
        }
        Ok(run)
    }
}

impl Entry for StudentEntry<'_> {
    fn second_look(&self, failure: &Trial, retry: Retry) -> Result<Vec<Finding>, Halt> {
        self.built.second_look(failure, retry)
    }
}

pub(super) fn forbidden(message: String) -> Halt {
    Halt::cannot(message, "if you trust the program, grade it by itself with --no-sandbox")
}

impl<'a> Assessment<'a> {
    pub fn is_spent(&self, spent: &Spent) -> bool {
        self.allowance.is_some_and(|allowance| spent.exceeds(allowance))
    }

    pub fn attempt(&self, entry: &StudentEntry) -> Result<Attempts<'a>, Halt> {
        // The other half is for the tests that the entry can pass, and for its feedback.
        let is_short_of_time = || self.allowance.is_some_and(|allowance| entry.spent.exceeds(allowance / 2));
        Attempts::make(self.rubric, &self.judge, entry, &is_short_of_time)
    }

    /// The cases passed of each skill, and the verdict.
    pub fn conclude(&self, attempts: Attempts, entry: &StudentEntry) -> Result<(Vec<usize>, Report), Halt> {
        let is_spent = || self.is_spent(entry.spent);
        attempts.conclude(&self.judge, entry, &|judge, entry| judge_until(&is_spent, judge, self.tests, entry))
    }

    /// Whether the first failure is on a secret test.
    pub fn is_secret(&self, report: &Report) -> Result<bool, Halt> {
        self.tests.own().zip(report.failures.first()).map_or(Ok(false), |(own, failure)| own.is_secret(failure))
    }

    /// What the walls had to do with the first failure. A program that `mostly_works` shows on a case that it passes
    /// what it can do without; any other may pass one by chance.
    pub fn blame(&self, entry: &StudentEntry, report: &Report, mostly_works: bool) -> Result<Blame, Halt> {
        let Some(failure) = report.failures.first() else { return Ok(Blame::Entry) };
        let failing = |runner: &dyn Runner| Ok(self.judge.retry(self.tests, failure, runner)?.stderr);
        let passing = |runner: &dyn Runner| Ok(self.judge.try_case(self.tests, report.passed, runner)?.stderr);
        entry.builder.blame_for_run(&entry.built, &failing, (mostly_works && report.passed > 0).then_some(&passing))
    }
}
