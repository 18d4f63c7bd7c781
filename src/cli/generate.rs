//! What every `gen` shares.

use std::fmt::Display;
use std::io::{BufWriter, Write};

use super::console::Console;
use super::{Error, Outcome, Status, values};
use crate::grid::{Grid, Size};
use crate::random::Random;
use crate::terrain::{MAX_GENERATED, Style};
use crate::text::grouped;

#[derive(clap::Args)]
pub(super) struct Terrain {
    /// The size, with any outer wall; up to 268,435,456 cells (16384x16384) [default: 39x17]
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    pub size: Option<Size>,
    /// The same seed gives the same map, within one release [default: a fresh one, printed on standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How the walls are laid out
    #[arg(long, value_name = "NAME", default_value = "cave", value_parser = values::one_of::<Style>())]
    pub style: Style,
    /// How much wall, as 0.3 or 30%: of the cells in open and noise, before smoothing in cave, of a perfect maze's
    /// walls in maze, and of the rock around each room in rooms [default: what suits the style]
    #[arg(long, value_name = "SHARE", value_parser = values::share)]
    pub walls: Option<f64>,
}

impl Terrain {
    pub fn print(
        &self,
        smallest: &str,
        console: &Console,
        generate: impl FnOnce(Size, &mut Random) -> Option<Grid<u8>>,
    ) -> Outcome {
        let size = self.size.unwrap_or(Size::new(39, 17));
        if size.cells() > MAX_GENERATED {
            return Err(Error::new(format!(
                "that size is too large: gen makes up to {} cells",
                grouped(MAX_GENERATED)
            )));
        }
        // Better a refusal now than an abort in the middle.
        if Vec::<u8>::new().try_reserve_exact(4 * size.cells()).is_err() {
            return Err(Error::new(format!("{size} is too large for the memory that is free")));
        }
        let no_room = || {
            Error::with_help(format!("{size} leaves no room for a step"), format!("the smallest size is {smallest}"))
        };
        self.print_seeded(console, |seed| generate(size, &mut Random::new(seed, 0)).ok_or_else(no_room))
    }

    pub fn print_seeded<M: Display>(
        &self,
        console: &Console,
        generate: impl FnOnce(u64) -> Result<M, Error>,
    ) -> Outcome {
        let seed = values::seed_or_fresh(self.seed);
        let map = generate(seed)?;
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
