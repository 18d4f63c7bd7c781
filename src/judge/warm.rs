//! Falls back from a warm runtime to a fresh process.
//!
//! A warm run is quick, but has tighter limits and may differ in other ways. So whatever it ends in that could be its
//! own doing is run again fresh, and once the two have differed, all later runs are fresh.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::ending::Ending;
use super::note::Note;
use super::runner::{Input, Request, Run, Runner};
use crate::halt::Halt;

/// Runs an entry warm for as long as that can be trusted.
pub struct Warm<'a> {
    /// The entry itself. Its runs are fresh, unless a request says that they may be warm.
    pub fresh: &'a dyn Runner,
    is_trusted: AtomicBool,
    /// Why not, if that is worth a word.
    note: OnceLock<Note>,
}

impl<'a> Warm<'a> {
    pub fn new(fresh: &'a dyn Runner, is_allowed: bool) -> Self {
        Self { fresh, is_trusted: is_allowed.into(), note: OnceLock::new() }
    }

    pub(super) fn give_up(&self, why: Option<Note>) {
        self.is_trusted.store(false, Relaxed);
        if let Some(why) = why {
            self.note.get_or_init(|| why);
        }
    }

    pub(super) fn note(&self) -> Option<Note> {
        self.note.get().cloned()
    }

    /// Does some work warm. If a warm run had a part in a result that `is_in_doubt`, it does all of it again fresh.
    pub fn or_fresh<T>(
        &self,
        mut work: impl FnMut(&dyn Runner) -> Result<T, Halt>,
        is_in_doubt: impl Fn(&T) -> bool,
    ) -> Result<T, Halt> {
        let was_warm = AtomicBool::new(false);
        let watched = |request: Request| {
            let run = self.run(request)?;
            was_warm.fetch_or(run.was_warm, Relaxed);
            Ok(run)
        };
        let first = work(&watched)?;
        if !was_warm.into_inner() || !is_in_doubt(&first) {
            return Ok(first);
        }
        let second = work(self.fresh)?;
        if !is_in_doubt(&second) {
            self.give_up(None);
        }
        Ok(second)
    }
}

impl Runner for Warm<'_> {
    fn run(&self, mut request: Request) -> Result<Run, Halt> {
        let may_be_warm = self.is_trusted.load(Relaxed);
        let first = self.fresh.run(Request { may_be_warm, ..request.lend() })?;
        if !first.was_warm || matches!(first.ending, Ending::Done | Ending::Failed(_) | Ending::Stopped) {
            return Ok(first);
        }
        if let Input::Talk(listener) = &mut request.input {
            listener.restart();
        }
        let second = self.fresh.run(request)?;
        match first.ending {
            Ending::NeedsFresh(what) => self.give_up(Some(Note::NeedsFresh(what))),
            ending if ending != second.ending => self.give_up(None),
            _ => {}
        }
        Ok(second)
    }
}
