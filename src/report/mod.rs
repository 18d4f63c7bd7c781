//! A judge's verdict for a person or a script: as text, as JSON, or as a page.

mod excerpt;
mod json;
mod page;
mod terminal;

pub use self::json::{Position, json};
pub use self::page::page;
pub use self::terminal::text;
use crate::judge::{Report, Trial, Verdict};
use crate::text::{count, grouped};

/// A report, and what the judge itself does not know.
pub struct Summary {
    pub report: Report,
    pub seed: u64,
    /// The golf score.
    pub bytes: Option<usize>,
    /// The command that repeats the first failure.
    pub repeat: String,
    /// The entry as a command for a shell, unless it is a function.
    pub entry: Option<String>,
}

impl Summary {
    fn headline(&self) -> String {
        let Report { cases, passed, failures, .. } = &self.report;
        match &failures[..] {
            [] => format!("{} of {} passed", grouped(*passed), count(*cases, "case")),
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

    fn size_advice(&self) -> Option<String> {
        self.report.right_up_to.map(|size| {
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
        figures
            .extend(self.report.slowest.map(|(case, cpu)| format!("slowest: case {case}, {:.3} s", cpu.as_secs_f64())));
        let about = if memory.seen < memory.at_most { "at most " } else { "" };
        figures.push(format!("peak memory: {about}{:.1} MiB", memory.at_most as f64 / f64::from(1 << 20)));
        figures.extend(self.bytes.map(|bytes| format!("golf score: {bytes} bytes")));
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
    verdict.name().replace('-', " ")
}

/// The last lines of a program's standard error, safe to print.
fn stderr_tail(trial: &Trial) -> Vec<String> {
    let lines: Vec<&str> = trial.stderr.trim_end().lines().collect();
    lines[lines.len().saturating_sub(12)..].iter().map(|line| crate::text::clipped(line, 160)).collect()
}
