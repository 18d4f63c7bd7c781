//! `show`: a scene in the terminal, or in a file.

use std::path::PathBuf;

use super::board::BoardFlags;
use crate::cli::console::Console;
use crate::cli::input::{read_text, refuse_two_on_stdin};
use crate::cli::show::Target;
use crate::cli::{Outcome, values};
use crate::grid::Pos;
use crate::robot::game::Game;
use crate::robot::scene;

#[derive(clap::Args)]
pub struct Show {
    /// The hidden cell, counted from 1 [default: the sample's, east of the start]
    #[arg(long, value_name = "ROW,COL", value_parser = values::position)]
    special: Option<Pos>,
    /// Replay these commands, one to a line, or - for standard input [default: gridwalk's own game]
    #[arg(long, value_name = "FILE", conflicts_with = "unsolved")]
    commands: Option<PathBuf>,
    /// Count `echo win` as the last command as a win too
    #[arg(long)]
    allow_echo_win: bool,
    #[command(flatten)]
    target: Target,
    #[command(flatten)]
    game: BoardFlags,
}

impl Show {
    pub fn run(self, console: &mut Console) -> Outcome {
        self.commands
            .iter()
            .zip(&self.game.board)
            .try_for_each(|(commands, board)| refuse_two_on_stdin(commands, board))?;
        let destination = self.target.check(console)?;
        let (board, actions) = self.game.planned(console)?;
        let game = Game::new(board, actions, self.allow_echo_win)?;
        let special = self.special.unwrap_or_else(|| game.sample_special());
        game.referee(special)?;
        let lines = match &self.commands {
            Some(path) => read_text(path, "a game's commands", 1 << 22, console)?
                .lines()
                .take(actions + 1)
                .map(String::from)
                .collect(),
            None => game.own_lines(special),
        };
        destination.draw(self.game.board.as_deref(), game.board().map.grid.size(), console, || {
            match self.target.unsolved {
                true => scene::unsolved(game.board(), actions),
                false => scene::game(game.referee_of_known(special), &lines, true),
            }
        })
    }
}
