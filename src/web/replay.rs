//! A runner for a judge that cannot wait. Without special headers, no thread of a page can block on another, so the judge
//! is run from its start again and again, on the runs that are known so far.
//!
//! A run that is not known is taken to pass, and so the judge learns the next few that it will probably want. A round in
//! which it wanted nothing is the true one.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::grid::Size;
use crate::halt::Halt;
use crate::judge::{Ending, Entry, Finding, Input, Method, Progress, Replies, Request, Retry, Run, Runner, Trial};

/// The recursion limit with which Python is tried again after its own has ended it.
const RAISED_CALLS: usize = 100_000;

/// A run that is to be made: on an input, or as a game with the numbers of a secret.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub(super) struct Order {
    input: String,
    secret: Option<Vec<usize>>,
    milliseconds: u64,
    most_output: u64,
    #[serde(flatten)]
    terms: Terms,
}

/// How the entry is started.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
struct Terms {
    is_function: bool,
    /// Python's recursion limit, unless it is the usual one.
    calls: Option<usize>,
}

#[derive(Deserialize)]
pub(super) struct RunResult {
    ending: End,
    output: String,
    stderr: String,
    milliseconds: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum End {
    Status(i32),
    Time,
    /// For input that will not come.
    Waiting,
    Output,
    Stack(usize),
    /// By the referee.
    Stopped,
}

impl From<RunResult> for Run {
    fn from(RunResult { ending, output, stderr, milliseconds }: RunResult) -> Self {
        let ending = match ending {
            End::Status(status) => Ending::of_status(status),
            End::Time => Ending::Cpu,
            End::Waiting => Ending::Clock { idle: true },
            End::Output => Ending::Output,
            End::Stack(levels) => Ending::Stack(levels),
            End::Stopped => Ending::Stopped,
        };
        Self {
            ending,
            output: output.into(),
            stderr,
            cpu: Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default(),
            ..Self::default()
        }
    }
}

#[derive(Default)]
pub(super) struct Replay(Mutex<State>);

#[derive(Default)]
pub(super) struct State {
    /// An order that is given again gets another run.
    known: HashMap<Order, Vec<Run>>,
    given: HashMap<Order, usize>,
    pub wanted: Vec<Order>,
    /// What is known for certain of this round.
    pub passed: usize,
    /// The first failure, before it was shrunk. One that broke a limit may yet be pardoned.
    pub failure: Option<Trial>,
    pub stage: Stage,
    pub smallest: Option<Size>,
}

#[derive(Clone, Copy, Default, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Stage {
    #[default]
    Judging,
    Confirming,
    Shrinking,
    Diagnosing,
}

impl Replay {
    pub fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Takes the first few of the runs that were wanted.
    pub fn learn(&self, results: Vec<RunResult>) {
        let state = &mut *self.state();
        for (order, result) in state.wanted.drain(..).zip(results) {
            state.known.entry(order).or_default().push(result.into());
        }
    }

    pub fn rewind(&self) {
        let mut state = self.state();
        *state = State { known: std::mem::take(&mut state.known), ..State::default() };
    }

    pub fn hear(&self, progress: Progress) {
        let mut state = self.state();
        match progress {
            _ if !state.wanted.is_empty() => {}
            Progress::Passed(cases) => (state.passed, state.failure, state.stage) = (cases, None, Stage::Judging),
            Progress::Confirming(failure) => (state.failure, state.stage) = (Some(failure.clone()), Stage::Confirming),
            Progress::Failed(failure) => (state.failure, state.stage) = (Some(failure.clone()), Stage::Shrinking),
            Progress::Shrinking(size) => (state.smallest, state.stage) = (Some(size), Stage::Shrinking),
            Progress::Diagnosing => state.stage = Stage::Diagnosing,
            Progress::Timing => {}
        }
    }

    pub fn entry(&self, is_function: bool) -> Replayed<'_> {
        Replayed { replay: self, terms: Terms { is_function, calls: None } }
    }

    /// Cancels the round unless all of it so far is known for certain.
    pub fn check_settled(&self) -> Result<(), Halt> {
        if self.state().wanted.is_empty() { Ok(()) } else { Err(Halt::Cancelled) }
    }

    /// The run if it is known, or else an earlier one for the same order. It cancels the round once enough are wanted.
    fn find(&self, order: Order) -> Result<Option<Run>, Halt> {
        let state = &mut *self.state();
        let before = *state.given.entry(order.clone()).and_modify(|given| *given += 1).or_default();
        let known = state.known.get(&order).map_or(&[][..], Vec::as_slice);
        let run = known.get(before).or(known.last()).cloned();
        if before >= known.len() {
            state.wanted.push(order);
        }
        // A guess holds for long among the cases and in a diagnosis, but seldom while a map is shrunk.
        let enough = match state.stage {
            Stage::Judging => 8 + 2 * state.passed,
            Stage::Confirming | Stage::Shrinking => 6,
            Stage::Diagnosing => 64,
        };
        if state.wanted.len() < enough { Ok(run) } else { Err(Halt::Cancelled) }
    }
}

/// The entry, as a whole program or under the driver for functions.
pub(super) struct Replayed<'a> {
    replay: &'a Replay,
    terms: Terms,
}

impl Runner for Replayed<'_> {
    fn run(&self, Request { input, limits, .. }: Request) -> Result<Run, Halt> {
        let (text, secret) = match &input {
            Input::Text(text) => ((*text).into(), None),
            // A program in a browser can be given no arguments, so all that it sees is that it has nothing to read.
            Input::Arguments(_) => (String::new(), None),
            Input::Talk(listener) => (String::new(), Some(listener.secret().numbers().collect())),
        };
        let milliseconds = limits.cpu.as_millis() as u64;
        let order = Order { input: text, secret, milliseconds, most_output: limits.output, terms: self.terms };
        let mut run = self.replay.find(order)?.unwrap_or(Run { ending: Ending::Pending, ..Run::default() });
        if let Input::Talk(listener) = input
            && listener.hear(&std::mem::take(&mut run.output), &mut Replies::default()).is_break()
        {
            run.ending = Ending::Stopped;
        }
        Ok(run)
    }
}

impl Entry for Replayed<'_> {
    fn second_look(&self, failure: &Trial, retry: Retry) -> Result<Vec<Finding>, Halt> {
        if !failure.stderr.lines().any(|line| line.starts_with("RecursionError")) {
            return Ok(Vec::new());
        }
        let deeper = retry(&Self { terms: Terms { calls: Some(RAISED_CALLS), ..self.terms }, ..*self })?;
        let method = Method::RaisedRecursionLimit { calls: RAISED_CALLS, helps: deeper.has_answered() };
        // The end of the browser's stack shows nothing of Python's limit.
        Ok(Vec::from_iter(
            (!matches!(deeper.ending, Ending::Stack(_))).then_some(Finding { method, text: String::new() }),
        ))
    }
}
