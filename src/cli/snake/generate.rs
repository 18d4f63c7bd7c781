//! `gen`: a random maze.

use super::flags::SnakeFlags;
use crate::cli::Outcome;
use crate::cli::console::Console;
use crate::cli::generate::Terrain;
use crate::snake::generate::Recipe;

#[derive(clap::Args)]
pub struct Generate {
    #[command(flatten)]
    terrain: Terrain,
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
        self.terrain.print("4x3 or 3x4, or with --no-outer-wall 2x1 or 1x2", console, |size, random| {
            recipe.generate(size, random)
        })
    }
}
