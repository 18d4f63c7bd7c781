//! Puts a program through a rubric. What it passes follows from its outputs alone.

use super::rubric::{Attempt, Examine, Rubric};
use crate::halt::Halt;
use crate::judge::own::Own;
use crate::judge::{Chance, Entry, Judge, Report, Runner, Trial, Verdict};

/// A skill's other cases are left out after so many time-outs, and all cases if the first few are nothing else.
const TIME_OUTS_IN_A_SKILL: usize = 2;
const TIME_OUTS_AT_FIRST: usize = 3;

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
    /// A package's tests are all run, however many of them time out, until the machine `is_short_of_time`.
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
                if is_worth_trying || (rubric.package().is_some() && !is_short_of_time()) {
                    let attempt = rubric.attempt(skill, &by_skill, judge, entry)?;
                    by_skill[skill].push(attempt);
                }
            }
        }
        Ok(Self { rubric, passed: rubric.credit(&by_skill)?, by_skill })
    }

    /// How many of a package's tests there was no time for.
    pub fn tests_left_out(&self) -> usize {
        let planned: usize = self.rubric.skills().iter().map(|(_, cases)| cases).sum();
        self.rubric.package().map_or(0, |_| planned - self.by_skill.iter().flatten().count())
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

    /// Adds the judge's whole run. It gives the cases passed of all the skills, and the verdict.
    pub fn conclude(
        self,
        judge: &Judge,
        entry: &dyn Entry,
        examine: Examine<Report>,
    ) -> Result<(Vec<usize>, Report), Halt> {
        if let Some(package) = self.rubric.package() {
            return Ok((self.passed.clone(), self.report_on(package, judge, entry, examine)?));
        }
        let Self { rubric, by_skill, mut passed } = self;
        let mut report = if is_endless(&by_skill) { Report::default() } else { examine(judge, entry)? };
        let must_pass = report.passed + report.failures.len();
        if report.failures.is_empty() {
            let mut trials = by_skill.iter().flatten().map(|attempt| &attempt.trial);
            report.failures.extend(trials.find(|trial| !trial.passed()).cloned());
        }

        // A run that is cut short proves nothing before it is past the known failure.
        let passes = |judge: &Judge, entry: &dyn Entry| {
            examine(judge, entry).map(|lenient| lenient.failures.is_empty() && lenient.passed >= must_pass)
        };
        let skills = rubric.skills();
        let form = skills.len() - 1;
        let lacks_only_form = (0..form).all(|skill| passed[skill] == skills[skill].1)
            && report.verdict() == Verdict::WrongAnswer
            && rubric.passes_but_for_form(&by_skill, &Judge { diagnoses: false, ..*judge }, entry, &passes)?;
        if lacks_only_form {
            // It may print more than the answer on only a few maps, and on none of that skill's.
            passed[form] = passed[form].min(skills[form].1 - 1);
        }
        passed.push((report.failures.is_empty() || lacks_only_form).into());
        Ok((passed, report))
    }

    /// The verdict on a package: by the first sample that fails, or else by the smallest secret test that has.
    fn report_on(
        &self,
        package: &Own,
        judge: &Judge,
        entry: &dyn Entry,
        examine: Examine<Report>,
    ) -> Result<Report, Halt> {
        let failed = self.by_skill.iter().flatten().map(|attempt| &attempt.trial).filter(|trial| !trial.passed());
        let mut first = failed.min_by_key(|trial| trial.case).cloned();
        for number in 1..=package.tests().iter().filter(|test| test.is_sample).count() {
            if let Some(failure) = Some(package.try_test(judge, number, entry)?).filter(|trial| !trial.passed()) {
                first = Some(failure);
                break;
            }
        }
        let cases = package.tests().len();
        let Some(first) = first else { return Ok(Report { cases, passed: cases, ..Report::default() }) };
        let mut report = examine(&Judge { suspect: Some(first.case), ..*judge }, entry)?;
        // It has cost points, even if it does not repeat.
        if report.failures.is_empty() {
            let chance = (report.passed == cases).then_some(Chance::Passed);
            report.failures.push(Trial { chance, ..first });
        }
        Ok(report)
    }
}

fn time_outs(attempts: &[Attempt]) -> usize {
    attempts.iter().filter(|attempt| attempt.trial.verdict == Verdict::TimeLimit).count()
}

/// Whether enough cases have been tried, of any skills, and every one ran out of time.
fn is_endless(by_skill: &[Vec<Attempt>]) -> bool {
    let tried: usize = by_skill.iter().map(Vec::len).sum();
    tried >= TIME_OUTS_AT_FIRST && by_skill.iter().all(|attempts| time_outs(attempts) == attempts.len())
}
