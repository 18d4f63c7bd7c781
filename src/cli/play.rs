//! `play`: a person's game in the terminal.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use super::console::Console;
use super::generate::STYLES;
use super::input::{BoardFlags, ReadFlags, name_of};
use super::{Error, Outcome, Status, values};
use crate::grid::{Pos, Size};
use crate::puzzle::Playable;
use crate::puzzle::terrain::Style;
use crate::random::Random;
use crate::robot::cases::RobotCases;
use crate::robot::play::RobotGame;
use crate::rogue::Dungeon;
use crate::rogue::generate::Recipe;
use crate::rogue::play::RogueGame;
use crate::text::grouped;
use crate::tui;

const MAX_CELLS: usize = 1 << 18;

#[derive(clap::Args)]
pub(super) struct Rogue {
    /// The dungeon's file, or - for standard input [default: a piped one, or else a fresh one]
    #[arg(conflicts_with_all = ["seed", "size", "style"])]
    map: Option<PathBuf>,
    /// The fresh dungeon's seed; `rogue gen` with the same seed, size and style prints it
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The fresh dungeon's size [default: 31x14]
    #[arg(long, value_name = "WxH", value_parser = values::size)]
    size: Option<Size>,
    /// The fresh dungeon's style [default: noise]
    #[arg(long, value_name = "NAME", value_parser = values::one_of(STYLES))]
    style: Option<Style>,
    #[command(flatten)]
    read: ReadFlags,
}

impl Rogue {
    pub fn run(self, console: &mut Console) -> Outcome {
        require_terminal()?;
        let wants_fresh = self.seed.is_some() || self.size.is_some() || self.style.is_some();
        let piped = (!wants_fresh && !std::io::stdin().is_terminal()).then_some(Path::new("-"));
        let (dungeon, title) = match self.map.as_deref().or(piped) {
            Some(path) => (self.read.dungeon(path, MAX_CELLS, console)?, format!("rogue, {}", name_of(path))),
            None => {
                let seed = values::seed_or_fresh(self.seed);
                let (size, style) = (self.size.unwrap_or(Size::new(31, 14)), self.style.unwrap_or(Style::Noise));
                let map =
                    (size.cells() <= MAX_CELLS).then(|| Recipe::usual(style).generate(size, &mut Random::new(seed, 0)));
                let map = map.flatten().ok_or_else(|| {
                    Error::new(format!("a dungeon to play has from 2 to {} cells", grouped(MAX_CELLS)))
                })?;
                (Dungeon::from_signs(map), format!("rogue, seed {seed}"))
            }
        };
        play(RogueGame::new(dungeon, title), console)
    }
}

#[derive(clap::Args)]
pub(super) struct Robot {
    /// The hidden cell, counted from 1 [default: a new one for each game]
    #[arg(long, value_name = "ROW,COL", value_parser = values::position)]
    special: Option<Pos>,
    /// The seed from which the hidden cells are drawn
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    game: BoardFlags,
}

impl Robot {
    pub fn run(self, console: &mut Console) -> Outcome {
        require_terminal()?;
        let (board, actions) = self.game.planned(console)?;
        let cases = RobotCases::new(board, actions, false)?;
        self.special.map(|special| cases.referee(special)).transpose()?;
        play(RobotGame::new(cases, self.special, Random::new(values::seed_or_fresh(self.seed), 0)), console)
    }
}

fn require_terminal() -> Result<(), Error> {
    let refusal = || {
        Error::with_help("play needs a terminal, and standard output is not one", "`show` draws to a pipe or a file")
    };
    std::io::stdout().is_terminal().then_some(()).ok_or_else(refusal)
}

/// Plays, and leaves the last message on the ordinary screen.
fn play(mut game: impl Playable, console: &Console) -> Outcome {
    tui::play(&mut game)
        .map_err(|error| Error::new(format!("cannot use the terminal: {}", super::error::cause(&error))))?;
    let scene = game.scene();
    console.print(&format!("{}\n{}\n", scene.title, (scene.caption)(scene.last_frame())))?;
    Ok(Status::Done)
}
