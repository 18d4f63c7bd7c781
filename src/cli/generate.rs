//! `gen`: a random map.

use std::io::{BufWriter, Write};

use super::console::Console;
use super::{Error, Outcome, Status, values};
use crate::grid::{Grid, Size};
use crate::puzzle::terrain::Style;
use crate::random::Random;
use crate::text::grouped;
use crate::{rogue, snake};

const MAX_CELLS: usize = 1 << 28;

pub(super) const STYLES: &[(&str, Style)] = &[
    ("open", Style::Open),
    ("noise", Style::Noise),
    ("cave", Style::Cave),
    ("maze", Style::Maze),
    ("rooms", Style::Rooms),
];

#[derive(clap::Args)]
struct Terrain {
    /// The size, with any outer wall; up to 268,435,456 cells (16384x16384)
    #[arg(long, value_name = "WxH", default_value = "39x17", value_parser = values::size)]
    size: Size,
    /// The same seed gives the same map, within one release [default: a fresh one, printed on standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How the walls are laid out
    #[arg(long, value_name = "NAME", default_value = "cave", value_parser = values::one_of(STYLES))]
    style: Style,
    /// How much wall, as 0.3 or 30%: of the cells in open and noise, before smoothing in cave, of a perfect maze's
    /// walls in maze, and of the rock around each room in rooms [default: what suits the style]
    #[arg(long, value_name = "SHARE", value_parser = values::share)]
    walls: Option<f64>,
}

impl Terrain {
    fn print(
        &self,
        smallest: &str,
        console: &Console,
        generate: impl FnOnce(Size, &mut Random) -> Option<Grid<u8>>,
    ) -> Outcome {
        let size = self.size;
        if size.cells() > MAX_CELLS {
            return Err(Error::new(format!("that size is too large: gen makes up to {} cells", grouped(MAX_CELLS))));
        }
        // Better a refusal now than an abort in the middle.
        if Vec::<u8>::new().try_reserve_exact(4 * size.cells()).is_err() {
            return Err(Error::new(format!("{size} is too large for the memory that is free")));
        }
        let seed = values::seed_or_fresh(self.seed);
        let map = generate(size, &mut Random::new(seed, 0)).ok_or_else(|| {
            Error::with_help(format!("{size} leaves no room for a step"), format!("the smallest size is {smallest}"))
        })?;
        if self.seed.is_none() {
            console.say(format!("seed {seed}"));
        }
        console.write(|out| {
            let mut out = BufWriter::with_capacity(1 << 16, out);
            write!(out, "{map}").and_then(|()| out.flush())
        })?;
        Ok(Status::Done)
    }
}

#[derive(clap::Args)]
pub(super) struct Rogue {
    #[command(flatten)]
    terrain: Terrain,
    /// The share of the floor that gets a monster [default: 2%, and 0.5% in a maze]
    #[arg(long, value_name = "SHARE", value_parser = values::share)]
    monsters: Option<f64>,
    /// The share of the floor that gets a piece of gold [default: 3%]
    #[arg(long, value_name = "SHARE", value_parser = values::share)]
    gold: Option<f64>,
}

impl Rogue {
    pub fn run(self, console: &mut Console) -> Outcome {
        let mut recipe = rogue::generate::Recipe::usual(self.terrain.style);
        recipe.walls = self.terrain.walls.unwrap_or(recipe.walls);
        recipe.monsters = self.monsters.unwrap_or(recipe.monsters);
        recipe.gold = self.gold.unwrap_or(recipe.gold);
        if self.monsters.unwrap_or(0.0) + self.gold.unwrap_or(0.0) > 1.0 + f64::EPSILON {
            return Err(Error::new("--monsters and --gold together are more than all of the floor"));
        }
        self.terrain.print("2x1 or 1x2", console, |size, random| recipe.generate(size, random))
    }
}

#[derive(clap::Args)]
pub(super) struct Snake {
    #[command(flatten)]
    terrain: Terrain,
    /// Leave the outer wall implied
    #[arg(long)]
    no_outer_wall: bool,
}

impl Snake {
    pub fn run(self, console: &mut Console) -> Outcome {
        let mut recipe = snake::generate::Recipe::usual(self.terrain.style, !self.no_outer_wall);
        recipe.walls = self.terrain.walls.unwrap_or(recipe.walls);
        self.terrain.print("4x3 or 3x4, or with --no-outer-wall 2x1 or 1x2", console, |size, random| {
            recipe.generate(size, random)
        })
    }
}
