//! Puts a student's built entry through the skills and the judge, and keeps what is not its fault out of its mark.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::allowance;
use crate::golf::{Feed, Passing};
use crate::grade::{Rubric, assess};
use crate::judge::{Ending, Exam, Halt, Judge, Limits, Report, Request, Run, Runner, Trial};
use crate::run::{Blame, Builder, Built};
use crate::text::grouped;

pub(super) type DiagnoseFeed<'a> = &'a (dyn Fn(&Judge, &dyn Runner, &mut Report) -> Result<(), Halt> + Sync);

/// What every entry of a class is put through.
pub(super) struct Assessment<'a, E> {
    pub rubric: &'a dyn Rubric,
    pub exam: E,
    pub feed: Feed,
    pub diagnose_feed: DiagnoseFeed<'a>,
    pub limits: Limits,
    /// The processor time after which the judge's own run is cut short.
    pub allowance: Option<Duration>,
}

/// An entry as a runner. It halts as soon as a run shows that this machine cannot judge it.
pub(super) struct Candidate<'a> {
    builder: &'a Builder,
    built: &'a Built,
    sources: &'a [&'a [u8]],
    began: Instant,
    /// The entry's own time in microseconds, not that of a busy machine: how far a diagnosis gets can change a mark.
    used: AtomicU64,
    is_too_slow_to_run_warm: AtomicBool,
}

impl<'a> Candidate<'a> {
    pub fn new(builder: &'a Builder, built: &'a Built, sources: &'a [&'a [u8]]) -> Self {
        Self { builder, built, sources, began: Instant::now(), used: 0.into(), is_too_slow_to_run_warm: false.into() }
    }

    fn used(&self) -> Duration {
        Duration::from_micros(self.used.load(Relaxed))
    }

    /// On half a processor, a wait costs half as much as the same time at work.
    fn has_spent(&self, allowance: Duration) -> bool {
        self.used().max(self.began.elapsed() / 2) > allowance
    }
}

impl Runner for Candidate<'_> {
    fn run(&self, request: Request) -> Result<Run, Halt> {
        let (began, may_be_warm) = (Instant::now(), request.may_be_warm && !self.is_too_slow_to_run_warm.load(Relaxed));
        let run = self.built.program.run(Request { may_be_warm, ..request })?;
        self.used.fetch_add(run.cpu.max(began.elapsed() / 8).as_micros() as u64, Relaxed);
        match &run.ending {
            Ending::Cpu | Ending::Clock { .. } if run.was_warm => self.is_too_slow_to_run_warm.store(true, Relaxed),
            _ if run.was_warm => {}
            Ending::Failed(_) => self.builder.check_packages(&run.stderr, self.sources)?,
            Ending::Confined(cause) => return Err(forbidden(format!("the sandbox ended it for {cause}"))),
            _ => {}
        }
        Ok(run)
    }
}

pub(super) fn forbidden(message: String) -> Halt {
    Halt::cannot(message, "if you trust the program, grade it by itself with --no-sandbox")
}

impl<E: Exam> Assessment<'_, E> {
    /// The cases passed of each skill, the verdict, and a note if the judge's run was cut short.
    pub fn assess(&self, entry: &Candidate) -> Result<(Vec<usize>, Report, Option<String>), Halt> {
        let judge = Judge { stopwatch: &|| entry.used(), ..Judge::new(self.limits) };
        let fed = |request: Request| self.passing().run(entry, request);
        let is_spent = || self.allowance.is_some_and(|allowance| entry.has_spent(allowance));
        let whole = |judge: &Judge, runner: &dyn Runner| self.examine(judge, entry.built, runner);
        let examine = || allowance::examine(&judge, &self.exam, entry, self.passing(), &is_spent, &whole);
        let (passed, report) = assess(self.rubric, &judge, &fed, &examine)?;
        let (so_far, all) = (grouped(report.passed), grouped(report.cases));
        let note = (report.failures.is_empty() && report.passed < report.cases)
            .then(|| format!("it is so slow that there was time for only {so_far} of the {all} cases of every-case"));
        Ok((passed, report, note))
    }

    fn passing(&self) -> Passing {
        Passing::Fed(self.feed)
    }

    fn examine(&self, judge: &Judge, built: &Built, runner: &dyn Runner) -> Result<Report, Halt> {
        let mut report = judge.judge(&self.exam, &|request: Request| self.passing().run(runner, request))?;
        (self.diagnose_feed)(judge, runner, &mut report)?;
        if let Some(failure) = report.failures.first_mut() {
            failure.finding = built.second_look(failure, &|runner| self.retry(failure, runner))?;
        }
        Ok(report)
    }

    fn retry(&self, trial: &Trial, runner: &dyn Runner) -> Result<Trial, Halt> {
        Judge::new(self.limits).retry(&self.exam, trial, &|request: Request| self.passing().run(runner, request))
    }

    /// What the walls had to do with the first failure. A program that `mostly_works` shows on a case that it passes
    /// what it can do without; any other may pass one by chance.
    pub fn blame(&self, entry: &Candidate, report: &Report, mostly_works: bool) -> Result<Blame, Halt> {
        let Some(failure) = report.failures.first() else { return Ok(Blame::Entry) };
        let failing = |runner: &dyn Runner| Ok(self.retry(failure, runner)?.stderr);
        let passing = |runner: &dyn Runner| {
            let fed = |request: Request| self.passing().run(runner, request);
            Ok(Judge::new(self.limits).attempt(&self.exam, report.passed, false, &fed)?.stderr)
        };
        entry.builder.blame_for_run(entry.built, &failing, (mostly_works && report.passed > 0).then_some(&passing))
    }
}
