//! The judge's end of a [keeper](super::keep).

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, IoSlice, Write};
use std::mem::MaybeUninit;
use std::net::Shutdown;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use rustix::net::{SendAncillaryBuffer, SendAncillaryMessage, SendFlags};
use rustix::process::Pid;

use super::keep::Account;
use super::{CONFINE, KEEP};
use crate::halt::Halt;
use crate::judge::{Ending, Limits, Memory};
use crate::run::meter::Meter;
use crate::run::setup::Setup;
use crate::run::start;
use crate::run::system::Processes;
use crate::run::walls::Walls;

pub(super) struct Keeper {
    process: Child,
    below: Processes,
    socket: UnixStream,
    program: OsString,
    /// The folder that a confined entry writes to.
    written: Option<PathBuf>,
}

pub(super) struct End {
    pub ending: Ending,
    pub cpu: Duration,
    pub memory: Memory,
}

impl Keeper {
    /// A warm runtime has two `pipes` to open.
    pub fn new(
        setup: &Setup,
        words: &[OsString],
        scratch: Option<&Path>,
        pipes: Option<[&Path; 2]>,
    ) -> Result<Self, Halt> {
        let (socket, far_end) = UnixStream::pair()?;
        // The link holds even if gridwalk is replaced during a long `--watch`.
        let own = if cfg!(target_os = "linux") { "/proc/self/exe".into() } else { std::env::current_exe()? };
        let mut command = Command::new(&own);
        command.arg0("gridwalk").arg(KEEP).arg(setup.stack.to_string());
        let mut written = None;
        if let Some(mut walls) = setup.walls.clone() {
            start::check_runnable(&words[0])?;
            walls.write.extend(scratch.into_iter().chain(pipes.into_iter().flatten()).map(PathBuf::from));
            let home = written.insert(walls.write[0].clone());
            command.arg(own).arg(CONFINE).arg(serde_json::to_string(&walls).map_err(io::Error::other)?);
            command.env_clear().envs(Walls::environment(home));
        }
        command.args(words).envs(setup.environment.iter().cloned());
        if let Some(folder) = setup.starts_in.as_deref().or(scratch) {
            command.current_dir(folder).env("PWD", folder);
        }
        // In a group of its own, the terminal's signals reach the judge alone.
        let process = command.stdin(OwnedFd::from(far_end)).stdout(Stdio::null()).process_group(0).spawn()?;
        Ok(Self {
            below: Processes::below(Pid::from_child(&process)),
            process,
            socket,
            program: words[0].clone(),
            written,
        })
    }

    pub fn meter(&self, limits: Limits) -> Meter<'_> {
        Meter::new(&self.below, limits, self.written.as_deref())
    }

    /// Starts the entry with this standard input, output and error. The input may hold more arguments instead.
    pub fn start(&self, streams: [OwnedFd; 3], holds_arguments: bool) -> io::Result<()> {
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(3))];
        let (mut extras, streams) = (SendAncillaryBuffer::new(&mut space), streams.each_ref().map(AsFd::as_fd));
        extras.push(SendAncillaryMessage::ScmRights(&streams));
        let byte = [holds_arguments.into()];
        let send = || rustix::net::sendmsg(&self.socket, &[IoSlice::new(&byte)], &mut extras, SendFlags::empty());
        Ok(rustix::io::retry_on_intr(send).map(drop)?)
    }

    /// Waits until nothing of the entry is left; with `stop`, it is first killed.
    pub fn end(&self, stop: bool) -> Result<End, Halt> {
        if stop {
            (&self.socket).write_all(&[0])?;
        }
        let mut line = String::new();
        BufReader::new(&self.socket).read_line(&mut line)?;
        match serde_json::from_str(&line).map_err(|_| io::Error::other("the process that watches it was ended"))? {
            Account::NotStarted(number) => Err(start::explain(&self.program, &io::Error::from_raw_os_error(number))),
            Account::Ended { status, cpu, peak, floor } => {
                let memory = Memory { seen: if peak > floor { peak } else { 0 }, at_most: peak };
                Ok(End { ending: ending(ExitStatus::from_raw(status)), cpu, memory })
            }
        }
    }
}

/// It is ready to be read when the entry has ended.
impl AsFd for Keeper {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.socket.as_fd()
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        let _ = self.socket.shutdown(Shutdown::Both);
        let _ = self.process.wait();
    }
}

fn ending(status: ExitStatus) -> Ending {
    let Some(signal) = status.signal() else { return status.code().map_or(Ending::Done, Ending::of_status) };
    let meaning = match signal {
        libc::SIGSEGV | libc::SIGBUS => ", a bad access to memory",
        libc::SIGFPE => ", as from a division by zero",
        libc::SIGABRT => ", as from a failed assertion or an exception that nothing caught",
        libc::SIGXFSZ => ", for a file that grew too large",
        _ => "",
    };
    let name = signal_hook::low_level::signal_name(signal).map(|name| format!(" ({name}{meaning})"));
    Ending::Killed(format!("signal {signal}{}", name.unwrap_or_default()))
}
