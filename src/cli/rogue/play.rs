//! `play`: a person's game in the terminal.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use super::flags::DungeonFlags;
use crate::cli::console::Console;
use crate::cli::generate::STYLES;
use crate::cli::input::name_of;
use crate::cli::play::{play, require_terminal};
use crate::cli::{Error, Outcome, values};
use crate::grid::Size;
use crate::random::Random;
use crate::rogue::Dungeon;
use crate::rogue::generate::Recipe;
use crate::rogue::play::RogueGame;
use crate::terrain::Style;
use crate::text::grouped;

const MAX_CELLS: usize = 1 << 18;

#[derive(clap::Args)]
pub struct Play {
    /// The dungeon's file, or - for standard input [default: a piped one, or else a fresh one]
    #[arg(conflicts_with_all = ["seed", "size", "style"])]
    map: Option<PathBuf>,
    /// The fresh dungeon's seed; `rogue gen` with the same seed, size, style and rules prints it
    #[arg(long, value_name = "N", conflicts_with = "start")]
    seed: Option<u64>,
    /// The fresh dungeon's size [default: 31x14]
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    size: Option<Size>,
    /// The fresh dungeon's style [default: noise]
    #[arg(long, value_name = "NAME", value_parser = values::one_of(STYLES))]
    style: Option<Style>,
    #[command(flatten)]
    dungeon: DungeonFlags,
}

impl Play {
    pub fn run(self, console: &mut Console) -> Outcome {
        require_terminal()?;
        let wants_fresh = self.seed.is_some() || self.size.is_some() || self.style.is_some();
        let piped = (!wants_fresh && !std::io::stdin().is_terminal()).then_some(Path::new("-"));
        let (dungeon, title) = match self.map.as_deref().or(piped) {
            Some(path) => (self.dungeon.open(path, MAX_CELLS, console)?, format!("rogue, {}", name_of(path))),
            None => {
                let rules = self.dungeon.rules.rules(console)?;
                let seed = values::seed_or_fresh(self.seed);
                let (size, style) = (self.size.unwrap_or(Size::new(31, 14)), self.style.unwrap_or(Style::Noise));
                let map = (size.cells() <= MAX_CELLS)
                    .then(|| Recipe::usual(style, rules).generate(size, &mut Random::new(seed, 0)));
                let map = map.flatten().ok_or_else(|| {
                    Error::new(format!("a dungeon to play has from 2 to {} cells", grouped(MAX_CELLS)))
                })?;
                (Dungeon::from_signs(map, rules), format!("rogue, seed {seed}"))
            }
        };
        play(RogueGame::new(dungeon, title), console)
    }
}
