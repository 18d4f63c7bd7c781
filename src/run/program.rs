//! A program as a runner. Each job that asks for a run gets helpers and folders of its own, which serve all its cases.

use std::ffi::OsString;
use std::path::{self, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::family::{self, Job};
use super::sandbox::Sandbox;
use super::scratch::Scratch;
use super::setup::Setup;
use super::walls::Walls;
use super::{signals, start};
use crate::halt::Halt;
use crate::judge::{Entry, Input, Limits, Note, Request, Run, Runner, Trial};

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

    /// The same, with the files that it names and some `readable` ones to read, and a folder in `scratch_in` to write to.
    pub fn confined(mut self, sandbox: &Sandbox, scratch_in: PathBuf, readable: &[PathBuf]) -> Result<Self, Halt> {
        let program = path::absolute(start::find(&self.setup.words[0]).unwrap_or("/".into()))?;
        let named = self.setup.words.iter().flat_map(path::absolute).chain([program.clone()]);
        let own = named.filter(|path| path.is_file()).chain(readable.to_vec()).collect();
        let walls = Some(Walls { own, ..sandbox.walls(&[program], &[])? });
        // A command's paths start in the working folder.
        let starts_in = Some(std::env::current_dir()?);
        self.setup = Setup { walls, scratch_in: Some(scratch_in), starts_in, ..self.setup };
        Ok(self)
    }

    fn new_job(&self) -> Result<(Job, Option<Scratch>), Halt> {
        let scratch = self.setup.scratch_in.as_ref().map(|folder| Scratch::new("job-", folder)).transpose()?;
        Ok((Job::new(&self.setup, scratch.as_ref().map(Scratch::path))?, scratch))
    }

    /// Runs it with no input.
    pub(super) fn run_once(&self, limits: Limits) -> Result<Run, Halt> {
        self.run(Request::new(Input::Text(""), limits))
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

impl Entry for Program {
    fn excuse(&self, failure: &Trial) -> Option<Note> {
        family::excuse(failure, self.setup.stack)
    }
}
