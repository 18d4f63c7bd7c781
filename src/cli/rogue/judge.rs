//! `judge`: tests someone's program.

use crate::cli::console::Console;
use crate::cli::judge::BatchFlags;
use crate::cli::line::CommandLine;
use crate::cli::{Outcome, values};
use crate::rogue::cases::RogueCases;

const FLOORS: &[(&str, u8)] = &[("dot", b'.'), ("space", b' ')];

#[derive(clap::Args)]
pub struct Judge {
    /// The sign for floor in the entry's input
    #[arg(long, default_value = "dot", value_parser = values::one_of(FLOORS))]
    floor: u8,
    #[command(flatten)]
    batch: BatchFlags,
}

impl Judge {
    pub fn run(self, console: &mut Console) -> Outcome {
        let mut line = CommandLine::of("rogue", "judge");
        line.choice("--floor", FLOORS, self.floor);
        self.batch.run(&RogueCases { floor: self.floor }, line, console)
    }
}
