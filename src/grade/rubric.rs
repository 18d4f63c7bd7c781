//! What a mark is measured by.

use crate::halt::Halt;
use crate::judge::{Judge, Report, Trial, Warm};
use crate::problem::skill::Skill;

/// A problem's skills with their cases.
pub trait Rubric: Sync {
    /// Each skill but `every-case`, with its number of cases.
    fn skills(&self) -> Vec<(Skill, usize)>;

    /// Tries a case of a skill, both by their place from 0.
    fn attempt(&self, skill: usize, case: usize, judge: &Judge, entry: &Warm) -> Result<Trial, Halt>;

    /// How many of each skill's trials count as passed, given what the judge has found out.
    fn credit(&self, trials: &[Vec<Trial>], report: &Report) -> Result<Vec<usize>, Halt>;
}
