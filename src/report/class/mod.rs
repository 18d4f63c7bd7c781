//! A class's marks: as a row of data for each student, a page for each, and a page for the teacher.

mod feedback;
mod overview;

use serde::{Deserialize, Serialize};

pub use self::feedback::feedback;
pub use self::overview::overview;
use super::json::DiagnosisJson;
use crate::grade::Mark;
use crate::judge::Report;
use crate::text::grouped;

pub const NO_ENTRY: &str = "no-entry";
/// The machine could not judge the entry, so it has no score.
pub const NOT_JUDGED: &str = "not-judged";

#[derive(Clone, Serialize, Deserialize)]
pub struct Row {
    pub name: String,
    pub id: String,
    /// The entry, as it is named in the class's folder or zip.
    pub file: String,
    pub verdict: String,
    pub score: Option<u32>,
    pub skills: Vec<Mark>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub diagnosis: Option<DiagnosisJson>,
    pub late: bool,
    /// Why there is no entry or no score, or why this file was taken.
    pub note: String,
    /// The student's page, from the folder of results.
    pub feedback: String,
}

impl Row {
    fn verdict_in_words(&self) -> String {
        self.verdict.replace('-', " ")
    }
}

/// For a run of the judge that ended with no failure before its last case.
pub fn cut_short_note(report: &Report) -> Option<String> {
    let (so_far, all) = (grouped(report.passed), grouped(report.cases));
    (report.failures.is_empty() && report.passed < report.cases)
        .then(|| format!("it is so slow that there was time for only {so_far} of the {all} cases of every-case"))
}
