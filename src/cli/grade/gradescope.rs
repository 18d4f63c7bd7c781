//! One student's mark as Gradescope's `results.json`.

use std::path::Path;

use serde_json::json;

use super::marker::Marker;
use crate::class::Student;
use crate::cli::files::OutputFile;
use crate::cli::{Error, Outcome, Status};
use crate::grade::Mark;
use crate::judge::Exam;
use crate::puzzle::skill::Skill;

pub(super) fn run(marker: &Marker<impl Exam>, submission: &Path, results: &Path) -> Outcome {
    let file = OutputFile::check(&results.join("results.json"))?;
    let student = Student::sole(submission, marker.puzzle).map_err(Error::new)?;
    let judged = marker.judge(&student)?;
    let row = marker.row(&student, Ok(&judged));

    let total: f64 = row.skills.iter().map(|mark| f64::from(mark.weight)).sum();
    let test = |(mark, (skill, _)): (&Mark, &(Skill, usize))| {
        let [score, most] =
            [mark.points(), f64::from(mark.weight)].map(|points| (10_000.0 * points / total).round() / 100.0);
        json!({
            "name": mark.name,
            "score": score,
            "max_score": most,
            "status": if mark.passed == mark.cases { "passed" } else { "failed" },
            "output": format!("{}: {} of {} passed", skill.about, mark.passed, mark.cases),
            "output_format": "text",
        })
    };
    let output = [row.verdict.replace('-', " "), row.note, judged.text];
    let results = json!({
        "score": row.score,
        "output": output.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n"),
        "output_format": "text",
        "tests": row.skills.iter().zip(&marker.skills).map(test).collect::<Vec<_>>(),
    });
    file.write(format!("{results:#}\n").as_bytes()).map(|()| Status::Done)
}
