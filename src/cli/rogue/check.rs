//! `check`: is this answer or route right?

use std::path::{Path, PathBuf};

use super::flags::DungeonFlags;
use crate::cli::check::{WINDOW, conclude};
use crate::cli::console::{Console, JsonFlag};
use crate::cli::input::{NO_LIMIT, name_of, read_text, refuse_two_on_stdin};
use crate::cli::{Error, Outcome};
use crate::draw::text::still;
use crate::rogue::{self, Route};
use crate::text::count;

/// A mistake in a larger dungeon, or in a route with more moves, is told, but not drawn.
const DRAWN_CELLS: usize = 1 << 22;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("claim").required(true).args(["answer", "route"]))]
#[command(override_usage = "gridwalk rogue check [OPTIONS] <MAP> <ANSWER>\n       \
    gridwalk rogue check [OPTIONS] [MAP] --route <FILE>")]
pub struct Check {
    /// The dungeon's file, or - for standard input
    #[arg(default_value = "-")]
    map: PathBuf,
    /// The number, a file that holds it, or - for standard input
    #[arg(allow_negative_numbers = true)]
    answer: Option<PathBuf>,
    /// Check a route instead: a file of moves (N NE E SE S SW W NW), or - for standard input
    #[arg(long, value_name = "FILE")]
    route: Option<PathBuf>,
    #[command(flatten)]
    json: JsonFlag,
    #[command(flatten)]
    dungeon: DungeonFlags,
}

impl Check {
    pub fn run(self, console: &mut Console) -> Outcome {
        let claim = self.route.as_ref().or(self.answer.as_ref()).expect("the arguments require one");
        refuse_two_on_stdin(&self.map, claim)?;
        let dungeon = self.dungeon.open(&self.map, NO_LIMIT, console)?;
        if self.route.is_none() {
            let answer = match claim
                .to_str()
                .filter(|text| text.bytes().any(|byte| byte.is_ascii_digit()) && text.parse::<f64>().is_ok())
            {
                Some(number) => number.into(),
                None => read_text(claim, "an answer", 1 << 16, console)?,
            };
            let verdict =
                dungeon.check(&answer).map(|()| format!("{} can be collected", count(dungeon.solve().gold, "piece")));
            return conclude(verdict, String::new, console);
        }
        let route = read_route(claim, console)?;
        let verdict = dungeon.check_route(&route).map(|()| {
            format!(
                "the route is safe, and takes all {} of safe gold in {}",
                count(dungeon.solve().gold, "piece"),
                count(route.moves().len(), "turn")
            )
        });
        let picture = || match (dungeon.width() * dungeon.height()).max(route.moves().len()) <= DRAWN_CELLS {
            true => still(&rogue::scene::followed(&dungeon, &route), console.drawing_size(WINDOW), console.look()),
            false => String::new(),
        };
        conclude(verdict, picture, console)
    }
}

pub(super) fn read_route(path: &Path, console: &Console) -> Result<Route, Error> {
    read_text(path, "a route", 1 << 25, console)?.parse().map_err(|error| Error::Read { name: name_of(path), error })
}
