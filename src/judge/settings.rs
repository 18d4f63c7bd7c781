//! How to judge, whatever the problem and the entry.

use std::time::Duration;

use super::ending::Verdict;
use super::feed::Feed;
use super::limits::Limits;
use super::part::Part;
use super::runner::{Input, Request, Run, Runner};
use super::trial::Trial;
use crate::grid::Size;
use crate::halt::Halt;

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub limits: Limits,
    /// Whether its time limit holds as it is. If not, a package that derives its own may raise it.
    pub has_final_time: bool,
    pub feed: Feed,
    /// Judge the output alone, however the program exits.
    pub allow_error_exit: bool,
    /// The part of an output that is taken for the answer, if it has one.
    pub part: Part,
    pub jobs: usize,
    /// Run every case, and shrink none.
    pub keep_going: bool,
    /// Run only the case with this number, from 1.
    pub only: Option<usize>,
    /// Try the case with this number before the others, as it is likely to fail.
    pub suspect: Option<usize>,
    /// Let no case run warm.
    pub fresh: bool,
    /// Look for the cause of a failure.
    pub diagnoses: bool,
    pub progress: &'a (dyn Fn(Progress) + Sync),
    /// It is asked before each run.
    pub is_cancelled: &'a (dyn Fn() -> bool + Sync),
}

#[derive(Clone, Copy, Debug)]
pub enum Progress<'a> {
    /// So many cases have passed.
    Passed(usize),
    /// A case has broken a limit. To make sure of that takes as long again.
    #[cfg_attr(not(feature = "web"), allow(dead_code))]
    Confirming(&'a Trial),
    /// The verdict is certain. A smaller case and a cause may follow.
    Failed(&'a Trial),
    /// The smallest failing map so far has this size.
    Shrinking(Size),
    Diagnosing,
    /// The entry has needed more than the least that a derived time limit can be.
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    Timing,
}

impl Judge<'_> {
    /// One job that stops at the first failure and diagnoses it, and tells nobody.
    pub const fn new(limits: Limits) -> Self {
        Self {
            limits,
            has_final_time: false,
            feed: Feed::Text,
            allow_error_exit: false,
            part: Part::Whole,
            jobs: 1,
            keep_going: false,
            only: None,
            suspect: None,
            fresh: false,
            diagnoses: true,
            progress: &|_| {},
            is_cancelled: &|| false,
        }
    }

    /// The same with no more than this processor time for a run.
    pub fn hurried(self, cpu: Duration) -> Self {
        Self { limits: Limits { cpu: cpu.min(self.limits.cpu), ..self.limits }, has_final_time: true, ..self }
    }

    /// The same with the limit that a failure broke much tighter, so that it costs little to break that again.
    pub fn tightened_for(self, failure: &Trial) -> Self {
        let has_final_time = self.has_final_time || failure.verdict == Verdict::TimeLimit;
        Self { limits: self.limits.tightened(failure.verdict), has_final_time, ..self }
    }

    pub fn request<'a>(&self, input: Input<'a>) -> Result<Request<'a>, Halt> {
        self.check_cancelled().map(|()| Request::new(input, self.limits))
    }

    pub(super) fn check_cancelled(&self) -> Result<(), Halt> {
        if (self.is_cancelled)() { Err(Halt::Cancelled) } else { Ok(()) }
    }

    /// A run that is fed this map.
    pub fn run_on_map(&self, runner: &dyn Runner, map: &str) -> Result<Run, Halt> {
        match self.feed {
            Feed::Args => runner.run(self.request(Input::Arguments(map))?),
            feed => runner.run(self.request(Input::Text(&feed.text(map)))?),
        }
    }
}
