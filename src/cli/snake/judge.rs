//! `judge`: tests someone's program.

use super::flags::SnakeFlags;
use crate::cli::console::Console;
use crate::cli::judge::BatchFlags;
use crate::cli::{Outcome, values};

const WALLS: &[(&str, bool)] = &[("drawn", true), ("implied", false)];

#[derive(clap::Args)]
pub struct Judge {
    /// Whether the mazes have an outer wall
    #[arg(long, default_value = "drawn", action = clap::ArgAction::Set, value_parser = values::one_of(WALLS))]
    walls: bool,
    #[command(flatten)]
    batch: BatchFlags,
    #[command(flatten)]
    snake: SnakeFlags,
}

impl Judge {
    pub fn run(self, console: &mut Console) -> Outcome {
        let mut line = self.snake.line("judge");
        line.choice("--walls", WALLS, self.walls);
        self.batch.run(&self.snake.cases(self.walls, console), line, console)
    }
}
