//! Rows of different lengths: padded where floor was stripped, refused where cells were lost.

use std::collections::BTreeMap;

use super::draft::Draft;
use super::error::{ReadError, ReadErrorKind};
use super::row::Row;
use crate::grid::Size;
use crate::text::count;

/// Refuses a walled map whose runs of spaces were each cut to one.
pub(super) fn refuse_collapsed(draft: &Draft) -> Result<(), ReadError> {
    let [top, between @ .., bottom] = &draft.rows[..] else { return Ok(()) };
    let is_wall = |c| draft.signs.is_wall(c);
    let width = |row: &Row| row.content().chars().count();
    let full = width(top);
    if width(bottom) != full || ![top, bottom].iter().all(|row| row.content().chars().all(is_wall)) {
        return Ok(());
    }
    // A row that a space at its end brings to full length has floor there.
    let is_cut = |row: &&Row| {
        width(row) < full
            && row.len() != top.len()
            && row.content().starts_with(is_wall)
            && row.content().ends_with(is_wall)
    };
    let mut cut = between.iter().filter(is_cut);
    match cut.next() {
        Some(first)
            if 2 * (1 + cut.count()) > between.len()
                && !draft.rows.iter().any(|row| row.text().contains("  ") || row.content().contains('\t'))
                && !is_all_dots(draft) =>
        {
            let message = format!(
                "runs of spaces were collapsed, as by a web page: this row has {}, the outer wall {full}",
                count(width(first), "cell")
            );
            Err(ReadError::new(ReadErrorKind::CollapsedSpaces, message)
                .at(first.place(first.text().chars().position(|c| c == ' ').unwrap_or(0)))
                .advise("copy the map again from the page's source, or from a code block"))
        }
        _ => Ok(()),
    }
}

/// The size that the map has once short rows are padded.
pub(super) fn measure(draft: &mut Draft, max_cells: usize) -> Result<Size, ReadError> {
    let rows = &draft.rows;
    let size = Size::new(rows.iter().map(Row::len).max().unwrap_or(0), rows.len());
    let mut short = rows.iter().filter(|row| row.len() < size.width);
    let first_short = short.next();
    if first_short.is_some() && is_all_dots(draft) {
        return Err(ragged(rows));
    }
    if size.cells() > max_cells {
        let padded = if first_short.is_some() { " once its short rows are padded" } else { "" };
        return Err(ReadError::too_large(&format!("the {} is {size}{padded}", draft.signs.legend.noun), max_cells));
    }
    if let Some(first) = first_short {
        let (place, short) = (first.place(first.len()), count(1 + short.count(), "short row"));
        let parted = if rows.iter().any(|row| row.len() == 0) { "; an empty line does not end a map" } else { "" };
        draft.note(place, format!("padded {short} with floor, to {}{parted}", count(size.width, "cell")));
    }
    Ok(size)
}

/// Whether all floor is drawn, so that no editor can have stripped any.
fn is_all_dots(draft: &Draft) -> bool {
    draft.has_dots() && !draft.rows.iter().any(|row| row.text().contains(' '))
}

/// Blames the first row whose length is not the commonest.
fn ragged(rows: &[Row]) -> ReadError {
    let mut tally = BTreeMap::new();
    for (index, row) in rows.iter().enumerate().filter(|(_, row)| row.len() > 0) {
        tally.entry(row.len()).or_insert((0, std::cmp::Reverse(index))).0 += 1;
    }
    let (usual, (agreeing, _)) = tally.into_iter().max_by_key(|&(_, votes)| votes).unwrap_or_default();
    let odd = rows.iter().find(|row| row.len() != usual).unwrap_or(&rows[0]);
    let others = match (agreeing, rows.len() - agreeing) {
        (1, 1) => "the other has",
        (_, 1) => "the others have",
        (1, _) => "the first has",
        _ => "others have",
    };
    let line = odd.place(0).line;
    ReadError::new(ReadErrorKind::Ragged, format!("line {line} has {}, but {others} {usual}", count(odd.len(), "cell")))
        .at(odd.place(odd.len().min(usual)))
        .advise("give every row the same length: write `.` for floor and `#` for wall")
}
