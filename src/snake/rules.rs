//! The snake's rules, written once. Following them step by step is the plain solver.

use super::{HEAD, LEGEND, Maze};
use crate::grid::{Grid, Heading, Orientation, Pos};
use crate::map::{Legend, Promise, WALL};
use crate::text::named;

/// The side on which the snake keeps the wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hand {
    /// It turns left whenever it can, as in the puzzle's statement.
    Left,
    /// It turns right whenever it can.
    Right,
}

named!(Hand { Left = "left", Right = "right" });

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

    /// The legend with the promise that this snake gets.
    pub(crate) fn legend(&self) -> Legend<'_> {
        Legend { promise: Some(self), ..LEGEND }
    }

    /// What makes a maze for the statement's snake the same maze for this one. Its east becomes this one's heading, and
    /// its north this one's side.
    pub(super) fn orientation(self) -> Orientation {
        let [side, ahead, ..] = self.hand.choices(self.heading);
        Orientation {
            left_to_right: matches!(ahead, Heading::West | Heading::North),
            upside_down: matches!(side, Heading::South | Heading::East),
            transposed: matches!(ahead, Heading::North | Heading::South),
        }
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

/// A wall on the hand's side of the start, and a free cell ahead or on the other side.
impl Promise for Snake {
    fn reach(&self) -> usize {
        1
    }

    fn broken(&self, grid: &Grid<u8>, start: Pos) -> Option<String> {
        let is_free = |way: Heading| grid.get(start.toward(way)).is_some_and(|sign| sign != WALL);
        let [side, ahead, other_side, _] = self.hand.choices(self.heading);
        let broken = if is_free(side) {
            format!("there is no wall {side} of the start")
        } else if !is_free(ahead) && !is_free(other_side) {
            format!("there is no free cell {ahead} or {other_side} of the start")
        } else {
            return None;
        };
        Some(format!("{broken}, against the statement's promise; the snake follows the same rule"))
    }
}
