//! All that is said of one entry.

use super::diagnosis::sentences;
use super::golf::unit;
use super::notes::note_words;
use super::own::Rivals;
use super::trial::{describe, message, verdict_words};
use super::venue::Venue;
use crate::golf::Score;
use crate::judge::{Report, Trial, Verdict};
use crate::text::{count, grouped};

/// A report, and what the judge itself does not know.
#[derive(Default)]
pub struct Summary {
    pub venue: Venue,
    pub report: Report,
    pub seed: u64,
    /// The golf score, and what it counts.
    pub score: Option<(usize, Score)>,
    /// Whether it is an entry for code golf, which is shown its score, and may be right on small maps alone.
    pub is_golfed: bool,
    /// The width of the terminal that will show it, if one will.
    pub columns: Option<usize>,
    /// The entry as an answer to post.
    pub post: Option<String>,
    /// Notes that go before the judge's own.
    pub first_notes: Vec<String>,
    /// The command that repeats the first failure.
    pub repeat: String,
    /// A command that gives that case to the entry without the judge, if a short one can.
    pub by_hand: Option<String>,
    /// Only for a user's own problem.
    pub rivals: Option<Rivals>,
}

impl Summary {
    /// The playground has none, and so carries none of their words.
    pub(super) fn rivals(&self) -> Option<&Rivals> {
        self.rivals.as_ref().filter(|_| cfg!(feature = "cli"))
    }

    pub fn headline(&self) -> String {
        if let Some(rivals) = self.rivals() {
            return rivals.outcome(&self.report);
        }
        let shrunk_from = self.report.failures.first().and_then(|failure| failure.shrunk_from);
        self.outcome() + &shrunk_from.map(|size| format!(", shrunk from {size}")).unwrap_or_default()
    }

    /// The cases that passed, or the one that failed.
    pub(super) fn outcome(&self) -> String {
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

    pub fn notes(&self) -> Vec<String> {
        let judges = self.report.notes.iter().map(|note| note_words(note, self.venue));
        let dropped = self.rivals().and_then(|rivals| rivals.dropped(&self.report));
        let remarks = self.rivals().into_iter().flat_map(|rivals| &rivals.remarks);
        self.first_notes.iter().chain(remarks).cloned().chain(dropped).chain(judges).collect()
    }

    /// Its sentences, if there is one.
    pub fn diagnosis(&self) -> Vec<String> {
        let noun = if self.rivals().is_some() { "input" } else { "map" };
        self.report.diagnosis.as_ref().map_or(Vec::new(), |diagnosis| sentences(diagnosis, self.venue, noun))
    }

    pub fn message(&self, trial: &Trial) -> String {
        message(trial, self.venue)
    }

    /// What is not known of a failure, and how to settle it.
    pub(super) fn doubts(&self, trial: &Trial) -> Vec<String> {
        self.rivals().map_or(Vec::new(), |rivals| rivals.doubts(trial, self.venue))
    }

    /// The verdict in words. On a made-up input, neither answer is known to be the wrong one.
    pub(super) fn verdict_words(&self) -> String {
        if self.is_mere_difference() { "different answers".into() } else { verdict_words(self.report.verdict()) }
    }

    pub(super) fn is_mere_difference(&self) -> bool {
        let failure = self.report.failures.first();
        failure.is_some_and(|failure| failure.verdict == Verdict::WrongAnswer && !failure.is_certain())
    }

    /// What to call the right answer and the output.
    pub(super) fn titles(&self, trial: &Trial) -> Option<[&str; 2]> {
        Some(self.rivals()?.titles(trial))
    }

    /// The trial to show in full.
    pub(super) fn exhibit(&self) -> Option<&Trial> {
        self.report.failures.first().or(self.report.sole.as_ref())
    }

    /// A smaller failure than that, on an input that may not be valid.
    pub(super) fn made_up(&self) -> Option<&Trial> {
        self.rivals().and(self.report.made_up.as_ref())
    }

    pub fn size_advice(&self) -> Option<String> {
        if let Some(rivals) = self.rivals() {
            return rivals.untried(&self.report);
        }
        self.report.right_up_to.filter(|_| self.is_golfed).map(|size| {
            // Another map of the same size may well fail too, so the advice is for about half the cells.
            let [width, height] = [size.width, size.height].map(|side| (side * 7 / 10).max(side.min(5)));
            format!(
                "It was right on the maps up to {size}, and failed only on larger ones. To judge it on small maps, with a \
                 margin: --max-size {width}x{height}"
            )
        })
    }

    pub(super) fn figures(&self) -> String {
        let memory = self.report.memory;
        let mut figures = Vec::new();
        if let Some((case, cpu)) = self.report.slowest {
            let about = if memory.is_upper_bound() { "at most " } else { "" };
            let measured = if self.report.warm > 0 { " measured" } else { "" };
            let noun = if self.rivals().is_some() { "input" } else { "case" };
            figures.push(format!("slowest{measured}: {noun} {case}, {:.3} s", cpu.as_secs_f64()));
            figures.push(format!("peak memory: {about}{:.1} MiB", memory.at_most as f64 / f64::from(1 << 20)));
        }
        let score = self.score.filter(|_| self.is_golfed);
        figures.extend(score.map(|(size, score)| format!("golf score: {size} {}s", unit(score))));
        figures.join("; ")
    }
}
