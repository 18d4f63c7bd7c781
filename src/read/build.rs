//! A map from a game's own cells.

use super::alphabet::{Meaning, no_start};
use super::error::{ReadError, ReadErrorKind};
use super::options::ReadOptions;
use crate::grid::{Grid, Pos, Size};
use crate::map::{Cell, Legend, Map, Place};

pub(crate) fn from_fn(size: Size, legend: &Legend, mut cell: impl FnMut(Pos) -> Cell) -> Result<Map, ReadError> {
    if size.cells() == 0 {
        return Err(ReadError::new(ReadErrorKind::Empty, format!("a {} of {size} has no cells", legend.noun)));
    }
    ReadOptions::new().check_size(size, legend)?;
    let mut signs = Vec::new();
    signs.try_reserve_exact(size.cells()).map_err(|_| ReadError::out_of_memory())?;
    let mut start = None;
    for pos in size.positions() {
        let (cell, place) = (cell(pos), Place::of(pos));
        if cell == Cell::Start
            && let Some(first) = start.replace(pos)
        {
            let message = format!("a second start: the first is at {first}");
            return Err(ReadError::new(ReadErrorKind::TwoStarts, message).at(place));
        }
        signs.push(Meaning::Cell(cell).sign(legend).map_err(|error| error.at(place))?);
    }
    start.map(|_| Map::from_signs(Grid::new(size, signs), legend)).ok_or_else(|| no_start(legend))
}
