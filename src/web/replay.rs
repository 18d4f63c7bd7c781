//! A runner for a judge that cannot wait. Without special headers, no thread of a page can block on another, so the judge
//! is run from its start again and again, on the runs that are known so far.
//!
//! For a run that is not known it goes on with a guess, and so learns the next few that it will probably want. A round in
//! which it wanted nothing is the true one.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::judge::{Ending, Halt, Input, Progress, Replies, Request, Run, Verdict};

/// A run that is to be made: on an input, or as a game with a special cell.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub(super) struct Order {
    input: String,
    secret: Option<[usize; 2]>,
    milliseconds: u64,
    most_output: u64,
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
    pub failed: Option<(usize, Verdict)>,
    pub is_diagnosing: bool,
    pub elapsed: Duration,
}

impl Replay {
    pub fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Takes the first few of the runs that were wanted.
    pub fn learn(&self, outcomes: Vec<RunResult>) {
        let state = &mut *self.state();
        for (order, outcome) in state.wanted.drain(..).zip(outcomes) {
            state.known.entry(order).or_default().push(outcome.into());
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
            Progress::Passed(cases) => state.passed = cases,
            Progress::Failed(case, verdict) => state.failed = Some((case, verdict)),
            Progress::Shrinking(_) => state.is_diagnosing = false,
            Progress::Diagnosing => state.is_diagnosing = true,
        }
    }

    /// The run, if it is known or has been made before, and else none. It halts the judge once enough are wanted.
    pub fn find(&self, request: &Request) -> Result<Option<Run>, Halt> {
        let (input, secret) = match &request.input {
            Input::Text(text) | Input::Arguments(text) => ((*text).into(), None),
            Input::Talk(listener) => (String::new(), Some([listener.secret().row, listener.secret().col])),
        };
        let order = Order {
            input,
            secret,
            milliseconds: request.limits.cpu.as_millis() as u64,
            most_output: request.limits.output,
        };
        let state = &mut *self.state();
        let before = *state.given.entry(order.clone()).and_modify(|given| *given += 1).or_default();
        let known = state.known.get(&order).map_or(&[][..], Vec::as_slice);
        let run = known.get(before).or(known.last()).cloned();
        state.elapsed += run.as_ref().map_or(Duration::ZERO, |run| run.cpu);
        if before >= known.len() {
            state.wanted.push(order);
        }
        // A guess holds for long among the cases and in a diagnosis, but seldom while a map is shrunk.
        let enough = if state.is_diagnosing {
            64
        } else if state.failed.is_some() {
            6
        } else {
            8 + 2 * state.passed
        };
        if state.wanted.len() < enough { Ok(run) } else { Err(Halt::Interrupted(0)) }
    }

    /// A run, or `guess` as its output. A listener hears it.
    pub fn run(&self, request: Request, guess: impl FnOnce(&Input) -> String) -> Result<Run, Halt> {
        let mut run =
            self.find(&request)?.unwrap_or_else(|| Run { output: guess(&request.input).into(), ..Run::default() });
        if let Input::Talk(listener) = request.input
            && listener.hear(&std::mem::take(&mut run.output), &mut Replies::default()).is_break()
        {
            run.ending = Ending::Stopped;
        }
        Ok(run)
    }
}
