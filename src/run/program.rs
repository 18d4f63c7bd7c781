//! A program as a runner. Each job that asks for a run gets helpers and folders of its own, which serve all its cases.

use std::ffi::OsString;
use std::path::{self, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::family::{self, Job};
use super::sandbox::Sandbox;
use super::scratch::Scratch;
use super::walls::Walls;
use super::{signals, start};
use crate::judge::{Halt, Input, Limits, Request, Run, Runner, Trial};

#[derive(Default)]
#[cfg_attr(windows, expect(dead_code, reason = "Windows has no warm runs and no walls"))]
pub(super) struct Setup {
    /// The program and its arguments.
    pub words: Vec<OsString>,
    /// The same for a runtime that serves many cases, if there is one. `warm/README.md` says how.
    pub warm_words: Option<Vec<OsString>>,
    pub warm_cases: usize,
    pub environment: Vec<(OsString, OsString)>,
    /// The bytes of stack to allow; 0 leaves that as it is.
    pub stack: u64,
    /// Where each job gets a scratch folder.
    pub scratch_in: Option<PathBuf>,
    /// The folder to run in. Without it that is the scratch folder, or else the working folder.
    pub starts_in: Option<PathBuf>,
    /// A job may write to its scratch folder besides.
    pub walls: Option<Walls>,
}

pub(crate) struct Program {
    setup: Setup,
    /// Each with its scratch folder, which is dropped after it.
    idle: Mutex<Vec<(Job, Option<Scratch>)>>,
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
        let program = path::absolute(start::find(&self.setup.words[0]).unwrap_or("/".into()))?;
        let named = self.setup.words.iter().flat_map(path::absolute).chain([program.clone()]);
        let own = named.filter(|path| path.is_file()).collect();
        let walls = Some(Walls { own, ..sandbox.walls(&[program], &[])? });
        // A command's paths start in the working folder.
        let starts_in = Some(std::env::current_dir()?);
        self.setup = Setup { walls, scratch_in: Some(scratch_in), starts_in, ..self.setup };
        Ok(self)
    }

    /// How this system may have caused a failure that a contest's would not.
    pub fn excuse(&self, failure: &Trial) -> Option<String> {
        family::excuse(failure, self.setup.stack)
    }

    fn new_job(&self) -> Result<(Job, Option<Scratch>), Halt> {
        let scratch = self.setup.scratch_in.as_ref().map(|folder| Scratch::new("job-", folder)).transpose()?;
        Ok((Job::new(&self.setup, scratch.as_ref().map(Scratch::path))?, scratch))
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
        // No case finds what the one before it left. If a sweep does not see to that, the job goes with its folder.
        let clean = free.filter(|(_, scratch)| scratch.as_ref().is_none_or(Scratch::sweep));
        let mut taken = clean.map_or_else(|| self.new_job(), Ok)?;
        let (job, scratch) = &mut taken;
        let run = job.run(&self.setup, scratch.as_ref().map(Scratch::path), request)?;
        idle().push(taken);
        Ok(run)
    }
}
