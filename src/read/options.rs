use super::alphabet::Meaning;
use super::error::{ReadError, ReadErrorKind};
use crate::grid::{Pos, Size};
use crate::map::{Cell, Legend};

/// The most cells that any map may have, padding included.
const MAX_CELLS: usize = 1 << 30;

/// How to read a map. The default reads the standard signs, notes its guesses, and starts no thread.
///
/// ```
/// use gridwalk::{Cell, ReadOptions, rogue::Dungeon};
///
/// let options = ReadOptions::new().sign('█', Cell::Wall).sign('S', Cell::Start);
/// let dungeon = Dungeon::read("S.█$".as_bytes(), &options)?;
/// assert_eq!(dungeon.to_string(), "@.#$\n");
/// # Ok::<(), gridwalk::ReadError>(())
/// ```
#[derive(Clone, Debug)]
pub struct ReadOptions {
    pub(crate) strict: bool,
    pub(super) signs: Vec<(char, Meaning)>,
    pub(crate) start: Option<Pos>,
    pub(crate) max_cells: usize,
    pub(crate) threads: usize,
}

impl ReadOptions {
    /// The default options.
    pub const fn new() -> Self {
        Self { strict: false, signs: Vec::new(), start: None, max_cells: MAX_CELLS, threads: 1 }
    }

    /// Refuses any input that would get a [`Note`](crate::Note), as `--strict` does.
    #[must_use]
    pub fn strict(mut self, strict: bool) -> Self {
        self.strict = strict;
        self
    }

    /// Reads `sign` as `cell`, as `--as` does. It overrides the sign's standard meaning and any earlier call.
    #[must_use]
    pub fn sign(self, sign: char, cell: Cell) -> Self {
        self.meaning(sign, Meaning::Cell(cell))
    }

    /// Puts the start on this floor cell, as `--start` does. The map then needs no start of its own.
    #[must_use]
    pub fn start(mut self, start: Pos) -> Self {
        self.start = Some(start);
        self
    }

    /// Refuses a map of more cells than this, as soon as that is known. The default, and the most, is 2<sup>30</sup>.
    #[must_use]
    pub fn max_cells(mut self, cells: usize) -> Self {
        self.max_cells = cells.min(MAX_CELLS);
        self
    }

    /// Lets the `solve_file` functions use up to this many threads, the caller's included, on a large map.
    #[must_use]
    pub fn threads(mut self, threads: usize) -> Self {
        self.threads = threads.max(1);
        self
    }

    pub(crate) fn meaning(mut self, sign: char, meaning: Meaning) -> Self {
        self.signs.retain(|&(known, _)| known != sign);
        self.signs.push((sign, meaning));
        self
    }

    /// The lower of the caller's limit and the puzzle's.
    pub(crate) fn most_cells(&self, legend: &Legend) -> usize {
        legend.largest.map_or(self.max_cells, |largest| self.max_cells.min(largest.cells()))
    }

    pub(crate) fn check_size(&self, size: Size, legend: &Legend) -> Result<(), ReadError> {
        let what = || format!("the {} is {size}", legend.noun);
        match legend.largest {
            Some(largest) if !size.fits_in(largest) => {
                Err(ReadError::new(ReadErrorKind::TooLarge, format!("{}; the limit is {largest}", what())))
            }
            _ if size.cells() > self.max_cells => Err(ReadError::too_large(&what(), self.max_cells)),
            _ => Ok(()),
        }
    }
}

impl Default for ReadOptions {
    fn default() -> Self {
        Self::new()
    }
}
