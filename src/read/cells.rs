//! Characters to cells: every sign known, and exactly one start.

use super::alphabet::no_start;
use super::build::check_start;
use super::draft::Draft;
use super::error::{ReadError, ReadErrorKind};
use super::row::Row;
use crate::grid::{Grid, Pos, Size};
use crate::map::Map;

/// Refuses unknown signs and a second start, and returns the start if there is one.
pub(super) fn check(draft: &Draft) -> Result<Option<Pos>, ReadError> {
    let (rows, signs) = (&draft.rows, draft.signs);
    let place = |pos: Pos| rows[pos.row].place(pos.col);
    let mut starts = Vec::new();
    let mut unknown = None;
    for (row, line) in rows.iter().enumerate() {
        let known = starts.len();
        let mut all_known = true;
        for (col, c) in line.text().chars().enumerate() {
            match signs.standard(c) {
                Some(sign) if sign == signs.legend.start && starts.len() < 2 => starts.push(Pos::new(row, col)),
                Some(_) => {}
                None => {
                    unknown.get_or_insert((c, Pos::new(row, col)));
                    all_known = false;
                }
            }
        }
        // The letter `o` in a line of prose is no start.
        if !all_known && signs.legend.start.is_ascii_alphabetic() {
            starts.truncate(known);
        }
    }
    // A second map comes first: its captions would otherwise be blamed as unknown signs.
    if let [first, second] = starts[..]
        && let Some(gap) = rows[first.row..second.row].iter().rposition(|row: &Row| row.len() == 0)
    {
        let begins = rows[first.row + gap + 1].place(0);
        let message = format!("a second map begins at line {}: one file holds one map", begins.line);
        return Err(ReadError::new(ReadErrorKind::TwoMaps, message)
            .at(begins)
            .advise(format!("keep each map in a file of its own, or remove the second start at {}", place(second))));
    }
    if let Some((c, pos)) = unknown {
        return Err(signs.unknown(c).at(place(pos)));
    }
    if let [first, second] = starts[..] {
        let message = format!("a second start: the first is at {}", place(first));
        return Err(ReadError::new(ReadErrorKind::TwoStarts, message)
            .at(place(second))
            .advise("keep one start; if these are two maps, keep each in a file of its own"));
    }
    Ok(starts.pop())
}

/// Builds the map from checked rows, padding short ones with floor. A `chosen` start takes the place of the `drawn` one.
pub(super) fn fill(draft: Draft, size: Size, drawn: Option<Pos>, chosen: Option<Pos>) -> Result<Map, ReadError> {
    let Draft { rows, signs, mut notes } = draft;
    let Some(start) = chosen.or(drawn) else { return Err(no_start(signs.legend)) };
    let mut cells = Vec::new();
    cells.try_reserve_exact(size.cells()).map_err(|_| ReadError::out_of_memory())?;
    for row in &rows {
        let end = cells.len() + size.width;
        if signs.has_own() {
            cells.extend(row.text().chars().filter_map(|c| signs.standard(c)));
        } else {
            cells.extend_from_slice(row.text().as_bytes());
        }
        cells.resize(end, signs.legend.floor);
    }
    let mut grid = Grid::new(size, cells);
    if chosen != drawn && chosen.is_some() {
        check_start(&grid, start, signs.legend)?;
        drawn.into_iter().for_each(|drawn| grid[drawn] = signs.legend.floor);
        grid[start] = signs.legend.start;
    }
    notes.sort_by_key(|note| note.place);
    let origins = rows.into_iter().map(|row| row.origin).collect();
    Ok(Map::from_text(grid, start, signs.legend, origins, notes))
}
