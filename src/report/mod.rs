//! A judge's verdict for a person or a script: as text, as JSON, or as a page.

pub mod class;
mod excerpt;
mod json;
mod page;
mod terminal;

pub use self::json::{DiagnosisJson, Position, json};
pub use self::page::{exhibit, page};
pub use self::terminal::{failure_text, text};
use crate::golf::Score;
use crate::judge::{Cause, Evidence, Report, Trial, Verdict};
use crate::text::{Named, count, grouped};

/// A report, and what the judge itself does not know.
pub struct Summary {
    pub report: Report,
    pub seed: u64,
    /// The golf score, and what it counts.
    pub score: Option<(usize, Score)>,
    /// The entry as an answer to post.
    pub post: Option<String>,
    /// The command that repeats the first failure.
    pub repeat: String,
    /// A command that gives that case to the entry without the judge, if a short one can.
    pub by_hand: Option<String>,
}

impl Summary {
    pub fn headline(&self) -> String {
        let Report { cases, passed, failures, .. } = &self.report;
        match &failures[..] {
            [] => format!("{} of {} passed", grouped(*passed), count(*cases, "case")),
            [failure] if failure.verdict == Verdict::CompileError => "no case was run".into(),
            [failure] if *cases == 1 || passed + 1 < *cases || failure.case == *cases => describe(failure, *cases),
            _ => format!(
                "{} of {} passed; the first failure is {}",
                grouped(*passed),
                count(*cases, "case"),
                describe(&failures[0], 1)
            ),
        }
    }

    /// The trial to show in full.
    fn exhibit(&self) -> Option<&Trial> {
        self.report.failures.first().or(self.report.sole.as_ref())
    }

    pub fn size_advice(&self) -> Option<String> {
        let is_slow_by_design = self.report.diagnosis.as_ref().is_some_and(|known| known.cause == Cause::Growth);
        self.report.right_up_to.filter(|_| !is_slow_by_design).map(|size| {
            // Another map of the same size may well fail too, so the advice is for about half the cells.
            let [width, height] = [size.width, size.height].map(|side| (side * 7 / 10).max(side.min(5)));
            format!(
                "It was right on the maps up to {size}, and failed only on larger ones. To judge it on small maps, with a \
                 margin: --max-size {width}x{height}"
            )
        })
    }

    fn figures(&self) -> String {
        let memory = self.report.memory;
        let mut figures = Vec::new();
        if let Some((case, cpu)) = self.report.slowest {
            let about = if memory.is_upper_bound() { "at most " } else { "" };
            figures.push(format!("slowest: case {case}, {:.3} s", cpu.as_secs_f64()));
            figures.push(format!("peak memory: {about}{:.1} MiB", memory.at_most as f64 / f64::from(1 << 20)));
        }
        if self.report.warm > 0 {
            figures.push(format!("{} ran warm, unmeasured", grouped(self.report.warm)));
        }
        figures.extend(self.score.map(|(size, score)| format!("golf score: {size} {}s", score.unit())));
        figures.join("; ")
    }
}

/// Which case a trial was.
fn describe(trial: &Trial, cases: usize) -> String {
    let of = if cases > 1 { format!(" of {}", grouped(cases)) } else { String::new() };
    let shrunk = trial.shrunk_from.map(|size| format!(", shrunk from {size}")).unwrap_or_default();
    format!("case {}{of} ({}){shrunk}", trial.case, crate::text::escaped(&trial.name))
}

fn words(verdict: Verdict) -> String {
    verdict.word().replace('-', " ")
}

/// What there is to quote under a trial, each with its heading. In a game, standard error may stand `between` the moves.
fn quotations(trial: &Trial, between: bool) -> Vec<(&str, &str)> {
    let is_game = matches!(trial.evidence, Evidence::Game { .. });
    let heading = if trial.verdict == Verdict::CompileError { "the compiler's words" } else { "standard error" };
    // What stands between the moves is cut short, and may lack the crash.
    let is_shown_already = is_game && between && trial.verdict != Verdict::RuntimeError;
    let stderr = Some((heading, trial.stderr.trim_end())).filter(|(_, text)| !text.is_empty() && !is_shown_already);
    stderr.into_iter().chain(trial.finding.iter().map(|finding| (&finding.how[..], finding.text.trim_end()))).collect()
}
