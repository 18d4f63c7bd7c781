//! A runner for a judge that cannot wait. Without special headers, no thread of a page can block on another, so the judge
//! is run from its start again and again, on the runs that are known so far.
//!
//! A run that is not known is taken to pass, and so the judge learns the next few that it will probably want. A round in
//! which it wanted nothing is the true one.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::halt::Halt;
use crate::judge::{Ending, Entry, Input, Progress, Replies, Request, Run, Runner};

/// A run that is to be made: on an input, or as a game with the numbers of a secret.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub(super) struct Order {
    input: String,
    secret: Option<Vec<usize>>,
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
    /// That of a mistake. A program that breaks a limit is shrunk or diagnosed first.
    pub failed_case: Option<usize>,
    pub stage: Stage,
}

#[derive(Clone, Copy, Default, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Stage {
    #[default]
    Judging,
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
            Progress::Passed(cases) => state.passed = cases,
            Progress::Failed(failure) => {
                state.failed_case = failure.is_mistake().then_some(failure.case);
                state.stage = Stage::Shrinking;
            }
            Progress::Shrinking(_) => state.stage = Stage::Shrinking,
            Progress::Diagnosing => state.stage = Stage::Diagnosing,
            Progress::Timing => {}
        }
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
            Stage::Shrinking => 6,
            Stage::Diagnosing => 64,
        };
        if state.wanted.len() < enough { Ok(run) } else { Err(Halt::Cancelled) }
    }
}

impl Runner for Replay {
    fn run(&self, Request { input, limits, .. }: Request) -> Result<Run, Halt> {
        let (text, secret) = match &input {
            Input::Text(text) => ((*text).into(), None),
            // A program in a browser can be given no arguments, so all that it sees is that it has nothing to read.
            Input::Arguments(_) => (String::new(), None),
            Input::Talk(listener) => (String::new(), Some(listener.secret().numbers().collect())),
        };
        let order =
            Order { input: text, secret, milliseconds: limits.cpu.as_millis() as u64, most_output: limits.output };
        let mut run = self.find(order)?.unwrap_or(Run { ending: Ending::Pending, ..Run::default() });
        if let Input::Talk(listener) = input
            && listener.hear(&std::mem::take(&mut run.output), &mut Replies::default()).is_break()
        {
            run.ending = Ending::Stopped;
        }
        Ok(run)
    }
}

impl Entry for Replay {}
