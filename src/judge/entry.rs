//! What is judged: a runner that may know more of why it fails.

use super::note::Note;
use super::runner::{Request, Run, Runner};
use super::trial::{Finding, Trial};
use crate::halt::Halt;

/// Tries the case of a failure with another runner.
pub type Retry<'a> = &'a dyn Fn(&dyn Runner) -> Result<Trial, Halt>;

pub trait Entry: Runner {
    /// Runs a failure once more, on terms that make its cause show.
    fn second_look(&self, _failure: &Trial, _retry: Retry) -> Result<Vec<Finding>, Halt> {
        Ok(Vec::new())
    }

    /// How this system may have caused a failure that a contest's would not.
    fn excuse(&self, _failure: &Trial) -> Option<Note> {
        None
    }

    /// Whether it reads its map itself, so that it may expect another feed.
    fn is_fed(&self) -> bool {
        true
    }
}

impl<F: Fn(Request) -> Result<Run, Halt> + Sync> Entry for F {}
