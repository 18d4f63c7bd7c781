//! A mark from 0 to 100: each skill's weight, times the share of its cases that a program passes.

mod attempts;
mod cases;
mod edits;
mod every_case;
mod games;
#[cfg(feature = "cli")]
mod groups;
mod maps;
mod rubric;
mod search;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use self::attempts::{Attempts, Manner};
pub use self::games::GameRubric;
#[cfg(feature = "cli")]
pub use self::groups::GroupRubric;
pub use self::maps::MapRubric;
pub use self::rubric::Rubric;
use crate::problem::skill::Skill;

/// The most that a program gets which does not search.
pub const DOES_NOT_SEARCH: u32 = 15;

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
    rubric.skills().into_iter().chain(rubric.last_skill().map(|skill| (skill, 1))).collect()
}

/// Some skills, with so many cases `passed` of each.
pub fn marks(skills: &[(Skill, usize)], passed: &[usize]) -> Vec<Mark> {
    let mark = |(nth, (skill, cases)): (usize, &(Skill, usize))| Mark {
        name: skill.name.clone(),
        weight: skill.weight,
        passed: passed.get(nth).copied().unwrap_or(0),
        cases: *cases,
    };
    skills.iter().enumerate().map(mark).collect()
}

/// A whole number, and 100 only if no case failed.
pub fn score(marks: &[Mark]) -> u32 {
    let most: f64 = marks.iter().map(|mark| f64::from(mark.weight)).sum();
    let score = (100.0 * marks.iter().map(Mark::points).sum::<f64>() / most).round() as u32;
    if marks.iter().all(|mark| mark.passed == mark.cases) { 100 } else { score.min(99) }
}
