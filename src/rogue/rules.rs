//! The rogue's rules, written once.

use super::Dungeon;
use super::signs::is_monster;
use crate::grid::{Direction, Grid, Pos};
use crate::map::WALL;

/// Why the rogue cannot take a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StepError {
    /// The step leads off the map, which counts as wall.
    #[error("hits the wall around the map")]
    Edge,
    /// The step leads into the wall at this position.
    #[error("hits the wall at {0}")]
    Wall(Pos),
    /// The step leads onto the monster at this position.
    #[error("walks into the monster at {0}")]
    Monster(Pos),
    /// The monster at this position is next to both ends of the step.
    #[error("wakes the monster at {0}")]
    Wakes(Pos),
}

impl Dungeon {
    /// Where a step leads, if it is safe. It takes for granted that the rogue stands at `from`.
    ///
    /// # Errors
    /// If the step is blocked or wakes a monster.
    pub fn step(&self, from: Pos, direction: Direction) -> Result<Pos, StepError> {
        let grid = &self.map.grid;
        let to = from.toward(direction);
        match grid.get(to) {
            None => Err(StepError::Edge),
            Some(WALL) => Err(StepError::Wall(to)),
            Some(sign) if is_monster(sign) => Err(StepError::Monster(to)),
            Some(_) => woken(grid, from, to).next().map_or(Ok(to), |monster| Err(StepError::Wakes(monster))),
        }
    }
}

/// The monsters that watch a cell: those on the eight cells around it.
pub(super) fn watchers(grid: &Grid<u8>, pos: Pos) -> impl Iterator<Item = Pos> {
    Direction::ALL.into_iter().map(move |way| pos.toward(way)).filter(|&near| grid.get(near).is_some_and(is_monster))
}

/// The monsters that a step wakes: those that watch the rogue on both turns.
#[inline]
pub(super) fn woken(grid: &Grid<u8>, from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let near_both = Direction::ALL.iter().map(move |&way| from.toward(way)).filter(move |near| near.touches(to));
    near_both.filter(|&near| grid.get(near).is_some_and(is_monster))
}

pub(super) fn broken_promise(grid: &Grid<u8>, start: Pos) -> Option<String> {
    watchers(grid, start).next().map(|monster| {
        let sign = char::from(grid[monster]);
        format!("the monster `{sign}` is next to the start, against the statement's promise; the start counts as a turn there")
    })
}
