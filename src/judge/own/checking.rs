//! Whether an output is right: by its words, or by a checker.

use super::Own;
use super::flaw::{Breakdown, Dropped, Flaw, Job};
use super::helper::Checker;
use super::input::{Origin, OwnInput};
use crate::halt::Halt;
use crate::judge::ending::Ending;
use crate::problem::Mistake;
use crate::text::clipped;

/// An output validator's statuses.
const RIGHT: i32 = 42;
const WRONG: i32 = 43;
const LONGEST_COMPLAINT: usize = 200;

impl Own<'_> {
    /// A package's checker need only cope with its tests, so any other input that breaks it is dropped.
    pub(super) fn mistake(
        &self,
        input: &OwnInput,
        output: &str,
        answer: &str,
    ) -> Result<Result<Option<Mistake>, Dropped>, Halt> {
        let Some(checker) = &self.parts.checker else {
            return Ok(Ok(self.comparison(input.test).mistake(output, answer)));
        };
        let is_given = self.parts.jury.is_none() || matches!(input.origin, Origin::Test | Origin::Sample);
        match self.check(checker, input, output, answer)? {
            Ok(rejection) => Ok(Ok(rejection.map(|it| Mistake { sentence: complaint(&it), place: None }))),
            Err(breakdown) if is_given => Err((self.parts.halt)(Flaw::Broke { input: &input.name, breakdown })),
            Err(breakdown) => Ok(Err(Dropped::Refused(breakdown))),
        }
    }

    /// The run in which the checker rejects an output, if it does; or else one that is no verdict.
    pub(super) fn check(
        &self,
        checker: &Checker,
        input: &OwnInput,
        output: &str,
        answer: &str,
    ) -> Result<Result<Option<Breakdown>, Breakdown>, Halt> {
        let run = (checker.run)([&input.text, output, answer], self.terms(input.test), self.parts.limits)?;
        self.checking.add(run.cpu);
        let breakdown = Breakdown::new(checker.job, &checker.name, &run, self.parts.limits);
        Ok(match (checker.job, run.ending) {
            (Job::Checker, Ending::Done) | (Job::OutputValidator, Ending::Failed(RIGHT)) => Ok(None),
            (Job::Checker, Ending::Failed(_) | Ending::Killed(_)) | (_, Ending::Failed(WRONG)) => Ok(Some(breakdown)),
            _ => Err(breakdown),
        })
    }
}

/// The last line is the one that says most, in a traceback too.
fn complaint(Breakdown { job, program, ending, words, .. }: &Breakdown) -> String {
    match (words.trim_end().lines().last(), ending) {
        (Some(line), _) => format!("{program} rejects the output: {}", clipped(line.trim(), LONGEST_COMPLAINT)),
        (None, _) if *job == Job::OutputValidator => format!("{program} rejects the output"),
        (None, Ending::Failed(status)) => format!("{program} rejects the output, with status {status}"),
        (None, _) => format!("{program} crashes on the output"),
    }
}
