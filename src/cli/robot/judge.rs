//! `judge`: tests someone's program.

use super::board::{BoardFlags, why_unwinnable};
use crate::cli::console::Console;
use crate::cli::judge::{RunFlags, Task};
use crate::cli::{Outcome, values};
use crate::grid::Pos;
use crate::judge::{Games, TestSet};
use crate::robot::game::{Game, secret};

#[derive(clap::Args)]
#[command(mut_arg("cases", |flag| flag.help("The number of games [default: ten for each special cell]")))]
// The games are the same under any seed.
#[command(mut_arg("seed", |flag| flag.hide(true)))]
pub struct Judge {
    /// Play one game with this special cell, and print its transcript
    #[arg(long, value_name = "ROW,COL", value_parser = values::position, help_heading = "Cases")]
    special: Option<Pos>,
    /// Count `echo win` as the last command as a win too
    #[arg(long, help_heading = "Rules")]
    allow_echo_win: bool,
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    game: BoardFlags,
}

impl Judge {
    pub fn run(self, console: &mut Console) -> Outcome {
        let (board, actions) = self.game.agreed(console)?;
        let game = Game::new(board, actions, self.allow_echo_win)?;
        self.special.map(|special| game.referee(special)).transpose()?;
        if let Some(why) = why_unwinnable(&game).filter(|_| self.special.is_none() && !self.allow_echo_win) {
            console.note(why);
        }
        let mut games = match self.special {
            Some(special) => Games::one_for_each(&game, vec![secret(special)]),
            None => Games::standard(&game),
        };
        games.count = self.run.cases.unwrap_or(games.count);
        let mut line = self.game.line("judge");
        line.value("--special", self.special).flag("--allow-echo-win", self.allow_echo_win);
        self.run.judge(&Task::new(TestSet::Games(&games), line), console)
    }
}
