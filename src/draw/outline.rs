//! The outline of a set of cells. It runs a little inside them, so that two sets that meet show two lines.

use super::figure::Point;
use crate::grid::{Direction, Grid, Heading, Pos};

/// Closed lines, in cells from the middle of the grid's first cell.
pub(super) fn outlines(cells: &Grid<bool>, inset: f32) -> Vec<Vec<Point>> {
    let has = |pos: Pos| cells.get(pos) == Some(true);
    // Each line has a stretch along the top of a cell. It is followed with the outside to its left.
    let mut passed = Grid::filled(cells.size(), false);
    let mut lines = Vec::new();
    for first in cells.find(|has| has).filter(|pos| !has(pos.toward(Heading::North))) {
        let (mut at, mut ahead, mut corners) = (first, Heading::East, Vec::new());
        while ahead != Heading::East || !std::mem::replace(&mut passed[at], true) {
            let (left, next) = (ahead.turned(3), at.toward(ahead));
            let corner = |forward: f32| {
                let [(left_y, left_x), (y, x)] = [left, ahead].map(|way| Direction::from(way).offset());
                let along = |start: usize, left: isize, ahead: isize| {
                    start as f32 + (0.5 - inset) * left as f32 + forward * ahead as f32
                };
                (along(at.col, left_x, x), along(at.row, left_y, y))
            };
            if !has(next) {
                corners.push(corner(0.5 - inset));
                ahead = ahead.turned(1);
            } else if has(next.toward(left)) {
                corners.push(corner(0.5 + inset));
                (at, ahead) = (next.toward(left), left);
            } else {
                at = next;
            }
        }
        if let Some(&start) = corners.first() {
            corners.push(start);
            lines.push(corners);
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_part_and_each_hole_gets_a_line_inside_the_cells() {
        let of = |art| outlines(&Grid::from_art(art).map(|sign| sign == b'#'), 0.25);
        let corners =
            [(0.25, -0.25), (0.25, 0.75), (1.25, 0.75), (1.25, 1.25), (-0.25, 1.25), (-0.25, -0.25), (0.25, -0.25)];
        assert_eq!(of("#./##"), [corners]);
        assert_eq!(["#./.#", "###/#.#/###", "##/##"].map(|art| of(art).len()), [2, 2, 1]);
    }
}
