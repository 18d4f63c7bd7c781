//! Where each system's gradebook has its students and its assignments.
//!
//! ```text
//! Canvas      Student,ID,Section,Week 3 (12)          and a row with no id that has the points possible
//! Moodle      Identifier,Full name,Status,Group,Grade,Maximum grade,...       in the site's language
//! Blackboard  Last Name,First Name,Username,Week 3 [Total Pts: 20 Score] |12345
//! ```

use crate::class::numbers::is_number;
use crate::class::person::Person;
use crate::class::system::System;
use crate::class::table::{Row, Table};
use crate::text::{clipped, list, quoted};

/// A title or Excel's `sep=;` may stand above the headings.
const MOST_ROWS_ABOVE: usize = 10;

pub(super) struct Layout {
    pub system: System,
    pub headings: Vec<String>,
    /// Each with the place of its row.
    pub people: Vec<(usize, Person)>,
    pub assignments: Vec<Assignment>,
}

pub(super) struct Assignment {
    pub column: usize,
    /// Its heading, without the system's additions.
    pub title: String,
    pub points: Points,
}

pub(super) enum Points {
    /// As the sheet has them; empty if it has none.
    Given(String),
    /// It is not marked in points. The words go on from "is marked".
    Other(String),
}

impl Layout {
    /// With the place of its row of headings.
    pub fn find(table: &Table) -> Option<(usize, Self)> {
        (0..table.rows.len().min(MOST_ROWS_ABOVE)).find_map(|top| {
            let headings: Vec<&str> = table.rows[top].cells().collect();
            let rows: Vec<(usize, &Row)> = table.rows.iter().enumerate().skip(top + 1).collect();
            let layout = blackboard(&headings, &rows).or_else(|| canvas(&headings, &rows));
            layout.or_else(|| moodle(&headings, &rows)).filter(|layout| !layout.people.is_empty()).map(|it| (top, it))
        })
    }

    fn new(system: System, headings: &[&str], people: Vec<(usize, Person)>, assignments: Vec<Assignment>) -> Self {
        Self { system, headings: headings.iter().map(|&heading| heading.into()).collect(), people, assignments }
    }
}

fn people(rows: &[(usize, &Row)], ids: usize, name_of: impl Fn(&Row) -> String) -> Vec<(usize, Person)> {
    let with_ids = rows.iter().filter(|(_, row)| !row.cell(ids).is_empty());
    with_ids.map(|&(place, row)| (place, Person::new(name_of(row).trim(), row.cell(ids)))).collect()
}

fn position(headings: &[&str], wanted: &str) -> Option<usize> {
    headings.iter().position(|heading| heading.eq_ignore_ascii_case(wanted))
}

fn canvas(headings: &[&str], rows: &[(usize, &Row)]) -> Option<Layout> {
    // In some languages Moodle has that heading too, but for its first column.
    let ids = position(headings, "ID").filter(|&column| column > 0)?;
    let people = people(rows, ids, |row| row.cells().take(ids).collect::<Vec<_>>().join(" "));
    // Of the rows above the students, that of the points has a label, in the site's language. A row of averages that
    // the teacher has added below is none of them.
    let mut above = rows.iter().map(|(_, row)| row).take_while(|row| row.cell(ids).is_empty());
    let labelled = rows.iter().map(|(_, row)| row).find(|row| row.cell(0).eq_ignore_ascii_case("Points Possible"));
    let points = labelled.or_else(|| above.find(|row| !row.cell(0).is_empty()));

    let assignment = |(column, heading): (usize, &&str)| {
        let (title, id) = heading.strip_suffix(')')?.rsplit_once(" (")?;
        let points = points.map_or("", |row| row.cell(column));
        // Totals have a grading period's name in the same place, which may be a year.
        let is_total = points.starts_with('(');
        (id.parse::<u64>().is_ok() && !is_total).then(|| Assignment {
            column,
            title: title.into(),
            points: Points::Given(points.into()),
        })
    };
    let mut assignments: Vec<Assignment> = headings.iter().enumerate().skip(ids + 1).filter_map(assignment).collect();
    // A column that the teacher has added has no id yet, but it has points.
    for (column, &heading) in headings.iter().enumerate().skip(ids + 1) {
        let points = points.map_or("", |row| row.cell(column));
        if is_number(points) && !assignments.iter().any(|known| known.column == column) {
            assignments.push(Assignment { column, title: heading.into(), points: Points::Given(points.into()) });
        }
    }
    Some(Layout::new(System::Canvas, headings, people, assignments))
}

