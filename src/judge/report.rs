//! What judging returns.

use std::time::Duration;

use super::diagnosis::Diagnosis;
use super::ending::Verdict;
use super::limits::Limits;
use super::note::Note;
use super::own::Dropped;
use super::runner::{Memory, Run};
use super::trial::{BuildFailure, Evidence, Trial};
use crate::grid::Size;

#[derive(Debug, Default)]
pub struct Report {
    /// The cases that were planned.
    pub cases: usize,
    /// Those that passed: before the first failure, unless the run kept going.
    pub passed: usize,
    /// Why each of those was dropped that was not fit to be judged.
    pub dropped: Vec<Dropped>,
    /// In case order.
    pub failures: Vec<Trial>,
    /// A smaller failure than the first, which is a test, on an input that no validator has passed.
    pub made_up: Option<Trial>,
    /// The only trial, if there was one case and it passed.
    pub sole: Option<Trial>,
    /// How many of those that passed ran warm. Time and memory are measured on the others.
    pub warm: usize,
    /// The case that took the most processor time.
    pub slowest: Option<(usize, Duration)>,
    pub memory: Memory,
    pub notes: Vec<Note>,
    /// If the program failed only by a crash or a limit, and only on large maps: a size at which it was still right.
    pub right_up_to: Option<Size>,
    /// Why the program fails, and the problem's sentences that show the first failure's answer to be wrong.
    pub diagnosis: Option<Diagnosis>,
    pub witness: Vec<String>,
}

impl Report {
    pub fn not_built(cases: usize, BuildFailure { file, fault, words }: BuildFailure, limits: Limits) -> Self {
        let (evidence, run) = (Evidence::Build { file, fault }, Run { stderr: words, ..Run::default() });
        let failure = Trial::new(0, "the build".into(), Verdict::CompileError, evidence, run, limits);
        Self { cases, failures: vec![failure], ..Self::default() }
    }

    pub fn verdict(&self) -> Verdict {
        self.failures.first().map_or(Verdict::Accepted, |failure| failure.verdict)
    }
}
