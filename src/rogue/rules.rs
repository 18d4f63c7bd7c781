//! The rogue's rules, written once. Under all of them a safe step can be taken back.

use super::settings::{Corners, Moves, Rules, SightShape, Wake};
use super::signs::is_monster;
use crate::grid::{Direction, Grid, Offset, Pos};
use crate::map::{Promise, WALL};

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
    /// The step wakes the monster at this position.
    #[error("wakes the monster at {0}")]
    Wakes(Pos),
    /// The rules allow no diagonal step.
    #[error("is diagonal, which these rules do not allow")]
    Diagonal,
    /// The rules do not let a diagonal step pass the corner of the wall at this position.
    #[error("cannot pass the corner of the wall at {0}")]
    Corner(Pos),
}

impl Rules {
    /// Where a step leads, if it is safe.
    #[inline]
    pub(crate) fn step(self, grid: &Grid<u8>, from: Pos, direction: Direction) -> Result<Pos, StepError> {
        let to = self.passage(grid, from, direction)?;
        if is_monster(grid[to]) {
            return Err(StepError::Monster(to));
        }
        self.woken(grid, from, to).next().map_or(Ok(to), |monster| Err(StepError::Wakes(monster)))
    }

    /// Where a step would lead if there were no monsters.
    #[inline]
    pub(super) fn passage(self, grid: &Grid<u8>, from: Pos, direction: Direction) -> Result<Pos, StepError> {
        let to = from.toward(direction);
        match grid.get(to) {
            None => Err(StepError::Edge),
            Some(WALL) => Err(StepError::Wall(to)),
            Some(_) => self.way_past(grid, from, direction).map(|()| to),
        }
    }

    /// Whether a step can be taken as far as the cells beside it go.
    #[inline]
    pub(super) fn way_past(self, grid: &Grid<u8>, from: Pos, direction: Direction) -> Result<(), StepError> {
        let to = from.toward(direction);
        let beside = [Pos::new(from.row, to.col), Pos::new(to.row, from.col)];
        let mut walls = beside.into_iter().filter(|&cell| grid.get(cell) == Some(WALL));
        let wall_too_many = match (self.moves, self.corners) {
            _ if !direction.is_diagonal() => None,
            (Moves::Four, _) => return Err(StepError::Diagonal),
            (Moves::Eight, Corners::Squeeze) => None,
            (Moves::Eight, Corners::Cut) => walls.nth(1),
            (Moves::Eight, Corners::Never) => walls.next(),
        };
        wall_too_many.map_or(Ok(()), |wall| Err(StepError::Corner(wall)))
    }

    /// The monsters that a step wakes, in reading order.
    #[inline]
    pub(super) fn woken(self, grid: &Grid<u8>, from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
        let near = match self.wake {
            Wake::SecondTurn => monsters_around(grid, from, to, self.sight),
            Wake::FirstTurn => monsters_around(grid, from, from, self.sight + 1),
        };
        near.filter(move |&monster| match self.wake {
            Wake::SecondTurn => self.watches(grid, monster, from) && self.watches(grid, monster, to),
            Wake::FirstTurn => self.watches(grid, monster, from) || self.watches(grid, monster, to),
        })
    }

    /// The monsters that watch a cell, in reading order.
    pub(super) fn watchers(self, grid: &Grid<u8>, cell: Pos) -> impl Iterator<Item = Pos> {
        monsters_around(grid, cell, cell, self.sight).filter(move |&monster| self.watches(grid, monster, cell))
    }

    pub(super) fn watches(self, grid: &Grid<u8>, monster: Pos, cell: Pos) -> bool {
        let view = monster.offset_to(cell);
        self.is_in_sight(view) && !self.hiding(view).any(|between| grid.get(monster.moved(between)) == Some(WALL))
    }

    pub(super) fn is_in_sight(self, (down, right): Offset) -> bool {
        let distance = match self.sight_shape {
            SightShape::Square => down.unsigned_abs().max(right.unsigned_abs()),
            SightShape::Diamond => down.unsigned_abs().saturating_add(right.unsigned_abs()),
        };
        (1..=self.sight).contains(&distance)
    }

    /// The cells where a wall would hide the end of a view: those whose inside the line between the centres passes through.
    pub(super) fn hiding(self, (down, right): Offset) -> impl Iterator<Item = Offset> {
        let span = |end: isize| end.min(0)..=end.max(0);
        let cells =
            span(down).filter(move |_| self.walls_hide).flat_map(move |row| span(right).map(move |col| (row, col)));
        // The line passes a cell's corner at exactly this distance from its centre.
        let is_crossed = move |&(row, col): &Offset| 2 * (row * right - col * down).abs() < down.abs() + right.abs();
        cells.filter(move |&cell| cell != (0, 0) && cell != (down, right)).filter(is_crossed)
    }

    /// The most rows or columns between a monster and an end of a step that it is in the way of.
    pub(super) fn hindrance(self) -> usize {
        (self.sight + usize::from(self.wake == Wake::FirstTurn)).max(1)
    }
}

/// The monsters that are at most `reach` rows and columns from both of two cells.
#[inline]
fn monsters_around(grid: &Grid<u8>, a: Pos, b: Pos, reach: usize) -> impl Iterator<Item = Pos> {
    let near_both = |a: usize, b: usize| a.max(b).saturating_sub(reach)..a.min(b).saturating_add(reach + 1);
    grid.find_within(near_both(a.row, b.row), near_both(a.col, b.col), is_monster)
}

impl Promise for Rules {
    fn reach(&self) -> usize {
        self.sight
    }

    fn broken(&self, grid: &Grid<u8>, start: Pos) -> Option<String> {
        self.watchers(grid, start).next().map(|monster| {
            let sign = char::from(grid[monster]);
            format!("the monster `{sign}` watches the start, against the statement's promise; the start counts as a turn there")
        })
    }
}
