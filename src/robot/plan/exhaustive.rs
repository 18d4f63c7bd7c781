//! Breadth-first search over where the robot stands and which cells it has entered.

use crate::grid::bits::ones;
use crate::grid::{Heading, Pos};
use crate::robot::Board;

/// For each number of cells that can be won, a walk that wins so many with the fewest moves.
pub(super) fn walks(board: &Board, cells: &[Pos]) -> Vec<Vec<Pos>> {
    let number = |pos| cells.iter().position(|&cell| cell == pos).unwrap_or_default();
    let beside =
        |&cell: &Pos| Heading::ALL.iter().filter_map(|&way| board.step(cell, way)).map(|to| 1 << number(to)).sum();
    let neighbours: Vec<u64> = cells.iter().map(beside).collect();
    let within_two = |&near: &u64| ones(near).fold(near, |set, via| set | neighbours[via as usize]);
    let in_reach: Vec<u64> = neighbours.iter().map(within_two).collect();

    let mut states = vec![State { entered: 0, at: number(board.start()) as u32, previous: 0 }];
    // For each set of entered cells, the cells on which the robot has stood with it.
    let mut seen = vec![0u32; 1 << cells.len()];
    let (mut walks, mut most) = (Vec::new(), None);
    let mut next = 0;
    while let Some(&State { entered, at, .. }) = states.get(next).filter(|_| most != Some(cells.len())) {
        let wins = entered.count_ones() as usize + usize::from(in_reach[at as usize] & !u64::from(entered) != 0);
        if Some(wins) > most {
            most = Some(wins);
            let back = std::iter::successors(Some(next), |&state| (state > 0).then(|| states[state].previous as usize));
            walks.push(back.map(|state| cells[states[state].at as usize]).collect::<Vec<_>>());
        }
        for to in ones(neighbours[at as usize]) {
            let entered = entered | 1 << to;
            if seen[entered as usize] >> to & 1 == 0 {
                seen[entered as usize] |= 1 << to;
                states.push(State { entered, at: to, previous: next as u32 });
            }
        }
        next += 1;
    }
    walks.iter_mut().for_each(|walk| walk.reverse());
    walks
}

#[derive(Clone, Copy)]
struct State {
    entered: u32,
    at: u32,
    previous: u32,
}
