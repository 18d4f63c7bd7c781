//! `judge`: tests someone's program.

use super::flags::RuleFlags;
use crate::cli::console::Console;
use crate::cli::judge::{BatchFlags, Offer};
use crate::cli::{Outcome, values};
use crate::rogue::cases::Floor;
use crate::rogue::cases::RogueCases;

#[derive(clap::Args)]
pub struct Judge {
    /// The sign for floor in the entry's input [default: dot; for a function, the one that suits it]
    #[arg(long, value_parser = values::one_of::<Floor>(), help_heading = "Cases")]
    floor: Option<Floor>,
    #[command(flatten)]
    batch: BatchFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Judge {
    pub fn run(self, console: &mut Console) -> Outcome {
        let rules = self.rules.rules(console)?;
        let offers = [(b'.', "dot", "`.` for floor"), (b' ', "space", "spaces for floor")]
            .map(|(floor, name, words)| Offer { puzzle: RogueCases { floor, rules }, flag: ["--floor", name], words });
        self.batch.run(&offers, self.floor.map(|choice| choice as usize), self.rules.line("judge"), console)
    }
}
