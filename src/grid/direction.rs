use std::fmt;

use super::Pos;
use crate::text::{Named, named};

/// One of the eight ways that the rogue moves. North is up. It displays as `N`, `NE` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Up.
    North,
    /// Up and right.
    NorthEast,
    /// Right.
    East,
    /// Down and right.
    SouthEast,
    /// Down.
    South,
    /// Down and left.
    SouthWest,
    /// Left.
    West,
    /// Up and left.
    NorthWest,
}

impl Direction {
    /// All eight, clockwise from north.
    pub const ALL: [Self; 8] = [
        Self::North,
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];

    /// Rows down and columns right.
    pub(crate) const fn offset(self) -> (isize, isize) {
        [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)][self as usize]
    }

    pub(crate) const fn name(self) -> &'static str {
        ["N", "NE", "E", "SE", "S", "SW", "W", "NW"][self as usize]
    }

    pub(crate) const fn is_diagonal(self) -> bool {
        self as usize % 2 == 1
    }

    pub(crate) const fn back(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }

    /// The step from one cell to the other, if they touch.
    pub(crate) fn between(from: Pos, to: Pos) -> Option<Self> {
        Self::ALL.into_iter().find(|&direction| from.toward(direction) == to)
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// One of the four ways that the snake and the robot move. North is up. It displays as `north` and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heading {
    /// Up.
    North,
    /// Right.
    East,
    /// Down.
    South,
    /// Left.
    West,
}

named!(Heading { North = "north", East = "east", South = "south", West = "west" });

impl Heading {
    /// All four, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The heading after some quarter turns clockwise.
    pub(crate) const fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    pub(crate) const fn back(self) -> Self {
        self.turned(2)
    }

    /// The ASCII arrow that points this way.
    pub(crate) const fn arrow(self) -> u8 {
        b"^>v<"[self as usize]
    }

    pub(crate) fn of_arrow(sign: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|heading| heading.arrow() == sign)
    }

    /// The step from one cell to the other, if they share a side.
    pub(crate) fn between(from: Pos, to: Pos) -> Option<Self> {
        Self::ALL.into_iter().find(|&heading| from.toward(heading) == to)
    }
}

impl From<Heading> for Direction {
    fn from(heading: Heading) -> Self {
        Self::ALL[heading as usize * 2]
    }
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.word())
    }
}
