//! `judge`: tests someone's program.

use super::flags::SnakeFlags;
use crate::cli::console::Console;
use crate::cli::judge::MapFlags;
use crate::cli::{Outcome, values};
use crate::snake::problem::{OuterWall, problem};

#[derive(clap::Args)]
pub struct Judge {
    /// Whether the mazes have an outer wall [default: drawn; for a function, what suits it]
    #[arg(long, value_parser = values::one_of::<OuterWall>(), help_heading = "Cases")]
    walls: Option<OuterWall>,
    #[command(flatten)]
    maps: MapFlags,
    #[command(flatten)]
    snake: SnakeFlags,
}

impl Judge {
    pub fn run(self, console: &mut Console) -> Outcome {
        let (snake, line) = (self.snake.to_set(console), self.snake.line("judge"));
        self.maps.run(|walls| problem(snake, walls), ("--walls", self.walls), &snake.legend(), line, console)
    }
}
