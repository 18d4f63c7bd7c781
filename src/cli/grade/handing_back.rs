//! The zip of feedback files that Canvas or Moodle gives to the students.

use anstream::adapter::strip_str;

use super::marker::Marker;
use super::stored::findings;
use crate::class::marks::{FEEDBACK_ZIP, Marks};
use crate::cli::Error;
use crate::cli::console::Console;
use crate::export::{Files, archive};
use crate::run::cause;
use crate::text::list;

/// It has only final marks. It gives the number of its files.
pub(super) fn write_zip(marker: &Marker, marks: &mut Marks, console: &mut Console) -> Result<usize, Error> {
    let (mut files, mut unreachable) = (Files::new(), Vec::new());
    let is_from_a_system = marks.class().iter().any(|marked| marked.feedback_name.is_some());
    for marked in marks.class().into_iter().filter(|_| is_from_a_system) {
        let row = marked.final_row();
        match &marked.feedback_name {
            _ if row.final_score().is_none() => {}
            None => unreachable.push(marked.person()),
            Some(name) if name.ends_with(".txt") => {
                let text = marker.feedback(&row, &findings(marks, marked)).text();
                files.push((name.clone(), strip_str(&text).to_string().into_bytes()));
            }
            // The teacher may have added to the page, or deleted it.
            Some(name) => match marks.read(&row.feedback) {
                Ok(page) => files.push((name.clone(), page)),
                Err(_) => unreachable.push(marked.person()),
            },
        }
    }
    if !unreachable.is_empty() {
        let names = list(unreachable, 10);
        console.note(format!("not in {FEEDBACK_ZIP}, as the course system could not match a file to them: {names}"));
    }
    if files.is_empty() {
        marks.withdraw(FEEDBACK_ZIP)?;
    } else {
        marks.write(FEEDBACK_ZIP, &archive(&files).map_err(|error| Error::new(cause(&error)))?)?;
    }
    Ok(files.len())
}
