//! Finds a smaller case that fails in the same way, on quick terms, and confirms it on the real ones.

use std::time::Duration;

use super::Progress;
use super::confirm::is_by_chance;
use super::course::Course;
use super::exam::{Exam, Terms};
use super::limits::Limits;
use super::outcome::{Trial, Verdict};
use super::runner::Halt;
use super::shrink::Budget;
use crate::problem::suite::LARGEST;

const MOST_TIME: Duration = Duration::from_secs(12);
const MOST_TRIES: usize = 1_500;
const MOST_REMEMBERED: usize = 400;

impl<E: Exam> Course<'_, E> {
    pub fn reduce(&mut self, failure: Trial) -> Result<Trial, Halt> {
        if is_by_chance(&failure) {
            return Ok(failure);
        }
        self.may_be_warm &= failure.is_mistake();
        let Some(smallest) = self.search(&failure)? else { return Ok(failure) };
        let confirmed = self.judge.retry(self.exam, &smallest, self.runner)?;
        if confirmed.verdict == failure.verdict {
            Ok(Trial { shrunk_from: failure.size(), ..confirmed })
        } else if smallest.was_warm {
            self.may_be_warm = false;
            self.recent.clear();
            self.reduce(failure)
        } else if smallest.is_mistake() && confirmed.passed() {
            Ok(self.by_chance(Trial { shrunk_from: failure.size(), ..smallest }, "it passed"))
        } else {
            Ok(failure)
        }
    }

    fn search(&mut self, failure: &Trial) -> Result<Option<Trial>, Halt> {
        let (judge, exam, mut terms) = (self.judge, self.exam, self.judge.terms(self.runner));
        // Each time-out costs the whole limit, so the search uses a tenth of it.
        if failure.verdict == Verdict::TimeLimit {
            let cpu = (judge.limits.cpu / 10).max(Duration::from_millis(150)).min(judge.limits.cpu);
            terms.limits = Limits { cpu, ..judge.limits };
        }
        let deadline = (judge.stopwatch)() + MOST_TIME;
        let budget = Budget { tries: MOST_TRIES, is_late: &|| (judge.stopwatch)() > deadline };
        let mut smallest = None;
        exam.shrink(exam.case_of(failure), budget, &mut |case| {
            let mut trial = exam.try_case(failure.case, case, Terms { may_be_warm: self.may_be_warm, ..terms })?;
            if trial.was_warm && !trial.passed() && !trial.is_mistake() {
                self.may_be_warm = false;
                trial = exam.try_case(failure.case, case, terms)?;
            }
            self.tally().was_right_at(trial.size().filter(|_| trial.passed()));
            if trial.size().is_some_and(|size| size.fits_in(LARGEST)) {
                self.recent.truncate(MOST_REMEMBERED - 1);
                self.recent.push_front(trial.clone());
            }
            let fails = trial.verdict == failure.verdict;
            if fails {
                trial.size().into_iter().for_each(|size| (judge.progress)(Progress::Shrinking(size)));
                smallest = Some(trial);
            }
            Ok(fails)
        })?;
        Ok(smallest)
    }
}