fn blackboard(headings: &[&str], rows: &[(usize, &Row)]) -> Option<Layout> {
    let assignment = |(column, heading): (usize, &&str)| {
        let (title, rest) = heading.rsplit_once('[')?;
        let (_label, worth) = rest.split_once(']')?.0.split_once(':')?;
        // A total has `up to 100`.
        let worth = Some(worth.trim()).filter(|worth| worth.starts_with(|c: char| c.is_ascii_digit()))?;
        let (points, display) = worth.split_at(worth.find(char::is_alphabetic).unwrap_or(worth.len()));
        let points = match &display.to_lowercase()[..] {
            "" | "score" => Points::Given(points.trim().into()),
            _ => Points::Other(format!("as {}, not in points", quoted(display))),
        };
        Some(Assignment { column, title: title.trim().into(), points })
    };
    let mut assignments: Vec<Assignment> = headings.iter().enumerate().filter_map(assignment).collect();
    // In any language the third column has the user's name.
    let has_own_ids = assignments.iter().any(|known| headings[known.column].contains("] |"));
    let ids = position(headings, "Username").or(has_own_ids.then_some(2))?;
    assignments.retain(|assignment| assignment.column > ids);
    if assignments.is_empty() && position(headings, "Last Name").is_none() {
        return None;
    }
    let people = people(rows, ids, |row| row.cells().take(ids.min(2)).collect::<Vec<_>>().join(", "));
    Some(Layout::new(System::Blackboard, headings, people, assignments))
}

/// The word and the number of an identifier such as `Participant 7`.
pub(super) fn participant(identifier: &str) -> Option<(&str, &str)> {
    let word = identifier.trim_end_matches(|c: char| c.is_ascii_digit());
    (word.contains(char::is_alphabetic) && word.len() < identifier.len()).then(|| identifier.split_at(word.len()))
}

fn moodle(headings: &[&str], rows: &[(usize, &Row)]) -> Option<Layout> {
    let rows: Vec<&(usize, &Row)> = rows.iter().filter(|(_, row)| participant(row.cell(0)).is_some()).collect();
    let (_, first) = rows.first()?;
    let word = participant(first.cell(0))?.0;
    let is_moodles = rows.iter().all(|(_, row)| participant(row.cell(0)).is_some_and(|(own, _)| own == word));
    if !is_moodles || headings.len() < 3 || headings[..3].contains(&"") || participant(headings[0]).is_some() {
        return None;
    }
    let person = |&&(place, row): &&(usize, &Row)| Some((place, Person::new(row.cell(1), participant(row.cell(0))?.1)));
    let people = rows.iter().filter_map(person).collect();

    // The grade stands before the maximum or the scale, which is the same in every row.
    let constant = |column: usize| {
        let text = first.cell(column);
        rows.iter().all(|(_, row)| row.cell(column) == text).then_some(text)
    };
    let is_scale = |column: usize| {
        position(headings, "Scale") == Some(column) || constant(column).is_some_and(|text| text.contains('\n'))
    };
    let is_maximum = |column: usize| constant(column).is_some_and(is_number) && !is_number(first.cell(column + 1));
    let may_be_grade = |&column: &usize| is_scale(column + 1) || is_maximum(column + 1);
    let columns = match position(headings, "Grade") {
        Some(column) => vec![column],
        None => (2..headings.len()).filter(may_be_grade).collect(),
    };
    let assignment = |column: usize| {
        let points = match constant(column + 1) {
            _ if is_scale(column + 1) => {
                Points::Other(format!("on a scale ({}), not in points", list(scale(first.cell(column + 1)), 6)))
            }
            Some(maximum) => Points::Given(maximum.into()),
            None => Points::Other("out of a maximum that differs from row to row".into()),
        };
        Assignment { column, title: headings[column].into(), points }
    };
    Some(Layout::new(System::Moodle, headings, people, columns.into_iter().map(assignment).collect()))
}

fn scale(cell: &str) -> impl Iterator<Item = String> {
    cell.lines().map(|step| clipped(step.trim(), 30))
}
