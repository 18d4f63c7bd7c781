//! Puts a program through a rubric. What it passes follows from its outputs alone.

use std::collections::BTreeSet;

use super::rubric::{Attempt, Examination, Examine, Rubric, is_endless, time_outs};
use crate::halt::Halt;
use crate::judge::{Entry, Judge, Report, Runner};

/// A skill's other cases are left out after so many time-outs.
const TIME_OUTS_IN_A_SKILL: usize = 2;

/// What a program did in the skills' cases.
pub struct Attempts<'a> {
    rubric: &'a dyn Rubric,
    by_skill: Vec<Vec<Attempt>>,
    /// The cases passed of each skill but `every-case`.
    pub passed: Vec<usize>,
}

/// How a program answers on the whole, rightly or not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    Answers,
    /// It prints the same in nearly every case.
    Constant,
    /// It hardly ever prints anything like an answer.
    Silent,
}

impl<'a> Attempts<'a> {
    /// An exhaustive rubric's cases are all run, however many time out, until the machine `is_short_of_time`.
    pub fn make(
        rubric: &'a dyn Rubric,
        judge: &Judge,
        entry: &dyn Runner,
        is_short_of_time: &dyn Fn() -> bool,
    ) -> Result<Self, Halt> {
        let skills = rubric.skills();
        let mut by_skill: Vec<Vec<Attempt>> = skills.iter().map(|_| Vec::new()).collect();
        for (skill, &(_, cases)) in skills.iter().enumerate() {
            for _ in 0..cases {
                let is_worth_trying = !is_endless(&by_skill) && time_outs(&by_skill[skill]) < TIME_OUTS_IN_A_SKILL;
                if is_worth_trying || (rubric.is_exhaustive() && !is_short_of_time()) {
                    let attempt = rubric.attempt(skill, &by_skill, judge, entry)?;
                    by_skill[skill].push(attempt);
                }
            }
        }
        Ok(Self { rubric, passed: rubric.credit(&by_skill)?, by_skill })
    }

    /// How many of an exhaustive rubric's cases there was no time for.
    pub fn tests_left_out(&self) -> usize {
        let planned: usize = self.rubric.skills().iter().map(|(_, cases)| cases).sum();
        if self.rubric.is_exhaustive() { planned - self.by_skill.iter().flatten().count() } else { 0 }
    }

    /// The numbers of the tests that it fails, if the rubric is one of tests.
    pub fn failed_tests(&self) -> Option<BTreeSet<usize>> {
        let failed = self.by_skill.iter().flatten().filter(|attempt| !attempt.trial.passed());
        self.rubric.is_exhaustive().then(|| failed.map(|attempt| attempt.trial.case).collect())
    }

    pub fn are_flawless(&self) -> bool {
        self.rubric.skills().iter().map(|(_, cases)| cases).eq(&self.passed)
    }

    pub fn manner(&self) -> Manner {
        let all: Vec<&Attempt> = self.by_skill.iter().flatten().collect();
        let answered = all.iter().filter(|attempt| attempt.has_answer).count();
        let alike = |one: &&Attempt| all.iter().filter(|it| !it.output.is_empty() && it.output == one.output).count();
        match all.iter().map(alike).max() {
            _ if 4 * answered < all.len() => Manner::Silent,
            Some(most) if 4 * most > 3 * all.len() => Manner::Constant,
            _ => Manner::Answers,
        }
    }

    /// The cases passed of all the skills, and the verdict.
    pub fn conclude(
        self,
        judge: &Judge,
        entry: &dyn Entry,
        examine: Examine<Report>,
    ) -> Result<(Vec<usize>, Report), Halt> {
        self.rubric.conclude(&self.by_skill, self.passed, Examination { judge, entry, examine })
    }
}
