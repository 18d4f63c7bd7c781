//! What the trials of a run add up to.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::ending::Verdict;
use super::note::Note;
use super::own::Dropped;
use super::report::Report;
use super::shrink::SMALL;
use super::trial::{Evidence, Trial};
use crate::grid::Size;

/// The most that are kept of the referee's remarks.
const MOST_REMARKS: usize = 4;

#[derive(Default)]
pub(super) struct Tally {
    pub report: Report,
    /// The numbers of the cases that passed, and of those that did so warm.
    pub passed: BTreeSet<usize>,
    warm: BTreeSet<usize>,
    dropped: BTreeMap<usize, Dropped>,
    right_at: HashSet<Size>,
    remarks: BTreeSet<String>,
}

impl Tally {
    /// How many cases are behind the run.
    pub fn done(&self) -> usize {
        self.passed.len() + self.dropped.len()
    }

    pub fn pass(&mut self, trial: Trial) {
        if let Evidence::Dropped(why) = trial.evidence {
            self.dropped.insert(trial.case, why);
            return;
        }
        self.dropped.remove(&trial.case);
        self.measure(&trial);
        self.passed.insert(trial.case);
        if trial.was_warm {
            self.warm.insert(trial.case);
        } else {
            self.warm.remove(&trial.case);
        }
        self.report.sole = (self.report.cases == 1).then_some(trial);
    }

    pub fn fail(&mut self, trial: Trial) {
        self.measure(&trial);
        self.passed.remove(&trial.case);
        self.report.failures.push(trial);
    }

    /// Notes that the program was right on maps of these sizes, which need not be cases.
    pub fn was_right_at(&mut self, sizes: impl IntoIterator<Item = Size>) {
        self.right_at.extend(sizes);
    }

    pub fn measure(&mut self, trial: &Trial) {
        self.was_right_at(trial.size().filter(|_| trial.passed()));
        self.remarks.extend(trial.remarks.iter().take(MOST_REMARKS.saturating_sub(self.remarks.len())).cloned());
        if !trial.was_warm {
            self.report.memory = self.report.memory.max(trial.memory);
            if self.report.slowest.is_none_or(|(_, slowest)| trial.cpu > slowest) {
                self.report.slowest = Some((trial.case, trial.cpu));
            }
        }
    }

    /// Cases from the number `end` on do not count, since one job would not have come to them.
    pub fn report(self, end: usize) -> Report {
        let Self { mut report, passed, warm, dropped, right_at, remarks } = self;
        report.passed = passed.range(..end).count();
        report.dropped = dropped.range(..end).map(|(_, why)| why.clone()).collect();
        report.warm = warm.range(..end).filter(|number| passed.contains(number)).count();
        report.right_up_to = right_up_to(&report.failures, &right_at);
        report.notes.extend(remarks.into_iter().map(Note::Remark));
        report
    }
}

/// The most nearly square size that passed and is smaller than every failure, if those are all large and none is a wrong answer.
fn right_up_to(failures: &[Trial], passed: &HashSet<Size>) -> Option<Size> {
    let large_size =
        |failure: &Trial| failure.size().filter(|size| failure.verdict != Verdict::WrongAnswer && size.cells() > SMALL);
    let smallest =
        failures.iter().map(large_size).collect::<Option<Vec<Size>>>()?.into_iter().map(Size::cells).min()?;
    let below = passed.iter().filter(|size| size.cells() < smallest);
    below.max_by_key(|size| (size.width.min(size.height), size.cells(), size.width)).copied()
}
