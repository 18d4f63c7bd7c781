use std::collections::VecDeque;
use std::fmt;
use std::ops::{Index, IndexMut, Range};

use super::{Direction, Pos, Size};

/// A rectangle of at least one cell, stored row by row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn new(size: Size, cells: Vec<T>) -> Self {
        assert!(!cells.is_empty() && cells.len() == size.cells(), "a grid is a full rectangle");
        Self { size, cells }
    }

    pub fn filled(size: Size, value: T) -> Self {
        Self::new(size, vec![value; size.cells()])
    }

    pub fn from_fn(size: Size, mut cell: impl FnMut(Pos) -> T) -> Self {
        let mut cells = Vec::with_capacity(size.cells());
        for row in 0..size.height {
            cells.extend((0..size.width).map(|col| cell(Pos::new(row, col))));
        }
        Self::new(size, cells)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, pos: Pos) -> Option<T> {
        self.size.contains(pos).then(|| self[pos])
    }

    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The positions that pass a test, in reading order, of those in some rows and columns that may reach past the edge.
    #[inline]
    pub fn find_within(
        &self,
        rows: Range<usize>,
        cols: Range<usize>,
        test: impl Fn(T) -> bool,
    ) -> impl Iterator<Item = Pos> {
        let (rows, cols) = (rows.start..rows.end.min(self.size.height), cols.start..cols.end.min(self.size.width));
        let mut next = Pos::new(rows.start, cols.start);
        std::iter::from_fn(move || {
            while next.row < rows.end {
                let rest = self.cells[next.row * self.size.width..].get(next.col..cols.end).unwrap_or_default();
                if let Some(skipped) = rest.iter().position(|&cell| test(cell)) {
                    next.col += skipped + 1;
                    return Some(Pos::new(next.row, next.col - 1));
                }
                next = Pos::new(next.row + 1, cols.start);
            }
            None
        })
    }

    pub fn rows(&self) -> std::slice::ChunksExact<'_, T> {
        self.cells.chunks_exact(self.size.width)
    }

    pub fn map<U: Copy>(&self, convert: impl FnMut(T) -> U) -> Grid<U> {
        Grid::new(self.size, self.cells.iter().copied().map(convert).collect())
    }

    /// The positions of the cells that pass a test, in reading order.
    pub fn find(&self, test: impl Fn(T) -> bool) -> impl Iterator<Item = Pos> {
        self.cells.iter().enumerate().filter(move |&(_, &cell)| test(cell)).map(|(index, _)| self.size.pos(index))
    }
}

impl Grid<bool> {
    /// Marks `start` and every unmarked cell that a chain of allowed steps leads to, and returns how many it marked.
    /// `allowed` is asked once for each step into an unmarked cell of the grid, nearest cells first.
    pub fn flood<D: Copy + Into<Direction>>(
        &mut self,
        start: Pos,
        steps: &[D],
        mut allowed: impl FnMut(Pos, D) -> bool,
    ) -> usize {
        self[start] = true;
        let mut marked = 0;
        let mut queue = VecDeque::from([start]);
        while let Some(from) = queue.pop_front() {
            marked += 1;
            for &step in steps {
                let to = from.toward(step);
                if self.get(to) == Some(false) && allowed(from, step) {
                    self[to] = true;
                    queue.push_back(to);
                }
            }
        }
        marked
    }
}

impl Grid<u8> {
    /// A grid of signs from text that is known to be a rectangle, with rows apart by line ends or `/`.
    pub fn from_art(art: &str) -> Self {
        let rows: Vec<&str> = art.split(['/', '\n']).filter(|row| !row.is_empty()).collect();
        Self::new(Size::new(rows[0].len(), rows.len()), rows.concat().into_bytes())
    }
}

/// A grid of ASCII signs displays as its rows, each with a line end.
impl fmt::Display for Grid<u8> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().try_for_each(|row| writeln!(f, "{}", str::from_utf8(row).map_err(|_| fmt::Error)?))
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        debug_assert!(self.size.contains(pos));
        &self.cells[self.size.index(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        debug_assert!(self.size.contains(pos));
        &mut self.cells[self.size.index(pos)]
    }
}
