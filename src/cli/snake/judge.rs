//! `judge`: tests someone's program.

use crate::cli::console::Console;
use crate::cli::judge::BatchFlags;
use crate::cli::line::CommandLine;
use crate::cli::{Outcome, values};
use crate::snake::cases::SnakeCases;

const WALLS: &[(&str, bool)] = &[("drawn", true), ("implied", false)];

#[derive(clap::Args)]
pub struct Judge {
    /// Whether the mazes have an outer wall
    #[arg(long, default_value = "drawn", action = clap::ArgAction::Set, value_parser = values::one_of(WALLS))]
    walls: bool,
    #[command(flatten)]
    batch: BatchFlags,
}

impl Judge {
    pub fn run(self, console: &mut Console) -> Outcome {
        let mut line = CommandLine::of("snake", "judge");
        line.choice("--walls", WALLS, self.walls);
        self.batch.run(&SnakeCases { outer_wall: self.walls }, line, console)
    }
}
