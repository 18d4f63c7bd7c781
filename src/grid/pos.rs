use std::fmt;

use super::Direction;

/// Rows down and columns right.
pub(crate) type Offset = (isize, isize);

/// A cell's position, counted from 0 at the top left.
///
/// It displays as `row,col` counted from 1, as in all of gridwalk's text. Positions sort in reading order.
///
/// ```
/// assert_eq!(gridwalk::Pos::new(0, 2).to_string(), "1,3");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// The number of rows above the cell.
    pub row: usize,
    /// The number of columns left of the cell.
    pub col: usize,
}

impl Pos {
    /// The cell at `row` and `col`, both counted from 0.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The next cell in a direction, unless that is above the first row or left of the first column.
    ///
    /// ```
    /// use gridwalk::{Direction, Heading, Pos};
    ///
    /// assert_eq!(Pos::new(0, 0).neighbour(Direction::SouthEast), Some(Pos::new(1, 1)));
    /// assert_eq!(Pos::new(0, 0).neighbour(Heading::North), None);
    /// ```
    pub fn neighbour(self, direction: impl Into<Direction>) -> Option<Self> {
        let (down, right) = direction.into().offset();
        Some(Self::new(self.row.checked_add_signed(down)?, self.col.checked_add_signed(right)?))
    }

    /// The next cell in a direction. Off the top or left it wraps to a position that no map contains.
    pub(crate) fn toward(self, direction: impl Into<Direction>) -> Self {
        self.moved(direction.into().offset())
    }

    /// The same for any number of rows down and columns right.
    pub(crate) fn moved(self, (down, right): Offset) -> Self {
        Self::new(self.row.wrapping_add_signed(down), self.col.wrapping_add_signed(right))
    }

    pub(crate) fn offset_to(self, other: Self) -> Offset {
        (other.row.wrapping_sub(self.row) as isize, other.col.wrapping_sub(self.col) as isize)
    }

    /// The distance when diagonal steps are allowed.
    pub(crate) fn king_moves(self, other: Self) -> usize {
        self.row.abs_diff(other.row).max(self.col.abs_diff(other.col))
    }

    /// The distance when only straight steps are allowed.
    pub(crate) fn straight_moves(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row.wrapping_add(1), self.col.wrapping_add(1))
    }
}

/// A rectangle's size. It displays as `WxH`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    /// The number of cells; it saturates, so that an absurd size compares as too large.
    pub const fn cells(self) -> usize {
        self.width.saturating_mul(self.height)
    }

    pub fn contains(self, pos: Pos) -> bool {
        pos.row < self.height && pos.col < self.width
    }

    pub fn fits_in(self, other: Self) -> bool {
        self.width <= other.width && self.height <= other.height
    }

    /// Every position, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |col| Pos::new(row, col)))
    }

    /// A position's number in reading order.
    pub fn index(self, pos: Pos) -> usize {
        pos.row * self.width + pos.col
    }

    pub fn pos(self, index: usize) -> Pos {
        Pos::new(index / self.width, index % self.width)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
