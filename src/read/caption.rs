//! Text around a map that is not part of it: comments, an expected answer, a ruler, captions and titles.

use super::alphabet::Alphabet;
use super::draft::Draft;
use super::error::{ReadError, ReadErrorKind};
use super::row::Row;
use crate::map::{Kind, is_floor};
use crate::text::quoted;

pub(super) fn drop_comments(draft: &mut Draft) {
    if !draft.signs.is_own(';') {
        draft.rows.retain(|row| !row.content().starts_with(';'));
    }
}

/// Drops `-> 3` from the end of the last row.
pub(super) fn drop_answer(draft: &mut Draft) {
    let Some(row) = draft.rows.iter_mut().rfind(|row| !row.is_blank()) else { return };
    let text = row.text().trim_end_matches(' ');
    let before_number = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let arrow = |arrow| before_number.trim_end_matches(' ').strip_suffix(arrow);
    let Some(cells) = ["->", "=>", "→"].into_iter().find_map(arrow) else { return };
    let answer = &text[cells.len()..];
    if before_number.len() == text.len() || answer.chars().all(|c| draft.signs.knows(c)) {
        return;
    }
    let (place, message) = (row.place(cells.chars().count()), format!("skipped the answer {}", quoted(answer)));
    row.truncate(cells.trim_end_matches(' ').chars().count());
    draft.note(place, message);
}

/// Drops a line of column digits and the label before each row below it.
pub(super) fn drop_ruler(draft: &mut Draft) {
    let (rows, signs) = (&draft.rows, draft.signs);
    let Some(at) = rows.iter().position(|row| !row.is_blank() && (is_ruler(row) || !is_caption(row, signs))) else {
        return;
    };
    if !is_ruler(&rows[at]) || rows[at].text().chars().any(|c| signs.is_own(c)) {
        return;
    }
    let indent = rows[at].text().len() - rows[at].text().trim_start().len();
    let labelled = |row: &&Row| {
        let label: String = row.text().chars().take(indent).collect();
        matches!(label.trim().as_bytes(), [b'a'..=b'z' | b'A'..=b'Z'] | [b'0'..=b'9'] | [b'0'..=b'9', b'0'..=b'9'])
    };
    let count = rows[at + 1..].iter().take_while(labelled).count();
    let rest_is_text = rows[at + 1 + count..].iter().all(|row| row.is_blank() || is_caption(row, signs));
    if count > 0 && rest_is_text {
        let ruler = draft.rows.remove(at);
        draft.rows[at..at + count].iter_mut().for_each(|row| row.skip(indent));
        draft.note(ruler.place(indent), "skipped a ruler of column numbers, and the label before each row");
    }
}

pub(super) fn is_ruler(row: &Row) -> bool {
    row.text().starts_with([' ', '\t']) && row.content().bytes().all(|byte| byte.is_ascii_digit() || byte == b' ')
}

/// Drops captions above and below the map. In a list or a sheet every row is cells, but words still get a note.
pub(super) fn drop_captions(draft: &mut Draft, delimited: bool) -> Result<(), ReadError> {
    for from_below in [false, true] {
        let skipped = count_captions(draft, delimited)?;
        let mut index = 0;
        let mut captions = Vec::new();
        draft.rows.retain(|row| {
            index += 1;
            let is_caption = index <= skipped && !row.is_blank();
            if is_caption {
                captions.push((row.place(0), quoted(row.content())));
            }
            index > skipped
        });
        if let Some((place, first)) = if from_below { captions.last() } else { captions.first() } {
            let more = if captions.len() > 1 { format!(" and {} more", captions.len() - 1) } else { String::new() };
            draft.note(*place, format!("skipped the caption {first}{more}"));
        }
        draft.rows.reverse();
    }
    Ok(())
}

/// How many rows there are up to and with the last caption at the front.
fn count_captions(draft: &mut Draft, delimited: bool) -> Result<usize, ReadError> {
    let signs = draft.signs;
    let mut skipped = 0;
    let mut dotted = None;
    for (index, pair) in draft.rows.windows(2).enumerate().filter(|(_, pair)| !pair[0].is_blank()) {
        let (row, next) = (&pair[0], &pair[1]);
        let as_long = row.len() == next.len() || row.trimmed_len() == next.trimmed_len();
        if !delimited && is_caption(row, signs) && (next.is_blank() || !as_long || is_caption(next, signs)) {
            skipped = index + 1;
            continue;
        }
        let is_row_of = |kind: &&Kind| is_words(row.content(), |c| signs.standard(c).is_some_and(kind.has));
        let Some(Kind { name, .. }) = signs.legend.lettered().filter(is_row_of) else { break };
        // Where spaces are floor, a line of them as long as the words is a row and sets nothing apart.
        if !delimited && next.is_blank() && (!as_long || *dotted.get_or_insert_with(|| draft.has_dots())) {
            skipped = index + 1;
            continue;
        }
        let (place, words) = (row.place(0), quoted(row.content()));
        if !as_long && !delimited {
            return Err(ReadError::new(
                ReadErrorKind::TitleOrCells,
                format!("is {words} a title, or a row of {name}s?"),
            )
            .at(place)
            .advise("start a title with `;`, or make a row as long as the others"));
        }
        draft.note(place, format!("read {words} as a row of {name}s; start a title with `;`"));
        break;
    }
    Ok(skipped)
}

/// A line with a letter or digit and a character outside the legend, but none that only a map would have.
pub(super) fn is_caption(row: &Row, signs: &Alphabet) -> bool {
    /// Prose has little use for these, so they tell a map even if it is one of another puzzle.
    const RARE_IN_PROSE: &str = "#@$";
    let is_lettered = |sign| signs.legend.lettered().is_some_and(|kind| (kind.has)(sign));
    let only_in_maps = |c: char| match signs.standard(c) {
        // A start may be a letter, which captions use too.
        Some(sign) if !is_floor(sign) && !is_lettered(sign) => !c.is_alphabetic(),
        _ => RARE_IN_PROSE.contains(c),
    };
    let text = row.content();
    text.contains(char::is_alphanumeric) && text.contains(|c| !signs.knows(c)) && !text.contains(only_in_maps)
}

/// Whether text is letters and spaces with three letters together, perhaps after `# `.
pub(super) fn is_words(text: &str, is_cell: impl Fn(char) -> bool) -> bool {
    let text = text.strip_prefix("# ").unwrap_or(text);
    text.chars().all(|c| c == ' ' || c.is_ascii_alphabetic() && is_cell(c))
        && text.split(' ').any(|word| word.len() >= 3)
}
