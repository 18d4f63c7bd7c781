//! What a mark is measured by.

use crate::halt::Halt;
use crate::judge::own::Own;
use crate::judge::{Entry, Judge, Runner, Trial};
use crate::problem::skill::Skill;

/// One of a skill's cases, as a program did it.
#[derive(Clone)]
pub struct Attempt {
    pub trial: Trial,
    /// The start and the end of what it printed, or its commands. The trial of a map keeps only the start.
    pub output: String,
    /// Whether it printed anything that has the form of an answer, or of a command.
    pub has_answer: bool,
    /// Whether it waits for a reply to a line that is no command. Such a line cannot be overlooked.
    pub awaits_any_reply: bool,
}

/// What comes of the judge's whole run.
pub type Examine<'a, T> = &'a dyn Fn(&Judge, &dyn Entry) -> Result<T, Halt>;

/// A problem's skills with their cases. For a puzzle, the last is the output's form.
pub trait Rubric: Sync {
    /// Each skill but `every-case`, with its number of cases.
    fn skills(&self) -> Vec<(Skill, usize)>;

    /// Tries the next case of a skill in a fresh process, given the attempts `so_far` at each.
    fn attempt(
        &self,
        skill: usize,
        so_far: &[Vec<Attempt>],
        judge: &Judge,
        entry: &dyn Runner,
    ) -> Result<Attempt, Halt>;

    /// How many of each skill's attempts count as passed.
    fn credit(&self, attempts: &[Vec<Attempt>]) -> Result<Vec<usize>, Halt>;

    /// Whether the whole run passes once all that is printed besides the answers is overlooked.
    fn passes_but_for_form(
        &self,
        attempts: &[Vec<Attempt>],
        judge: &Judge,
        entry: &dyn Runner,
        passes: Examine<bool>,
    ) -> Result<bool, Halt>;

    /// The package, if the mark comes from its tests alone. Each of those is then run, and there is no `every-case`.
    fn package(&self) -> Option<&Own<'_>> {
        None
    }
}
