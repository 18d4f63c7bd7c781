//! `judge`: tests someone's program.

mod batch;
mod folder;
mod run;

use clap::error::{ContextKind, ErrorKind};

use self::batch::BatchFlags;
use self::run::RunFlags;
use super::console::Console;
use super::input::BoardFlags;
use super::{Error, Outcome, values};
use crate::grid::Pos;
use crate::judge::{Evidence, judge_games};
use crate::puzzle::Interactive;
use crate::robot::cases::RobotCases;
use crate::rogue::cases::RogueCases;
use crate::snake::cases::SnakeCases;

/// How often each special cell is played, to catch players that rely on luck.
const ROUNDS: usize = 10;

/// A better error, if the word that was not expected looks like the program to judge.
pub(super) fn missing_dashes(error: &clap::Error) -> Option<Error> {
    let word = error.get(ContextKind::InvalidArg)?.to_string();
    let is_judging = std::env::args_os().nth(2).is_some_and(|verb| verb == "judge");
    (is_judging && error.kind() == ErrorKind::UnknownArgument && !word.starts_with('-')).then(|| {
        let help = "put `--` before the program, as in `-- python3 entry.py`";
        Error::with_help(format!("unexpected argument {}", crate::text::quoted(&word)), help)
    })
}

#[derive(clap::Args)]
pub(super) struct Rogue {
    /// The sign for floor in the entry's input
    #[arg(long, default_value = "dot", value_parser = values::one_of(&[("dot", b'.'), ("space", b' ')]))]
    floor: u8,
    #[command(flatten)]
    batch: BatchFlags,
}

impl Rogue {
    pub fn run(self, console: &mut Console) -> Outcome {
        self.batch.run(&RogueCases { floor: self.floor }, console)
    }
}

#[derive(clap::Args)]
pub(super) struct Snake {
    /// Whether the mazes have an outer wall
    #[arg(long, default_value = "drawn", action = clap::ArgAction::Set, value_parser = values::one_of(&[("drawn", true), ("implied", false)]))]
    walls: bool,
    #[command(flatten)]
    batch: BatchFlags,
}

impl Snake {
    pub fn run(self, console: &mut Console) -> Outcome {
        self.batch.run(&SnakeCases { outer_wall: self.walls }, console)
    }
}

#[derive(clap::Args)]
#[command(mut_arg("command", |command| command.required(true)))]
pub(super) struct Robot {
    /// Play one game with this special cell, and print its transcript
    #[arg(long, value_name = "ROW,COL", value_parser = values::position)]
    special: Option<Pos>,
    /// Count `echo win` as the last command as a win too
    #[arg(long)]
    allow_echo_win: bool,
    #[command(flatten)]
    run: RunFlags,
    #[command(flatten)]
    game: BoardFlags,
}

impl Robot {
    pub fn run(self, console: &mut Console) -> Outcome {
        let (board, actions) = self.game.agreed(console)?;
        let cases = RobotCases::new(board, actions, self.allow_echo_win)?;
        self.special.map(|special| cases.referee(special)).transpose()?;
        let (secrets, rounds) = self.special.map_or_else(|| (cases.secrets(), ROUNDS), |special| (vec![special], 1));
        let games = self.run.cases.unwrap_or(rounds * secrets.len());
        let draw = |evidence: &Evidence| match evidence {
            Evidence::Game { secret, transcript } => {
                let lines: Vec<String> = transcript.iter().map(|(line, _)| line.clone()).collect();
                vec![
                    ("Expected: one way to win", cases.replay(*secret, &cases.own_lines(*secret))),
                    ("Got", cases.replay(*secret, &lines)),
                ]
            }
            Evidence::Answer { .. } => Vec::new(),
        };
        self.run.judge(games, None, console, |judge| judge_games(judge, &cases, &secrets, games), &draw)
    }
}
