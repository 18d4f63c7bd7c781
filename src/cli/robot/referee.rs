//! `referee`: the robot's side of a game, on standard input and output.

use std::io::IsTerminal;

use super::board::BoardFlags;
use crate::cli::console::Console;
use crate::cli::input::read_line;
use crate::cli::{Outcome, Status, values};
use crate::grid::Pos;
use crate::problem::interactive::Dialogue;
use crate::robot::game::Game;

#[derive(clap::Args)]
pub struct Referee {
    /// The hidden cell, counted from 1
    #[arg(long, value_name = "ROW,COL", value_parser = values::position)]
    special: Pos,
    /// Count `echo win` as the last command as a win too
    #[arg(long)]
    allow_echo_win: bool,
    #[command(flatten)]
    game: BoardFlags,
}

impl Referee {
    pub fn run(self, console: &mut Console) -> Outcome {
        let (board, actions) = self.game.agreed_for_stdin(console)?;
        let game = Game::new(board, actions, self.allow_echo_win)?;
        let mut referee = game.referee(self.special)?;
        let is_person = std::io::stdin().is_terminal();
        if is_person {
            console.say(format!(
                "Type {actions} commands, one to a line: `move north` (or east, south, west), or `echo PHRASE`."
            ));
        }
        // A program is heard to the end of its output, since one more line would lose. A person is not kept waiting.
        while !(is_person && referee.is_over())
            && let Some(line) = read_line()?
            && let Ok(reply) = referee.reply(&line)
        {
            console.write(|out| writeln!(out, "{reply}"))?;
        }
        referee.notes().iter().for_each(|note| console.note(note.to_string()));
        let verdict = referee.verdict();
        console.say(match &verdict {
            Ok(()) if !self.allow_echo_win => {
                format!("won: action {actions} moved the robot onto the special cell, {}", self.special)
            }
            Ok(()) => format!("won: the robot said `win` on action {actions}"),
            Err(reason) => match referee.flag_advice() {
                Some(advice) => format!("lost: {reason} ({advice})"),
                None => format!("lost: {reason}"),
            },
        });
        Ok(Status::of(verdict.is_ok()))
    }
}
