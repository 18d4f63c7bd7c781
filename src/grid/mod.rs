//! Positions, directions and rectangles of cells.

pub(crate) mod bits;
mod cells;
mod direction;
mod parts;
mod pos;
mod sets;

pub(crate) use cells::Grid;
pub use direction::{Direction, Heading};
pub(crate) use parts::Orientation;
pub use pos::Pos;
pub(crate) use pos::{Offset, Size};
pub(crate) use sets::Sets;
