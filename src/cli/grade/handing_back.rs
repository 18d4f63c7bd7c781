//! The zip of feedback files that Canvas or Moodle gives to the students.

use std::collections::HashSet;

use anstream::adapter::strip_str;

use super::marker::Marker;
use super::stored::findings;
use crate::class::FeedbackFile;
use crate::class::marks::{FEEDBACK_ZIP, Marks};
use crate::cli::Error;
use crate::cli::console::Console;
use crate::export::{Files, archive};
use crate::run::cause;
use crate::text::list;

/// It has only final marks, and none of those with the ids that the gradebook has `refused`. It gives its number of files.
pub(super) fn write_zip(
    marker: &Marker,
    marks: &mut Marks,
    refused: &HashSet<String>,
    console: &mut Console,
) -> Result<usize, Error> {
    let (mut files, mut left_out) = (Files::new(), Vec::new());
    let is_from_a_system = marks.class().iter().any(|marked| marked.feedback_file.is_some());
    for marked in marks.class().into_iter().filter(|_| is_from_a_system) {
        let row = marked.final_row();
        match &marked.feedback_file {
            _ if row.final_score().is_none() => {}
            _ if refused.contains(&row.id) => left_out.push(marked.person()),
            None => left_out.push(marked.person()),
            Some(FeedbackFile::Text(name)) => {
                let text = marker.feedback(&row, &findings(marks, marked)).text();
                files.push((name.clone(), strip_str(&text).to_string().into_bytes()));
            }
            // The teacher may have added to the page, or deleted it.
            Some(FeedbackFile::Page(name)) => match marks.read(&row.feedback) {
                Ok(page) => files.push((name.clone(), page)),
                Err(_) => left_out.push(marked.person()),
            },
        }
    }
    if !left_out.is_empty() {
        let names = list(left_out, 10);
        console.note(format!(
            "not in {FEEDBACK_ZIP}, as they have no file to answer or not this mark in the gradebook: {names}"
        ));
    }
    if files.is_empty() {
        marks.withdraw(FEEDBACK_ZIP)?;
    } else {
        marks.write(FEEDBACK_ZIP, &archive(&files).map_err(|error| Error::new(cause(&error)))?)?;
    }
    Ok(files.len())
}
