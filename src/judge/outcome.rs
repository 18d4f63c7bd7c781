//! What judging returns: data, for a report to word.

use std::time::Duration;

use super::runner::{Memory, Run};
use crate::grid::{Grid, Pos, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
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

/// One run of the program on one case.
#[derive(Clone, Debug)]
pub struct Trial {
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

impl Trial {
    pub(super) fn new(
        case: usize,
        name: String,
        (verdict, message): (Verdict, String),
        evidence: Evidence,
        run: Run,
    ) -> Self {
        let Run { stderr, cpu, memory, .. } = run;
        Self { case, name, verdict, message, evidence, stderr, cpu, memory, notes: Vec::new(), shrunk_from: None }
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// The size of the case's map, if it has one.
    pub fn size(&self) -> Option<Size> {
        match &self.evidence {
            Evidence::Answer { map, .. } => Some(map.size()),
            Evidence::Game { .. } => None,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Evidence {
    /// `got` is cut if it is far too long. `fault` is the first place in it that is wrong.
    Answer { map: Grid<u8>, input: String, expected: String, got: String, fault: Option<Pos> },
    /// Each line of the program, with the reply unless the line ended the game.
    Game { secret: Pos, transcript: Vec<(String, Option<String>)> },
}

#[derive(Debug, Default)]
pub struct Report {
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
