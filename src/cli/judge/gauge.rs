//! How far a run has got: as a bar on a terminal, and in words if it is stopped.

use std::sync::OnceLock;

use indicatif::ProgressBar;

use crate::cli::console::Console;
use crate::judge::Progress;
use crate::text::{Named, count, grouped};

pub(super) struct Gauge {
    bar: ProgressBar,
    cases: usize,
    failure: OnceLock<String>,
}

impl Gauge {
    pub fn new(cases: usize, console: &Console) -> Self {
        let bar = console.progress_bar("judging [{bar:30}] {pos}/{len} {msg}");
        bar.set_length(cases as u64);
        Self { bar, cases, failure: OnceLock::new() }
    }

    pub fn show(&self, progress: Progress) {
        match progress {
            Progress::Passed(cases) => self.bar.set_position(cases as u64),
            Progress::Failed(case, verdict) => {
                drop(self.failure.set(format!("case {case} had failed ({})", verdict.word())))
            }
            Progress::Shrinking(size) => self.bar.set_message(format!("shrinking a failure: {size}")),
            Progress::Diagnosing => self.bar.set_message("looking for the cause"),
        }
    }

    pub fn finish(self) -> String {
        let passed = format!("{} of {} had passed", grouped(self.bar.position() as usize), count(self.cases, "case"));
        self.failure.get().map_or(passed.clone(), |failure| format!("{passed}, and {failure}"))
    }
}
