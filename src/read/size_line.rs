//! A line of two numbers above the map, as contests give its size.

use super::caption::{is_caption, is_ruler};
use super::draft::Draft;
use super::error::{ReadError, ReadErrorKind};
use super::row::Row;
use crate::grid::Size;
use crate::map::Place;
use crate::text::{count, quoted};

pub(super) struct Stated {
    /// Rows and columns, in either order.
    numbers: [usize; 2],
    text: String,
    place: Place,
}

/// Takes the line out, if there is one.
pub(super) fn take(draft: &mut Draft) -> Option<Stated> {
    let signs = draft.signs;
    let is_preamble = |row: &Row| row.is_blank() || row.content().starts_with(';') || is_caption(row, signs);
    let mut preamble = draft.rows.iter().take_while(|row| is_preamble(row)).enumerate();
    let (at, numbers) = preamble.find_map(|(at, row)| Some((at, numbers(row)?)))?;
    let row = &draft.rows[at];
    // A ruler stands further in than the labels of the rows below it.
    let is_over_labels = draft.rows.get(at + 1).is_some_and(|next| next.indent().len() < row.indent().len());
    if is_ruler(row) && is_over_labels {
        return None;
    }
    let row = draft.rows.remove(at);
    Some(Stated { numbers, text: quoted(row.content()), place: row.place(row.indent().len()) })
}

fn numbers(row: &Row) -> Option<[usize; 2]> {
    let number =
        |word: &str| word.bytes().all(|byte| byte.is_ascii_digit()).then(|| word.parse().unwrap_or(usize::MAX));
    let mut words = row.text().split_ascii_whitespace();
    let numbers = [number(words.next()?)?, number(words.next()?)?];
    words.next().is_none().then_some(numbers)
}

impl Stated {
    pub fn check(self, Size { width, height }: Size, draft: &mut Draft) -> Result<(), ReadError> {
        let Self { numbers, text, place } = self;
        if numbers == [height, width] || numbers == [width, height] {
            draft.note(place, format!("skipped the size {text}"));
            return Ok(());
        }
        let (noun, rows, cells) = (draft.signs.legend.noun, count(height, "row"), count(width, "cell"));
        let message = format!("this line gives the size as {text}, but the {noun} has {rows} of {cells}");
        Err(ReadError::new(ReadErrorKind::Ragged, message)
            .at(place)
            .advise("look for a row or column that was lost or added; gridwalk needs no size, so the line can go"))
    }
}
