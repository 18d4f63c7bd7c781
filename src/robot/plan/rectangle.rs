//! A walk that wins an open rectangle of n cells in n+1 actions, from any start.
//!
//! With n even, a cycle passes through every cell: n-1 moves along it end next to the start. With n odd, a cycle passes
//! through all cells but one, which is chosen within two moves of the start, or as the start itself.
//!
//! A cycle is built as the outline of a set of squares, each with four cells as its corners. The outline is one cycle
//! through all those corners as long as the squares form a tree. A block of four squares leaves out its middle cell.

use crate::grid::{Grid, Heading, Pos, Size};

/// The walk, if `cells` fill a rectangle with both sides 2 or more.
pub(super) fn walk(cells: &[Pos], start: Pos) -> Option<Vec<Pos>> {
    let (corner, last) = (cells[0], cells[cells.len() - 1]);
    let size = Size::new((last.col + 1).checked_sub(corner.col)?, last.row + 1 - corner.row);
    let is_inside = |cell: &Pos| (corner.col..=last.col).contains(&cell.col);
    if size.width < 2 || size.height < 2 || size.cells() != cells.len() || !cells.iter().all(is_inside) {
        return None;
    }
    let start = Pos::new(start.row - corner.row, start.col - corner.col);
    let walk = if size.cells().is_multiple_of(2) {
        around(&comb(size), start)
    } else {
        let odd = |line: usize, lines: usize| (line | 1).min(lines - 2);
        let hole = Pos::new(odd(start.row, size.height), odd(start.col, size.width));
        let squares = ring_with_combs(size, hole);
        if start == hole {
            [vec![start], around(&squares, start.toward(Heading::North))].concat()
        } else {
            [around(&squares, start), vec![start]].concat()
        }
    };
    Some(walk.into_iter().map(|pos| Pos::new(corner.row + pos.row, corner.col + pos.col)).collect())
}

/// A square is named by its top left cell. These are every other row of squares, joined by the first column, or the
/// same turned if the height is odd.
fn comb(size: Size) -> Grid<bool> {
    Grid::from_fn(Size::new(size.width - 1, size.height - 1), |Pos { row, col }| match size.height % 2 {
        0 => row % 2 == 0 || col == 0,
        _ => col % 2 == 0 || row == 0,
    })
}

/// The four squares around the hole, whose outline leaves it out; teeth from them to the left and right; and full rows
/// of squares above and below, each joined to the next by one square.
fn ring_with_combs(size: Size, hole: Pos) -> Grid<bool> {
    Grid::from_fn(Size::new(size.width - 1, size.height - 1), |Pos { row, col }| {
        // How many rows and columns of squares lie between this one and the four.
        let apart = |line: usize, hole: usize| if line >= hole { line - hole } else { hole - 1 - line };
        match (apart(row, hole.row), apart(col, hole.col)) {
            (0, across) => across % 2 == 0 || row == hole.row,
            (down, _) => down % 2 == 0 || col == hole.col,
        }
    })
}

/// Every cell on the squares' outline, from `first`.
fn around(squares: &Grid<bool>, first: Pos) -> Vec<Pos> {
    let is_square = |pos: Pos, up: usize, left: usize| {
        squares.get(Pos::new(pos.row.wrapping_sub(up), pos.col.wrapping_sub(left))) == Some(true)
    };
    // Clockwise, the outline has a square on its right and none on its left.
    let onward = |&at: &Pos| {
        let around = [is_square(at, 1, 1), is_square(at, 1, 0), is_square(at, 0, 0), is_square(at, 0, 1)];
        let way = (0..4).find(|&way| !around[way] && around[(way + 1) % 4])?;
        Some(at.toward(Heading::ALL[way])).filter(|&next| next != first)
    };
    std::iter::successors(Some(first), onward).collect()
}
