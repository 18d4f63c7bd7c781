//! `solve`: plays the game.

use std::io::IsTerminal;

use super::board::BoardFlags;
use crate::cli::console::Console;
use crate::cli::input::read_line;
use crate::cli::{Error, Outcome, Status};
use crate::robot::Reply;

#[derive(clap::Args)]
pub struct Solve {
    #[command(flatten)]
    game: BoardFlags,
}

impl Solve {
    pub fn run(self, console: &mut Console) -> Outcome {
        let (board, actions) = self.game.agreed_for_stdin(console)?;
        let mut player = board.solve(actions)?;
        if std::io::stdin().is_terminal() {
            console
                .say("You are the robot: answer a move with moved, bump, found or win, and an echo with its phrase.");
        }
        let mut action = 0;
        while let Some(command) = player.command() {
            action += 1;
            let mut is_heard = false;
            console.write(|out| writeln!(out, "{command}").and_then(|()| out.flush()).map(|()| is_heard = true))?;
            match if is_heard { read_line()? } else { break } {
                // The last reply need not come, and may say that the game is lost.
                None if action == actions => break,
                Some(reply) if action == actions && reply.trim_end_matches('\r') == Reply::Moved.to_string() => break,
                None => {
                    return Err(Error::new(format!(
                        "the input ended before the reply to action {action} of {actions}, `{command}`"
                    )));
                }
                Some(reply) => player.hear(&reply).map_err(Error::new)?,
            }
        }
        Ok(Status::Done)
    }
}
