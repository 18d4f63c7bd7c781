//! `check`: is this answer right?

use std::path::{Path, PathBuf};

use serde_json::json;

use super::console::{Console, JsonFlag};
use super::input::NO_LIMIT as MAX_CELLS;
use super::input::{ReadFlags, SnakeFlags, name_of, read_text, refuse_two_on_stdin};
use super::{Error, Outcome, Status};
use crate::draw::text::{side_by_side, still};
use crate::grid::Size;
use crate::rogue::{self, Route};
use crate::snake;
use crate::text::count;

/// The most cells that are drawn around a mistake.
const WINDOW: Size = Size::new(36, 17);
/// A mistake in a larger dungeon, or in a route with more moves, is told, but not drawn.
const DRAWN_CELLS: usize = 1 << 22;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("claim").required(true).args(["answer", "route"]))]
#[command(override_usage = "gridwalk rogue check [OPTIONS] <MAP> <ANSWER>\n       \
    gridwalk rogue check [OPTIONS] [MAP] --route <FILE>")]
pub(super) struct Rogue {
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
    read: ReadFlags,
}

impl Rogue {
    pub fn run(self, console: &mut Console) -> Outcome {
        let claim = self.route.as_ref().or(self.answer.as_ref()).expect("the arguments require one");
        refuse_two_on_stdin(&self.map, claim)?;
        let dungeon = self.read.dungeon(&self.map, MAX_CELLS, console)?;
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

#[derive(clap::Args)]
pub(super) struct Snake {
    /// The maze's file, or - for standard input
    map: PathBuf,
    /// The file with the filled maze, or - for standard input
    answer: PathBuf,
    #[command(flatten)]
    snake: SnakeFlags,
    #[command(flatten)]
    json: JsonFlag,
    #[command(flatten)]
    read: ReadFlags,
}

impl Snake {
    pub fn run(self, console: &mut Console) -> Outcome {
        refuse_two_on_stdin(&self.map, &self.answer)?;
        let (maze, snake) = (self.read.maze(&self.map, MAX_CELLS, console)?, self.snake.snake());
        let size = maze.map.grid.size();
        let answer =
            read_text(&self.answer, "this maze's answer", (2 * size.cells() + (1 << 20)).min(MAX_CELLS), console)?;
        let verdict = maze.check(snake, &answer);
        let fault = verdict.as_ref().err().map(snake::Mistake::pos).unwrap_or_default();
        let picture = || {
            // The window reaches beyond the maze if the answer does.
            let whole = Size::new(size.width.max(fault.col + 1), size.height.max(fault.row + 1));
            let window = whole.capped(Size::new(console.drawing_size(WINDOW).width.div_ceil(2), WINDOW.height));
            let corner = whole.window_around(fault, window);
            let texts = [("expected", &maze.filled(snake).to_string()), ("got", &answer)];
            let scenes = texts.map(|(title, text)| snake::scene::written(title, text, corner, window, Some(fault)));
            let part = if window == whole { String::new() } else { format!("(the part from {corner})\n") };
            side_by_side(&scenes, console.look()) + &part
        };
        conclude(verdict.map(|()| "the answer shows the snake's true path".into()), picture, console)
    }
}

/// Prints a verdict, and under a wrong one its picture.
fn conclude(verdict: Result<String, impl ToString>, picture: impl FnOnce() -> String, console: &Console) -> Outcome {
    let right = verdict.is_ok();
    let message = verdict.unwrap_or_else(|mistake| mistake.to_string());
    if console.json {
        console.print_json(json!({ "right": right, "message": message }))?;
    } else if right {
        console.print(&format!("right: {message}\n"))?;
    } else {
        console.print(&format!("{}\n", format!("wrong: {message}\n\n{}", picture()).trim_end()))?;
    }
    Ok(Status::of(right))
}
