//! Runs someone's program on many cases under limits, and returns what happened as data. It is no sandbox.

mod batch;
mod child;
mod function;
mod game;
mod pool;
mod shrink;

use std::ffi::OsString;
use std::io;
use std::time::Duration;

pub(crate) use self::batch::judge_batch;
pub(crate) use self::child::{Memory, watch_signals};
pub(crate) use self::function::{Argument, Function};
pub(crate) use self::game::judge_games;
use crate::grid::{Grid, Pos, Size};

/// How to judge, whatever the puzzle.
#[derive(Clone)]
pub(crate) struct Judge<'a> {
    /// The program and its arguments.
    pub command: Vec<OsString>,
    pub limits: Limits,
    /// Judge the output alone, however the program exits.
    pub allow_error_exit: bool,
    pub jobs: usize,
    /// Run every case, and shrink none.
    pub keep_going: bool,
    /// Run only the case with this number, from 1.
    pub only: Option<usize>,
    pub progress: &'a (dyn Fn(Progress) + Sync),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub cpu: Duration,
    /// Resident bytes, and bytes of standard output.
    pub memory: u64,
    pub output: u64,
}

impl Limits {
    /// A program that waits is stopped by the clock.
    pub fn clock(self) -> Duration {
        2 * self.cpu + Duration::from_secs(1)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Progress {
    /// One more of so many cases is done.
    Case { of: usize },
    /// The smallest failing map so far has this size.
    Shrinking(Size),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        ["accepted", "wrong-answer", "time-limit", "memory-limit", "output-limit", "runtime-error"][self as usize]
    }
}

/// Why there is no verdict.
#[derive(Debug, thiserror::Error)]
pub(crate) enum JudgeError {
    #[error("cannot start {}: {source}", crate::text::quoted(.program))]
    Start { program: String, source: io::Error },
    #[error("{0}")]
    Function(String),
    #[error("cannot watch the program: {0}")]
    Watch(#[from] io::Error),
    #[error("stopped by signal {0}")]
    Interrupted(i32),
}

/// One run of the program on one case.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    /// The case's number, from 1, and what it is.
    pub case: usize,
    pub name: String,
    pub verdict: Verdict,
    pub message: String,
    pub evidence: Evidence,
    /// The end of what the program wrote to standard error.
    pub stderr: String,
    pub cpu: Duration,
    pub memory: Memory,
    pub notes: Vec<String>,
    /// The size that the case had, if it has been shrunk.
    pub shrunk_from: Option<Size>,
}

#[derive(Clone, Debug)]
pub(crate) enum Evidence {
    /// `got` is cut if it is far too long. `fault` is the first place in it that is wrong.
    Answer { map: Grid<u8>, input: String, expected: String, got: String, fault: Option<Pos> },
    /// Each line of the program, with the reply unless the line ended the game.
    Game { secret: Pos, transcript: Vec<(String, Option<String>)> },
}

#[derive(Debug, Default)]
pub(crate) struct Report {
    /// The cases that were planned.
    pub cases: usize,
    /// Those that passed: before the first failure, unless the run kept going.
    pub passed: usize,
    /// In case order.
    pub failures: Vec<Trial>,
    /// The only trial, if there was one case and it passed.
    pub sole: Option<Trial>,
    /// The case that took the most processor time.
    pub slowest: Option<(usize, Duration)>,
    pub memory: Memory,
    pub notes: Vec<String>,
    /// If the program failed only by a crash or a limit, and only on large maps: a size at which it was still right.
    pub right_up_to: Option<Size>,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        self.failures.first().map_or(Verdict::Accepted, |failure| failure.verdict)
    }
}
