//! The time limit that the format derives from a package's submissions. To measure it takes a run of each on every test,
//! so that is put off for as long as the entry is within what the limit must at least be.

use std::ops::Range;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use super::Own;
use super::flaw::Job;
use super::helper::Helper;
use super::input::{Origin, OwnInput};
use super::jury::{Jury, Timing};
use super::remark::Remark;
use super::vetting::Showing;
use crate::halt::Halt;
use crate::judge::ending::Verdict;
use crate::judge::limits::Limits;
use crate::judge::runner::{Input, Request, Run, Runner};
use crate::judge::settings::{Judge, Progress};

#[derive(Default)]
pub(super) struct TimeLimit {
    at_least: Mutex<Duration>,
    whole: OnceLock<Result<Duration, Halt>>,
}

impl TimeLimit {
    fn at_least(&self) -> MutexGuard<'_, Duration> {
        self.at_least.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// It gives what the limit now is at least.
    fn raise(&self, limit: Duration) -> Duration {
        let mut at_least = self.at_least();
        *at_least = limit.max(*at_least);
        *at_least
    }
}

impl Own<'_> {
    /// A run of the entry, and the limits that it had.
    pub(super) fn run_entry(
        &self,
        judge: &Judge,
        input: &OwnInput,
        runner: &dyn Runner,
    ) -> Result<(Run, Limits), Halt> {
        let within = |cpu| {
            let limits = Limits { cpu, ..judge.limits };
            Ok::<_, Halt>((runner.run(Request { limits, ..judge.request(Input::Text(&input.text))? })?, limits))
        };
        let Some(jury @ Jury { timing: Some(timing), .. }) = self.parts.jury.as_ref().filter(|_| !judge.has_final_time)
        else {
            return within(judge.limits.cpu);
        };
        let is_late = |run: &Run| run.ending.verdict(false) == Some(Verdict::TimeLimit);
        let (mut run, mut limits) = within(self.time_limit.raise(judge.limits.cpu))?;
        // The submissions' times on this very test often settle it.
        let test = input.test.filter(|_| input.origin == Origin::Test && self.time_limit.whole.get().is_none());
        for (program, nth) in timers(jury, *timing).filter_map(|program| Some((program, test?))) {
            if !is_late(&run) {
                break;
            }
            (judge.progress)(Progress::Timing);
            let time = self.time_of(jury, program, nth + 1..nth + 2)?.unwrap_or_default();
            let at_least = self.time_limit.raise(timing.limit(time));
            if at_least > limits.cpu {
                (run, limits) = within(at_least)?;
            }
        }
        if !is_late(&run) {
            return Ok((run, limits));
        }
        let whole = self.time_limit.whole.get_or_init(|| self.derive(jury, *timing)).clone()?;
        if whole > limits.cpu { within(whole) } else { Ok((run, limits)) }
    }

    fn derive(&self, jury: &Jury, timing: Timing) -> Result<Duration, Halt> {
        let mut slowest = None;
        for program in timers(jury, timing) {
            slowest = slowest.max(self.time_of(jury, program, 1..jury.tests.len() + 1)?.zip(Some(&program.name)));
        }
        let limit = self.time_limit.raise(slowest.map_or(Limits::USUAL.cpu, |(time, _)| timing.limit(time)));
        let slowest = slowest.map(|(time, name)| (name.clone(), time));
        self.remark(Remark::TimeLimit { limit, multiplier: timing.multiplier, slowest });
        Ok(limit)
    }

    /// A submission's longest time on the tests with some numbers, if it ends well on each.
    fn time_of(&self, jury: &Jury, program: &Helper, tests: Range<usize>) -> Result<Option<Duration>, Halt> {
        let Some(Showing { slowest, failure }) = self.showing(jury, program, Job::Timer, tests)? else {
            return Ok(None);
        };
        let Some(failure) = failure else { return Ok(Some(slowest)) };
        self.remark_on(program, Job::Timer, failure);
        Ok(None)
    }
}

/// The submissions that must be within the limit.
fn timers<'a, 'b>(jury: &'a Jury<'b>, timing: Timing) -> impl Iterator<Item = &'a Helper<'b>> {
    let wrong = jury.wrong.iter().map(|(_, program)| program);
    jury.accepted.iter().chain(wrong.filter(move |_| timing.counts_wrong_answers))
}
