//! What a mark is measured by.

use crate::halt::Halt;
use crate::judge::{Entry, Judge, Report, Runner, Trial, Verdict};
use crate::problem::skill::Skill;

/// A program is taken never to end if so many cases time out before any other has ended.
const TIME_OUTS_AT_FIRST: usize = 3;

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

/// The judge's whole run on an entry, which has yet to be made.
#[derive(Clone, Copy)]
pub struct Examination<'a> {
    pub judge: &'a Judge<'a>,
    pub entry: &'a dyn Entry,
    pub examine: Examine<'a, Report>,
}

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

    /// Whether each case is run even after others have timed out.
    fn is_exhaustive(&self) -> bool;

    /// The skill that follows those with cases of their own, if there is one.
    fn last_skill(&self) -> Option<Skill>;

    /// Given the cases `passed` of each skill, it adds those of the last one, and the verdict.
    fn conclude(
        &self,
        attempts: &[Vec<Attempt>],
        passed: Vec<usize>,
        examination: Examination,
    ) -> Result<(Vec<usize>, Report), Halt>;
}

pub(super) fn time_outs(attempts: &[Attempt]) -> usize {
    attempts.iter().filter(|attempt| attempt.trial.verdict == Verdict::TimeLimit).count()
}

/// Whether enough cases have been tried, of any skills, and every one ran out of time.
pub(super) fn is_endless(by_skill: &[Vec<Attempt>]) -> bool {
    let tried: usize = by_skill.iter().map(Vec::len).sum();
    tried >= TIME_OUTS_AT_FIRST && by_skill.iter().all(|attempts| time_outs(attempts) == attempts.len())
}
