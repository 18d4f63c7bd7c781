//! The whole of judging one entry: run the cases, confirm a failure, shrink it, and diagnose it.

use super::cases::Cases;
use super::diagnosis::{Diagnosis, Inquiry};
use super::ending::{Ending, Verdict};
use super::entry::Entry;
use super::reduce::Reduction;
use super::report::Report;
use super::settings::{Judge, Progress};
use super::test_set::TestSet;
use super::trial::{Evidence, Finding, Method, Trial};
use super::warm::Warm;
use crate::halt::Halt;

impl Judge<'_> {
    pub fn judge(&self, tests: TestSet, entry: &dyn Entry) -> Result<Report, Halt> {
        Session { judge: self, tests, entry, warm: Warm::new(entry, !self.fresh) }.run()
    }
}

struct Session<'a> {
    judge: &'a Judge<'a>,
    tests: TestSet<'a>,
    entry: &'a dyn Entry,
    warm: Warm<'a>,
}

impl Session<'_> {
    fn run(&self) -> Result<Report, Halt> {
        let mut cases = Cases::new(self.judge, self.tests, &self.warm);
        let Some(failure) = cases.first_failure()? else {
            let (mut report, _) = cases.finish();
            if let Some(own) = self.tests.own() {
                own.check_enough(&mut report)?;
            }
            return Ok(report);
        };
        (self.judge.progress)(Progress::Failed(&failure));

        // A program that is slow by design has no smallest case worth the wait, so its growth is measured first.
        let may_be_slow = failure.ending == Ending::Cpu && !failure.is_runaway();
        let growth = if may_be_slow { self.diagnose(&failure, 1, &[], Vec::new())? } else { None };
        let mut reduction = Reduction::default();
        if self.judge.keep_going {
            let number = failure.case;
            cases.tally().fail(failure);
            cases.keep_going(number)?;
        } else {
            if growth.is_none() {
                reduction = cases.reduction.take().map_or_else(|| self.reduce(&failure), Ok)?;
            }
            cases.fail_with_smallest(failure, &mut reduction)?;
        }

        let jobs = cases.jobs;
        let (mut report, passed) = cases.finish();
        let first = &report.failures[0];
        let smallest = report.made_up.as_ref().unwrap_or(first);
        let others = report.failures[1..].iter().chain(&reduction.recent).collect();
        let diagnosis = if may_be_slow { growth } else { self.diagnose(smallest, jobs, &passed, others)? };
        let findings = self.second_look(first)?;
        // Where a recursion gets too deep depends on a map's shape, so no size or count is the limit.
        let is_too_deep = findings.iter().any(|finding| matches!(finding.method, Method::RaisedRecursionLimit { .. }));
        report.diagnosis = diagnosis.filter(|_| !is_too_deep);
        report.witness = self.witness(first, report.diagnosis.as_ref());
        report.notes.extend(self.entry.excuse(first));
        report.failures[0].findings = findings;
        if let Some(own) = self.tests.own() {
            own.count_cases(&mut report);
        }
        Ok(report)
    }

    /// It comes last, and a report is whole without it.
    fn second_look(&self, failure: &Trial) -> Result<Vec<Finding>, Halt> {
        if failure.verdict == Verdict::WrongAnswer && !self.judge.diagnoses {
            return Ok(Vec::new());
        }
        match self.entry.second_look(failure, &|runner| self.judge.retry(self.tests, failure, runner)) {
            Err(Halt::Cancelled) => Ok(Vec::new()),
            findings => findings,
        }
    }

    fn reduce(&self, failure: &Trial) -> Result<Reduction, Halt> {
        if failure.chance.is_some() || failure.was_waiting() {
            return Ok(Reduction::default());
        }
        Reduction::of(failure, self.judge, self.tests, &self.warm)
    }

    /// `passed` has the numbers of the cases that did, and `others` any more trials that are remembered.
    fn diagnose(
        &self,
        failure: &Trial,
        jobs: usize,
        passed: &[usize],
        others: Vec<&Trial>,
    ) -> Result<Option<Diagnosis>, Halt> {
        if !self.judge.diagnoses || failure.was_waiting() {
            return Ok(None);
        }
        (self.judge.progress)(Progress::Diagnosing);
        let inquiry = Inquiry::new(Judge { jobs, ..*self.judge }, &self.warm, failure);
        if let TestSet::Maps(suite) = self.tests
            && self.entry.is_fed()
            && let Some(diagnosis) = inquiry.diagnose_input(suite, passed.len())?
        {
            return Ok(Some(diagnosis));
        }
        if failure.chance.is_some() { Ok(None) } else { inquiry.diagnose(self.tests, passed, others) }
    }

    /// The problem's own sentences that show a wrong answer to be wrong.
    fn witness(&self, failure: &Trial, diagnosis: Option<&Diagnosis>) -> Vec<String> {
        let (TestSet::Maps(suite), Some(map), Evidence::Answer { got, .. }) =
            (self.tests, failure.map(), &failure.evidence)
        else {
            return Vec::new();
        };
        // Where the program can find the right answer, there is nothing to prove.
        let can_solve = diagnosis.is_some_and(Diagnosis::shows_a_right_search);
        match &suite.problem.facts.witness {
            Some(witness) if failure.verdict == Verdict::WrongAnswer && !can_solve => {
                witness(map, got, &suite.problem.numbers_of(diagnosis.map_or(&[], Diagnosis::misreadings)))
            }
            _ => Vec::new(),
        }
    }
}
