//! The steps that turn a file as people save it into a map, in order. docs/maps.md describes them for users.

use std::borrow::Cow;

use super::legend::Signs;
use super::row::Row;
use super::{Legend, Map, Note, Place, ReadError, ReadErrorKind, ReadOptions};
use super::{caption, cells, decode, fence, lines, list, margin, sheet, square};
use crate::text;

/// Each line costs memory here, far more than a cell does.
const MAX_LINES: usize = 1 << 24;

/// The rows as far as they have been understood.
pub(super) struct Draft<'a> {
    pub rows: Vec<Row<'a>>,
    pub signs: &'a Signs<'a>,
    pub notes: Vec<Note>,
}

impl Draft<'_> {
    pub fn note(&mut self, place: Place, message: impl Into<String>) {
        self.notes.push(Note::new(place, message));
    }

    /// Whether the floor is drawn with a visible sign.
    pub fn has_dots(&self) -> bool {
        let standard = !self.signs.has_own();
        self.rows.iter().any(|row| match standard {
            true => row.text().contains('.'),
            false => row.text().chars().any(|c| self.signs.is_dot(c)),
        })
    }
}

pub(super) fn read(bytes: &[u8], legend: &Legend, options: &ReadOptions) -> Result<Map, ReadError> {
    let signs = Signs::new(legend, options)?;
    let text = plain_spaces(decode(bytes)?, &signs);
    read_text(&text, &signs, options).map_err(|error| error.quoting(&text))
}

fn read_text(text: &str, signs: &Signs, options: &ReadOptions) -> Result<Map, ReadError> {
    let mut draft = Draft { rows: split(text)?, signs, notes: Vec::new() };
    fence::unwrap(&mut draft)?;
    let delimited = list::unwrap(&mut draft)? || sheet::unwrap(&mut draft)?;
    if !delimited {
        caption::drop_comments(&mut draft);
        caption::drop_answer(&mut draft);
        caption::drop_ruler(&mut draft);
    }
    caption::drop_captions(&mut draft, delimited)?;
    if draft.rows.iter().all(Row::is_blank) {
        let what = if text.trim().is_empty() { "is empty" } else { "has no rows of cells" };
        return Err(ReadError::new(
            ReadErrorKind::Empty,
            format!("the input {what}: expected a {}", signs.legend.noun),
        ));
    }
    margin::trim(&mut draft, delimited);
    square::refuse_collapsed(&draft)?;
    let start = cells::check(&draft)?;
    let size = square::measure(&mut draft, options.max_cells)?;
    let mut map = cells::fill(draft, size, start)?;
    match options.strict && !map.notes.is_empty() {
        true => Err(ReadError::strict(map.notes.swap_remove(0))),
        false => Ok(map),
    }
}

/// Web pages and word processors write no-break spaces where the author typed spaces.
fn plain_spaces<'a>(text: Cow<'a, str>, signs: &Signs) -> Cow<'a, str> {
    let no_break = |c| matches!(c, '\u{a0}' | '\u{2007}' | '\u{202f}') && !signs.is_own(c);
    if !text.is_ascii() && text.contains(no_break) { Cow::Owned(text.replace(no_break, " ")) } else { text }
}

fn split(text: &str) -> Result<Vec<Row<'_>>, ReadError> {
    let count = lines(text).take(MAX_LINES + 1).count();
    if count > MAX_LINES {
        let message = format!("the input has more than {} lines, and is not a clean map", text::grouped(MAX_LINES));
        return Err(ReadError::new(ReadErrorKind::TooLarge, message)
            .advise("a map this tall needs rows of one length, the standard signs and one start"));
    }
    let mut rows = Vec::new();
    rows.try_reserve_exact(count).map_err(|_| ReadError::out_of_memory())?;
    rows.extend(lines(text).enumerate().map(|(index, line)| Row::new(line, Place::new(index + 1, 1))));
    Ok(rows)
}
