//! `solve`: the answer, alone.

use std::path::PathBuf;

use serde::ser::{Error as _, SerializeSeq};
use serde::{Serialize, Serializer};

use super::flags::SnakeFlags;
use crate::cli::console::{Console, JsonFlag};
use crate::cli::input::{NO_LIMIT, ReadFlags};
use crate::cli::{Outcome, Status};
use crate::report::Position;
use crate::snake::{self, LEGEND, Solution};

#[derive(clap::Args)]
pub struct Solve {
    /// The maze's file, or - for standard input
    #[arg(default_value = "-")]
    map: PathBuf,
    #[command(flatten)]
    json: JsonFlag,
    #[command(flatten)]
    snake: SnakeFlags,
    #[command(flatten)]
    read: ReadFlags,
}

impl Solve {
    pub fn run(self, console: &mut Console) -> Outcome {
        let snake = self.snake.snake();
        let (solution, _) = self.read.with_source(
            &self.map,
            &LEGEND,
            NO_LIMIT,
            console,
            |source, options| snake::solve::solve_source(source, options, snake),
            |(_, notes)| notes,
        )?;
        if console.json {
            console.print_json(Json { rows: &solution, length: solution.length, head: solution.head.into() })?;
        } else {
            console.write(|out| solution.write_to(out))?;
        }
        Ok(Status::Done)
    }
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(serialize_with = "rows")]
    rows: &'a Solution,
    length: usize,
    head: Position,
}

fn rows<S: Serializer>(solution: &Solution, serializer: S) -> Result<S::Ok, S::Error> {
    let mut rows = serializer.serialize_seq(None)?;
    solution.blocks(|block| {
        str::from_utf8(block).map_err(S::Error::custom)?.lines().try_for_each(|row| rows.serialize_element(row))
    })?;
    rows.end()
}
