//! The rubric for a problem package: each group of its secret tests is a skill, and an output counts as it is.

use super::rubric::{Attempt, Examination, Rubric};
use crate::halt::Halt;
use crate::judge::own::Own;
use crate::judge::{Chance, Evidence, Judge, Report, Runner, TestSet, Trial, Verdict};
use crate::problem::skill::Skill;
use crate::text::count;

/// So much of an output tells it from others.
const START_KEPT: usize = 200;

pub struct GroupRubric<'a> {
    own: &'a Own<'a>,
    /// Each with the indices of its tests.
    groups: Vec<(Skill, Vec<usize>)>,
}

impl<'a> GroupRubric<'a> {
    /// Each group is its name, and the indices of its tests from the smallest.
    pub fn new(own: &'a Own<'a>, groups: impl Iterator<Item = (&'a str, &'a [usize])>) -> Self {
        let group = |(name, tests): (&str, &[usize])| {
            (Skill::new(name, &format!("a group of {}", count(tests.len(), "test")), 1), tests.to_vec())
        };
        Self { own, groups: groups.map(group).collect() }
    }
}

impl Rubric for GroupRubric<'_> {
    fn skills(&self) -> Vec<(Skill, usize)> {
        self.groups.iter().map(|(skill, tests)| (skill.clone(), tests.len())).collect()
    }

    /// A test that is in several groups is run once.
    fn attempt(
        &self,
        skill: usize,
        so_far: &[Vec<Attempt>],
        judge: &Judge,
        entry: &dyn Runner,
    ) -> Result<Attempt, Halt> {
        let number = 1 + self.groups[skill].1[so_far[skill].len()];
        if let Some(known) = so_far.iter().flatten().find(|attempt| attempt.trial.case == number) {
            return Ok(known.clone());
        }
        let trial = judge.try_case(TestSet::Own(self.own), number, entry)?;
        let Evidence::Answer { got, expected, .. } = &trial.evidence else { unreachable!("a test is never dropped") };
        let starts_as_number = |text: &str| text.split_whitespace().next().map(|word| word.parse::<f64>().is_ok());
        let has_form = trial.verdict == Verdict::WrongAnswer && starts_as_number(got) == starts_as_number(expected);
        let (output, has_answer) = (got[..got.floor_char_boundary(START_KEPT)].into(), trial.passed() || has_form);
        Ok(Attempt { trial: trial.without_texts(), output, has_answer, awaits_any_reply: false })
    }

    fn credit(&self, attempts: &[Vec<Attempt>]) -> Result<Vec<usize>, Halt> {
        Ok(attempts.iter().map(|group| group.iter().filter(|attempt| attempt.trial.passed()).count()).collect())
    }

    fn is_exhaustive(&self) -> bool {
        true
    }

    fn last_skill(&self) -> Option<Skill> {
        None
    }

    /// The verdict is by the first sample that fails, or else by the smallest secret test that has.
    fn conclude(
        &self,
        attempts: &[Vec<Attempt>],
        passed: Vec<usize>,
        examination: Examination,
    ) -> Result<(Vec<usize>, Report), Halt> {
        let (Examination { judge, entry, examine }, package) = (examination, self.own);
        let failed = attempts.iter().flatten().map(|attempt| &attempt.trial).filter(|trial| !trial.passed());
        let mut first = failed.min_by_key(|trial| trial.case).cloned();
        for number in 1..=package.tests().iter().filter(|test| test.is_sample).count() {
            if let Some(failure) = Some(package.try_test(judge, number, entry)?).filter(|trial| !trial.passed()) {
                first = Some(failure);
                break;
            }
        }
        let cases = package.tests().len();
        let Some(first) = first else { return Ok((passed, Report { cases, passed: cases, ..Report::default() })) };
        let mut report = examine(&Judge { suspect: Some(first.case), ..*judge }, entry)?;
        // It has cost points, even if it does not repeat.
        if report.failures.is_empty() {
            let chance = (report.passed == cases).then_some(Chance::Passed);
            report.failures.push(Trial { chance, ..first });
        }
        Ok((passed, report))
    }
}
