//! Spreadsheets: one field a cell, apart by tabs, commas or semicolons.

use super::draft::Draft;
use super::error::{ReadError, ReadErrorKind};
use super::row::{Row, inner_range};
use crate::text::count;

/// Turns a sheet's lines into rows, and says whether it was one.
pub(super) fn unwrap(draft: &mut Draft) -> Result<bool, ReadError> {
    for separator in ['\t', ',', ';'].into_iter().filter(|&separator| !draft.signs.is_own(separator)) {
        let is_record = |row: &Row| {
            let short = |field: &str| field.trim_matches(' ').chars().nth(1).is_none();
            row.text().contains(separator) && row.text().split(separator).all(short)
        };
        // A row of a sheet may start with `;` too, but then it has more of them or is a record.
        let is_comment = |row: &Row| {
            row.text().strip_prefix(';').is_some_and(|rest| separator != ';' || !(is_record(row) || rest.contains(';')))
        };
        // Excel names its separator in a first line.
        let is_hint = |row: &Row| row.text().strip_prefix("sep=").is_some_and(|rest| rest.chars().eq([separator]));
        let is_outer = |row: &Row| row.text().trim_matches(' ').is_empty() || is_comment(row) || is_hint(row);
        let inner = inner_range(&draft.rows, is_outer);
        let lines = || draft.rows[inner.clone()].iter().filter(|row| !is_comment(row));
        if let Some(stray) = lines().find(|row| !is_record(row)) {
            // Tabs may be indentation, and a line that starts with `;` a comment.
            let records = lines().filter(|row| separator != '\t' && !row.text().starts_with(';') && is_record(row));
            if 2 * records.count() <= lines().filter(|row| !row.text().starts_with(';')).count().max(2) {
                continue;
            }
            let message =
                format!("this line is not a row of the sheet: fields of one character, apart by `{separator}`");
            return Err(ReadError::new(ReadErrorKind::Ragged, message)
                .at(stray.place(0))
                .advise("remove the line, or give it one field for each cell; an empty field is floor"));
        } else if inner.is_empty() {
            continue;
        }
        let is_only_indented =
            separator == '\t' && lines().all(|row| !row.text().trim_start_matches('\t').contains('\t'));
        if is_only_indented && lines().any(|row| row.text().trim_start_matches('\t').chars().nth(1).is_some()) {
            continue;
        }
        let rows: Vec<Row> = lines().map(|line| fields(line, separator)).collect();
        if let Some(odd) = rows.iter().find(|row| row.len() != rows[0].len()) {
            let (fields, first) = (count(odd.len(), "field"), rows[0].len());
            let message = format!("this row of the sheet has {fields}, but the first has {first}");
            return Err(ReadError::new(ReadErrorKind::Ragged, message)
                .at(odd.place(odd.len().min(first + 1) - 1))
                .advise("give every row the same number of fields; an empty field is floor"));
        }
        draft.rows = rows;
        if is_only_indented && !draft.has_dots() {
            let place = draft.rows[0].place(0);
            draft.note(place, "read the tabs before every row as empty fields, so floor; remove them if they indent");
        }
        note_trailing_separator(draft);
        return Ok(true);
    }
    Ok(false)
}

/// A separator at the end of every line adds a column of floor, which may open a way round what is in the one before.
fn note_trailing_separator(draft: &mut Draft) {
    let all_end_with = |end: &str| draft.rows.iter().all(|row| row.text().ends_with(end));
    let has_gap = draft.rows.iter().any(|row| row.text().ends_with("  "));
    if all_end_with(" ") && has_gap && !all_end_with("  ") && !draft.has_dots() {
        let place = draft.rows[0].place(draft.rows[0].len() - 1);
        draft.note(place, "read the empty last column as floor; remove each line's last separator if it is not");
    }
}

fn fields(line: &Row, separator: char) -> Row<'static> {
    let mut row = Row::new("", line.place(0));
    let mut col = 0;
    for field in line.text().split(separator) {
        let (offset, c) = field.chars().enumerate().find(|&(_, c)| c != ' ').unwrap_or((0, ' '));
        row.push(c, line.place(col + offset));
        col += field.chars().count() + 1;
    }
    row
}
