//! The flags that choose the snake's rules.

use std::path::Path;

use crate::cli::console::Console;
use crate::cli::input::ReadFlags;
use crate::cli::line::CommandLine;
use crate::cli::{Error, values};
use crate::grid::Heading;
use crate::problem::Problem;
use crate::snake::problem::{OuterWall, problem};
use crate::snake::{Hand, Maze, Snake};

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub struct SnakeFlags {
    /// The side on which the snake keeps the wall
    #[arg(long, default_value = "left", value_parser = values::one_of::<Hand>())]
    hand: Hand,
    /// The way that it faces at the start
    #[arg(long, default_value = "east", value_parser = values::one_of::<Heading>())]
    heading: Heading,
}

impl SnakeFlags {
    pub fn snake(&self) -> Snake {
        Snake::new(self.hand, self.heading)
    }

    /// The same, for a problem that programs are written for.
    pub fn to_set(&self, console: &mut Console) -> Snake {
        let snake = self.snake();
        if snake != Snake::default() && snake.is_like_standard() {
            console.note("a program for the standard rules is right under these too: at the promised wall its snake goes the same way");
        }
        snake
    }

    /// The puzzle as its statement has it.
    pub fn problem(&self, console: &mut Console) -> Problem {
        problem(self.to_set(console), OuterWall::Drawn)
    }

    /// A verb under the same rules.
    pub fn line(&self, verb: &str) -> CommandLine {
        let mut line = CommandLine::of("snake", verb);
        let usual = Snake::default();
        line.choice("--hand", self.hand, usual.hand).choice("--heading", self.heading, usual.heading);
        line
    }
}

/// Reads a maze, and holds it to the promise of this snake.
pub fn read_maze(
    read: &ReadFlags,
    snake: Snake,
    path: &Path,
    max_cells: usize,
    console: &mut Console,
) -> Result<Maze, Error> {
    read.map(path, &snake.legend(), max_cells, console).map(Maze::from_map)
}
