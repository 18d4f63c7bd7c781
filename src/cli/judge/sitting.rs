//! An entry that is ready, before the judge.

use super::entry::{Entry, Given};
use crate::cli::line::CommandLine;
use crate::golf::{Loaded, Passing, Score};
use crate::judge::{Exam, Halt, Judge, Report, Request, Run, Runner};
use crate::run::Program;

pub(in crate::cli) struct Sitting<'a> {
    pub(super) judge: &'a Judge<'a>,
    pub(super) given: &'a Given,
    pub(super) entry: &'a Entry,
    pub(super) score: Score,
    pub(super) is_stale: &'a (dyn Fn() -> bool + Sync),
}

/// What a sitting comes to.
#[derive(Default)]
pub(in crate::cli) struct Ruling {
    pub report: Report,
    /// The flags that fix what was found out about the entry.
    pub(super) found: CommandLine,
    /// Whether the entry does not read the map's text as it is.
    pub(super) is_fed_otherwise: bool,
    pub(super) post: Option<String>,
}

impl From<Report> for Ruling {
    fn from(report: Report) -> Self {
        Self { report, ..Self::default() }
    }
}

impl Sitting<'_> {
    fn program(&self) -> &Program {
        match self.entry {
            Entry::Built(built, _) => &built.program,
            Entry::Command { program, .. } => program,
        }
    }

    pub(super) fn loaded(&self) -> Option<&Loaded> {
        match self.entry {
            Entry::Built(built, _) => built.loaded.as_ref(),
            Entry::Command { .. } => None,
        }
    }

    pub fn examine(&self, exam: &impl Exam, passing: Passing) -> Result<Report, Halt> {
        let mut report = self.judge.judge(exam, &|request: Request| passing.run(self, request))?;
        let Some(failure) = report.failures.first_mut() else { return Ok(report) };
        if let Entry::Built(built, _) = self.entry {
            let retry =
                |runner: &dyn Runner| self.judge.retry(exam, failure, &|request: Request| passing.run(runner, request));
            failure.finding = built.second_look(failure, &retry)?;
        }
        report.notes.extend(self.program().excuse(failure));
        Ok(report)
    }
}

/// It halts as soon as the source is stale, since a verdict would be on two versions of it.
impl Runner for Sitting<'_> {
    fn run(&self, request: Request) -> Result<Run, Halt> {
        match (self.is_stale)() {
            true => Err(Halt::Cannot { message: "the source has changed".into(), help: None }),
            false => self.program().run(request),
        }
    }
}
