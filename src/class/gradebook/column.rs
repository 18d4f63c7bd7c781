//! The column that gets the marks, and the points that they are out of.

use super::layout::{Assignment, Layout, Points};
use crate::class::numbers;
use crate::class::refusal::Refusal;
use crate::class::system::System;
use crate::class::table::Table;
use crate::text::{clipped, count, list, quoted};

pub(super) struct Column {
    pub place: usize,
    pub heading: String,
    pub points: f64,
    pub decimal_mark: char,
    /// The marks that it has already, if it was not named.
    pub assumed_despite: usize,
}

/// Whether a cell says that the student is excused.
pub(super) fn is_excused(cell: &str) -> bool {
    ["EX", "Excused", "Exempt"].iter().any(|word| cell.eq_ignore_ascii_case(word))
}

impl Column {
    /// `wanted` is its heading, or a part of that.
    pub fn choose(table: &Table, layout: &Layout, wanted: Option<&str>) -> Result<Self, Refusal> {
        let assignment = wanted.map_or_else(|| sole(layout), |wanted| named(layout, wanted))?;
        let heading = layout.headings[assignment.column].clone();
        let is_mark = |cell: &&str| wanted.is_none() && !cell.is_empty() && !is_excused(cell) && *cell != "N/A";
        let cells = layout.people.iter().map(|(row, _)| table.rows[*row].cell(assignment.column));
        let assumed_despite = cells.filter(is_mark).count();
        // Moodle's worksheet is one assignment's, and its ids fit no other's download.
        if assumed_despite > 0 && layout.system != System::Moodle {
            return Err(may_be_another(&heading, assumed_despite));
        }
        let refusal =
            |why: String, help: &str| Err(Refusal::new(format!("the column {} {why}", shown(&heading)), help));
        let set_points = format!("give it its points in {}, and download the gradebook again", layout.system.name());
        let text = match &assignment.points {
            Points::Given(text) if text.is_empty() => return refusal("has no points possible".into(), &set_points),
            Points::Given(text) => text,
            Points::Other(how) => return refusal(format!("is marked {how}"), &set_points),
        };

        let shown_mark = numbers::mark_in(text).or_else(|| decimal_mark(table, layout, assignment.column));
        // Where a comma is the decimal mark, spreadsheets part the cells by `;`.
        let decimal_mark = shown_mark.unwrap_or(if table.delimiter == b';' { ',' } else { '.' });
        match numbers::read(text, decimal_mark) {
            None => refusal(format!("has {} for its points possible, which is no number", quoted(text)), &set_points),
            Some(0.0) => {
                refusal(format!("has {} points possible, so every mark would be zero", quoted(text)), &set_points)
            }
            Some(_) if shown_mark.is_none() && numbers::read(text, '.') != numbers::read(text, ',') => refusal(
                format!("has {} points possible, where the sign may part thousands or decimals", quoted(text)),
                "write them with no such sign, or with two decimals",
            ),
            Some(points) => Ok(Self { place: assignment.column, heading, points, decimal_mark, assumed_despite }),
        }
    }
}

/// That of the column's own numbers, or else of the others'. A section may be `1.2`, so only marks and totals count.
fn decimal_mark(table: &Table, layout: &Layout, column: usize) -> Option<char> {
    let own = table.rows.iter().find_map(|row| numbers::mark_in(row.cell(column)));
    let first = layout.assignments.iter().map(|assignment| assignment.column).min().unwrap_or(column);
    own.or_else(|| table.rows.iter().flat_map(|row| row.cells().skip(first)).find_map(numbers::mark_in))
}

fn sole(layout: &Layout) -> Result<&Assignment, Refusal> {
    match &layout.assignments[..] {
        [sole] => Ok(sole),
        all => Err(Refusal::new(format!("it has {}", count(all.len(), "assignment")), choices(layout))),
    }
}

pub(super) fn may_be_another(heading: &str, marks: usize) -> Refusal {
    let (heading, marks) = (shown(heading), count(marks, "filled cell"));
    Refusal::new(
        format!("its one assignment, {heading}, has {marks} already, and so may be another"),
        "if it is this one, name it with --column; only its empty cells are then filled",
    )
}

fn named<'a>(layout: &'a Layout, wanted: &str) -> Result<&'a Assignment, Refusal> {
    let part = wanted.trim().to_lowercase();
    let heading = |assignment: &Assignment| layout.headings[assignment.column].to_lowercase();
    let is_exact = |assignment: &&Assignment| heading(assignment) == part || assignment.title.to_lowercase() == part;
    let mut found: Vec<&Assignment> = layout.assignments.iter().filter(is_exact).collect();
    if found.is_empty() {
        found.extend(layout.assignments.iter().filter(|assignment| has_part(&heading(assignment), &part)));
    }
    match found[..] {
        [only] => Ok(only),
        [] if layout.headings.iter().any(|heading| heading.to_lowercase() == part) => {
            let message = format!("the column {} has no points possible, so it is no assignment", quoted(wanted));
            Err(Refusal::new(message, choices(layout)))
        }
        _ => Err(Refusal::new(format!("{} names {} of its assignments", quoted(wanted), found.len()), choices(layout))),
    }
}

/// `week 1` is no part of `week 10`.
fn has_part(heading: &str, part: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let cuts_number = |before: &str, after: &str| before.ends_with(is_digit) && after.starts_with(is_digit);
    let is_whole = |at: usize| !cuts_number(&heading[..at], part) && !cuts_number(part, &heading[at + part.len()..]);
    !part.is_empty() && heading.match_indices(part).any(|(at, _)| is_whole(at))
}

fn choices(layout: &Layout) -> String {
    if layout.assignments.is_empty() {
        return "make the assignment first, and give the gradebook as it is then downloaded".into();
    }
    let headings = layout.assignments.iter().map(|assignment| shown(&layout.headings[assignment.column]));
    format!("choose one with --column, from {}", list(headings, 12))
}

pub(super) fn shown(heading: &str) -> String {
    format!("`{}`", clipped(heading, 70))
}
