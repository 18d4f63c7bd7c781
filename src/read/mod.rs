//! Bytes to a rectangle of signs, with notes and places.
//!
//! A clean file takes the [`quick`] path, which hands out its rows as they are. At the first doubt reading starts
//! again in the [`forgiving`] path, which alone words notes and refusals.

mod caption;
mod cells;
mod decode;
mod error;
mod fence;
mod forgiving;
mod gauge;
mod legend;
mod list;
mod map;
mod margin;
mod options;
pub(crate) mod quick;
mod row;
mod sheet;
mod source;
mod square;
#[cfg(test)]
mod tests;

pub(crate) use decode::{decode, lines};
pub use error::{Note, Place, ReadError, ReadErrorKind};
pub use legend::Cell;
pub(crate) use legend::{GOLD, Legend, WALL, is_monster};
pub(crate) use map::{Map, map_methods};
pub(crate) use options::MAX_CELLS;
pub use options::ReadOptions;
pub(crate) use source::Source;
