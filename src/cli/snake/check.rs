//! `check`: is this filled maze right?

use std::path::PathBuf;

use super::flags::{SnakeFlags, read_maze};
use crate::cli::Outcome;
use crate::cli::check::{WINDOW, conclude};
use crate::cli::console::{Console, JsonFlag};
use crate::cli::input::{NO_LIMIT, ReadFlags, read_text, refuse_two_on_stdin};
use crate::draw::text::side_by_side;
use crate::grid::Size;
use crate::snake;

#[derive(clap::Args)]
pub struct Check {
    /// The maze's file, or - for standard input
    map: PathBuf,
    /// The file with the filled maze, or - for standard input
    answer: PathBuf,
    #[command(flatten)]
    json: JsonFlag,
    #[command(flatten)]
    snake: SnakeFlags,
    #[command(flatten)]
    read: ReadFlags,
}

impl Check {
    pub fn run(self, console: &mut Console) -> Outcome {
        refuse_two_on_stdin(&self.map, &self.answer)?;
        let snake = self.snake.snake();
        let maze = read_maze(&self.read, snake, &self.map, NO_LIMIT, console)?;
        let size = maze.map.grid.size();
        let answer =
            read_text(&self.answer, "this maze's answer", (2 * size.cells() + (1 << 20)).min(NO_LIMIT), console)?;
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
