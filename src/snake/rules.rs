//! The snake's rules, written once. Following them step by step is the plain solver.

use super::{HEAD, Maze};
use crate::grid::{Grid, Heading, Pos};
use crate::map::WALL;

/// The side on which the snake keeps the wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hand {
    /// It turns left whenever it can, as in the puzzle's statement.
    Left,
    /// It turns right whenever it can.
    Right,
}

/// How the snake sets out. The default is the statement's: the left hand on the wall, facing east.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Snake {
    /// The side on which it keeps the wall.
    pub hand: Hand,
    /// The way that it faces before its first step.
    pub heading: Heading,
}

impl Snake {
    /// A snake with this hand and first heading.
    pub const fn new(hand: Hand, heading: Heading) -> Self {
        Self { hand, heading }
    }
}

impl Default for Snake {
    fn default() -> Self {
        Self::new(Hand::Left, Heading::East)
    }
}

impl Hand {
    /// The ways that a snake tries, in order: to the hand's side, straight ahead, to the other side, and back.
    pub(super) const fn choices(self, facing: Heading) -> [Heading; 4] {
        let (left, right) = (facing.turned(3), facing.turned(1));
        match self {
            Self::Left => [left, facing, right, facing.back()],
            Self::Right => [right, facing, left, facing.back()],
        }
    }
}

impl Maze {
    /// The snake's cells from the start to its head, found one step at a time. For the filled maze,
    /// [`solve`](Self::solve) is much faster.
    pub fn path(&self, snake: Snake) -> impl Iterator<Item = Pos> + use<> {
        let mut free = self.map.grid.map(|sign| sign != WALL);
        let step = move |&(at, facing): &(Pos, Heading)| {
            free[at] = false;
            let heading = snake.hand.choices(facing).into_iter().find(|&way| free.get(at.toward(way)) == Some(true))?;
            Some((at.toward(heading), heading))
        };
        std::iter::successors(Some((self.start(), snake.heading)), step).map(|(at, _)| at)
    }

    /// Each cell of the snake with its sign in the answer: an arrow to the next cell, or the head.
    pub(super) fn body(&self, snake: Snake) -> impl Iterator<Item = (Pos, u8)> {
        let mut path = self.path(snake).peekable();
        std::iter::from_fn(move || {
            let at = path.next()?;
            Some((at, path.peek().and_then(|&next| Heading::between(at, next)).map_or(HEAD, Heading::arrow)))
        })
    }

    /// The answer: the maze with the snake drawn in.
    pub(crate) fn filled(&self, snake: Snake) -> Grid<u8> {
        let mut filled = self.map.grid.clone();
        self.body(snake).for_each(|(at, sign)| filled[at] = sign);
        filled
    }
}

pub(super) fn broken_promise(grid: &Grid<u8>, start: Pos) -> Option<String> {
    let is_free = |way: Heading| grid.get(start.toward(way)).is_some_and(|sign| sign != WALL);
    let broken = if is_free(Heading::North) {
        "there is no wall north of the start"
    } else if !is_free(Heading::East) && !is_free(Heading::South) {
        "there is no free cell east or south of the start"
    } else {
        return None;
    };
    Some(format!("{broken}, against the statement's promise; the snake follows the same rule"))
}
