//! Positions, directions and rectangles of cells.

pub(crate) mod bits;
mod cells;
mod direction;
mod pos;
mod sets;
mod turn;

pub(crate) use cells::Grid;
pub use direction::{Direction, Heading};
pub use pos::Pos;
pub(crate) use pos::Size;
pub(crate) use sets::Sets;
pub(crate) use turn::Orientation;
