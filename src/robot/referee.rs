//! The robot's side of a game, and the verdict.

use super::board::check_actions;
use super::protocol::without_cr;
use super::{Board, Command, Reply, SetupError};
use crate::Note;
use crate::grid::Pos;
use crate::text::{count, quoted};

/// Why a game is lost.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Mistake {
    /// A line is not a command.
    #[error("action {action}: {} is not a command: {reason}", if .line.is_empty() { "an empty line".into() } else { quoted(.line) })]
    #[non_exhaustive]
    NotACommand {
        /// The action, from 1.
        action: usize,
        /// What the player said.
        line: String,
        /// What is wrong with it.
        reason: String,
    },
    /// The player stopped early.
    #[error("the player stopped after {} of {actions}", count(*.given, "command"))]
    #[non_exhaustive]
    TooFew {
        /// The commands that it gave.
        given: usize,
        /// The commands that the game has.
        actions: usize,
    },
    /// The player went on after the last action.
    #[error("the game has {}, but the player went on with {}", count(*.actions, "action"), if .line.is_empty() { "an empty line".into() } else { quoted(.line) })]
    #[non_exhaustive]
    TooMany {
        /// The commands that the game has.
        actions: usize,
        /// The line after them.
        line: String,
    },
    /// The last command was `echo win`, which makes the robot print the word but is no move onto the special cell.
    #[error("the last action made the robot say `win` by `echo`; only a move onto the special cell wins")]
    #[non_exhaustive]
    EchoedWin,
    /// The last action was not a move onto the special cell.
    #[error("the last action {}; {}", last_action(.reply, *.end), history(*.special, *.found))]
    #[non_exhaustive]
    Missed {
        /// The special cell.
        special: Pos,
        /// The reply to the last action.
        reply: Reply,
        /// Where the robot stands in the end.
        end: Pos,
        /// The action on which it first entered the special cell, if it did.
        found: Option<usize>,
    },
}

fn last_action(reply: &Reply, end: Pos) -> String {
    match reply {
        Reply::Echo(_) => format!("was an echo, with the robot at {end}, not a move"),
        Reply::Bump => format!("bumped into a barrier, with the robot at {end}"),
        _ => format!("moved the robot to {end}"),
    }
}

fn history(special: Pos, found: Option<usize>) -> String {
    match found {
        Some(action) => format!("it had to step onto the special cell, {special}, which it found on action {action}"),
        None => format!("it never entered the special cell, {special}"),
    }
}

/// Plays the robot: replies to each line, and says in the end whether the player won.
#[derive(Clone, Debug)]
pub struct Referee<'a> {
    board: &'a Board,
    special: Pos,
    actions: usize,
    allow_echo_win: bool,
    at: Pos,
    taken: usize,
    found: Option<usize>,
    last: Option<Reply>,
    /// A mistake that ended the game early.
    foul: Option<Mistake>,
    notes: Vec<Note>,
}

impl<'a> Referee<'a> {
    /// A game of `actions` commands.
    ///
    /// # Errors
    /// If the robot cannot reach `special`, or `actions` is 0 or over 100,000.
    pub fn new(board: &'a Board, special: Pos, actions: usize) -> Result<Self, SetupError> {
        check_actions(actions)?;
        if board.flooded().get(special) != Some(true) {
            return Err(SetupError::Special(special));
        }
        let (at, notes) = (board.start(), Vec::new());
        Ok(Self {
            board,
            special,
            actions,
            allow_echo_win: false,
            at,
            taken: 0,
            found: None,
            last: None,
            foul: None,
            notes,
        })
    }

    /// Counts `echo win` as the last command as a win too. The statement can be read either way.
    #[must_use]
    pub fn allow_echo_win(mut self, allow: bool) -> Self {
        self.allow_echo_win = allow;
        self
    }

    /// Replies to one line, given without its LF.
    ///
    /// # Errors
    /// If the line is no command, or one too many. That loses the game, and every later call gives the same error.
    pub fn reply(&mut self, line: &str) -> Result<Reply, Mistake> {
        if let Some(foul) = &self.foul {
            return Err(foul.clone());
        }
        let command = self.parse(without_cr(line)).inspect_err(|foul| self.foul = Some(foul.clone()))?;
        self.taken += 1;
        let reply;
        (reply, self.at) = self.board.act(self.at, &command, Some(self.special), self.is_over());
        if reply == Reply::Found {
            self.found.get_or_insert(self.taken);
        }
        Ok(self.last.insert(reply).clone())
    }

    fn parse(&mut self, line: &str) -> Result<Command, Mistake> {
        if self.is_over() {
            return Err(Mistake::TooMany { actions: self.actions, line: line.into() });
        }
        let action = self.taken + 1;
        let (command, liberty) =
            Command::parse(line).map_err(|reason| Mistake::NotACommand { action, line: line.into(), reason })?;
        if let Some(liberty) =
            liberty.filter(|liberty| !self.notes.iter().any(|note| note.to_string().contains(liberty)))
        {
            self.notes.push(Note::unplaced(format!("action {action}: {liberty}; the statement does not grant that")));
        }
        Ok(command)
    }

    /// The verdict, if the player says no more.
    ///
    /// # Errors
    /// If the game is lost.
    pub fn check(&self) -> Result<(), Mistake> {
        match (&self.foul, self.last.as_ref().filter(|_| self.is_over())) {
            (Some(foul), _) => Err(foul.clone()),
            (_, None) => Err(Mistake::TooFew { given: self.taken, actions: self.actions }),
            (_, Some(reply)) if reply.wins(self.allow_echo_win) => Ok(()),
            (_, Some(reply)) if reply.wins(true) => Err(Mistake::EchoedWin),
            (_, Some(reply)) => {
                Err(Mistake::Missed { special: self.special, reply: reply.clone(), end: self.at, found: self.found })
            }
        }
    }

    /// Whether all the actions have been taken.
    pub fn is_over(&self) -> bool {
        self.taken == self.actions
    }

    /// The board, the special cell and the number of actions.
    #[cfg(feature = "core")]
    pub(crate) fn setup(&self) -> (&'a Board, Pos, usize) {
        (self.board, self.special, self.actions)
    }

    /// Where the robot stands.
    pub fn pos(&self) -> Pos {
        self.at
    }

    /// The liberties that were let pass, each kind once: a bare `echo`, and spaces after a move.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }
}
