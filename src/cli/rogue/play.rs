//! `play`: a person's game in the terminal.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use super::flags::DungeonFlags;
use crate::cli::console::Console;
use crate::cli::input::name_of;
use crate::cli::line::CommandLine;
use crate::cli::play::{play, require_terminal};
use crate::cli::{Error, Outcome, values};
use crate::grid::Size;
use crate::random::Random;
use crate::rogue::generate::Recipe;
use crate::rogue::play::RogueGame;
use crate::rogue::series::{Deal, Series};
use crate::rogue::{Difficulty, Dungeon};
use crate::terrain::Style;
use crate::text::{Named, grouped};

const MAX_CELLS: usize = 1 << 18;

#[derive(clap::Args)]
pub struct Play {
    /// The dungeon's file, or - for standard input [default: a piped one, or else an easy puzzle]
    #[arg(conflicts_with_all = ["seed", "size", "style", "difficulty"])]
    map: Option<PathBuf>,
    /// Play puzzles of this difficulty. Without it, a seed, size or style gives a plain random dungeon
    #[arg(long, value_parser = values::one_of::<Difficulty>(), conflicts_with_all = ["style", "start"])]
    difficulty: Option<Difficulty>,
    /// The fresh dungeon's seed; `rogue gen` with the same values prints it
    #[arg(long, value_name = "N", conflicts_with = "start")]
    seed: Option<u64>,
    /// The fresh dungeon's size [default: 31x14, or the difficulty's own]
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    size: Option<Size>,
    /// The fresh dungeon's style [default: noise]
    #[arg(long, value_name = "NAME", value_parser = values::one_of::<Style>())]
    style: Option<Style>,
    #[command(flatten)]
    dungeon: DungeonFlags,
}

impl Play {
    pub fn run(self, console: &mut Console) -> Outcome {
        require_terminal()?;
        let is_shaped = self.seed.is_some() || self.size.is_some() || self.style.is_some();
        let piped =
            (!is_shaped && self.difficulty.is_none() && !std::io::stdin().is_terminal()).then_some(Path::new("-"));
        if let Some(path) = self.map.as_deref().or(piped) {
            let dungeon = self.dungeon.open(path, MAX_CELLS, console)?;
            return play(RogueGame::new(dungeon, format!("rogue, {}", name_of(path)), String::new()), console);
        }

        let (rules, seed) = (self.dungeon.rules.rules(console)?, values::seed_or_fresh(self.seed));
        let mut line = self.dungeon.rules.line("play");
        line.value("--size", self.size).value("--style", self.style.map(Style::word));
        if let Some(difficulty) = self.difficulty.or((!is_shaped).then_some(Difficulty::Easy)) {
            let line = line.clone();
            let again = move |deal: Deal| again(line.clone().value("--difficulty", Some(deal.difficulty)), deal.seed);
            match Series::new(Deal { difficulty, size: self.size, rules, seed }, again) {
                Ok(series) => return play(series, console),
                Err(error) if self.difficulty.is_some() => return Err(error.into()),
                Err(error) => console.note(format!("this is a plain dungeon: {error}")),
            }
        }
        let (size, style) = (self.size.unwrap_or(Size::new(31, 14)), self.style.unwrap_or(Style::Noise));
        let map =
            (size.cells() <= MAX_CELLS).then(|| Recipe::usual(style, rules).generate(size, &mut Random::new(seed, 0)));
        let map = map
            .flatten()
            .ok_or_else(|| Error::new(format!("a dungeon to play has from 2 to {} cells", grouped(MAX_CELLS))))?;
        play(
            RogueGame::new(Dungeon::from_signs(map, rules), format!("rogue, seed {seed}"), again(&mut line, seed)),
            console,
        )
    }
}

fn again(line: &mut CommandLine, seed: u64) -> String {
    format!("To play it again: {}", line.value("--seed", Some(seed)))
}
