//! `gen`: a random dungeon.

use super::flags::RuleFlags;
use crate::cli::console::Console;
use crate::cli::generate::Terrain;
use crate::cli::{Error, Outcome, values};
use crate::grid::Size;
use crate::rogue::generate::Recipe;
use crate::rogue::{Difficulty, Dungeon, PuzzleError};

#[derive(clap::Args)]
pub struct Generate {
    /// Make a puzzle to play, of up to 40x40 [default size: 8x6, 10x8 and 12x9]
    #[arg(long, value_parser = values::one_of::<Difficulty>(), conflicts_with_all = ["style", "walls", "monsters", "gold"])]
    difficulty: Option<Difficulty>,
    #[command(flatten)]
    terrain: Terrain,
    /// The share of the floor that gets a monster [default: 2%, and 0.5% in a maze; less with a sight over 1]
    #[arg(long, value_name = "SHARE", value_parser = values::share)]
    monsters: Option<f64>,
    /// The share of the floor that gets a piece of gold [default: 3%]
    #[arg(long, value_name = "SHARE", value_parser = values::share)]
    gold: Option<f64>,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Generate {
    pub fn run(self, console: &mut Console) -> Outcome {
        let rules = self.rules.rules(console)?;
        if let Some(difficulty) = self.difficulty {
            let Size { width, height } = self.terrain.size.unwrap_or(difficulty.usual_size());
            let puzzle = |seed| Ok(Dungeon::generate_puzzle(width, height, difficulty, rules, seed)?);
            return self.terrain.print_seeded(console, puzzle);
        }
        let mut recipe = Recipe::usual(self.terrain.style, rules);
        recipe.walls = self.terrain.walls.unwrap_or(recipe.walls);
        recipe.monsters = self.monsters.unwrap_or(recipe.monsters);
        recipe.gold = self.gold.unwrap_or(recipe.gold);
        if self.monsters.unwrap_or(0.0) + self.gold.unwrap_or(0.0) > 1.0 + f64::EPSILON {
            return Err(Error::new("--monsters and --gold together are more than all of the floor"));
        }
        self.terrain.print("2x1 or 1x2", console, |size, random| recipe.generate(size, random))
    }
}

impl From<PuzzleError> for Error {
    fn from(error: PuzzleError) -> Self {
        match error {
            PuzzleError::Rules => Self::with_help(error, "a puzzle needs a --sight of 1 or more, and --wake 2"),
            PuzzleError::NotFound => Self::with_help(error, "there may be none; try a larger --size, or less --sight"),
            PuzzleError::TooLarge => Self::new(error),
        }
    }
}
