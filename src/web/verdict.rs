//! A verdict for the page, with all that it owes to the browser.

use serde::Serialize;

use crate::grid::Size;
use crate::judge::{Ending, Report, TestSet, Trial, Verdict};
use crate::problem::suite::{LARGEST, USUAL_SEED};
use crate::report::{self, Summary, Venue};
use crate::text::{Named, count, grouped};

/// A search needs about one level of recursion for each cell. A stack with room for this many is not to blame.
const LEVELS_FOR_A_CELL: usize = 3;

#[derive(Serialize)]
pub(super) struct VerdictView {
    /// One of the command's, or `too-deep` if the entry is right as far as the stack goes.
    verdict: &'static str,
    headline: String,
    notes: Vec<String>,
    /// The failure, as markup.
    exhibit: String,
    /// Whether the entry, which was judged as a whole program, printed nothing and holds a function.
    pub holds_function: bool,
}

/// The size of its map, if it ran out of a stack that a contest's machine would have had.
pub(super) fn too_deep_at(trial: &Trial) -> Option<Size> {
    let Ending::Stack(levels) = trial.ending else { return None };
    // The largest maps are given the benefit of the doubt.
    trial.size().filter(|size| size.cells() > (levels / LEVELS_FOR_A_CELL).min(LARGEST.cells() / 2))
}

/// The maps that an entry is judged on.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub most: Size,
    /// That of the smallest map on which the stack ran out, which is why `most` is less than was asked for.
    too_deep: Option<Size>,
}

impl Reach {
    pub fn up_to(side: usize) -> Self {
        Self { most: Size::new(side, side), too_deep: None }
    }

    /// With half the cells of a map that was too deep.
    pub fn below(too_deep: Size) -> Self {
        Self { too_deep: Some(too_deep), ..Self::up_to((too_deep.cells() / 2).isqrt()) }
    }
}

impl VerdictView {
    pub fn new(report: Report, first_notes: Vec<String>, tests: TestSet, reach: Reach) -> Self {
        let summary = Summary { venue: Venue::Browser, report, first_notes, seed: USUAL_SEED, ..Summary::default() };
        let verdict = summary.report.verdict();
        let mut view = Self {
            verdict: verdict.word(),
            headline: summary.headline(),
            notes: summary.notes(),
            exhibit: report::exhibit(&summary, tests),
            holds_function: false,
        };
        view.notes.extend(browser_note(&summary.report));
        match reach.too_deep {
            Some(size) if verdict == Verdict::Accepted => {
                view.verdict = "too-deep";
                view.headline = format!(
                    "it is right on all {} up to {}. On a map of {size} its recursion is deeper than a browser's stack, \
                     which is no fault of the program. To judge it on the larger maps, use the `gridwalk` command, or \
                     search with a loop and a queue",
                    count(summary.report.cases, "case"),
                    reach.most
                );
            }
            Some(size) => view.notes.push(format!(
                "no map was larger than {}, since on one of {size} the recursion is deeper than a browser's stack",
                reach.most
            )),
            None if reach.most != LARGEST => view.notes.push(format!("no map was larger than {}", reach.most)),
            None => {}
        }
        view
    }
}

/// What a limit that the entry broke has to do with the browser.
fn browser_note(report: &Report) -> Option<String> {
    let failure = report.failures.first()?;
    match (&failure.ending, failure.size()) {
        (Ending::Stack(levels), size) => {
            let place =
                size.map_or("in one game".into(), |size| format!("on a map of {}", count(size.cells(), "cell")));
            Some(format!(
                "the recursion went at least {} calls deep {place}, so it most likely never ends. Look for a cell \
                 that is not marked as seen before the next call",
                grouped(*levels)
            ))
        }
        (Ending::Cpu, Some(_)) if !failure.is_runaway() => {
            let right = report.right_up_to.map(|size| format!("it was right on the maps up to {size}. "));
            Some(format!(
                "{}A browser is slower and measures by the clock, so only the `gridwalk` command can tell whether the \
                 program is quick enough. To go on here, choose a smaller largest map",
                right.unwrap_or_default()
            ))
        }
        _ => None,
    }
}
