//! `judge`: tests someone's program.

use super::board::{BoardFlags, why_unwinnable};
use crate::cli::console::Console;
use crate::cli::judge::RunFlags;
use crate::cli::{Outcome, values};
use crate::golf::Passing;
use crate::grid::Pos;
use crate::judge::{Games, ROUNDS};
use crate::problem::Interactive;
use crate::robot::cases::RobotCases;

#[derive(clap::Args)]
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
        let cases = RobotCases::new(board, actions, self.allow_echo_win)?;
        self.special.map(|special| cases.referee(special)).transpose()?;
        if let Some(why) = why_unwinnable(&cases).filter(|_| self.special.is_none() && !self.allow_echo_win) {
            console.note(why);
        }
        let games = games(&cases, self.special, self.run.cases);
        let mut line = self.game.line("judge");
        line.value("--special", self.special).flag("--allow-echo-win", self.allow_echo_win);
        self.run.judge(&games, None, &|sitting| Ok(sitting.examine(&games, Passing::default())?.into()), line, console)
    }
}

pub(super) fn games(puzzle: &RobotCases, special: Option<Pos>, count: Option<usize>) -> Games<'_, RobotCases> {
    let (secrets, rounds) = special.map_or_else(|| (puzzle.secrets(), ROUNDS), |special| (vec![special], 1));
    Games { puzzle, count: count.unwrap_or(rounds * secrets.len()), secrets }
}
