use std::path::PathBuf;

use serde_json::json;

use super::{MOST_LINES, drawing, paragraph};
use crate::cli::console::{Console, JsonFlag};
use crate::cli::input::{ReadFlags, SnakeFlags};
use crate::cli::{Outcome, Status};
use crate::report::position;
use crate::snake::{Explanation, Pocket, scene};
use crate::text::{count, grouped};

const MAX_CELLS: usize = 1 << 26;

#[derive(clap::Args)]
pub(in crate::cli) struct Snake {
    /// The maze's file, or - for standard input
    #[arg(default_value = "-")]
    map: PathBuf,
    #[command(flatten)]
    snake: SnakeFlags,
    #[command(flatten)]
    json: JsonFlag,
    #[command(flatten)]
    read: ReadFlags,
}

impl Snake {
    pub fn run(self, console: &mut Console) -> Outcome {
        let (maze, snake) = (self.read.maze(&self.map, MAX_CELLS, console)?, self.snake.snake());
        let Explanation { length, head, bends, reachable, pockets } = maze.explain(snake);
        if console.json {
            let object = json!({ "length": length, "head": position(head), "bends": bends, "reachable": reachable });
            console.print_json_with(object, "pockets", |out| {
                out.write_all(b"[")?;
                for (nth, &Pocket { first, cells, sealed_by_step, sealed_at }) in pockets.iter().enumerate() {
                    let pocket = json!({ "first": position(first), "cells": cells, "sealed_by_step": sealed_by_step, "sealed_at": position(sealed_at) });
                    write!(out, "{}{pocket}", if nth > 0 { "," } else { "" })?;
                }
                out.write_all(b"]")
            })?;
        } else {
            let summary = format!(
                "The snake is {} long, has {}, and is stuck at {head}. It fills {}% of the {} that it could reach.",
                count(length, "cell"),
                count(bends, "bend"),
                (length as u64 * 1000 / reachable as u64) as f64 / 10.0,
                count(reachable, "floor cell")
            );
            let drawing = drawing("snake", maze.map.grid.size(), || scene::solved(&maze, snake), console);
            console.print(&format!("{}\n{drawing}{}", paragraph("", &summary), listed(pockets)))?;
        }
        Ok(Status::Done)
    }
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
    for Pocket { first, cells, sealed_by_step, sealed_at } in pockets {
        text += &format!(
            "  {} at {first}, sealed off by step {}, which leaves {sealed_at}\n",
            count(cells, "cell"),
            grouped(sealed_by_step)
        );
    }
    if !smaller.is_empty() {
        text += &format!("  and {} more, no larger; --json lists them all\n", grouped(smaller.len()));
    }
    text
}
