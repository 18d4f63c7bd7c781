//! `solve`: the answer, alone.

use std::path::PathBuf;

use serde::ser::{Error as _, SerializeSeq};
use serde::{Serialize, Serializer};

use super::flags::SnakeFlags;
use crate::cli::console::{Console, JsonFlag};
use crate::cli::input::{NO_LIMIT, ReadFlags};
use crate::cli::misreadings::{MAX_CELLS, MisreadFlag};
use crate::cli::{Outcome, Status};
use crate::problem::misreading::Reading;
use crate::report::Position;
use crate::snake::misread::catalogue;
use crate::snake::{self, LEGEND, Solution};

#[derive(clap::Args)]
pub struct Solve {
    /// The maze's file, or - for standard input
    #[arg(default_value = "-")]
    map: PathBuf,
    #[command(flatten)]
    misread: MisreadFlag,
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
        if let Some(reading) = self.misread.reading("snake", || catalogue(snake))? {
            let map = self.read.map(&self.map, &snake.legend(), MAX_CELLS, console)?.grid;
            let (answer, path) = (reading.outputs(&map).swap_remove(0), reading.path(&map));
            let json =
                Json { rows: Vec::from_iter(answer.lines()), length: path.len(), head: path[path.len() - 1].into() };
            return if console.json { console.print_json(json) } else { console.print(&answer) }.map(|()| Status::Done);
        }
        let (solution, _) = self.read.with_source(
            &self.map,
            &LEGEND,
            NO_LIMIT,
            console,
            |source, options| snake::solve::solve_source(source, options, snake),
            |(_, notes)| notes,
        )?;
        if console.json {
            console.print_json(Json { rows: Rows(&solution), length: solution.length, head: solution.head.into() })?;
        } else {
            console.write(|out| solution.write_to(out))?;
        }
        Ok(Status::Done)
    }
}

#[derive(Serialize)]
struct Json<R> {
    rows: R,
    length: usize,
    head: Position,
}

/// They are written as they are made, since they may be too many to hold.
struct Rows<'a>(&'a Solution);

impl Serialize for Rows<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut rows = serializer.serialize_seq(None)?;
        self.0.blocks(|block| {
            str::from_utf8(block).map_err(S::Error::custom)?.lines().try_for_each(|row| rows.serialize_element(row))
        })?;
        rows.end()
    }
}
