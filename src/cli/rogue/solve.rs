//! `solve`: the answer, alone.

use std::path::PathBuf;

use super::flags::DungeonFlags;
use crate::cli::console::{Console, JsonFlag};
use crate::cli::input::NO_LIMIT;
use crate::cli::{Outcome, Status};
use crate::read::{ReadOptions, Source};
use crate::rogue::LEGEND;
use crate::rogue::solve::solve_source;

#[derive(clap::Args)]
pub struct Solve {
    /// The dungeon's file, or - for standard input
    #[arg(default_value = "-")]
    map: PathBuf,
    #[command(flatten)]
    json: JsonFlag,
    #[command(flatten)]
    dungeon: DungeonFlags,
}

impl Solve {
    pub fn run(self, console: &mut Console) -> Outcome {
        let rules = self.dungeon.rules.rules(console)?;
        let solve = |source: &Source, options: &ReadOptions| solve_source(source, options, rules);
        let (solution, _) =
            self.dungeon.read.with_source(&self.map, &LEGEND, NO_LIMIT, console, solve, |(_, notes)| notes)?;
        if console.json {
            console.print_json(Json { gold: solution.gold, total_gold: solution.total_gold })?;
        } else {
            console.write(|out| writeln!(out, "{}", solution.gold))?;
        }
        Ok(Status::Done)
    }
}

#[derive(serde::Serialize)]
struct Json {
    gold: usize,
    total_gold: usize,
}
