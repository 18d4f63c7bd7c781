//! One run of a program on one case, as data for a report to word.

use std::time::Duration;

use super::ending::{Ending, Verdict};
use super::limits::Limits;
use super::own::{Dropped, Standing};
use super::runner::{Memory, Run};
use super::stderr::digest;
use crate::grid::{Grid, Pos, Size};
use crate::problem::interactive::{Played, Secret};

/// No published case has more.
const MOST_CELLS_OF_A_RUNAWAY: usize = 600;
/// How much more of an output than the right answer's length is kept for the report.
pub(super) const EXCESS_KEPT: usize = 1 << 14;

#[derive(Clone, Debug)]
pub struct Trial {
    /// The case's number, from 1, and what it is.
    pub case: usize,
    pub name: String,
    pub verdict: Verdict,
    pub evidence: Evidence,
    /// What the checker or the referee finds wrong, whether or not the program ended well.
    pub mistake: Option<String>,
    /// On a flag that would let that pass.
    pub flag_advice: Option<&'static str>,
    pub ending: Ending,
    pub limits: Limits,
    /// What matters of all that the program wrote to standard error.
    pub stderr: String,
    pub was_warm: bool,
    pub cpu: Duration,
    pub memory: Memory,
    /// What the referee let pass.
    pub remarks: Vec<String>,
    /// The size that the case had, if it has been shrunk.
    pub shrunk_from: Option<Size>,
    pub chance: Option<Chance>,
    pub findings: Vec<Finding>,
}

#[derive(Clone, Debug)]
pub enum Evidence {
    /// `got` is cut if it is far too long. `fault` is the first place in it that is wrong.
    Answer { subject: Subject, input: String, expected: String, got: String, fault: Option<Pos> },
    /// `unended` is the start of one more line, and `last_aside` what went to standard error after the last whole one.
    Game { secret: Secret, transcript: Vec<Exchange>, unended: String, last_aside: String },
    /// The entry could not be built, so it met no case.
    Build { file: String, fault: BuildFault },
    /// The input was not fit to judge it on. Such a trial counts as neither passed nor failed.
    Dropped(Dropped),
}

/// What an input is.
#[derive(Clone, Debug)]
pub enum Subject {
    /// `start` is the place of its first unique sign.
    Map {
        map: Grid<u8>,
        start: Pos,
    },
    Own(Standing),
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

/// What another run with the same input did, if that was not the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chance {
    Passed,
    FailedOtherwise,
}

/// What a run on other terms showed of the cause.
#[derive(Clone, Debug)]
pub struct Finding {
    pub method: Method,
    pub text: String,
}

#[derive(Clone, Copy, Debug)]
pub enum Method {
    Sanitizers,
    /// Those of the compiler's warnings that mean a bug.
    Warnings,
    /// The case passes once the compiler sets every local variable to 0.
    ZeroedVariables,
    /// Of so many bytes.
    SmallStack(u64),
    /// Of so many calls at once.
    RecursionLimit(usize),
    /// The runtime's own limit ended it, and it was allowed so many calls at once. It `helps` if that is enough.
    RaisedRecursionLimit {
        calls: usize,
        helps: bool,
    },
}

pub struct BuildFailure {
    pub file: String,
    pub fault: BuildFault,
    /// What the compiler said.
    pub words: String,
}

#[cfg(feature = "cli")]
impl BuildFailure {
    /// How many lines of the compiler's words name the file.
    pub fn complaints(&self) -> usize {
        let name = self.file.rsplit(['/', '\\']).next().unwrap_or_default();
        self.words.lines().filter(|line| line.contains(name)).count()
    }
}

#[derive(Clone, Debug)]
pub enum BuildFault {
    /// By the tool of this name.
    Refused(String),
    /// The tool was stopped, or crashed.
    Stopped(Ending, Limits),
    /// It builds, but lacks what these words say.
    Incomplete(&'static str),
}

impl Trial {
    pub(super) fn new(
        case: usize,
        name: String,
        verdict: Verdict,
        evidence: Evidence,
        run: Run,
        limits: Limits,
    ) -> Self {
        Self {
            case,
            name,
            verdict,
            evidence,
            mistake: None,
            flag_advice: None,
            ending: run.ending,
            limits,
            stderr: digest(&run.stderr),
            was_warm: run.was_warm,
            cpu: run.cpu,
            memory: run.memory,
            remarks: Vec::new(),
            shrunk_from: None,
            chance: None,
            findings: Vec::new(),
        }
    }

    pub(super) fn dropped(case: usize, why: Dropped, limits: Limits) -> Self {
        Self::new(case, String::new(), Verdict::Accepted, Evidence::Dropped(why), Run::default(), limits)
    }

    /// Without the input and the outputs of a user's own problem, which may be large or secret.
    pub fn without_texts(mut self) -> Self {
        if let Evidence::Answer { subject: Subject::Own(standing), input, expected, got, fault } = &mut self.evidence {
            standing.is_withheld = true;
            (*input, *expected, *got, *fault) = Default::default();
        }
        self
    }

    pub fn is_withheld(&self) -> bool {
        self.own_input().is_some_and(|(standing, _)| standing.is_withheld)
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Whether the program ended well, so that the verdict is on its output.
    pub fn has_answered(&self) -> bool {
        matches!(self.verdict, Verdict::Accepted | Verdict::WrongAnswer)
    }

    /// Whether the program did something wrong, as against too much or too slowly.
    pub fn is_mistake(&self) -> bool {
        matches!(self.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
    }

    /// Whether it was stopped for doing nothing.
    pub fn was_waiting(&self) -> bool {
        self.ending == Ending::Clock { idle: true }
    }

    /// Whether it worked until it broke a limit on a map too small to account for that, as an endless loop does.
    pub fn is_runaway(&self) -> bool {
        let broke_limit = matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit);
        broke_limit && !self.was_waiting() && self.size().is_some_and(|size| size.cells() <= MOST_CELLS_OF_A_RUNAWAY)
    }

    /// What the program said, if the case was a game.
    pub fn played(&self) -> Option<Played> {
        let Evidence::Game { secret, transcript, .. } = &self.evidence else { return None };
        Some(Played { secret: secret.clone(), lines: transcript.iter().map(|said| said.command.clone()).collect() })
    }

    pub fn map(&self) -> Option<&Grid<u8>> {
        match &self.evidence {
            Evidence::Answer { subject: Subject::Map { map, .. }, .. } => Some(map),
            _ => None,
        }
    }

    /// The input and what is known of it, if it is one of a user's own problem.
    pub fn own_input(&self) -> Option<(&Standing, &str)> {
        match &self.evidence {
            Evidence::Answer { subject: Subject::Own(standing), input, .. } => Some((standing, input)),
            _ => None,
        }
    }

    /// Whether its input is known to be valid.
    pub fn is_certain(&self) -> bool {
        self.own_input().is_none_or(|(standing, _)| standing.is_certain())
    }

    /// That of its map or grid, or else of its text.
    pub fn size(&self) -> Option<Size> {
        let of_own = || self.own_input().map(|(standing, input)| standing.grid.unwrap_or_else(|| extent(input)));
        self.map().map(Grid::size).or_else(of_own)
    }
}

/// The longest line of a text, and how many it has.
pub fn extent(text: &str) -> Size {
    Size::new(text.lines().map(|line| line.chars().count()).max().unwrap_or(0), text.lines().count())
}
