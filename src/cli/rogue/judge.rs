//! `judge`: tests someone's program.

use super::flags::RuleFlags;
use crate::cli::console::Console;
use crate::cli::judge::BatchFlags;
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
    #[command(flatten)]
    rules: RuleFlags,
}

impl Judge {
    pub fn run(self, console: &mut Console) -> Outcome {
        let mut line = self.rules.line("judge");
        line.choice("--floor", FLOORS, self.floor);
        self.batch.run(&RogueCases { floor: self.floor, rules: self.rules.rules(console)? }, line, console)
    }
}
