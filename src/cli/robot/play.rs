//! `play`: a person's game in the terminal.

use super::board::BoardFlags;
use crate::cli::console::Console;
use crate::cli::play::{play, require_terminal};
use crate::cli::{Outcome, values};
use crate::grid::Pos;
use crate::random::Random;
use crate::robot::game::Game;
use crate::robot::play::RobotGame;

#[derive(clap::Args)]
pub struct Play {
    /// The hidden cell, counted from 1 [default: a new one for each game]
    #[arg(long, value_name = "ROW,COL", value_parser = values::position)]
    special: Option<Pos>,
    /// The seed from which the hidden cells are drawn
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    game: BoardFlags,
}

impl Play {
    pub fn run(self, console: &mut Console) -> Outcome {
        require_terminal()?;
        let (board, actions) = self.game.planned(console)?;
        let game = Game::new(board, actions, false)?;
        self.special.map(|special| game.referee(special)).transpose()?;
        play(RobotGame::new(game, self.special, Random::new(values::seed_or_fresh(self.seed), 0)), console)
    }
}
