//! `solve`: the answer, alone.

use std::path::PathBuf;

use crate::cli::console::{Console, JsonFlag};
use crate::cli::input::{NO_LIMIT, ReadFlags};
use crate::cli::{Outcome, Status};
use crate::rogue::{self, LEGEND};

#[derive(clap::Args)]
pub struct Solve {
    /// The dungeon's file, or - for standard input
    #[arg(default_value = "-")]
    map: PathBuf,
    #[command(flatten)]
    json: JsonFlag,
    #[command(flatten)]
    read: ReadFlags,
}

impl Solve {
    pub fn run(self, console: &mut Console) -> Outcome {
        let (solution, _) = self.read.with_source(
            &self.map,
            &LEGEND,
            NO_LIMIT,
            console,
            rogue::solve::solve_source,
            |(_, notes)| notes,
        )?;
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
