//! The maps to time. Dungeons come from `gen`; mazes are built here, so that the snake fills them.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use crate::GRIDWALK;

/// Each kind of dungeon, and the options of `gen` that make it.
pub const DUNGEONS: [(&str, &str); 4] = [
    ("open, 1% gold", "--style open --monsters 0 --gold 1%"),
    ("cave, 0.5% monsters", "--style cave --monsters 0.5% --gold 1%"),
    ("noise, 35% wall, 2% monsters", "--style noise --walls 35% --monsters 2% --gold 1%"),
    ("perfect maze", "--style maze --monsters 0 --gold 1%"),
];

/// For the side of a square, whether the cell at a row and column is floor.
type Shape = fn(usize) -> Box<dyn Fn(usize, usize) -> bool>;

pub const MAZES: [(&str, Shape); 4] = [
    ("open room (a spiral)", |_| Box::new(|_, _| true)),
    ("corridor winding across", |side| Box::new(move |row, col| winds(row, col, side))),
    ("corridor winding down", |side| Box::new(move |row, col| winds(col, row, side))),
    ("Hilbert-curve corridor", hilbert),
];

pub fn write_dungeon(path: &Path, options: &str, side: usize) {
    let mut generate = Command::new(GRIDWALK);
    generate.args(["rogue", "gen", "--seed", "1", "--size", &format!("{side}x{side}")]).args(options.split(' '));
    assert!(generate.stdout(File::create(path).unwrap()).status().unwrap().success());
}

/// A maze with the start at the top left. Its first row and column are wall, and the rest of its outer wall is implied,
/// which leaves just the room that a Hilbert curve needs.
pub fn write_maze(path: &Path, shape: Shape, side: usize) {
    let is_floor = shape(side - 1);
    let mut text = Vec::with_capacity(side * (side + 1));
    for row in 0..side {
        let sign = |col| if row > 0 && col > 0 && is_floor(row - 1, col - 1) { b' ' } else { b'#' };
        text.extend((0..side).map(sign).chain([b'\n']));
    }
    text[side + 2] = b'o';
    fs::write(path, text).unwrap();
}

fn winds(row: usize, col: usize, side: usize) -> bool {
    row.is_multiple_of(2) || col == if row % 4 == 1 { side - 1 } else { 0 }
}

/// The Hilbert curve through every other cell of the largest square of one less than a power of two that fits.
fn hilbert(side: usize) -> Box<dyn Fn(usize, usize) -> bool> {
    let order = 1 << side.div_ceil(2).ilog2();
    let mut floor = vec![false; side * side];
    for step in 1..order * order {
        let [(r0, c0), (r1, c1)] = [step - 1, step].map(|step| hilbert_point(order, step));
        for (row, col) in [(2 * r0, 2 * c0), (r0 + r1, c0 + c1), (2 * r1, 2 * c1)] {
            floor[row * side + col] = true;
        }
    }
    Box::new(move |row, col| floor[row * side + col])
}

fn hilbert_point(order: usize, mut step: usize) -> (usize, usize) {
    let (mut row, mut col) = (0, 0);
    for size in (0..order.ilog2()).map(|level| 1 << level) {
        (row, col) = match step % 4 {
            0 => (col, row),
            1 => (row + size, col),
            2 => (row + size, col + size),
            _ => (size - 1 - col, 2 * size - 1 - row),
        };
        step /= 4;
    }
    (row, col)
}
