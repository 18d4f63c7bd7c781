//! Spreadsheets: one field a cell, apart by tabs, commas or semicolons.

use super::forgiving::Draft;
use super::row::{Row, inner_range};
use super::{ReadError, ReadErrorKind};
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
        let inner = inner_range(&draft.rows, |row| row.text().trim_matches(' ').is_empty() || is_comment(row));
        let lines = || draft.rows[inner.clone()].iter().filter(|row| !is_comment(row));
        if inner.is_empty() || !lines().all(is_record) {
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
        return Ok(true);
    }
    Ok(false)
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
