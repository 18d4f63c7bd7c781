//! The steps that turn a file as people save it into a map, in order. docs/maps.md describes them for users.

use std::borrow::Cow;

use super::alphabet::Alphabet;
use super::draft::Draft;
use super::error::{ReadError, ReadErrorKind};
use super::options::ReadOptions;
use super::row::Row;
use super::source::MapSource;
use super::{caption, cells, fence, list, margin, sheet, size_line, square};
use crate::map::{Legend, Map, Place};
use crate::text::{self, lines};

/// Each line costs memory here, far more than a cell does.
const MAX_LINES: usize = 1 << 24;

pub(crate) fn read(source: &MapSource, legend: &Legend, options: &ReadOptions) -> Result<Map, ReadError> {
    let signs = Alphabet::new(legend, &options.signs)?;
    source.with_text(options.most_cells(legend), |text| read_text(text, &signs, options))
}

pub(super) fn read_text(text: &str, signs: &Alphabet, options: &ReadOptions) -> Result<Map, ReadError> {
    let text = plain_spaces(text, signs);
    read_plain(&text, signs, options).map_err(|error| error.quoting(&text))
}

fn read_plain(text: &str, signs: &Alphabet, options: &ReadOptions) -> Result<Map, ReadError> {
    let mut draft = Draft { rows: split(text)?, signs, notes: Vec::new() };
    fence::unwrap(&mut draft)?;
    let stated = size_line::take(&mut draft);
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
    let size = square::measure(&mut draft, options.most_cells(signs.legend))?;
    stated.map(|stated| stated.check(size, &mut draft)).transpose()?;
    let mut map = cells::fill(draft, size, start, options.start)?;
    match options.strict && !map.notes.is_empty() {
        true => Err(ReadError::strict(map.notes.swap_remove(0))),
        false => Ok(map),
    }
}

/// Web pages and word processors write no-break spaces where the author typed spaces.
fn plain_spaces<'a>(text: &'a str, signs: &Alphabet) -> Cow<'a, str> {
    let no_break = |c| matches!(c, '\u{a0}' | '\u{2007}' | '\u{202f}') && !signs.is_own(c);
    if !text.is_ascii() && text.contains(no_break) { Cow::Owned(text.replace(no_break, " ")) } else { text.into() }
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
