//! One student's mark as Gradescope's `results.json`.

use std::path::Path;
use std::time::Duration;

use anstream::adapter::strip_str;
use serde_json::{Value, json};

use super::bench::Judged;
use super::marker::{Marker, Unjudged};
use crate::class::Student;
use crate::cli::files::OutputFile;
use crate::cli::{Error, Outcome, Status};
use crate::grade::Mark;

/// The processor time after which no more of `every-case` is run. Gradescope gives half a processor for ten minutes, and
/// the rest of that is for the build and the judge itself.
pub(super) const ALLOWANCE: Duration = Duration::from_secs(230);

pub(super) fn run(marker: &Marker, submission: &Path, results: &Path) -> Outcome {
    let file = OutputFile::check(&results.join("results.json"))?;
    let student = Student::sole(submission).map_err(Error::new)?;
    let judged = match marker.judge(&student, None) {
        Ok(judged) => marker.unless_hindered(&student, judged),
        Err(halt) => Err(Unjudged::by(halt)?),
    };
    let results = match &judged {
        Ok(judged) => marked(marker, &student, judged),
        // A score of 0 would pass for a mark.
        Err(Unjudged { cause, .. }) => json!({
            "output": format!("not judged: {cause}\nYou have no mark yet. Tell your teacher."),
            "output_format": "text",
            "tests": [],
        }),
    };
    file.write(format!("{results:#}\n").as_bytes())?;
    judged
        .map(|_| Status::Done)
        .map_err(|Unjudged { cause, remedy }| Error::Plain { message: format!("no mark: {cause}"), help: remedy })
}

fn marked(marker: &Marker, student: &Student, judged: &Judged) -> Value {
    let row = marker.row(student, &Ok(judged.clone()));
    let total: f64 = row.skills.iter().map(|mark| f64::from(mark.weight)).sum();
    let in_hundred = |points: f64| (10_000.0 * points / total).round() / 100.0;
    let test = |mark: &Mark, about: &str| {
        json!({
            "name": mark.name,
            "score": in_hundred(mark.points()),
            "max_score": in_hundred(mark.weight.into()),
            "status": if mark.passed == mark.cases { "passed" } else { "failed" },
            "output": format!("{about}: {} of {} passed", mark.passed, mark.cases),
            "output_format": "text",
        })
    };
    let tests = row.skills.iter().zip(&marker.skills).map(|(mark, (skill, _))| test(mark, &skill.about));
    // Gradescope has no list to look at, but shows a hidden test to the staff.
    let doubt = |reason: &String| json!({ "name": "to look at", "output": reason, "visibility": "hidden" });
    let tests = tests.chain(row.review.iter().map(doubt));
    let (words, failure) = (judged.findings.words.join("\n"), strip_str(&judged.findings.text).to_string());
    let output = [&row.verdict.replace('-', " ")[..], &row.note, &words, &failure];
    json!({
        "score": row.judged_score,
        "output": Vec::from_iter(output.into_iter().filter(|part| !part.is_empty())).join("\n"),
        "output_format": "text",
        "tests": Vec::from_iter(tests),
    })
}
