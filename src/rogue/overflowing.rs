//! Dungeons on which a monster's number or place, if it is kept in a byte, changes the answer.

use super::generate::MONSTERS;
use crate::grid::{Grid, Orientation, Pos, Size};
use crate::map::WALL;
use crate::problem::case::Case;

/// The way to the piece leads from the cells of one monster straight to the other's, three rows down and a column on.
const CROSSING: &str = "###g##/@..###/###$##/####h#";
/// Each piece is lost to its monster.
const GUARDS: &str = "@.........../.##.##.##.##/.a#.b#.c#.d#/$##$##$##$##";
const BYTE: usize = 256;

pub(super) fn overflowing() -> Vec<Case> {
    let crossing = Grid::from_art(CROSSING);
    // A program may count a row's line end, or a wall on each side, among its cells. It may count by columns.
    let [plain, with_one, with_two] = [0, 1, 2].map(|extra| widened(&crossing, (BYTE - 1) / 3 - extra, 0));
    let apart = [plain.oriented(Orientation::TRANSPOSED), plain, with_one, with_two];
    let mut cases = Vec::from(apart.map(|map| Case::new("two monsters 256 cells apart", map)));
    cases.push(Case::new("two monsters with 255 between them", widened(&crossing, 100, BYTE - 1)));
    for most in [127, 255] {
        cases.push(Case::new(&format!("guards after {} other monsters", most - 2), after_monsters(most - 2)));
    }
    cases
}

/// A map with wall to its right up to a width, of which the first so many cells are monsters instead.
fn widened(map: &Grid<u8>, width: usize, monsters: usize) -> Grid<u8> {
    let mut signs = MONSTERS.iter().copied().cycle().take(monsters);
    let sign = |pos| map.get(pos).or_else(|| signs.next()).unwrap_or(WALL);
    Grid::from_fn(Size::new(width, map.size().height), sign)
}

/// The guards, below so many monsters that a row of wall keeps from them. The top row is wall too, or it would look
/// like a title.
fn after_monsters(monsters: usize) -> Grid<u8> {
    let guards = Grid::from_art(GUARDS);
    let Size { width, height } = guards.size();
    let above = monsters.div_ceil(width) + 2;
    let mut signs = MONSTERS.iter().copied().cycle().take(monsters);
    Grid::from_fn(Size::new(width, above + height), |Pos { row, col }| match row.checked_sub(above) {
        Some(row) => guards[Pos::new(row, col)],
        None if row == 0 => WALL,
        None => signs.next().unwrap_or(WALL),
    })
}
