//! A mark from 0 to 100: each skill's weight, times the share of its cases that a program passes.

mod cases;
mod games;
mod maps;
mod rubric;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use self::games::GameRubric;
pub use self::maps::MapRubric;
pub use self::rubric::Rubric;
use crate::halt::Halt;
use crate::judge::{Judge, Report, Runner, Trial, Verdict, Warm};
use crate::problem::skill::Skill;

/// A skill's other cases are left out after so many time-outs, and all cases if the first few are nothing else.
const TIME_OUTS_IN_A_SKILL: usize = 2;
const TIME_OUTS_AT_FIRST: usize = 3;

#[derive(Clone, Serialize, Deserialize)]
pub struct Mark {
    pub name: String,
    pub weight: u32,
    pub passed: usize,
    pub cases: usize,
}

impl Mark {
    pub fn points(&self) -> f64 {
        f64::from(self.weight) * self.passed as f64 / self.cases as f64
    }
}

/// All the skills of a rubric, each with its number of cases.
pub fn all_skills(rubric: &dyn Rubric) -> Vec<(Skill, usize)> {
    rubric.skills().into_iter().chain([(Skill::every_case(), 1)]).collect()
}

/// A whole number, and 100 only if no case failed.
pub fn score(marks: &[Mark]) -> u32 {
    let most: f64 = marks.iter().map(|mark| f64::from(mark.weight)).sum();
    let score = (100.0 * marks.iter().map(Mark::points).sum::<f64>() / most).round() as u32;
    if marks.iter().all(|mark| mark.passed == mark.cases) { 100 } else { score.min(99) }
}

/// The cases passed for each of [`all_skills`], and the verdict. `examine` is the judge's whole run.
pub fn assess(
    rubric: &dyn Rubric,
    judge: &Judge,
    entry: &dyn Runner,
    examine: &dyn Fn() -> Result<Report, Halt>,
) -> Result<(Vec<usize>, Report), Halt> {
    let (skills, entry) = (rubric.skills(), Warm::new(entry, !judge.fresh));
    let mut trials: Vec<Vec<Trial>> = vec![Vec::new(); skills.len()];
    for (skill, &(_, cases)) in skills.iter().enumerate() {
        for case in 0..cases {
            if !is_endless(&trials) && time_outs(&trials[skill]) < TIME_OUTS_IN_A_SKILL {
                trials[skill].push(rubric.attempt(skill, case, judge, &entry)?);
            }
        }
    }
    let mut report = if is_endless(&trials) { Report::default() } else { examine()? };
    if report.failures.is_empty() {
        report.failures.extend(trials.iter().flatten().find(|trial| !trial.passed()).cloned());
    }
    let mut passed = rubric.credit(&trials, &report)?;
    passed.push(report.failures.is_empty().into());
    Ok((passed, report))
}

fn time_outs(trials: &[Trial]) -> usize {
    trials.iter().filter(|trial| trial.verdict == Verdict::TimeLimit).count()
}

/// Whether enough cases have been tried, of any skills, and every one ran out of time.
fn is_endless(by_skill: &[Vec<Trial>]) -> bool {
    let tried: usize = by_skill.iter().map(Vec::len).sum();
    tried >= TIME_OUTS_AT_FIRST && by_skill.iter().all(|trials| time_outs(trials) == trials.len())
}
