//! The whole of judging one entry: run the cases, confirm a failure, shrink it, and diagnose it.

use super::cases::Cases;
use super::diagnosis::{Diagnosis, Inquiry};
use super::ending::Verdict;
use super::entry::Entry;
use super::reduce::Reduction;
use super::report::Report;
use super::settings::{Judge, Progress};
use super::test_set::TestSet;
use super::trial::{Evidence, Finding, Trial};
use super::warm::Warm;
use crate::halt::Halt;

/// A program that has passed more cases than this reads its input well enough.
const PASSED_BY_LUCK: usize = 3;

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
        let Some(failure) = cases.first_failure()? else { return Ok(cases.finish().0) };
        (self.judge.progress)(Progress::Failed(failure.case, failure.verdict));

        // A program that is slow by design has no smallest case worth the wait, so a time limit is diagnosed first.
        let is_slow = failure.verdict == Verdict::TimeLimit;
        let mut diagnosis = if is_slow { self.diagnose(&failure, 1, &[], Vec::new())? } else { None };
        let mut reduction = Reduction::default();
        if self.judge.keep_going {
            let number = failure.case;
            cases.tally().fail(failure);
            cases.keep_going(number)?;
        } else {
            if diagnosis.is_none() {
                reduction = self.reduce(&failure)?;
            }
            cases.fail_with_smallest(failure, &mut reduction)?;
        }

        let jobs = cases.jobs;
        let (mut report, passed) = cases.finish();
        let first = &report.failures[0];
        if let Some(feed) = self.diagnose_feed(first, report.passed)? {
            diagnosis = Some(feed);
        } else if !is_slow {
            let others = report.failures[1..].iter().chain(&reduction.recent).collect();
            diagnosis = self.diagnose(first, jobs, &passed, others)?;
        }
        report.witness = self.witness(first, diagnosis.as_ref());
        report.diagnosis = diagnosis;
        report.notes.extend(self.entry.excuse(first));
        report.failures[0].finding = self.second_look(first)?;
        Ok(report)
    }

    /// It comes last, and a report is whole without it.
    fn second_look(&self, failure: &Trial) -> Result<Option<Finding>, Halt> {
        match self.entry.second_look(failure, &|runner| self.judge.retry(self.tests, failure, runner)) {
            Err(Halt::Cancelled) => Ok(None),
            finding => finding,
        }
    }

    fn reduce(&self, failure: &Trial) -> Result<Reduction, Halt> {
        match self.tests {
            TestSet::Maps(suite) if failure.chance.is_none() => Reduction::of(failure, self.judge, suite, &self.warm),
            _ => Ok(Reduction::default()),
        }
    }

    /// `passed` has the numbers of the cases that did, and `others` any more trials that are remembered.
    fn diagnose(
        &self,
        failure: &Trial,
        jobs: usize,
        passed: &[usize],
        others: Vec<&Trial>,
    ) -> Result<Option<Diagnosis>, Halt> {
        if !self.judge.diagnoses || failure.chance.is_some() {
            return Ok(None);
        }
        (self.judge.progress)(Progress::Diagnosing);
        Inquiry::new(Judge { jobs, ..*self.judge }, &self.warm, failure).diagnose(self.tests, passed, others)
    }

    /// For a program that is lost from the start.
    fn diagnose_feed(&self, failure: &Trial, passed: usize) -> Result<Option<Diagnosis>, Halt> {
        let is_lost = passed <= PASSED_BY_LUCK || self.judge.keep_going;
        match self.tests {
            TestSet::Maps(suite) if is_lost && self.judge.diagnoses && self.entry.is_fed() => {
                Inquiry::new(*self.judge, &self.warm, failure).diagnose_feed(suite)
            }
            _ => Ok(None),
        }
    }

    /// The problem's own sentences that show a wrong answer to be wrong.
    fn witness(&self, failure: &Trial, diagnosis: Option<&Diagnosis>) -> Vec<String> {
        let (TestSet::Maps(suite), Evidence::Answer { map, got, .. }) = (self.tests, &failure.evidence) else {
            return Vec::new();
        };
        // Where the program can find the right answer, there is nothing to prove.
        let can_solve = matches!(diagnosis, Some(Diagnosis::Label { .. } | Diagnosis::Feed { .. }));
        match &suite.problem.facts.witness {
            Some(witness) if failure.verdict == Verdict::WrongAnswer && !can_solve => {
                witness(map, got, &suite.problem.numbers_of(diagnosis.map_or(&[], Diagnosis::misreadings)))
            }
            _ => Vec::new(),
        }
    }
}
