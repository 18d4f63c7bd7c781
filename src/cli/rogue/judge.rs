//! `judge`: tests someone's program.

use super::flags::RuleFlags;
use crate::cli::console::Console;
use crate::cli::judge::MapFlags;
use crate::cli::{Outcome, values};
use crate::rogue::problem::{Floor, problem};

#[derive(clap::Args)]
pub struct Judge {
    /// The sign for floor in the entry's input [default: dot; for a function, the one that suits it]
    #[arg(long, value_parser = values::one_of::<Floor>(), help_heading = "Cases")]
    floor: Option<Floor>,
    #[command(flatten)]
    maps: MapFlags,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Judge {
    pub fn run(self, console: &mut Console) -> Outcome {
        let rules = self.rules.rules(console)?;
        let line = self.rules.line("judge");
        self.maps.run(|floor| problem(rules, floor), ("--floor", self.floor), &rules.legend(), line, console)
    }
}
