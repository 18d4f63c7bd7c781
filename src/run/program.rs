//! A program as a runner. Each job that asks for a run gets helpers and folders of its own, which serve all its cases.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use super::sandbox::{Sandbox, Walls};
use super::system::{self, Job};
use super::{signals, start};
use crate::judge::{Halt, Input, Limits, Request, Run, Runner};

#[derive(Default)]
pub(super) struct Setup {
    /// The program and its arguments.
    pub words: Vec<OsString>,
    /// The same for a runtime that serves many cases, if there is one. `warm/README.md` says how.
    pub warm_words: Option<Vec<OsString>>,
    pub warm_cases: usize,
    pub environment: Vec<(OsString, OsString)>,
    /// The bytes of stack to allow; 0 leaves that as it is.
    pub stack: u64,
    /// Where each job gets a scratch folder to run in. Without it they run in the working folder.
    pub scratch_in: Option<PathBuf>,
    /// Whether they do that even with one, as a command's paths start there.
    pub stays_in_working_folder: bool,
    /// A job may write to its scratch folder besides.
    pub walls: Option<Walls>,
}

pub(crate) struct Program {
    setup: Setup,
    idle: Mutex<Vec<Job>>,
}

impl Program {
    pub(super) fn new(setup: Setup) -> Self {
        Self { setup, idle: Mutex::default() }
    }

    /// A user's own command.
    pub fn of_command(words: Vec<OsString>, limits: Limits) -> Result<Self, Halt> {
        start::check(&words[0])?;
        Ok(Self::new(Setup { words, stack: limits.memory, ..Setup::default() }))
    }

    /// The same, with the files that it names to read, and a folder in `scratch_in` to write to.
    pub fn confined(mut self, sandbox: &Sandbox, scratch_in: PathBuf) -> Result<Self, Halt> {
        let (program, words) = (start::find(&self.setup.words[0]).unwrap_or_default(), &self.setup.words);
        let named = words.iter().map(PathBuf::from).filter(|path| path.is_file());
        let walls = Some(sandbox.walls(&[&program], named.collect())?);
        self.setup = Setup { walls, scratch_in: Some(scratch_in), stays_in_working_folder: true, ..self.setup };
        Ok(self)
    }

    /// The bytes of stack that it gets, if the system allows less than it should have.
    pub fn short_stack(&self) -> Option<u64> {
        Some(system::grant_stack(self.setup.stack)).filter(|&granted| granted < self.setup.stack)
    }

    /// Runs it with no input.
    pub(super) fn run_once(&self, limits: Limits) -> Result<Run, Halt> {
        self.run(Request { input: Input::Text(""), limits, may_be_warm: false, is_moot: &|| false })
    }
}

impl Runner for Program {
    fn run(&self, request: Request) -> Result<Run, Halt> {
        signals::check()?;
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let free = idle().pop();
        let mut job = free.map_or_else(|| Job::new(&self.setup), Ok)?;
        let run = job.run(&self.setup, request)?;
        idle().push(job);
        Ok(run)
    }
}
