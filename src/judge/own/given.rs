//! A trial on one of a package's tests, and what of it a student may see.

use std::sync::PoisonError;

use super::Own;
use super::flaw::{Breakdown, Dropped, Flaw};
use super::input::{Origin, OwnInput};
use super::jury::Jury;
use crate::halt::Halt;
use crate::judge::diagnosis::Diagnosis;
use crate::judge::ending::{Ending, Verdict};
use crate::judge::report::Report;
use crate::judge::runner::{Input, Runner};
use crate::judge::settings::Judge;
use crate::judge::trial::Trial;

impl Own<'_> {
    fn jury(&self) -> &Jury<'_> {
        self.parts.jury.as_ref().expect("only a package has tests")
    }

    /// The test with an index, and its answer.
    pub(super) fn test(&self, nth: usize) -> Result<(OwnInput, String), Halt> {
        let ([text, answer], name) = ((self.jury().read)(nth)?, self.jury().tests[nth].name.clone());
        Ok((OwnInput { test: Some(nth), ..OwnInput::new(name, text, Origin::Test) }, answer))
    }

    /// Tries the test with a number, from 1.
    pub fn try_test(&self, judge: &Judge, number: usize, runner: &dyn Runner) -> Result<Trial, Halt> {
        let (input, answer) = self.test(number - 1)?;
        let trial = self.try_with(judge, number, &input, &answer, runner)?;
        if trial.verdict == Verdict::WrongAnswer {
            self.check_passable(&input, &answer)?;
        }
        Ok(trial)
    }

    /// Halts if the checker cannot judge the first test.
    pub fn check_first_test(&self) -> Result<(), Halt> {
        self.test(0).and_then(|(input, answer)| self.check_passable(&input, &answer))
    }

    /// Halts if the checker takes neither a test's answer nor the output of any accepted submission. An answer may be
    /// only a hint for the checker, so the first alone proves nothing where there is no submission.
    fn check_passable(&self, input: &OwnInput, answer: &str) -> Result<(), Halt> {
        let Some(checker) = &self.parts.checker else { return Ok(()) };
        if matches!(self.check(checker, input, answer, answer)?, Ok(None)) {
            return Ok(());
        }
        let mut rejection: Option<Breakdown> = None;
        for program in self.right_programs().filter(|program| program.prepare().is_ok()) {
            let run = program.run_fresh(Input::Text(&input.text), self.parts.limits)?;
            if run.ending == Ending::Done {
                match self.check(checker, input, &String::from_utf8_lossy(&run.output), answer)? {
                    Ok(None) => return Ok(()),
                    Ok(Some(breakdown)) | Err(breakdown) => rejection = Some(breakdown),
                }
            }
        }
        rejection.map_or(Ok(()), |breakdown| Err((self.parts.halt)(Flaw::Unpassable { test: &input.name, breakdown })))
    }

    /// Halts if a test may be wrong: an accepted submission fails it, and none is fit to be the reference.
    pub fn check_solvable(&self) -> Result<(), Halt> {
        if self.reference()?.is_some() {
            return Ok(());
        }
        let failures = self.vetted.failures.lock().unwrap_or_else(PoisonError::into_inner);
        if failures.is_empty() { Ok(()) } else { Err((self.parts.halt)(Flaw::Unsolved { failures: &failures })) }
    }

    /// Has a report count only the inputs beyond the tests that were judged.
    pub(in crate::judge) fn count_cases(&self, report: &mut Report) {
        if self.parts.jury.is_some() && self.parts.generator.is_none() && report.cases > 1 {
            report.dropped.retain(|why| !matches!(why, Dropped::Unmade));
            report.cases = (report.passed + report.failures.len()).max(self.tests().len());
        }
    }

    /// Whether a trial is on an input that must not be shown.
    pub fn is_secret(&self, trial: &Trial) -> Result<bool, Halt> {
        let Some((jury, (standing, input))) = self.parts.jury.as_ref().zip(trial.own_input()) else { return Ok(false) };
        match standing.origin {
            Origin::Test if standing.is_withheld => Ok(standing.test.is_some_and(|nth| !jury.tests[nth].is_sample)),
            Origin::FromTest if jury.tells_too_much(standing.test, input) => Ok(true),
            _ => jury.must_hide(input),
        }
    }

    /// Takes out of a report all that could tell a secret test: what the entry has printed of it, too.
    pub fn keep_secrets(&self, report: &mut Report) -> Result<(), Halt> {
        let made_up = report.made_up.take();
        let Some(failure) = report.failures.first_mut() else { return Ok(()) };
        if !self.is_secret(failure)? {
            return Ok(());
        }
        let is_fit = made_up.as_ref().map(|made_up| self.is_secret(made_up)).transpose()? == Some(false);
        *failure = made_up.filter(|_| is_fit).unwrap_or_else(|| Trial {
            mistake: Some("the answer is wrong".into()),
            stderr: String::new(),
            findings: Vec::new(),
            ..failure.clone().without_texts()
        });
        let quotes_output = matches!(report.diagnosis, Some(Diagnosis::Label { .. } | Diagnosis::Constant { .. }));
        if quotes_output && failure.is_withheld() {
            report.diagnosis = None;
        }
        Ok(())
    }
}
