//! What the judge asks of whatever can run an entry: a process, a warm interpreter, or a closure in a test.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::time::Duration;

use super::ending::Ending;
use super::limits::Limits;
use crate::halt::Halt;
use crate::problem::interactive::Secret;

pub trait Runner: Sync {
    /// Runs the entry once, until it ends, breaks a limit, or is stopped.
    fn run(&self, request: Request) -> Result<Run, Halt>;

    /// Does what its first run would have to, such as a build.
    fn prepare(&self) -> Result<(), Halt> {
        Ok(())
    }
}

impl<F: Fn(Request) -> Result<Run, Halt> + Sync> Runner for F {
    fn run(&self, request: Request) -> Result<Run, Halt> {
        self(request)
    }
}

pub struct Request<'a> {
    pub input: Input<'a>,
    pub limits: Limits,
    /// Whether a runtime that has run earlier cases may be used again. Only [`Warm`](super::Warm) sets it.
    #[cfg_attr(windows, allow(dead_code, reason = "every run there is fresh"))]
    pub may_be_warm: bool,
    /// Whether the result is no longer needed, so that the run may be stopped.
    pub is_moot: &'a dyn Fn() -> bool,
}

impl<'a> Request<'a> {
    /// For a fresh process.
    pub fn new(input: Input<'a>, limits: Limits) -> Self {
        Self { input, limits, may_be_warm: false, is_moot: &|| false }
    }

    /// The same request, for as long as it takes to pass it on.
    pub fn lend(&mut self) -> Request<'_> {
        let input = match &mut self.input {
            Input::Text(text) => Input::Text(text),
            Input::Arguments(lines) => Input::Arguments(lines),
            Input::Talk(listener) => Input::Talk(*listener),
        };
        Request { input, ..*self }
    }
}

pub enum Input<'a> {
    /// All that the entry reads.
    Text(&'a str),
    /// It gets each line as an argument, and has nothing to read.
    Arguments(&'a str),
    /// It reads the replies to what it prints.
    Talk(&'a mut dyn Listener),
}

pub trait Listener {
    /// The secret of its game, for a runner that must play the game elsewhere.
    #[cfg_attr(not(feature = "web"), allow(dead_code))]
    fn secret(&self) -> &Secret;

    /// Hears a piece of the entry's output, and may reply to it or stop it.
    fn hear(&mut self, output: &[u8], replies: &mut Replies) -> ControlFlow<()>;

    /// Hears a piece of its standard error.
    fn overhear(&mut self, errors: &[u8]);

    /// Forgets all that it has heard, since the entry is run again.
    fn restart(&mut self);
}

/// What is still to be written to the entry.
#[derive(Default)]
pub struct Replies {
    pub bytes: VecDeque<u8>,
    /// Whether its input ends after that.
    pub are_last: bool,
}

#[derive(Clone, Default)]
pub struct Run {
    pub ending: Ending,
    /// What it printed, unless a listener heard that.
    pub output: Vec<u8>,
    pub stderr: String,
    pub cpu: Duration,
    pub memory: Memory,
    pub was_warm: bool,
}

/// Peak resident bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Memory {
    /// The most that was seen for certain.
    pub seen: u64,
    /// What the system reports. For a small program that is its parent's size, from before the program was loaded.
    pub at_most: u64,
}

impl Memory {
    pub fn is_upper_bound(self) -> bool {
        self.seen < self.at_most
    }

    pub fn max(self, other: Self) -> Self {
        Self { seen: self.seen.max(other.seen), at_most: self.at_most.max(other.at_most) }
    }
}
