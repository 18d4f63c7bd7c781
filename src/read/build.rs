//! A map from a game's own cells, and changes to single cells.

use super::alphabet::{Meaning, no_start};
use super::error::{ReadError, ReadErrorKind};
use super::options::ReadOptions;
use crate::grid::{Grid, Pos, Size};
use crate::map::{Cell, Legend, Map, Place, is_floor};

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

/// Changes one cell. A new start takes the place of the old, which becomes floor.
pub(crate) fn set(map: &mut Map, legend: &Legend, pos: Pos, cell: Cell) -> Result<(), ReadError> {
    let sign = Meaning::Cell(cell).sign(legend)?;
    sign_at(&map.grid, pos, legend)?;
    if cell == Cell::Start {
        map.grid[std::mem::replace(&mut map.start, pos)] = legend.floor;
    } else if pos == map.start {
        return Err(ReadError::new(ReadErrorKind::NoStart, format!("{pos} is the start, which must be moved first")));
    }
    map.grid[pos] = sign;
    map.hold_to_promise(legend);
    Ok(())
}

/// A start that is given beside a map must not hide anything that the map has.
pub(super) fn check_start(grid: &Grid<u8>, start: Pos, legend: &Legend) -> Result<(), ReadError> {
    match sign_at(grid, start, legend)? {
        sign if is_floor(sign) => Ok(()),
        sign => Err(ReadError::new(
            ReadErrorKind::BadPosition,
            format!("the start must be on floor, but {start} has `{}`", char::from(sign)),
        )),
    }
}

fn sign_at(grid: &Grid<u8>, pos: Pos, legend: &Legend) -> Result<u8, ReadError> {
    let outside = || format!("{pos} is outside the {}, which is {}", legend.noun, grid.size());
    grid.get(pos)
        .ok_or_else(|| ReadError::new(ReadErrorKind::BadPosition, outside()).advise("a position is ROW,COL, from 1"))
}
