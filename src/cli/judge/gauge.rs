//! How far a run has got: as a bar on a terminal, as its verdict once that is certain, and in words if it is stopped.

use std::sync::OnceLock;

use indicatif::ProgressBar;

use crate::cli::console::Console;
use crate::judge::{Progress, Trial};
use crate::report;
use crate::text::{Named, count, grouped};

pub(super) struct Gauge<'a> {
    bar: ProgressBar,
    cases: usize,
    /// Where a failure's verdict is printed at once, if it is.
    console: Option<&'a Console>,
    failure: OnceLock<String>,
}

impl<'a> Gauge<'a> {
    pub fn new(cases: usize, prints_verdict: bool, console: &'a Console) -> Self {
        let bar = console.progress_bar("judging [{bar:30}] {pos}/{len} {msg}");
        bar.set_length(cases as u64);
        Self { bar, cases, console: prints_verdict.then_some(console), failure: OnceLock::new() }
    }

    pub fn show(&self, progress: Progress) {
        match progress {
            Progress::Passed(cases) => self.bar.set_position(cases as u64),
            Progress::Confirming(_) => {}
            Progress::Failed(failure) => self.fail(failure),
            Progress::Shrinking(size) => self.bar.set_message(format!("shrinking a failure: {size}")),
            Progress::Diagnosing => self.bar.set_message("looking for the cause"),
            Progress::Timing => self.bar.set_message("timing the accepted submissions; --time-limit spares that"),
        }
    }

    fn fail(&self, failure: &Trial) {
        self.failure.get_or_init(|| format!("case {} had failed ({})", failure.case, failure.verdict.word()));
        self.bar.set_message(format!("case {} fails: {}", failure.case, failure.verdict.word()));
        if let Some(console) = self.console {
            // If this cannot be written, nor can the rest, which reports that.
            let _ = self.bar.suspend(|| console.print(&report::first_line(failure, self.cases)));
        }
    }

    pub fn has_printed_verdict(&self) -> bool {
        self.console.is_some() && self.failure.get().is_some()
    }

    pub fn finish(self) -> String {
        let passed = format!("{} of {} had passed", grouped(self.bar.position() as usize), count(self.cases, "case"));
        self.failure.get().map_or(passed.clone(), |failure| format!("{passed}, and {failure}"))
    }
}
