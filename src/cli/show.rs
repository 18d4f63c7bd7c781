//! `show`: a scene in the terminal, or in a file.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use super::check::read_route;
use super::console::Console;
use super::files::OutputFile;
use super::input::{BoardFlags, ReadFlags, SnakeFlags, is_stdin, name_of, read_text, refuse_two_on_stdin};
use super::{Error, Outcome, Status, values};
use crate::draw::text::{still, wrapped};
use crate::draw::{FORMATS, Format};
use crate::grid::{Pos, Size};
use crate::puzzle::Interactive;
use crate::robot::cases::RobotCases;
use crate::scene::Scene;
use crate::text::grouped;
use crate::{rogue, snake, tui};

const MAX_CELLS: usize = 1 << 22;
const MAX_MOVES: usize = 1_000_000;

#[derive(clap::Args)]
struct Target {
    /// Play it in the terminal, with pause, step and speed
    #[arg(long, conflicts_with = "output")]
    animate: bool,
    /// Write .png or .svg (the last frame), .gif (animated) or .html (a page with controls). Limits: 2048x2048 for
    /// .png, and as many cells in the terminal; 512x512 for .svg and .html; 400x400 for .gif
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

/// A target that has been checked.
enum Destination {
    Text,
    Animation,
    File(OutputFile, &'static Format),
}

impl Target {
    fn check(&self, console: &mut Console) -> Result<Destination, Error> {
        match &self.output {
            Some(path) => {
                let unknown = || {
                    Error::with_help(
                        format!("{}: the format is not known", name_of(path)),
                        "end the name with .svg, .png, .gif or .html",
                    )
                };
                let format = Format::of(path).ok_or_else(unknown)?;
                Ok(Destination::File(OutputFile::check(path)?, format))
            }
            None if self.animate && std::io::stdout().is_terminal() => Ok(Destination::Animation),
            None => {
                if self.animate {
                    console
                        .note("--animate needs a terminal, so this is the last frame; -o FILE.gif writes an animation");
                }
                Ok(Destination::Text)
            }
        }
    }
}

impl Destination {
    /// Draws the scene of a map from the file `source`. It is made only if its size suits the format.
    fn draw(self, source: Option<&Path>, size: Size, console: &Console, scene: impl FnOnce() -> Scene) -> Outcome {
        if let Self::File(_, Format { extension, most, .. }) = &self
            && !size.fits_in(*most)
        {
            let help = match FORMATS.iter().find(|format| size.fits_in(format.most)) {
                Some(other) => format!("write a .{} instead, or watch it with --animate", other.extension),
                None => "watch it in the terminal with --animate, which scrolls".into(),
            };
            return Err(Error::with_help(format!("the map is {size}, and a .{extension} holds up to {most}"), help));
        }
        let mut scene = scene();
        if let Some(name) = source.filter(|path| !is_stdin(path)).and_then(Path::file_name) {
            scene.title = format!("{}: {}", name_of(Path::new(name)), scene.title);
        }
        match self {
            Self::Text => {
                let picture = still(&scene, console.drawing_size(size), console.look());
                let captions: Vec<String> = scene.final_captions().iter().flat_map(|text| wrapped(text, 80)).collect();
                console.print(&format!("{}\n\n{picture}{}\n", scene.title, captions.join("\n")))?;
            }
            Self::Animation => tui::animate(&scene).map_err(|error| Error::cannot_write("to the terminal", &error))?,
            Self::File(file, format) => {
                let mut bytes = Vec::new();
                (format.write)(&scene, &mut bytes).map_err(|error| Error::cannot_write("the picture", &error))?;
                file.write(&bytes)?;
            }
        }
        Ok(Status::Done)
    }
}

#[derive(clap::Args)]
pub(super) struct Rogue {
    /// The dungeon's file, or - for standard input
    #[arg(default_value = "-")]
    map: PathBuf,
    /// Draw this route of up to 1,000,000 moves, up to the step that fails
    #[arg(long, value_name = "FILE")]
    route: Option<PathBuf>,
    #[command(flatten)]
    target: Target,
    #[command(flatten)]
    read: ReadFlags,
}

impl Rogue {
    pub fn run(self, console: &mut Console) -> Outcome {
        self.route.iter().try_for_each(|route| refuse_two_on_stdin(&self.map, route))?;
        let destination = self.target.check(console)?;
        let dungeon = self.read.dungeon(&self.map, MAX_CELLS, console)?;
        let route = self.route.map(|path| read_route(&path, console)).transpose()?;
        if let Some(moves) = route.as_ref().map(|route| route.moves().len()).filter(|&moves| moves > MAX_MOVES) {
            let message = format!("the route has {} moves; the limit here is {}", grouped(moves), grouped(MAX_MOVES));
            return Err(Error::with_help(message, "`rogue check --route` takes a longer one"));
        }
        destination.draw(Some(&self.map), dungeon.map.grid.size(), console, || match route {
            Some(route) => rogue::scene::followed(&dungeon, &route),
            None => {
                let route = console.with_progress("finding a route", |progress| dungeon.route(progress));
                rogue::scene::solved(&dungeon, &route, &dungeon.missed())
            }
        })
    }
}

#[derive(clap::Args)]
pub(super) struct Snake {
    /// The maze's file, or - for standard input
    #[arg(default_value = "-")]
    map: PathBuf,
    #[command(flatten)]
    snake: SnakeFlags,
    #[command(flatten)]
    target: Target,
    #[command(flatten)]
    read: ReadFlags,
}

impl Snake {
    pub fn run(self, console: &mut Console) -> Outcome {
        let destination = self.target.check(console)?;
        let maze = self.read.maze(&self.map, MAX_CELLS, console)?;
        destination
            .draw(Some(&self.map), maze.map.grid.size(), console, || snake::scene::solved(&maze, self.snake.snake()))
    }
}

#[derive(clap::Args)]
pub(super) struct Robot {
    /// The hidden cell, counted from 1 [default: the sample's, east of the start]
    #[arg(long, value_name = "ROW,COL", value_parser = values::position)]
    special: Option<Pos>,
    /// Replay these commands, one to a line, or - for standard input [default: gridwalk's own game]
    #[arg(long, value_name = "FILE")]
    commands: Option<PathBuf>,
    /// Count `echo win` as the last command as a win too
    #[arg(long)]
    allow_echo_win: bool,
    #[command(flatten)]
    target: Target,
    #[command(flatten)]
    game: BoardFlags,
}

impl Robot {
    pub fn run(self, console: &mut Console) -> Outcome {
        self.commands
            .iter()
            .zip(&self.game.board)
            .try_for_each(|(commands, board)| refuse_two_on_stdin(commands, board))?;
        let destination = self.target.check(console)?;
        let (board, actions) = self.game.planned(console)?;
        let cases = RobotCases::new(board, actions, self.allow_echo_win)?;
        let special = self.special.unwrap_or_else(|| cases.sample_special());
        cases.referee(special)?;
        let lines = match &self.commands {
            Some(path) => read_text(path, "a game's commands", 1 << 22, console)?
                .lines()
                .take(actions + 1)
                .map(String::from)
                .collect(),
            None => cases.own_lines(special),
        };
        destination
            .draw(self.game.board.as_deref(), cases.board().map.grid.size(), console, || cases.replay(special, &lines))
    }
}
