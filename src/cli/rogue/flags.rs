//! The flags that choose the rogue's rules.

use std::path::Path;

use crate::cli::console::Console;
use crate::cli::input::ReadFlags;
use crate::cli::line::CommandLine;
use crate::cli::{Error, values};
use crate::problem::Problem;
use crate::rogue::problem::{Floor, problem};
use crate::rogue::{Corners, Dungeon, Moves, Rules, SightShape, Wake};

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub struct RuleFlags {
    /// The directions that the rogue moves in
    #[arg(long, value_name = "N", default_value = "8", value_parser = values::one_of::<Moves>())]
    moves: Moves,
    /// Of the two cells beside a diagonal step, both, at most one, or neither may be wall
    #[arg(long, value_name = "HOW", default_value = "squeeze", value_parser = values::one_of::<Corners>())]
    corners: Corners,
    /// How far a monster watches, from 0 to 8
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(..=Rules::MAX_SIGHT as i64))]
    sight: u8,
    /// Distance is the larger of the differences in row and column, or their sum
    #[arg(long, value_name = "SHAPE", default_value = "square", value_parser = values::one_of::<SightShape>())]
    sight_shape: SightShape,
    /// A monster does not watch through walls
    #[arg(long)]
    walls_hide: bool,
    /// A monster wakes on the second turn in a row that it watches the rogue, or on the first
    #[arg(long, value_name = "N", default_value = "2", value_parser = values::one_of::<Wake>())]
    wake: Wake,
}

impl RuleFlags {
    /// Refuses a flag about something that another flag has done away with.
    pub fn rules(&self, console: &mut Console) -> Result<Rules, Error> {
        let Self { moves, corners, sight, sight_shape, walls_hide, wake } = *self;
        let rules = Rules { moves, corners, sight: sight.into(), sight_shape, walls_hide, wake };
        let (no_diagonals, is_blind) = (moves == Moves::Four, sight == 0);
        const BLIND: &str = "with --sight 0, under which no monster watches";
        let void = [
            (no_diagonals && corners != Corners::Squeeze, "--corners", "with --moves 4, which has no diagonal steps"),
            (is_blind && sight_shape != SightShape::Square, "--sight-shape", BLIND),
            (is_blind && walls_hide, "--walls-hide", BLIND),
            (is_blind && wake != Wake::SecondTurn, "--wake", BLIND),
        ];
        if let Some((_, flag, why)) = void.into_iter().find(|&(holds, ..)| holds) {
            return Err(Error::with_help(format!("{flag} has no meaning {why}"), "leave out one of the two"));
        }
        if walls_hide && sight == 1 {
            console.note(
                "--walls-hide changes nothing at --sight 1: no wall stands between a monster and a cell next to it",
            );
        }
        Ok(rules)
    }

    /// The puzzle as its statement has it.
    pub fn problem(&self, console: &mut Console) -> Result<Problem, Error> {
        Ok(problem(self.rules(console)?, Floor::Dot))
    }

    /// A verb under the same rules.
    pub fn line(&self, verb: &str) -> CommandLine {
        let mut line = CommandLine::of("rogue", verb);
        let usual = Rules::new();
        line.choice("--moves", self.moves, usual.moves).choice("--corners", self.corners, usual.corners);
        line.value("--sight", Some(usize::from(self.sight)).filter(|&sight| sight != usual.sight));
        line.choice("--sight-shape", self.sight_shape, usual.sight_shape);
        line.flag("--walls-hide", self.walls_hide).choice("--wake", self.wake, usual.wake);
        line
    }
}

#[derive(clap::Args)]
pub(super) struct DungeonFlags {
    #[command(flatten)]
    pub rules: RuleFlags,
    #[command(flatten)]
    pub read: ReadFlags,
}

impl DungeonFlags {
    pub fn open(&self, path: &Path, max_cells: usize, console: &mut Console) -> Result<Dungeon, Error> {
        let rules = self.rules.rules(console)?;
        read_dungeon(&self.read, rules, path, max_cells, console)
    }
}

pub(super) fn read_dungeon(
    read: &ReadFlags,
    rules: Rules,
    path: &Path,
    max_cells: usize,
    console: &mut Console,
) -> Result<Dungeon, Error> {
    Ok(Dungeon::from_map(read.map(path, &rules.legend(), max_cells, console)?).with_rules(rules))
}
