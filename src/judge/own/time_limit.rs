//! The time limit that the format derives from a package's submissions. To measure it takes a run of each on every test,
//! so that is put off for as long as the entry is within what the limit must at least be.

use std::ops::Range;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use super::Own;
use super::flaw::Job;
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
        let test = input.test.filter(|_| input.origin == Origin::Test && self.time_limit.whole.get().is_none());
        if let Some(nth) = test.filter(|_| is_late(&run)) {
            (judge.progress)(Progress::Timing);
            let slowest = self.slowest(jury, *timing, nth + 1..nth + 2)?.unwrap_or_default().0;
            let by_this_test = self.time_limit.raise(timing.limit(slowest));
            if by_this_test > limits.cpu {
                (run, limits) = within(by_this_test)?;
            }
        }
        if !is_late(&run) {
            return Ok((run, limits));
        }
        let whole = self.time_limit.whole.get_or_init(|| self.derive(jury, *timing)).clone()?;
        if whole > limits.cpu { within(whole) } else { Ok((run, limits)) }
    }

    fn derive(&self, jury: &Jury, timing: Timing) -> Result<Duration, Halt> {
        let slowest = self.slowest(jury, timing, 1..jury.tests.len() + 1)?;
        let limit = self.time_limit.raise(slowest.map_or(Limits::USUAL.cpu, |(time, _)| timing.limit(time)));
        let slowest = slowest.map(|(time, name)| (name.to_owned(), time));
        self.remark(Remark::TimeLimit { limit, multiplier: timing.multiplier, slowest });
        Ok(limit)
    }

    /// The longest time of a submission on the tests with some numbers, and its name.
    fn slowest<'a>(
        &self,
        jury: &'a Jury,
        timing: Timing,
        tests: Range<usize>,
    ) -> Result<Option<(Duration, &'a str)>, Halt> {
        let wrong = jury.wrong.iter().map(|(_, program)| program).filter(|_| timing.counts_wrong_answers);
        let mut slowest = None;
        for program in jury.accepted.iter().chain(wrong) {
            match self.showing(jury, program, Job::Timer, tests.clone())? {
                Some(Showing { slowest: own, failure: None }) => slowest = slowest.max(Some((own, &program.name[..]))),
                Some(Showing { failure: Some(failure), .. }) => self.remark_on(program, Job::Timer, failure),
                None => {}
            }
        }
        Ok(slowest)
    }
}
