//! `gen`: a random dungeon.

use super::flags::RuleFlags;
use crate::cli::console::Console;
use crate::cli::generate::Terrain;
use crate::cli::{Error, Outcome, values};
use crate::rogue::generate::Recipe;

#[derive(clap::Args)]
pub struct Generate {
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
        let mut recipe = Recipe::usual(self.terrain.style, self.rules.rules(console)?);
        recipe.walls = self.terrain.walls.unwrap_or(recipe.walls);
        recipe.monsters = self.monsters.unwrap_or(recipe.monsters);
        recipe.gold = self.gold.unwrap_or(recipe.gold);
        if self.monsters.unwrap_or(0.0) + self.gold.unwrap_or(0.0) > 1.0 + f64::EPSILON {
            return Err(Error::new("--monsters and --gold together are more than all of the floor"));
        }
        self.terrain.print("2x1 or 1x2", console, |size, random| recipe.generate(size, random))
    }
}
