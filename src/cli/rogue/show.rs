//! `show`: a scene in the terminal, or in a file.

use std::path::PathBuf;

use super::check::read_route;
use super::flags::DungeonFlags;
use crate::cli::console::Console;
use crate::cli::input::refuse_two_on_stdin;
use crate::cli::show::{MAX_CELLS, Target};
use crate::cli::{Error, Outcome};
use crate::rogue::{self};
use crate::text::grouped;

const MAX_MOVES: usize = 1_000_000;

#[derive(clap::Args)]
pub struct Show {
    /// The dungeon's file, or - for standard input
    #[arg(default_value = "-")]
    map: PathBuf,
    /// Draw this route of up to 1,000,000 moves, up to the step that fails
    #[arg(long, value_name = "FILE", conflicts_with = "unsolved")]
    route: Option<PathBuf>,
    #[command(flatten)]
    target: Target,
    #[command(flatten)]
    dungeon: DungeonFlags,
}

impl Show {
    pub fn run(self, console: &mut Console) -> Outcome {
        self.route.iter().try_for_each(|route| refuse_two_on_stdin(&self.map, route))?;
        let destination = self.target.check(console)?;
        let dungeon = self.dungeon.open(&self.map, MAX_CELLS, console)?;
        let route = self.route.map(|path| read_route(&path, console)).transpose()?;
        if let Some(moves) = route.as_ref().map(|route| route.moves().len()).filter(|&moves| moves > MAX_MOVES) {
            let message = format!("the route has {} moves; the limit here is {}", grouped(moves), grouped(MAX_MOVES));
            return Err(Error::with_help(message, "`rogue check --route` takes a longer one"));
        }
        destination.draw(Some(&self.map), dungeon.map.grid.size(), console, || match route {
            Some(route) => rogue::scene::followed(&dungeon, &route),
            None if self.target.unsolved => rogue::scene::unsolved(&dungeon),
            None => {
                let route = console.with_progress("finding a route", |progress| dungeon.route(progress));
                rogue::scene::solved(&dungeon, &route, &dungeon.missed())
            }
        })
    }
}
