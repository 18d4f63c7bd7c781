//! The robot's rules, written once.

use super::{Board, Command, Reply};
use crate::grid::{Heading, Pos};

impl Board {
    /// Where a move leads, unless a barrier or the edge stops it.
    pub fn step(&self, from: Pos, heading: Heading) -> Option<Pos> {
        Some(from.toward(heading)).filter(|&to| self.is_floor(to))
    }

    /// Carries out a command, and returns the reply and where the robot then stands.
    pub(super) fn act(&self, at: Pos, command: &Command, special: Option<Pos>, is_last: bool) -> (Reply, Pos) {
        match command {
            Command::Echo(phrase) => (Reply::Echo(phrase.clone()), at),
            Command::Move(heading) => match self.step(at, *heading) {
                None => (Reply::Bump, at),
                Some(to) if Some(to) != special => (Reply::Moved, to),
                Some(to) if is_last => (Reply::Win, to),
                Some(to) => (Reply::Found, to),
            },
        }
    }
}

impl Reply {
    /// Whether this reply to the last action wins the game.
    pub(super) fn wins(&self, allow_echo_win: bool) -> bool {
        match self {
            Self::Echo(phrase) => allow_echo_win && phrase == "win",
            _ => *self == Self::Win,
        }
    }
}
