//! What a run tells the teacher.

use std::path::Path;

use super::stored::failed_by_all;
use crate::class::Person;
use crate::class::adjustments::FILE;
use crate::class::gradebook::Filled;
use crate::class::marks::{Change, FEEDBACK_ZIP, Marks};
use crate::cli::console::Console;
use crate::cli::error::ErrorJson;
use crate::cli::input::name_of;
use crate::cli::{Error, Outcome, Status};
use crate::judge::own::Own;
use crate::report::class::{Row, shown};
use crate::text::{clipped, count, escaped, list};

/// Prints the class. An entry that could not be judged makes an error of it, once all else is done.
pub(super) fn tell_class(rows: &[Row], folder: &Path, has_zip: bool, console: &mut Console) -> Outcome {
    #[derive(serde::Serialize)]
    struct Class<'a> {
        students: &'a [Row],
        #[serde(skip_serializing_if = "Option::is_none")]
        error: Option<ErrorJson>,
    }
    if !console.json {
        let width = rows.iter().map(|row| clipped(&row.name, 30).chars().count()).max().unwrap_or(0);
        let (waiting, done): (Vec<&Row>, Vec<&Row>) = rows.iter().partition(|row| !row.review.is_empty());
        let mut lines = String::new();
        if !waiting.is_empty() {
            let file = name_of(&folder.join(FILE));
            lines += &format!("to look at, and to give a `score` or a `change` in {file}:\n");
            lines.extend(waiting.iter().map(|row| line(row, width)));
            lines += if done.is_empty() { "" } else { "\n" };
        }
        lines.extend(done.iter().map(|row| line(row, width)));
        let zip = if has_zip { format!(" {FEEDBACK_ZIP},") } else { String::new() };
        let (folder, students) = (name_of(folder), count(rows.len(), "student"));
        console.print(&format!(
            "{lines}wrote {folder}: grades.csv, index.html,{zip} feedback/ and sources/ for {students}\n"
        ))?;
    }
    let error = unjudged(rows).map(|error| console.show(&error));
    let outcome = if error.is_some() { Err(Error::Shown) } else { Ok(Status::Done) };
    if console.json {
        console.print_json(Class { students: rows, error })?;
    }
    outcome
}

fn line(row: &Row, width: usize) -> String {
    let misreadings = row.diagnosis.as_ref().map(|known| known.misreadings.join(", ")).unwrap_or_default();
    let late = if row.late && !row.adjustment.contains("late") { "late" } else { "" };
    let adjustment = match row.judged_score {
        Some(judged) if !row.adjustment.is_empty() => format!("judged {judged}, then {}", row.adjustment),
        _ => row.adjustment.clone(),
    };
    let id = if row.review.is_empty() || row.id == row.name { String::new() } else { format!("id {}", row.id) };
    let why = if row.review.is_empty() { row.note.clone() } else { row.review.join("; ") };
    let remarks = [&id[..], &misreadings, late, &adjustment, &why];
    let remarks = Vec::from_iter(remarks.into_iter().filter(|text| !text.is_empty())).join("; ");
    let score = shown(row.score);
    let line = format!("{:width$}  {score:>3}  {:13}  {}", clipped(&row.name, 30), row.verdict, escaped(&remarks));
    format!("{}\n", line.trim_end())
}

fn unjudged(rows: &[Row]) -> Option<Error> {
    let unjudged: Vec<&Row> = rows.iter().filter(|row| row.score.is_none()).collect();
    let first = unjudged.first()?;
    let names = list(unjudged.iter().map(|row| escaped(&row.name)), 5);
    let message = match unjudged.iter().all(|row| row.note == first.note) {
        true => format!("no mark for {names}: {}", escaped(&first.note)),
        false => format!("no mark for {names}: each one's row says why"),
    };
    Some(Error::with_help(
        message,
        format!("the other students are done; mend the cause and grade again, or give these a `score` in {FILE}"),
    ))
}

/// Where no solution has borne the answers out, such a test is the only sign of a wrong one.
pub(super) fn tell_unpassed_tests(own: &Own, marks: &Marks, console: &mut Console) {
    if own.has_checked_answers() {
        return;
    }
    let unpassed = failed_by_all(marks).into_iter().filter_map(|number| own.tests().get(number - 1));
    let names = list(unpassed.map(|test| escaped(&test.name)), 5);
    if !names.is_empty() {
        console.note(format!("no student passes {names}: check the answers there, as no accepted solution has"));
    }
}

pub(super) fn tell_changes(changes: &[Change], console: &mut Console) {
    let mark = |score: Option<f64>| score.map_or("no mark".into(), |score| score.to_string());
    for Change { name, id, from, to, is_dropped, .. } in changes {
        let (person, from) = (Person::new(name, id), mark(*from));
        console.note(match is_dropped {
            true => format!("dropped {person}, who had {from}"),
            false => format!("the mark of {person} changed from {from} to {}", mark(*to)),
        });
    }
}

/// `path` is that of the filled copy, and `column` says which column it is.
pub(super) fn tell_gradebook(filled: &Filled, path: &str, column: &str, console: &mut Console) {
    let people = |people: &[&Person]| list(people, usize::MAX);
    let kept = filled.kept.iter().map(|(person, held, mark)| format!("{person} has {}, not {mark}", clipped(held, 20)));
    let replaced =
        filled.replaced.iter().map(|(person, held, mark)| format!("{person} from {} to {mark}", clipped(held, 20)));
    let pairs =
        |pairs: &[[&Person; 2]]| list(pairs.iter().map(|[own, listed]| format!("{own} is {listed}")), usize::MAX);
    let notes = [
        ("in the gradebook, but with no entry found, and left as they were", people(&filled.absent)),
        ("excused, and left so", people(&filled.excused)),
        ("kept what their cells held, which --replace would change", list(kept, usize::MAX)),
        ("replaced in the gradebook", list(replaced, usize::MAX)),
        ("still to be looked at, and left as they were", people(&filled.waiting)),
        ("marked by their ids, though the gradebook has other names for them", pairs(&filled.renamed)),
        ("not marked, as their ids are other people's in the gradebook", pairs(&filled.mistaken)),
        ("not in the gradebook", people(&filled.unlisted)),
    ];
    for (what, who) in notes.into_iter().filter(|(_, who)| !who.is_empty()) {
        console.note(format!("{what}: {who}"));
    }
    let state = match (filled.is_complete(), filled.marked) {
        (true, 0) => "nothing to upload",
        (true, _) => "ready to upload",
        (false, _) => "not everyone was matched and marked, so read the notes before you upload it",
    };
    console.state(format!("wrote {path} with {} in {column}: {state}", count(filled.marked, "mark")));
}
