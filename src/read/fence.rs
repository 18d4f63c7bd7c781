//! Markdown code fences.

use super::draft::Draft;
use super::error::{ReadError, ReadErrorKind};
use super::row::{Row, keep};

/// Keeps what is inside the code block, if there is one.
pub(super) fn unwrap(draft: &mut Draft) -> Result<(), ReadError> {
    let is_fence = |row: &Row| {
        let fences = [('`', "```"), ('~', "~~~")];
        fences.iter().any(|&(mark, fence)| {
            let language = row.content().trim_start_matches(mark);
            row.content().starts_with(fence)
                && !draft.signs.is_own(mark)
                && language.chars().all(|c| c.is_alphanumeric() || " -_+".contains(c))
        })
    };
    let rows = &draft.rows;
    let mut fences = (0..rows.len()).filter(|&index| is_fence(&rows[index]));
    let inside = match (fences.next(), fences.next(), fences.next()) {
        (None, ..) => return Ok(()),
        (Some(open), Some(close), None) => open + 1..close,
        // A copy that missed one of the fences.
        (Some(close), None, _) if rows[close + 1..].iter().all(Row::is_blank) => 0..close,
        (Some(open), None, _) => open + 1..rows.len(),
        (.., Some(second)) => {
            let place = rows[second].place(0);
            return Err(ReadError::new(
                ReadErrorKind::TwoMaps,
                "a second code block starts here: one file holds one map",
            )
            .at(place)
            .advise("keep each map in a file of its own"));
        }
    };
    let mut outside = rows[..inside.start].iter().chain(&rows[inside.end..]);
    if let Some(prose) = outside.find(|row| !row.is_blank() && !is_fence(row) && !row.content().starts_with(';')) {
        let place = prose.place(0);
        draft.note(place, "skipped the text outside the code block");
    }
    // As in CommonMark, each row loses as much of the fence's indentation as it has.
    let indent = draft.rows[inside.start.checked_sub(1).unwrap_or(inside.end)].indent().to_owned();
    keep(&mut draft.rows, inside);
    for row in &mut draft.rows {
        row.skip(row.text().bytes().zip(indent.bytes()).take_while(|(own, fence)| own == fence).count());
    }
    Ok(())
}
