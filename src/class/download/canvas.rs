//! Canvas's names: the student's, the user's id, the file's id, and the file's own name.
//!
//! ```text
//! doejane_LATE_4711_90210_Main-1.java      anon_Ab3xZ_90210_sol.py      doejane_4711_text.html
//! ```
//!
//! Any name with two numbers in it has that form, so the names of a whole download must bear it out.

use std::collections::{HashMap, HashSet};

use super::owner::{Attempt, Owner, is_number};
use crate::class::kinds::stem;
use crate::class::person::Person;
use crate::class::system::FeedbackFile;
use crate::text::clipped;

/// What some names in a system's form say together.
pub(super) enum Evidence {
    Sure,
    /// Why their numbers may be something else.
    Doubtful(String),
    /// Several people have the very same number.
    RuledOut,
}

pub(super) fn owner(name: &str) -> Option<Owner> {
    let parts: Vec<&str> = name.split('_').collect();
    let is_id = |part: &str| is_number(part) && !part.starts_with('0');
    let has_ids = |&at: &usize| {
        let is_user = is_id(parts[at]) || matches!(parts[..at], ["anon"] | ["LATE", "anon"]) && parts[at] != "LATE";
        let is_file = is_id(parts[at + 1]) && at + 2 < parts.len();
        is_user && (is_file || ["text.html", "link.html"].contains(&parts[at + 1]))
    };
    let at = (1..parts.len().saturating_sub(1)).find(has_ids)?;
    let (before, id, serial) = (&parts[..at], parts[at], parts[at + 1].parse().ok());
    let name = before.iter().copied().filter(|&part| part != "LATE").collect::<Vec<_>>().join("_");
    let name = match &name[..] {
        "" => id.into(),
        "anon" => format!("anon {id}"),
        _ => name,
    };
    let file = parts[at + 1 + usize::from(serial.is_some())..].join("_");
    Some(Owner {
        feedback_file: serial.map(|file_id| feedback_file(&name, id, file_id)),
        person: Person::new(&name, id),
        is_late: Some(before.contains(&"LATE")),
        attempt: Attempt::Only,
        serial: serial.unwrap_or(0),
        uncounted: without_counter(&file),
        file,
    })
}

/// Canvas takes the first two numbers between underscores for the user's id and one of that user's files. It shows the
/// feedback under that file's name, such as `sol.c`, so it must be plain text.
fn feedback_file(name: &str, id: &str, file_id: u64) -> FeedbackFile {
    let name = match name.replace('_', "") {
        name if name == format!("anon {id}") => "anon".into(),
        name if is_number(&name) || name.is_empty() || name.starts_with('.') => "student".into(),
        name => name,
    };
    FeedbackFile::Text(format!("{name}_{id}_{file_id}_feedback.txt"))
}

/// Canvas adds `-1` or a UUID to a name that it has had before.
fn without_counter(file: &str) -> Option<String> {
    let (stem, extension) = file.split_at(file.rfind('.').unwrap_or(file.len()));
    let is_uuid = |end: &str| end.split('-').map(str::len).eq([0, 8, 4, 4, 4, 12]);
    let uuid = stem.len().checked_sub(37).filter(|&at| stem.get(at..).is_some_and(is_uuid));
    let counter = stem.rfind('-').filter(|&at| is_number(&stem[at + 1..]));
    uuid.or(counter).filter(|&at| at > 0).map(|at| format!("{}{extension}", &stem[..at]))
}

pub(super) fn weigh(owners: &[Owner]) -> Evidence {
    let names: HashSet<&str> = owners.iter().map(|owner| &owner.person.name[..]).collect();
    let ids: HashSet<&str> = owners.iter().map(|owner| &owner.person.id[..]).collect();
    match (names.len(), ids.len()) {
        (2.., 1) => return Evidence::RuledOut,
        (1, 2..) => return Evidence::Doubtful("all the students would have one name".into()),
        _ if owners.iter().all(may_be_dated) => return Evidence::Doubtful("their numbers may be dates".into()),
        _ => {}
    }
    let (mut name_by_id, mut file_by_serial) = (HashMap::new(), HashMap::new());
    for Owner { person: Person { name, id }, serial, file, .. } in owners {
        if *name_by_id.entry(id).or_insert(name) != name {
            return Evidence::Doubtful(format!("two students would have the id {}", clipped(id, 30)));
        }
        // An archive may lie beside the folder that it was unpacked to.
        let file = (id, stem(file));
        if *file_by_serial.entry(serial).or_insert(file) != file && *serial > 0 {
            return Evidence::Doubtful(format!("two files would have the id {serial}"));
        }
    }
    Evidence::Sure
}

/// As `ada_2027_11_hw.c`, `ada_11_2027_hw.c`, `ada_31_12_2027.c` and `ada_20270131_930_hw.c` are.
fn may_be_dated(owner: &Owner) -> bool {
    let Ok(first) = owner.person.id.parse::<u64>() else { return false };
    let third = owner.file.split(['_', '.']).next().and_then(|number| number.parse().ok()).unwrap_or(0);
    let is_year = |number: u64| (1990..2100).contains(&number);
    let is_day = |number: u64| (1..=31).contains(&number);
    let is_whole_date = is_year(first / 10_000) && (1..=12).contains(&(first / 100 % 100)) && is_day(first % 100);
    let second = owner.serial;
    owner.is_late != Some(true)
        && (is_whole_date && (1..240_000).contains(&second)
            || is_year(first) && is_day(second)
            || is_day(first) && (is_year(second) || is_day(second) && is_year(third)))
}
