//! The player's side of a game. It sees replies only, never the special cell.

use std::collections::HashSet;

use super::plan::wait;
use super::protocol::without_cr;
use super::{Board, Command, Plan, Reply, SetupError};
use crate::grid::{Heading, Pos};
use crate::text::quoted;

/// A reply to a move that cannot happen on this board, after the replies before it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("action {action}: the reply to `{command}` cannot be {}, only {}", quoted(.reply), either(.possible))]
#[non_exhaustive]
pub struct ReplyError {
    /// The action, from 1.
    pub action: usize,
    /// What the player said.
    pub command: Command,
    /// What it heard.
    pub reply: String,
    /// The replies that were possible.
    pub possible: Vec<Reply>,
}

fn either(replies: &[Reply]) -> String {
    replies.iter().map(|reply| format!("`{reply}`")).collect::<Vec<_>>().join(" or ")
}

/// Follows a [`Plan`] until it hears `found`; then it steps off at once, waits, and steps back on the last action.
#[derive(Clone, Debug)]
pub struct Player<'a> {
    board: &'a Board,
    commands: Vec<Command>,
    taken: usize,
    at: Pos,
    /// The cells that may still be the special one.
    suspects: HashSet<Pos>,
    found: bool,
}

impl Board {
    /// A player for a game of `actions` commands, which wins whenever its [`Plan`] says so.
    ///
    /// # Errors
    /// If `actions` is 0 or over 100,000.
    pub fn solve(&self, actions: usize) -> Result<Player<'_>, SetupError> {
        Ok(Player::new(self, &self.plan(actions)?))
    }
}

impl<'a> Player<'a> {
    pub(crate) fn new(board: &'a Board, plan: &Plan) -> Self {
        let suspects = board.reachable().into_iter().collect();
        Self { board, commands: plan.commands.clone(), taken: 0, at: board.start(), suspects, found: false }
    }

    /// What to say next; nothing once the game is over. It stays the same until a reply is heard.
    pub fn command(&self) -> Option<Command> {
        self.commands.get(self.taken).cloned()
    }

    /// Takes in the reply to the current command, given without its LF. The reply to an `echo` is not looked at.
    ///
    /// # Errors
    /// If the reply to a move cannot happen. The player then stays as it was.
    pub fn hear(&mut self, reply: &str) -> Result<(), ReplyError> {
        let Some(command) = self.command() else { return Ok(()) };
        let action = self.taken + 1;
        if let Command::Move(heading) = command {
            let to = self.at.toward(heading);
            let here = self.suspects.contains(&to).then_some(Some(to));
            let elsewhere = (self.suspects.len() > usize::from(here.is_some())).then_some(None);
            let outcome = |special| self.board.act(self.at, &command, special, action == self.commands.len());
            let outcomes: Vec<(Reply, Pos)> = elsewhere.into_iter().chain(here).map(outcome).collect();
            let reply = without_cr(reply);
            let Some((heard, at)) = outcomes.iter().find(|(possible, _)| possible.to_string() == reply) else {
                let possible = outcomes.into_iter().map(|(reply, _)| reply).collect();
                return Err(ReplyError { action, command, reply: reply.into(), possible });
            };
            self.at = *at;
            if *heard == Reply::Moved {
                self.suspects.remove(at);
            } else if *heard == Reply::Found && !std::mem::replace(&mut self.found, true) {
                self.suspects = HashSet::from([to]);
                self.plan_return(heading);
            }
        }
        self.taken = action;
        Ok(())
    }

    /// Replaces the commands after the one that found the cell. With one action left, nothing wins.
    fn plan_return(&mut self, entered: Heading) {
        let rest = &mut self.commands[self.taken + 1..];
        rest.fill(wait());
        if let [off, .., back] = rest {
            (*off, *back) = (Command::Move(entered.back()), Command::Move(entered));
        }
    }
}
