//! What judging returns: data, for a report to word.

use std::time::Duration;

use super::diagnosis::Diagnosis;
use super::ending::Ending;
use super::runner::{Memory, Run};
use super::stderr::digest;
use crate::grid::{Grid, Pos, Size};
use crate::problem::Played;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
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
    /// What matters of all that the program wrote to standard error.
    pub stderr: String,
    pub ending: Ending,
    pub was_warm: bool,
    /// What a run on other terms showed of the cause.
    pub finding: Option<Finding>,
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
        let Run { ending, cpu, memory, was_warm, .. } = run;
        let stderr = digest(&run.stderr);
        Self {
            case,
            name,
            verdict,
            message,
            evidence,
            stderr,
            ending,
            was_warm,
            finding: None,
            cpu,
            memory,
            notes: Vec::new(),
            shrunk_from: None,
        }
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Whether the program did something wrong, as against too much or too slowly.
    pub(super) fn is_mistake(&self) -> bool {
        matches!(self.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
            && !matches!(self.ending, Ending::NeedsFresh(_))
    }

    /// What the program said, if the case was a game.
    pub(crate) fn played(&self) -> Option<Played> {
        let Evidence::Game { secret, transcript, .. } = &self.evidence else { return None };
        Some(Played { secret: *secret, lines: transcript.iter().map(|said| said.command.clone()).collect() })
    }

    /// The size of the case's map, if it has one.
    pub fn size(&self) -> Option<Size> {
        match &self.evidence {
            Evidence::Answer { map, .. } => Some(map.size()),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Evidence {
    /// `got` is cut if it is far too long. `fault` is the first place in it that is wrong.
    Answer { map: Grid<u8>, input: String, expected: String, got: String, fault: Option<Pos> },
    /// `last_aside` is what the program wrote to standard error after its last line.
    Game { secret: Pos, transcript: Vec<Exchange>, last_aside: String },
    /// The entry could not be built, so it met no case.
    Build,
}

/// A line of the program in a game.
#[derive(Clone, Debug)]
pub struct Exchange {
    /// What it wrote to standard error since the line before.
    pub aside: String,
    pub command: String,
    /// None if the line ended the game.
    pub reply: Option<String>,
}

#[derive(Clone, Debug, serde::Serialize)]
pub struct Finding {
    /// How it was found, as a heading.
    pub how: String,
    pub text: String,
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
    /// How many of those that passed ran warm. Time and memory are measured on the others.
    pub warm: usize,
    /// The case that took the most processor time.
    pub slowest: Option<(usize, Duration)>,
    pub memory: Memory,
    pub notes: Vec<String>,
    /// If the program failed only by a crash or a limit, and only on large maps: a size at which it was still right.
    pub right_up_to: Option<Size>,
    /// Why the program fails, and what shows the first failure's answer to be wrong.
    pub diagnosis: Option<Diagnosis>,
    pub witness: Vec<String>,
}

impl Report {
    /// The verdict on an entry whose build failed, with the compiler's words.
    pub fn not_built(cases: usize, message: String, words: String) -> Self {
        let run = Run { stderr: words, ..Run::default() };
        let failure = Trial::new(0, "the build".into(), (Verdict::CompileError, message), Evidence::Build, run);
        Self { cases, failures: vec![failure], ..Self::default() }
    }

    pub fn verdict(&self) -> Verdict {
        self.failures.first().map_or(Verdict::Accepted, |failure| failure.verdict)
    }
}
