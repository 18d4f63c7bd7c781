//! Parts of a grid, and the ways to turn and mirror it.

use super::{Grid, Pos, Size};

/// Mirrorings, applied in the order of the fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Orientation {
    pub left_to_right: bool,
    pub upside_down: bool,
    /// Rows become columns.
    pub transposed: bool,
}

#[cfg(feature = "core")]
impl Orientation {
    pub const UNCHANGED: Self = Self { left_to_right: false, upside_down: false, transposed: false };
    pub const UPSIDE_DOWN: Self = Self { upside_down: true, ..Self::UNCHANGED };
    pub const HALF_TURN: Self = Self { left_to_right: true, ..Self::UPSIDE_DOWN };
    pub const TRANSPOSED: Self = Self { transposed: true, ..Self::UNCHANGED };

    /// All eight, from none of the mirrorings to all three.
    pub fn all() -> [Self; 8] {
        std::array::from_fn(|nth| Self {
            left_to_right: nth & 1 != 0,
            upside_down: nth & 2 != 0,
            transposed: nth & 4 != 0,
        })
    }
}

impl Size {
    pub(crate) fn oriented(self, orientation: Orientation) -> Self {
        if orientation.transposed { Self::new(self.height, self.width) } else { self }
    }

    /// The size with each side cut to that of `most`.
    pub fn capped(self, most: Self) -> Self {
        Self::new(self.width.min(most.width), self.height.min(most.height))
    }

    pub fn on_edge(self, pos: Pos) -> bool {
        pos.row == 0 || pos.col == 0 || pos.row + 1 == self.height || pos.col + 1 == self.width
    }

    /// The top left cell of a window, no larger than this size, that has `pos` as near its middle as it can.
    pub fn window_around(self, pos: Pos, window: Self) -> Pos {
        let first = |at: usize, shown: usize, all: usize| at.saturating_sub(shown / 2).min(all - shown);
        Pos::new(first(pos.row, window.height, self.height), first(pos.col, window.width, self.width))
    }
}

impl<T: Copy> Grid<T> {
    /// The part of a given size whose top left cell is `corner`.
    pub(crate) fn crop(&self, corner: Pos, size: Size) -> Self {
        Self::from_fn(size, |pos| self[Pos::new(corner.row + pos.row, corner.col + pos.col)])
    }

    /// The grid without some of its rows, which are not all.
    #[cfg(feature = "core")]
    pub(crate) fn without_rows(&self, rows: std::ops::Range<usize>) -> Self {
        let size = Size::new(self.size().width, self.size().height - rows.len());
        Self::from_fn(size, |Pos { row, col }| {
            self[Pos::new(if row < rows.start { row } else { row + rows.len() }, col)]
        })
    }

    pub(crate) fn oriented(&self, orientation: Orientation) -> Self {
        let Orientation { left_to_right, upside_down, transposed } = orientation;
        let Size { width, height } = self.size();
        Self::from_fn(self.size().oriented(orientation), |Pos { row, col }| {
            let (row, col) = if transposed { (col, row) } else { (row, col) };
            self[Pos::new(
                if upside_down { height - 1 - row } else { row },
                if left_to_right { width - 1 - col } else { col },
            )]
        })
    }
}
