//! Who watches the rogue around a step, for the readings of when a monster wakes.

use crate::grid::{Direction, Pos};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Watcher {
    pub pos: Pos,
    pub sign: u8,
}

/// The watchers of three cells in a row, each in reading order. The step goes from `before` to `after`.
pub(super) struct Watched<'a> {
    pub earlier: &'a [Watcher],
    pub before: &'a [Watcher],
    pub after: &'a [Watcher],
    pub way: Direction,
}

impl Watched<'_> {
    pub fn by_one_twice(&self) -> bool {
        self.before.iter().any(|watcher| self.still_has(Some(watcher)))
    }

    pub fn by_one_thrice(&self) -> bool {
        self.before.iter().any(|watcher| self.earlier.contains(watcher) && self.after.contains(watcher))
    }

    pub fn on_both_turns(&self) -> bool {
        !self.before.is_empty() && !self.after.is_empty()
    }

    /// Whether there is such a watcher, and it watches after the step.
    pub fn still_has(&self, watcher: Option<&Watcher>) -> bool {
        watcher.is_some_and(|watcher| self.after.contains(watcher))
    }
}
