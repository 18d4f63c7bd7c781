//! What the judge found of an entry, as its student is told it.

use serde::{Deserialize, Serialize};

use crate::grade::Manner;
use crate::judge::{Diagnosis, Report, TestSet, Verdict};
use crate::report::json::DiagnosisJson;
use crate::report::own::Rivals;
use crate::report::page::exhibit;
use crate::report::summary::Summary;
use crate::report::terminal::failure_text;
use crate::report::venue::Venue;
use crate::text::{count, grouped};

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
    /// Whether that names a file which was made of the student's, such as of a notebook.
    #[serde(default)]
    pub is_converted: bool,
}

impl Findings {
    pub fn of(report: Report, manner: Manner, tests: TestSet, command: String) -> Self {
        let rivals = tests.own().map(|own| Rivals::new("got".into(), own));
        let mut summary =
            Summary { report, venue: Venue::Feedback, repeat: command.clone(), rivals, ..Summary::default() };
        let diagnosis = DiagnosisJson::of(&summary);
        let verdict = summary.report.verdict();
        let may_misread = manner != Manner::Answers && verdict != Verdict::CompileError;
        let advice =
            may_misread.then_some("Check first that it reads its input, and prints its answer, as the task says.");
        let words = match summary.diagnosis() {
            sentences if sentences.is_empty() => Vec::from_iter(in_general(&summary.report).map(String::from)),
            sentences => sentences,
        };
        let knows_why = summary.report.diagnosis.as_ref().is_some_and(Diagnosis::shows_a_right_search);
        let words = words.into_iter().chain(advice.filter(|_| !knows_why).map(String::from)).collect();
        summary.report.diagnosis = None;
        Self {
            diagnosis,
            words,
            exhibit: exhibit(&summary, tests),
            text: failure_text(&summary),
            command,
            is_converted: false,
        }
    }
}

fn in_general(report: &Report) -> Option<&'static str> {
    let failure = report.failures.first()?;
    Some(match failure.verdict {
        Verdict::Accepted => return None,
        Verdict::RuntimeError if failure.mistake.is_none() && failure.size().is_some() => {
            "Your program prints the right answer for the case below, but then ends with an error, and not with status 0."
        }
        Verdict::WrongAnswer if failure.is_withheld() => {
            "Your program gets a secret test wrong. Look for inputs unlike the samples: the smallest, and the largest."
        }
        Verdict::WrongAnswer => "Your program gets the case below wrong. Go through it by hand, and then in your code.",
        Verdict::TimeLimit => "Your program does not end in time on the case below.",
        Verdict::MemoryLimit => "Your program takes too much memory on the case below.",
        Verdict::OutputLimit => "Your program prints far too much on the case below.",
        Verdict::RuntimeError => "Your program crashes, or ends with an error, on the case below.",
        Verdict::CompileError => "Your program does not build, so it could not be run.",
    })
}

/// For so many of a package's tests that were not run.
pub fn left_out_note(tests: usize) -> Option<String> {
    let tests = (tests > 0).then(|| count(tests, "test"))?;
    Some(format!("after its time-outs there was no time for {tests} in the same groups, which count as failed"))
}

/// For a run of the judge that ended with no failure before its last case.
pub fn cut_short_note(report: &Report) -> Option<String> {
    let (so_far, all) = (grouped(report.passed), grouped(report.cases));
    (report.failures.is_empty() && report.passed < report.cases)
        .then(|| format!("it is so slow that there was time for only {so_far} of the {all} cases of every-case"))
}
