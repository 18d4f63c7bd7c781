//! The plain solver, which every tuned path is tested against.
//!
//! Whether a step is safe depends only on its two ends, so every step can be taken back, and the rogue can collect
//! exactly the gold in the start's connected component.

use super::Dungeon;
use super::signs::GOLD;
use crate::grid::{Direction, Grid, Pos};

/// The cells that the rogue can reach without waking a monster.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reach {
    cells: Grid<bool>,
    gold: usize,
}

impl Reach {
    /// Whether the rogue can get to a cell.
    pub fn contains(&self, pos: Pos) -> bool {
        self.cells.get(pos) == Some(true)
    }

    /// Those cells, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        self.cells.find(|reached| reached)
    }

    /// The number of pieces on those cells.
    pub fn gold(&self) -> usize {
        self.gold
    }
}

impl Dungeon {
    /// Finds every cell that the rogue can reach, by a plain flood fill. For the gold alone, [`solve`](Self::solve) is
    /// much faster.
    pub fn reach(&self) -> Reach {
        self.reach_from(self.start())
    }

    /// The same from any cell. From a wall or a monster nothing can be reached.
    pub fn reach_from(&self, start: Pos) -> Reach {
        let grid = &self.map.grid;
        let mut cells = Grid::filled(grid.size(), false);
        if self.is_free(start) {
            cells.flood(start, &Direction::ALL, |from, direction| self.step(from, direction).is_ok());
        }
        let gold = cells.cells().iter().zip(grid.cells()).filter(|&(&reached, &sign)| reached && sign == GOLD).count();
        Reach { cells, gold }
    }

    /// Every piece of gold, in reading order.
    pub(crate) fn pieces(&self) -> impl Iterator<Item = Pos> {
        memchr::memchr_iter(GOLD, self.map.grid.cells()).map(|index| self.map.grid.size().pos(index))
    }

    /// The pieces that can be collected, in reading order.
    pub(crate) fn safe_pieces(&self) -> Vec<Pos> {
        let reach = self.reach();
        self.pieces().filter(|&piece| reach.contains(piece)).collect()
    }
}
