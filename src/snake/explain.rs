//! How far the snake gets, and how it cuts itself off from the rest.

use super::{Maze, Snake};
use crate::grid::{Grid, Heading, Pos};
use crate::map::WALL;

/// Why a maze's answer is what it is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The snake's cells, the start and the head included.
    pub length: usize,
    /// Where the snake is stuck.
    pub head: Pos,
    /// The changes of direction between steps.
    pub bends: usize,
    /// The floor cells that are connected to the start, itself included.
    pub reachable: usize,
    /// The reachable floor that the snake misses, in the order in which it is sealed off.
    pub pockets: Vec<Pocket>,
}

/// A connected piece of floor that the snake could have reached, and misses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pocket {
    /// Its first cell in reading order.
    pub first: Pos,
    /// Its number of cells.
    pub cells: usize,
    /// The step, from 1, after which the head can no longer get to it.
    pub sealed_by_step: usize,
    /// The cell that this step leaves: the last of the snake's cells that lies next to the pocket.
    pub sealed_at: Pos,
}

impl Maze {
    /// Measures the snake and finds the floor that it misses.
    ///
    /// ```
    /// use gridwalk::snake::{Maze, Snake};
    ///
    /// let explanation = "o   \n# ##".parse::<Maze>()?.explain(Snake::default());
    /// assert_eq!((explanation.length, explanation.reachable), (4, 5));
    /// assert_eq!(explanation.pockets[0].sealed_by_step, 2);
    /// # Ok::<(), gridwalk::ReadError>(())
    /// ```
    pub fn explain(&self, snake: Snake) -> Explanation {
        let grid = &self.map.grid;
        // The number of each of the snake's cells, from 1.
        let mut numbers = Grid::filled(grid.size(), 0u32);
        let mut done = grid.map(|sign| sign == WALL);
        let (mut length, mut bends, mut head, mut facing) = (0, 0, self.start(), None);
        for at in self.path(snake) {
            let heading = Heading::between(head, at);
            bends += usize::from(facing.is_some() && facing != heading);
            (length, head, facing) = (length + 1, at, heading);
            (numbers[at], done[at]) = (length as u32, true);
        }

        let mut pockets = Vec::new();
        for first in grid.size().positions() {
            if done[first] {
                continue;
            }
            let latest_beside =
                |pos: Pos| Heading::ALL.map(|way| (numbers.get(pos.toward(way)).unwrap_or(0), pos.toward(way)));
            let mut last = latest_beside(first).into_iter().max().unwrap_or_default();
            let cells = done.flood(first, &Heading::ALL, |from, way| {
                last = latest_beside(from.toward(way)).into_iter().fold(last, Ord::max);
                true
            });
            if last.0 > 0 {
                pockets.push(Pocket { first, cells, sealed_by_step: last.0 as usize, sealed_at: last.1 });
            }
        }
        pockets.sort_by_key(|pocket| pocket.sealed_by_step);
        let reachable = length + pockets.iter().map(|pocket| pocket.cells).sum::<usize>();
        Explanation { length, head, bends, reachable, pockets }
    }
}
