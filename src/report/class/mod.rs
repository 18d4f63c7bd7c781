//! A class's marks: as a row of data for each student, a page for each, and a page for the teacher.

mod feedback;
mod overview;

use serde::{Deserialize, Serialize};

pub use self::feedback::feedback;
pub use self::overview::overview;
use super::DiagnosisJson;
use crate::grade::Mark;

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
