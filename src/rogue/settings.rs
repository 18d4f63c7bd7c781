//! The value that says which rules hold. What it means is in `rules.rs`.

use crate::text::named;

/// How the rogue moves, and how monsters watch. The default is the statement's.
///
/// ```
/// use gridwalk::rogue::{Dungeon, Rules};
///
/// let dungeon: Dungeon = "@$$$$$$\n###.###\n###g###".parse()?;
/// let far_sighted = Rules::new().sight(2);
/// assert_eq!(dungeon.clone().with_rules(far_sighted).solve().gold, 1);
/// assert_eq!(dungeon.with_rules(far_sighted.walls_hide(true)).solve().gold, 6);
/// # Ok::<(), gridwalk::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) moves: Moves,
    pub(crate) corners: Corners,
    pub(crate) sight: usize,
    pub(crate) sight_shape: SightShape,
    pub(crate) walls_hide: bool,
    pub(crate) wake: Wake,
}

/// The ways that the rogue may step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Moves {
    /// Straight and diagonally.
    Eight,
    /// Only straight.
    Four,
}

named!(Moves { Eight = "8", Four = "4" });

/// How many of the two cells beside a diagonal step may be wall. A monster there does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Corners {
    /// Both.
    Squeeze,
    /// At most one.
    Cut,
    /// Neither.
    Never,
}

named!(Corners { Squeeze = "squeeze", Cut = "cut", Never = "never" });

/// How the distance from a monster is measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SightShape {
    /// The larger of the differences in row and in column.
    Square,
    /// Their sum.
    Diamond,
}

named!(SightShape { Square = "square", Diamond = "diamond" });

/// When a monster wakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Wake {
    /// On the second turn in a row that it watches the rogue: when it watches both ends of a step.
    SecondTurn,
    /// At once: when it watches either end.
    FirstTurn,
}

named!(Wake { SecondTurn = "2", FirstTurn = "1" });

impl Rules {
    /// The farthest that a monster can watch.
    pub const MAX_SIGHT: usize = 8;

    /// The statement's rules: eight moves, squeezing past corners, a square sight of 1, and waking on the second turn.
    pub const fn new() -> Self {
        Self {
            moves: Moves::Eight,
            corners: Corners::Squeeze,
            sight: 1,
            sight_shape: SightShape::Square,
            walls_hide: false,
            wake: Wake::SecondTurn,
        }
    }

    /// Sets the ways that the rogue may step.
    #[must_use]
    pub const fn moves(self, moves: Moves) -> Self {
        Self { moves, ..self }
    }

    /// Sets which walls a diagonal step may pass.
    #[must_use]
    pub const fn corners(self, corners: Corners) -> Self {
        Self { corners, ..self }
    }

    /// Sets how far a monster watches: 0 is not at all, and more than [`MAX_SIGHT`](Self::MAX_SIGHT) counts as that.
    #[must_use]
    pub const fn sight(self, sight: usize) -> Self {
        Self { sight: if sight < Self::MAX_SIGHT { sight } else { Self::MAX_SIGHT }, ..self }
    }

    /// Sets how the distance from a monster is measured.
    #[must_use]
    pub const fn sight_shape(self, sight_shape: SightShape) -> Self {
        Self { sight_shape, ..self }
    }

    /// Lets a wall hide a cell, if the line from the monster's centre to the cell's passes through the wall's inside.
    #[must_use]
    pub const fn walls_hide(self, walls_hide: bool) -> Self {
        Self { walls_hide, ..self }
    }

    /// Sets when a monster wakes.
    #[must_use]
    pub const fn wake(self, wake: Wake) -> Self {
        Self { wake, ..self }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new()
    }
}
