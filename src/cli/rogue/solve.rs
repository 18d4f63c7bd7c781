//! `solve`: the answer, alone.

use std::path::PathBuf;

use super::flags::{DungeonFlags, read_dungeon};
use crate::cli::console::{Console, JsonFlag};
use crate::cli::input::NO_LIMIT;
use crate::cli::misreadings::{MAX_CELLS, MisreadFlag};
use crate::cli::{Outcome, Status};
use crate::problem::misreading::Reading;
use crate::read::{MapSource, ReadOptions};
use crate::rogue::LEGEND;
use crate::rogue::misread::catalogue;
use crate::rogue::solve::solve_source;

#[derive(clap::Args)]
pub struct Solve {
    /// The dungeon's file, or - for standard input
    #[arg(default_value = "-")]
    map: PathBuf,
    #[command(flatten)]
    misread: MisreadFlag,
    #[command(flatten)]
    json: JsonFlag,
    #[command(flatten)]
    dungeon: DungeonFlags,
}

impl Solve {
    pub fn run(self, console: &mut Console) -> Outcome {
        let rules = self.dungeon.rules.rules(console)?;
        let (answer, total_gold) = match self.misread.reading("rogue", || catalogue(rules))? {
            Some(reading) => {
                let dungeon = read_dungeon(&self.dungeon.read, rules, &self.map, MAX_CELLS, console)?;
                (reading.outputs(&dungeon.map.grid).swap_remove(0), dungeon.pieces().count())
            }
            None => {
                let solve = |source: &MapSource, options: &ReadOptions| solve_source(source, options, rules);
                let (solution, _) =
                    self.dungeon.read.with_source(&self.map, &LEGEND, NO_LIMIT, console, solve, |(_, notes)| notes)?;
                (format!("{}\n", solution.gold), solution.total_gold)
            }
        };
        if console.json {
            console.print_json(Json { gold: answer.trim_end().parse().unwrap_or(0), total_gold })?;
        } else {
            console.write(|out| out.write_all(answer.as_bytes()))?;
        }
        Ok(Status::Done)
    }
}

#[derive(serde::Serialize)]
struct Json {
    gold: usize,
    total_gold: usize,
}
