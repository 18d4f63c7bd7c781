//! The rubric for a problem package: each group of its secret tests is a skill, and an output counts as it is.

use super::rubric::{Attempt, Examine, Rubric};
use crate::halt::Halt;
use crate::judge::own::Own;
use crate::judge::{Evidence, Judge, Runner, TestSet, Verdict};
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

    fn passes_but_for_form(
        &self,
        _: &[Vec<Attempt>],
        _: &Judge,
        _: &dyn Runner,
        _: Examine<bool>,
    ) -> Result<bool, Halt> {
        Ok(false)
    }

    fn package(&self) -> Option<&Own<'_>> {
        Some(self.own)
    }
}
