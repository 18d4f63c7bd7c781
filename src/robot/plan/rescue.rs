//! A sure win from the middle of a game, for a person who has gone their own way.

use std::collections::{HashSet, VecDeque};

use super::wait;
use crate::grid::{Heading, Pos};
use crate::robot::{Board, Command};

/// The search gives up after so many states.
const MOST_STATES: usize = 100_000;
/// To step off a cell and back onto it.
const SPARE: usize = 2;

/// The next command of a walk that wins in the actions that are `left`, whichever of the `untried` cells is special.
pub(in crate::robot) fn next(board: &Board, at: Pos, untried: &[Pos], left: usize) -> Option<Command> {
    let all = 1u32.checked_shl(untried.len().try_into().ok()?)? - 1;
    let bit = |cell: Pos| untried.iter().position(|&it| it == cell).map_or(0, |nth| 1 << nth);
    // Each is a place, the cells still to try, the actions used, and the first move.
    let mut queue = VecDeque::from([(at, all, 0, None)]);
    let mut seen = HashSet::from([(at, all)]);
    while let Some((from, to_try, used, first)) = queue.pop_front().filter(|_| seen.len() < MOST_STATES) {
        for (heading, to) in Heading::ALL.into_iter().filter_map(|way| Some((way, board.step(from, way)?))) {
            let (rest, first_move, after) = (to_try & !bit(to), first.unwrap_or(heading), left - used - 1);
            if rest == 0 {
                // The last cell wins on the last action too, but not on the one before it.
                let must_wait = first.is_none() && after == 1;
                return Some(if must_wait { wait() } else { Command::Move(first_move) });
            }
            let needed = if rest == to_try { 1 } else { SPARE };
            if after >= needed && seen.insert((to, rest)) {
                queue.push_back((to, rest, used + 1, Some(first_move)));
            }
        }
    }
    None
}
