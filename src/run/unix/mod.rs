//! Running a program on a Unix system.
//!
//! ```text
//! gridwalk ── keeper ── entry ── whatever that starts      one for each job, a new entry for each case
//!         └── keeper ── warm runtime                       the same job's, for as long as it lasts
//! ```

mod keep;
mod keeper;
mod meter;
mod pipes;
pub(super) mod tree;
mod warm;

use std::fs::{self, File};
use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::fs::FileExt;
use std::path::Path;

use rustix::io::Errno;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tempfile::TempDir;

pub(super) use self::keep::{grant_stack, keep};
use self::keeper::Keeper;
use self::pipes::Pipes;
use self::warm::Server;
use super::program::Setup;
use crate::judge::{Ending, Halt, Input, Request, Run};

/// What one job needs for all its cases.
pub(super) struct Job {
    keeper: Keeper,
    server: Option<Server>,
    scratch: Option<TempDir>,
}

impl Job {
    pub fn new(setup: &Setup) -> Result<Self, Halt> {
        // Each job holds about ten files open.
        let files = getrlimit(Resource::Nofile);
        let _ = setrlimit(
            Resource::Nofile,
            Rlimit { current: files.current.max(files.maximum.or(Some(8192)).min(Some(8192))), ..files },
        );
        let scratch = setup.scratch_in.as_ref().map(|folder| TempDir::with_prefix_in("job-", folder)).transpose()?;
        Ok(Self {
            keeper: Keeper::new(setup, &setup.words, scratch.as_ref().map(TempDir::path), None)?,
            server: None,
            scratch,
        })
    }

    pub fn run(&mut self, setup: &Setup, request: Request) -> Result<Run, Halt> {
        let scratch = self.scratch.as_ref().map(TempDir::path);
        scratch.into_iter().for_each(empty);
        // Only there can a runtime be measured while it runs.
        let may_be_warm =
            request.may_be_warm && !matches!(request.input, Input::Arguments(_)) && cfg!(target_os = "linux");
        match setup.warm_words.as_ref().zip(scratch).filter(|_| may_be_warm) {
            Some((words, scratch)) => {
                let server = self.server.take().map_or_else(|| Server::start(setup, words, scratch, &request), Ok)?;
                let run;
                (run, self.server) = server.run(request)?;
                Ok(run)
            }
            None => self.run_fresh(request),
        }
    }

    fn run_fresh(&mut self, Request { input, limits, is_moot, .. }: Request) -> Result<Run, Halt> {
        let (stdin, replies): (OwnedFd, _) = match input {
            Input::Text(text) | Input::Arguments(text) => (holding(input_file()?, text)?.into(), None),
            Input::Talk(_) => io::pipe().map(|(read, write)| (read.into(), Some(write.into())))?,
        };
        let [(output, stdout), (errors, stderr)] = [roomy_pipe()?, io::pipe()?];
        self.keeper.start([stdin, stdout.into(), stderr.into()], matches!(input, Input::Arguments(_)))?;
        let mut pipes = Pipes::new(input, replies, [output.into(), errors.into()], limits.output)?;
        let mut meter = self.keeper.meter(limits);
        let cut_short = pipes.tend(&[self.keeper.as_fd()], &mut meter, is_moot)?;
        let end = self.keeper.end(cut_short.is_some())?;
        meter.add_totals(end.cpu, end.memory);
        let unheard = pipes.drain(!matches!(cut_short, Some(Ending::Stopped | Ending::Output)));
        Ok(pipes.into_run(cut_short.or(unheard).or(meter.broken_limit()).unwrap_or(end.ending), &meter))
    }
}

/// Node.js drops what does not fit in its pipe when a program calls `process.exit`.
fn roomy_pipe() -> io::Result<(io::PipeReader, io::PipeWriter)> {
    let pipe = io::pipe()?;
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(&pipe.1, 1 << 20);
    Ok(pipe)
}

/// A file with no name. Unlike a pipe, an entry can seek in it and map it.
fn input_file() -> io::Result<File> {
    cfg_select! {
        target_os = "linux" => Ok(rustix::fs::memfd_create("input", rustix::fs::MemfdFlags::CLOEXEC)?.into()),
        _ => tempfile::tempfile(),
    }
}

fn holding(mut file: File, text: &str) -> io::Result<File> {
    file.write_all_at(text.as_bytes(), 0)?;
    file.set_len(text.len() as u64)?;
    io::Seek::rewind(&mut file).map(|()| file)
}

/// No case finds what the one before it left.
fn empty(folder: &Path) {
    for left in fs::read_dir(folder).into_iter().flatten().flatten() {
        let _ = fs::remove_file(left.path()).or_else(|_| fs::remove_dir_all(left.path()));
    }
}

/// The way out of an error that comes from the machine, whatever the program.
pub(super) fn remedy(error: &io::Error) -> Option<&'static str> {
    match Errno::from_io_error(error)? {
        Errno::MFILE | Errno::NFILE => Some("use fewer --jobs, or allow more open files with `ulimit -n`"),
        Errno::AGAIN | Errno::NOMEM => Some("use fewer --jobs: the system has no room for more processes"),
        _ => None,
    }
}
