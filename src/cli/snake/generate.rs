//! `gen`: a random maze.

use super::flags::SnakeFlags;
use crate::cli::console::Console;
use crate::cli::generate::Terrain;
use crate::cli::{Outcome, values};
use crate::snake::generate::Recipe;

#[derive(clap::Args)]
pub struct Generate {
    #[command(flatten)]
    terrain: Terrain,
    /// Add walls until the snake fills at least this much of the floor, as in 80
    #[arg(long, value_name = "PERCENT", value_parser = values::percent)]
    fill: Option<f64>,
    /// Leave the outer wall implied
    #[arg(long)]
    no_outer_wall: bool,
    #[command(flatten)]
    snake: SnakeFlags,
}

impl Generate {
    pub fn run(self, console: &mut Console) -> Outcome {
        let mut recipe = Recipe::usual(self.terrain.style, !self.no_outer_wall, self.snake.snake());
        recipe.walls = self.terrain.walls.unwrap_or(recipe.walls);
        recipe.fill = self.fill.unwrap_or(recipe.fill);
        self.terrain.print("4x3 or 3x4, or with --no-outer-wall 2x1 or 1x2", console, |size, random| {
            recipe.generate(size, random)
        })
    }
}
