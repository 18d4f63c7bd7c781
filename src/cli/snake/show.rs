//! `show`: a scene in the terminal, or in a file.

use std::path::PathBuf;

use super::flags::{SnakeFlags, read_maze};
use crate::cli::Outcome;
use crate::cli::console::Console;
use crate::cli::input::ReadFlags;
use crate::cli::show::{MAX_CELLS, Target};
use crate::snake;

#[derive(clap::Args)]
pub struct Show {
    /// The maze's file, or - for standard input
    #[arg(default_value = "-")]
    map: PathBuf,
    #[command(flatten)]
    target: Target,
    #[command(flatten)]
    snake: SnakeFlags,
    #[command(flatten)]
    read: ReadFlags,
}

impl Show {
    pub fn run(self, console: &mut Console) -> Outcome {
        let destination = self.target.check(console)?;
        let maze = read_maze(&self.read, self.snake.snake(), &self.map, MAX_CELLS, console)?;
        let scene = if self.target.unsolved { snake::scene::unsolved } else { snake::scene::solved };
        destination.draw(Some(&self.map), maze.map.grid.size(), console, || scene(&maze, self.snake.snake()))
    }
}
