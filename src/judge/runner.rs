//! What the judge asks of whatever can run an entry: a process, a warm interpreter, or a closure in a test.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::time::Duration;

use super::ending::Ending;
use super::limits::Limits;
use crate::grid::Pos;

pub trait Runner: Sync {
    /// Runs the entry once, until it ends, breaks a limit, or is stopped.
    fn run(&self, request: Request) -> Result<Run, Halt>;
}

impl<F: Fn(Request) -> Result<Run, Halt> + Sync> Runner for F {
    fn run(&self, request: Request) -> Result<Run, Halt> {
        self(request)
    }
}

pub struct Request<'a> {
    pub input: Input<'a>,
    pub limits: Limits,
    /// Whether a runtime that has run earlier cases may be used again.
    pub may_be_warm: bool,
    /// Whether the result is no longer needed, so that the run may be stopped.
    pub is_moot: &'a dyn Fn() -> bool,
}

impl<'a> Request<'a> {
    pub fn with_text<'b>(&self, text: &'b str) -> Request<'b>
    where
        'a: 'b,
    {
        Request { input: Input::Text(text), limits: self.limits, may_be_warm: self.may_be_warm, is_moot: self.is_moot }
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
    /// The hidden cell of its game, for a runner that must play the game elsewhere.
    #[cfg_attr(not(feature = "web"), allow(dead_code))]
    fn secret(&self) -> Pos;

    /// Hears a piece of the entry's output, and may reply to it or stop it.
    fn hear(&mut self, output: &[u8], replies: &mut Replies) -> ControlFlow<()>;

    /// Hears a piece of its standard error.
    fn overhear(&mut self, errors: &[u8]);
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

/// Why there is no verdict. It is never the entry's fault.
#[derive(Clone, Debug)]
pub enum Halt {
    /// The entry cannot be run: the cause, and perhaps a way to mend it.
    Cannot { message: String, help: Option<String> },
    /// The judge got this signal.
    Interrupted(i32),
}

impl Halt {
    pub fn cannot(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self::Cannot { message: message.into(), help: Some(help.into()) }
    }
}
