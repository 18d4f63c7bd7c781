//! Walks that enter a new cell on as many of their early moves as they can, for games with too few actions.

use std::collections::{HashMap, VecDeque};

use crate::grid::{Grid, Heading, Pos};
use crate::robot::Board;

/// Complete walks by a few rules for choosing among new cells: the most hemmed in, or that but no dead end.
pub(super) fn walks(board: &Board, cells: usize) -> Vec<Vec<Pos>> {
    let rules = [[0, 1, 2, 3, 4], [4, 0, 1, 2, 3], [4, 3, 2, 1, 0]];
    rules.into_iter().flat_map(|ranks| (0..4).map(move |turn| walk(board, cells, ranks, turn))).collect()
}

/// `ranks` orders cells by their number of new neighbours; ties go clockwise from the heading `turn`.
fn walk(board: &Board, cells: usize, ranks: [u8; 5], turn: usize) -> Vec<Pos> {
    let neighbours = |from| Heading::ALL.into_iter().filter_map(move |way| board.step(from, way.turned(turn)));
    let mut entered = Grid::filled(board.map.grid.size(), false);
    let mut walk = vec![board.start()];
    for _ in 0..cells {
        let at = walk[walk.len() - 1];
        let is_new = |cell: &Pos| !entered[*cell];
        match neighbours(at).filter(is_new).min_by_key(|&next| ranks[neighbours(next).filter(is_new).count()]) {
            Some(next) => walk.push(next),
            None => walk.extend(way_to_new_cell(at, &entered, neighbours)),
        }
        entered[walk[walk.len() - 1]] = true;
    }
    walk
}

fn way_to_new_cell<I: Iterator<Item = Pos>>(
    from: Pos,
    entered: &Grid<bool>,
    neighbours: impl Fn(Pos) -> I,
) -> Vec<Pos> {
    let mut came_from = HashMap::from([(from, from)]);
    let mut queue = VecDeque::from([from]);
    let mut at = from;
    while entered[at] {
        for next in neighbours(at) {
            came_from.entry(next).or_insert_with(|| {
                queue.push_back(next);
                at
            });
        }
        at = queue.pop_front().expect("a cell is left");
    }
    let mut way: Vec<Pos> =
        std::iter::successors(Some(at), |at| Some(came_from[at]).filter(|&at| at != from)).collect();
    way.reverse();
    way
}
