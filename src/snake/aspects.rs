//! What an output that is wrong as a whole may still have right: the snake's cells, its signs, or the layout.

use super::{HEAD, LEGEND, Maze, Snake};
use crate::grid::{Grid, Heading};

/// What may stand in an output besides the snake: wall, floor, and what a list is printed with.
const NOT_SNAKE: &str = "#.,'\"[]| \t\r\n";

/// The snake's signs in an output, each with its place, in order.
type Signs = Vec<((usize, usize), char)>;
/// Each tells a sign's place in spite of some mistakes in the layout.
const PLACINGS: [fn(&str) -> Signs; 2] = [by_row_and_column, by_walls_before];

/// The right answer for a maze, in three forms.
pub(super) struct Aspects {
    answer: String,
    with_start: String,
    without_ends: String,
    /// Whether floor is left beside the snake. If none is, a flood fill covers the same cells.
    pub leaves_floor: bool,
}

impl Aspects {
    pub fn of(maze: &Grid<u8>, snake: Snake) -> Self {
        let answer = Maze::from_signs(maze.clone()).solve(snake).to_string();
        let mut with_start = Grid::from_art(&answer);
        maze.find(|sign| sign == LEGEND.start).for_each(|start| with_start[start] = HEAD);
        let is_floor = |pos| with_start.get(pos) == Some(LEGEND.floor);
        let mut cells = with_start.find(|sign| is_snake(sign.into()));
        let leaves_floor = cells.any(|cell| Heading::ALL.into_iter().any(|way| is_floor(cell.toward(way))));
        let with_start = with_start.to_string();
        Self { answer, without_ends: with_start.replace(char::from(HEAD), " "), with_start, leaves_floor }
    }

    /// Whether the snake lies where it should, with any signs. Its two ends may be left blank.
    pub fn has_cells(&self, output: &str) -> bool {
        PLACINGS.into_iter().any(|placed| {
            let drawn = placed(output);
            lies_within(&drawn, &placed(&self.answer)) && lies_within(&placed(&self.without_ends), &drawn)
        })
    }

    pub fn has_signs(&self, output: &str) -> bool {
        PLACINGS.into_iter().any(|placed| [placed(&self.answer), placed(&self.with_start)].contains(&placed(output)))
    }

    /// Whether the output is the answer but for the snake's signs.
    pub fn has_layout(&self, output: &str) -> bool {
        let (rows, right_rows): (Vec<_>, Vec<_>) =
            (output.trim_end().lines().collect(), self.answer.trim_end().lines().collect());
        let is_alike = |(row, right): (&&str, &&str)| {
            let width = right.len();
            let padded = format!("{:width$}", row.trim_end());
            let fits = |(sign, right): (char, char)| sign == right || is_snake(right);
            padded.chars().count() == width && padded.chars().zip(right.chars()).all(fits)
        };
        rows.len() == right_rows.len() && rows.iter().zip(&right_rows).all(is_alike) && self.has_cells(output)
    }
}

fn is_snake(sign: char) -> bool {
    !NOT_SNAKE.contains(sign)
}

fn by_row_and_column(output: &str) -> Signs {
    let mut signs = Vec::new();
    for (row, line) in output.lines().enumerate() {
        signs
            .extend(line.chars().enumerate().filter(|&(_, sign)| is_snake(sign)).map(|(col, sign)| ((row, col), sign)));
    }
    signs
}

/// It makes no difference what stands for floor, or between cells and rows.
fn by_walls_before(output: &str) -> Signs {
    let mut signs = Vec::new();
    for (walls, between) in output.split('#').enumerate() {
        signs.extend(between.chars().filter(|&sign| is_snake(sign)).map(|sign| ((walls, 0), sign)));
    }
    signs
}

/// Whether each place of some signs is one of the others', as often as it comes.
fn lies_within(some: &Signs, others: &Signs) -> bool {
    let mut others = others.iter();
    some.iter().all(|(place, _)| others.any(|(other, _)| other == place))
}
