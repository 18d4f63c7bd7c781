//! The cases of a run, whatever the kind of puzzle, and the terms on which one is tried.

use super::diagnosis::{Diagnosis, Inquiry, Stop};
use super::limits::Limits;
use super::outcome::{Evidence, Trial, Verdict};
use super::runner::{Halt, Input, Request, Run, Runner};
use super::shrink::{Budget, Fails};
use crate::scene::Scene;

pub trait Exam: Sync {
    type Case: Sync;

    fn cases(&self) -> usize;

    /// The case with this number, from 1.
    fn case(&self, number: usize) -> Self::Case;

    /// The case that a trial of this exam had, which may be a shrunk one.
    fn case_of(&self, trial: &Trial) -> Self::Case;

    /// Whether a case is among those that ask most of time and memory.
    fn is_heavy(&self, _number: usize) -> bool {
        false
    }

    fn try_case(&self, number: usize, case: &Self::Case, terms: Terms) -> Result<Trial, Halt>;

    /// Asks `fails` about ever simpler cases, if there are any.
    fn shrink(&self, _case: Self::Case, _budget: Budget, _fails: Fails<Self::Case>) -> Result<(), Halt> {
        Ok(())
    }

    /// Why the program fails, if that can be told for certain.
    fn diagnose(&self, inquiry: &Inquiry) -> Result<Option<Diagnosis>, Stop>;

    /// Sentences that show a failure's answer to be wrong.
    fn witness(&self, _failure: &Trial, _diagnosis: Option<&Diagnosis>) -> Vec<String> {
        Vec::new()
    }

    /// A trial's pictures, each with its heading.
    fn pictures(&self, evidence: &Evidence) -> Vec<(&'static str, Scene)>;
}

#[derive(Clone, Copy)]
pub struct Terms<'a> {
    pub(super) runner: &'a dyn Runner,
    pub(super) limits: Limits,
    pub(super) allow_error_exit: bool,
    pub(super) may_be_warm: bool,
    pub(super) is_moot: &'a dyn Fn() -> bool,
}

impl<'a> Terms<'a> {
    pub(super) fn run(self, input: Input<'a>) -> Result<Run, Halt> {
        self.runner.run(Request { input, limits: self.limits, may_be_warm: self.may_be_warm, is_moot: self.is_moot })
    }

    /// The verdict and its sentence, unless the way that the run ended leaves that to its output.
    pub(super) fn failure(self, run: &Run) -> Option<(Verdict, String)> {
        run.ending.verdict(self.limits, self.allow_error_exit)
    }
}
