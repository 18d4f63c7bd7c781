//! How far a search may go. It is counted in runs and never by a clock, so that a program gets the same result on a
//! quick machine and on a busy one.

use super::ending::Ending;
use super::trial::Trial;

/// A run counts once, and once more for each so many cells in the side of a square as large as its map.
const SIDE_FOR_A_RUN: usize = 12;
/// One that a time limit stops counts once for each so many milliseconds of that limit.
const MILLISECONDS_FOR_A_RUN: u128 = 8;
/// One that fills its memory, its stack or its output counts as so many.
const FILLING: usize = 100;

pub(super) struct Budget {
    left: usize,
}

impl Budget {
    pub fn new(runs: usize) -> Self {
        Self { left: runs }
    }

    pub fn is_spent(&self) -> bool {
        self.left == 0
    }

    pub fn spend(&mut self, runs: usize) {
        self.left = self.left.saturating_sub(runs);
    }
}

/// How many runs a trial counts as.
pub(super) fn cost(trial: &Trial) -> usize {
    let of_ending = match trial.ending {
        Ending::Cpu => (trial.limits.cpu.as_millis() / MILLISECONDS_FOR_A_RUN) as usize,
        Ending::Clock { .. } => (trial.limits.clock().as_millis() / MILLISECONDS_FOR_A_RUN) as usize,
        Ending::Memory { .. } | Ending::Stack(_) | Ending::Output => FILLING,
        _ => 0,
    };
    let of_size = match trial.own_input() {
        Some((standing, input)) if standing.grid.is_none() => cost_of_text(input),
        _ => cost_of_cells(trial.size().map_or(0, |size| size.cells())),
    };
    of_ending + of_size
}

pub(super) fn cost_of_text(input: &str) -> usize {
    cost_of_cells(input.len())
}

fn cost_of_cells(cells: usize) -> usize {
    1 + cells.isqrt() / SIDE_FOR_A_RUN
}
