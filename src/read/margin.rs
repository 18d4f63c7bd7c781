//! White space around and between the cells. Spaces can be floor, so they are dropped only where they cannot be.

use super::alphabet::Alphabet;
use super::draft::Draft;
use super::row::{Row, inner_range, keep};

/// Drops the margins of a draft that has a row with something in it.
pub(super) fn trim(draft: &mut Draft, delimited: bool) {
    let signs = draft.signs;
    let dotted = draft.has_dots();
    let filled = inner_range(&draft.rows, |row| row.len() == 0);
    let first_empty = draft.rows[..filled.start].iter().chain(&draft.rows[filled.end..]).next().map(|row| row.place(0));
    keep(&mut draft.rows, filled);
    if signs.is_own(' ') && !signs.is_floor(' ') {
        return;
    }

    // Tabs are never floor, so indentation up to the last of them is margin in any map.
    let tabbed = indentation(&draft.rows).rfind('\t').filter(|_| !signs.is_own('\t')).map_or(0, |last| last + 1);
    draft.rows.iter_mut().for_each(|row| row.skip(tabbed));

    let bare = without_margins(&draft.rows);
    let is_rectangle = have_one_length(&bare);
    let walled = is_rectangle && has_outer_wall(&bare, signs);
    let top = bare[0].place(0);
    if !delimited && is_spaced(&bare, dotted, signs) {
        draft.rows = bare.iter().map(Row::every_other).collect();
        draft.note(top, "dropped the space between all cells");
    } else if walled || dotted && is_rectangle {
        if delimited && !walled && (bare.len(), bare[0].len()) != (draft.rows.len(), draft.rows[0].len()) {
            draft.note(top, "dropped the empty rows or columns around the map; write `.` in them if they are floor");
        }
        draft.rows = bare;
    } else if dotted && !is_floor_in_use(&draft.rows, &bare) {
        // Ragged, which a later step refuses with the lengths that the user sees.
        draft.rows = bare;
    } else {
        if (is_top_wall(&draft.rows, &bare, signs) || dotted) && !delimited && !indentation(&draft.rows).is_empty() {
            draft.note(top, "read the spaces before every row as floor; remove them if they are indentation");
        }
        if let Some(place) = first_empty.filter(|_| !dotted) {
            draft.note(place, "skipped empty lines around the map; fill them with spaces if they are rows of floor");
        }
    }
}

/// The spaces and tabs that begin every row that is not blank.
fn indentation<'a>(rows: &'a [Row]) -> &'a str {
    let common = |a: &'a str, b: &str| &a[..a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count()];
    rows.iter().filter(|row| !row.is_blank()).map(Row::indent).reduce(|a, b| common(a, b)).unwrap_or_default()
}

fn without_margins<'a>(rows: &[Row<'a>]) -> Vec<Row<'a>> {
    let indent = indentation(rows).bytes().take_while(|&byte| byte == b' ').count();
    let mut bare = rows[inner_range(rows, Row::is_blank)].to_vec();
    for row in &mut bare {
        row.truncate(row.trimmed_len());
        row.skip(indent);
    }
    bare
}

fn have_one_length(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.len() == rows[0].len())
}

/// Whether a map with dots uses spaces as floor too: among its cells, or to fill its rows to one length.
fn is_floor_in_use(rows: &[Row], bare: &[Row]) -> bool {
    bare.iter().any(|row| row.text().contains(' ')) || have_one_length(rows)
}

/// In rows of one length, a few walls with floor around them are no top wall. In an irregular outline they are.
fn is_top_wall(rows: &[Row], bare: &[Row], signs: &Alphabet) -> bool {
    let top = bare[0].content();
    let spans = !rows[0].is_blank() && bare.iter().all(|row| row.len() <= top.chars().count());
    top.chars().all(|c| signs.is_wall(c)) && (spans || !have_one_length(rows))
}

fn has_outer_wall(rows: &[Row], signs: &Alphabet) -> bool {
    let is_wall = |c| signs.is_wall(c);
    [&rows[0], &rows[rows.len() - 1]].iter().all(|row| row.text().chars().all(is_wall))
        && rows.iter().all(|row| row.text().starts_with(is_wall) && row.text().ends_with(is_wall))
}

fn is_spaced(rows: &[Row], dotted: bool, signs: &Alphabet) -> bool {
    let top_is_wall = rows[0].len() >= 5 && rows[0].text().chars().step_by(2).all(|c| signs.is_wall(c));
    (dotted || top_is_wall)
        && rows.iter().any(|row| row.len() >= 3)
        && rows.iter().all(|row| row.text().chars().skip(1).step_by(2).all(|c| c == ' '))
}
