//! What the judge found of an entry, as its student is told it.

use serde::{Deserialize, Serialize};

use crate::judge::{Report, TestSet, Verdict};
use crate::report::json::DiagnosisJson;
use crate::report::page::exhibit;
use crate::report::summary::Summary;
use crate::report::terminal::failure_text;
use crate::report::venue::Venue;
use crate::text::grouped;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Findings {
    pub diagnosis: Option<DiagnosisJson>,
    /// What went wrong, in sentences.
    #[serde(default)]
    pub words: Vec<String>,
    /// The failure, as markup and as text for a terminal.
    pub exhibit: String,
    pub text: String,
    /// It judges the entry at home.
    #[serde(default)]
    pub command: String,
}

impl Findings {
    pub fn of(report: Report, tests: TestSet, command: String) -> Self {
        let mut summary = Summary { report, venue: Venue::Feedback, repeat: command.clone(), ..Summary::default() };
        let diagnosis = DiagnosisJson::of(&summary);
        let words = match summary.diagnosis() {
            sentences if sentences.is_empty() => Vec::from_iter(in_general(summary.report.verdict()).map(String::from)),
            sentences => sentences,
        };
        summary.report.diagnosis = None;
        Self { diagnosis, words, exhibit: exhibit(&summary, tests), text: failure_text(&summary), command }
    }
}

fn in_general(verdict: Verdict) -> Option<&'static str> {
    Some(match verdict {
        Verdict::Accepted => return None,
        Verdict::WrongAnswer => "Your program gets the case below wrong. Go through it by hand, and then in your code.",
        Verdict::TimeLimit => "Your program does not end in time on the case below.",
        Verdict::MemoryLimit => "Your program takes too much memory on the case below.",
        Verdict::OutputLimit => "Your program prints far too much on the case below.",
        Verdict::RuntimeError => "Your program crashes, or ends with an error, on the case below.",
        Verdict::CompileError => "Your program does not build, so it could not be run.",
    })
}

/// For a run of the judge that ended with no failure before its last case.
pub fn cut_short_note(report: &Report) -> Option<String> {
    let (so_far, all) = (grouped(report.passed), grouped(report.cases));
    (report.failures.is_empty() && report.passed < report.cases)
        .then(|| format!("it is so slow that there was time for only {so_far} of the {all} cases of every-case"))
}
