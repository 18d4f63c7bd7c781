//! Running a program on a Unix system.
//!
//! ```text
//! gridwalk ── keeper ── entry ── whatever that starts      one for each job, a new entry for each case
//!         └── keeper ── warm runtime                       the same job's, for as long as it lasts
//! ```

mod keep;
mod keeper;
mod pipes;
mod warm;

use std::fs::File;
use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::process::ExitCode;

use rustix::io::Errno;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

pub(super) use self::keep::grant_stack;
use self::keeper::Keeper;
use self::pipes::Pipes;
use self::warm::Server;
use super::setup::Setup;
use crate::halt::Halt;
use crate::judge::{Ending, Input, Note, Request, Run, Trial, Verdict};

pub(crate) const END_OF_INPUT: &str = "Ctrl-D";
/// The variable that names the folder for temporary files.
pub(super) const TEMPORARY: &str = "TMPDIR";

/// The first arguments with which gridwalk starts itself as a helper.
const KEEP: &str = "__keep";
pub(super) const CONFINE: &str = "__confine";

/// Does a helper's work, if this process was started as one.
pub(crate) fn serve_as_helper() -> Option<ExitCode> {
    match std::env::args_os().nth(1)?.to_str()? {
        KEEP => Some(keep::keep()),
        CONFINE => Some(super::confine::confine()),
        _ => None,
    }
}

/// What one job needs for all its cases.
pub(super) struct Job {
    keeper: Keeper,
    server: Option<Server>,
}

impl Job {
    pub fn new(setup: &Setup, scratch: Option<&Path>) -> Result<Self, Halt> {
        // Each job holds about ten files open.
        let files = getrlimit(Resource::Nofile);
        let _ = setrlimit(
            Resource::Nofile,
            Rlimit { current: files.current.max(files.maximum.or(Some(8192)).min(Some(8192))), ..files },
        );
        Ok(Self { keeper: Keeper::new(setup, &setup.words, scratch, None)?, server: None })
    }

    pub fn run(&mut self, setup: &Setup, scratch: Option<&Path>, request: Request) -> Result<Run, Halt> {
        // The drivers lean on Linux: on its `/dev/stdin`, and on a fork that is safe without an exec.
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

    fn run_fresh(&self, Request { input, limits, is_moot, .. }: Request) -> Result<Run, Halt> {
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

/// A program's stack is set as it starts, so one that has just been built needs only the run bit, which a confined
/// linker cannot set. Perl runs an entry's code as it checks it, and that may leave a link to anything in its place.
pub(super) fn finish_program(path: &Path, _stack: u64) -> io::Result<()> {
    if path.is_symlink() {
        return Ok(());
    }
    std::fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755))
}

/// How this system may have caused a failure that a contest's would not.
pub(super) fn excuse(failure: &Trial, stack: u64) -> Option<Note> {
    let granted = grant_stack(stack);
    (failure.verdict == Verdict::RuntimeError && granted < stack).then_some(Note::SmallStack(granted))
}

/// The way out of an error that comes from the machine, whatever the program.
pub(super) fn remedy(error: &io::Error) -> Option<&'static str> {
    match Errno::from_io_error(error)? {
        Errno::MFILE | Errno::NFILE => Some("use fewer --jobs, or allow more open files with `ulimit -n`"),
        Errno::AGAIN | Errno::NOMEM => Some("use fewer --jobs: the system has no room for more processes"),
        _ => None,
    }
}
