//! Running a program on Windows. Each case is a new process in a job object of its own; no runtime is kept warm.

mod ending;
mod pipes;
mod stack;

use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};

use windows_sys::Win32::Foundation::{ERROR_COMMITMENT_LIMIT, ERROR_FILENAME_EXCED_RANGE, ERROR_NOT_ENOUGH_MEMORY};

pub(super) use self::ending::excuse;
use self::pipes::Pipes;
pub(super) use self::stack::{finish_program, grant_stack};
use super::meter::Meter;
use super::setup::Setup;
use super::start;
use super::system::Processes;
use crate::halt::Halt;
use crate::judge::{Ending, Input, Memory, Request, Run};

pub(crate) const END_OF_INPUT: &str = "Ctrl-Z and Enter";
/// The variable that names the folder for temporary files.
pub(super) const TEMPORARY: &str = "TMP";

/// gridwalk needs no helper here.
pub(crate) fn serve_as_helper() -> Option<ExitCode> {
    None
}

pub(super) struct Job {
    /// Windows itself would not look for a `.cmd` or a `.bat`.
    program: std::ffi::OsString,
}

impl Job {
    pub fn new(setup: &Setup, _: Option<&Path>) -> Result<Self, Halt> {
        Ok(Self { program: start::find(&setup.words[0]).map_or_else(|| setup.words[0].clone(), Into::into) })
    }

    pub fn run(&mut self, setup: &Setup, scratch: Option<&Path>, request: Request) -> Result<Run, Halt> {
        let Request { input, limits, is_moot, .. } = request;
        let (command, processes) = (self.command(setup, scratch, &input)?, Processes::new()?);
        let entry = processes.start(command).map_err(|error| start::explain(&setup.words[0], &error))?;
        let mut pipes = Pipes::new(entry, input, limits.output)?;
        let mut meter = Meter::new(&processes, limits, None);
        let cut_short = pipes.tend(&mut meter, is_moot);
        processes.end();
        let cut_short = cut_short?;
        let unheard = pipes.drain(!matches!(cut_short, Some(Ending::Stopped | Ending::Output)));
        let (status, peak) = pipes.exit()?;
        meter.add_totals(processes.cpu(), Memory { seen: peak, at_most: peak });
        let own = ending::of(status, &setup.words[0])?;
        Ok(pipes.into_run(cut_short.or(unheard).or(meter.broken_limit()).unwrap_or(own), &meter))
    }

    fn command(&self, setup: &Setup, scratch: Option<&Path>, input: &Input) -> io::Result<Command> {
        let mut command = Command::new(&self.program);
        command.args(&setup.words[1..]).envs(setup.environment.iter().cloned());
        if let Some(folder) = setup.starts_in.as_deref().or(scratch) {
            command.current_dir(folder);
        }
        match input {
            Input::Talk(_) => command.stdin(Stdio::piped()),
            Input::Arguments(text) => command.args(text.lines()).stdin(Stdio::null()),
            Input::Text(text) => {
                let mut file = tempfile::tempfile()?;
                file.write_all(text.as_bytes()).and_then(|()| file.rewind())?;
                command.stdin(file)
            }
        };
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        Ok(command)
    }
}

/// The way out of an error that comes from the machine, whatever the program.
pub(super) fn remedy(error: &io::Error) -> Option<&'static str> {
    match error.raw_os_error()? as u32 {
        ERROR_NOT_ENOUGH_MEMORY | ERROR_COMMITMENT_LIMIT => {
            Some("use fewer --jobs: the system has no room for more processes")
        }
        ERROR_FILENAME_EXCED_RANGE => Some("a command has at most 32,767 characters on Windows: use another --feed"),
        _ => None,
    }
}
