//! What a program finds beyond the edges of a map, if it does not take them for wall.
//!
//! ```text
//! +---+---+---+
//! |   |   |   |    The map is put in the middle of nine,
//! +---+---+---+    and the rules then hold in the whole.
//! |   |map|   |
//! +---+---+---+
//! |   |   |   |
//! +---+---+---+
//! ```

use crate::grid::{Grid, Offset, Pos, Size};
use crate::map::WALL;
use crate::rogue::LEGEND;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Edges {
    /// Each edge meets the opposite one.
    Wrapped,
    /// The end of a row meets the start of the next.
    RowsJoined,
    /// An index below 0 counts from the far end, and the cell there passes for a new one.
    NegativeIndex,
    /// The same, but only in the search for monsters.
    NegativeIndexInSight,
}

impl Edges {
    pub fn surround(self, map: &Grid<u8>) -> Grid<u8> {
        let size = map.size();
        let sign = |pos| match self.source(size, pos).map_or(WALL, |source| map[source]) {
            sign if sign == LEGEND.start => LEGEND.floor,
            sign => sign,
        };
        Grid::from_fn(Size::new(3 * size.width, 3 * size.height), sign)
    }

    /// Where a cell of the map is in the whole.
    pub fn inside(size: Size, pos: Pos) -> Pos {
        Pos::new(size.height + pos.row, size.width + pos.col)
    }

    /// The cell of the map that a cell of the whole shows.
    pub fn source(self, size: Size, pos: Pos) -> Option<Pos> {
        let wrapped = Pos::new(pos.row % size.height, pos.col % size.width);
        let (row, col): Offset = Self::inside(size, Pos::default()).offset_to(pos);
        match self {
            Self::Wrapped => Some(wrapped),
            Self::RowsJoined => {
                let index = usize::try_from(row * size.width as isize + col).ok();
                index.filter(|&index| index < size.cells()).map(|index| size.pos(index))
            }
            Self::NegativeIndex | Self::NegativeIndexInSight => {
                (row < size.height as isize && col < size.width as isize).then_some(wrapped)
            }
        }
    }

    /// Where the rogue stands after a step to a cell of the whole.
    pub fn arrival(self, size: Size, to: Pos) -> Option<Pos> {
        let home = Self::inside(size, self.source(size, to)?);
        match self {
            Self::Wrapped | Self::RowsJoined => Some(home),
            Self::NegativeIndex => Some(to),
            Self::NegativeIndexInSight => (home == to).then_some(to),
        }
    }
}
