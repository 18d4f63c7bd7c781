//! How odd a layout is for the samples that it fits. Many fit a small sample, and the least odd is taken.
//!
//! Each block counts, and so does each length that nothing gives. A number that gives one counts for the layout. The
//! rest is what problems are seldom like. None, anywhere here, means that the layout is no reading at all: more likely
//! the sample has a slip in it, or a form that is not known.

mod place;
mod records;
mod tables;

use std::collections::HashSet;

use self::place::{Place, UNUSUAL, used_numbers};
use super::layout::{Block, Cases, Layout, Length, ONE};
use super::line::Line;
use super::reader::Span;

pub(super) const OF_A_BLOCK: i32 = 4;
const FOR_A_NUMBER_USED: i32 = -2;

/// The spans of each case of a sample.
type Sample<'a> = Vec<Vec<Span<'a>>>;

pub(super) fn oddness(layout: &Layout, samples: &[Sample]) -> Option<i32> {
    let cases: Vec<&[Span]> = samples.iter().flatten().map(Vec::as_slice).collect();
    let mut sum =
        of_cases(layout, samples).filter(|_| !misses_a_count(layout, &cases) && !splits_a_grid(layout, &cases))?;
    for (nth, &block) in layout.blocks.iter().enumerate() {
        let place = Place { layout, nth, cases: &cases };
        sum += match block {
            Block::EmptyLine => place.lines().next().map(|_| OF_A_BLOCK / 2)?,
            Block::Records(rows) => OF_A_BLOCK + of_length(&place, rows)? + records::oddness(&place, rows)?,
            Block::Table { rows, columns, spacing } => {
                let of_lengths = of_length(&place, rows)? + of_length(&place, columns)?;
                OF_A_BLOCK + of_lengths + tables::oddness(&place, rows, columns, spacing)?
            }
        };
    }
    // Any single line has the length 1.
    let place = Place { layout, nth: 0, cases: &cases };
    let is_always_one = |number| place.values(number).all(|value| value == 1);
    Some(
        sum + used_numbers(layout)
            .into_iter()
            .map(|it| if is_always_one(it) { 1 } else { FOR_A_NUMBER_USED })
            .sum::<i32>(),
    )
}

fn of_length(place: &Place, length: Length) -> Option<i32> {
    Some(match length {
        Length::Free if is_single_line(place) => return None,
        ONE | Length::Given { times: 1, plus: 0, .. } => 0,
        Length::Fixed(_) if place.cases.len() > 1 => 2,
        Length::Fixed(_) => UNUSUAL,
        Length::Given { number, times, .. } => {
            let plain = Length::Given { number, times: 1, plus: 0 };
            let gives_another = place.layout.lengths().any(|length| length == plain);
            let varies = place.values(number).min() != place.values(number).max();
            // Two grids are likelier than one of twice the rows.
            (gives_another || varies).then_some(UNUSUAL + times as i32 - 1)?
        }
        Length::Free => 3,
        Length::Ragged => 5,
    })
}

/// Whether a block of as many lines as there are has just one in every case.
fn is_single_line(place: &Place) -> bool {
    place.layout.blocks[place.nth].rows() == Length::Free && place.constant(|span| span.lines.len()) == Some(1)
}

fn of_cases(layout: &Layout, samples: &[Sample]) -> Option<i32> {
    let has_several = samples.iter().any(|cases| cases.len() > 1);
    let has_sizes = !used_numbers(layout).is_empty();
    let is_parted = layout.blocks.contains(&Block::EmptyLine);
    let can_tell_the_end = is_parted || layout.blocks.iter().all(|block| block.rows() != Length::Free);
    match &layout.cases {
        Cases::One => Some(0),
        // Cases of one line are the records of a single case.
        _ if matches!(layout.blocks[..], [only] if only.rows() == ONE) || !can_tell_the_end => None,
        Cases::Counted => has_several.then_some(if has_sizes { 2 } else { UNUSUAL }),
        Cases::UntilEnd => {
            let are_alike = layout.blocks.last() == Some(&Block::EmptyLine) && samples.iter().all(has_cases_alike);
            (has_several && (has_sizes || are_alike)).then_some(5)
        }
        Cases::UntilLine(end) => {
            let first = samples[0][0][0].lines.first()?;
            (has_several || end.split_whitespace().count() == first.numbers()).then_some(1)
        }
    }
}

/// Whether each case is made mostly of the signs of the first.
fn has_cases_alike(cases: &Sample) -> bool {
    let signs = |case: &[Span]| -> Vec<char> {
        case.iter().flat_map(|span| span.lines).flat_map(|line| line.text.chars()).collect()
    };
    let known: HashSet<char> = signs(&cases[0]).into_iter().collect();
    let mut all = cases.iter().map(|case| signs(case));
    all.all(|signs| 2 * signs.iter().filter(|sign| known.contains(sign)).count() > signs.len())
}

/// Whether the first line counts the lines after it, which are read as several blocks, as those of a triangle would be.
fn misses_a_count(layout: &Layout, cases: &[&[Span]]) -> bool {
    let counts_lines = |case: &&[Span]| {
        let after = case.iter().map(|span| span.lines.len()).sum::<usize>() - 1;
        after > 2 && case[0].lines.first().is_some_and(|line| line.text == after.to_string())
    };
    layout.blocks.len() > 2 && cases.iter().all(counts_lines)
}

/// Whether the first line has the rows and the columns of what follows, but for a row of another width.
fn splits_a_grid(layout: &Layout, cases: &[&[Span]]) -> bool {
    let is_nearly_a_grid = |case: &&[Span]| {
        let rows: Vec<&Line> = case[1..].iter().flat_map(|span| span.lines).collect();
        let fitting = rows.iter().filter(|row| !row.has_spaces && Some(row.width as i64) == case[0].number(2)).count();
        case[0].number(0) == Some(rows.len() as i64) && 2 * fitting > rows.len().max(2)
    };
    !matches!(layout.blocks[..], [_, only] if only.is_grid()) && cases.iter().all(is_nearly_a_grid)
}
