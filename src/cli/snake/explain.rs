//! `explain`: why the answer is what it is.

use std::path::PathBuf;

use serde::Serialize;

use super::flags::{SnakeFlags, read_maze};
use crate::cli::console::{Console, JsonFlag, Streamed};
use crate::cli::explain::{MOST_LINES, drawing, paragraph};
use crate::cli::input::ReadFlags;
use crate::cli::{Outcome, Status};
use crate::report::Position;
use crate::snake::words::{pocket_in_words, snake_in_words};
use crate::snake::{Explanation, Pocket, scene};
use crate::text::{count, grouped};

const MAX_CELLS: usize = 1 << 26;

#[derive(clap::Args)]
pub struct Explain {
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

impl Explain {
    pub fn run(self, console: &mut Console) -> Outcome {
        let snake = self.snake.snake();
        let maze = read_maze(&self.read, snake, &self.map, MAX_CELLS, console)?;
        let explanation = maze.explain(snake);
        let summary = snake_in_words(&explanation);
        let Explanation { length, head, bends, reachable, pockets } = explanation;
        if console.json {
            let pockets = pockets.into_iter().map(|Pocket { first, cells, sealed_by_step, sealed_at }| PocketJson {
                first: first.into(),
                cells,
                sealed_by_step,
                sealed_at: sealed_at.into(),
            });
            console.print_json(Json { length, head: head.into(), bends, reachable, pockets: Streamed::of(pockets) })?;
        } else {
            let drawing =
                drawing(&self.snake.line("show"), maze.map.grid.size(), || scene::solved(&maze, snake), console);
            console.print(&format!("{}\n{drawing}{}", paragraph("", &summary), listed(pockets)))?;
        }
        Ok(Status::Done)
    }
}

#[derive(Serialize)]
struct Json {
    length: usize,
    head: Position,
    bends: usize,
    reachable: usize,
    pockets: Streamed<'static, PocketJson>,
}

#[derive(Serialize)]
struct PocketJson {
    first: Position,
    cells: usize,
    sealed_by_step: usize,
    sealed_at: Position,
}

/// The largest pockets, in the order in which they are sealed.
fn listed(mut pockets: Vec<Pocket>) -> String {
    if pockets.is_empty() {
        return String::new();
    }
    let mut text = format!("\nIt misses {}:\n", count(pockets.len(), "pocket"));
    pockets.sort_by_key(|pocket| std::cmp::Reverse(pocket.cells));
    let smaller = pockets.split_off(MOST_LINES.min(pockets.len()));
    pockets.sort_by_key(|pocket| pocket.sealed_by_step);
    text.extend(pockets.iter().map(|pocket| format!("  {}\n", pocket_in_words(pocket))));
    if !smaller.is_empty() {
        text += &format!("  and {} more, no larger; --json lists them all\n", grouped(smaller.len()));
    }
    text
}
