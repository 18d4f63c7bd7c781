//! A program as a runner. Each job that asks for a run gets helpers and folders of its own, which serve all its cases.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use tempfile::TempDir;

use super::family::{self, Job};
use super::sandbox::{Sandbox, Walls};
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
    /// Where each job gets a scratch folder to run in. Without it they run in the working folder.
    pub scratch_in: Option<PathBuf>,
    /// Whether they do that even with one, as a command's paths start there.
    pub stays_in_working_folder: bool,
    /// A job may write to its scratch folder besides.
    pub walls: Option<Walls>,
}

pub(crate) struct Program {
    setup: Setup,
    /// Each with its scratch folder.
    idle: Mutex<Vec<(Job, Option<TempDir>)>>,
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

    /// How this system may have caused a failure that a contest's would not.
    pub fn excuse(&self, failure: &Trial) -> Option<String> {
        family::excuse(failure, self.setup.stack)
    }

    fn new_job(&self) -> Result<(Job, Option<TempDir>), Halt> {
        let scratch =
            self.setup.scratch_in.as_ref().map(|folder| TempDir::with_prefix_in("job-", folder)).transpose()?;
        Ok((Job::new(&self.setup, scratch.as_ref().map(TempDir::path))?, scratch))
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
        let mut taken = free.map_or_else(|| self.new_job(), Ok)?;
        let (job, scratch) = &mut taken;
        let folder = scratch.as_ref().map(TempDir::path);
        folder.into_iter().for_each(empty);
        let run = job.run(&self.setup, folder, request)?;
        idle().push(taken);
        Ok(run)
    }
}

/// No case finds what the one before it left.
fn empty(folder: &Path) {
    for left in fs::read_dir(folder).into_iter().flatten().flatten() {
        let _ = fs::remove_file(left.path()).or_else(|_| fs::remove_dir_all(left.path()));
    }
}
