//! Confinement on Linux. A keeper starts gridwalk once more, which puts up the walls and then becomes the entry. The
//! keeper stays outside them, so the entry cannot reach it.

mod calls;
mod files;
mod hoard;
mod mounts;
mod trace;

use std::error::Error;
use std::ffi::OsString;
use std::os::fd::{AsFd, RawFd};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::{fs, io};

use rustix::process::{self, Gid, Resource, Rlimit, Uid};
use rustix::thread::{self, CapabilitySet, CapabilitySets};

pub(super) use self::hoard::hoard;
use super::family::CONFINE;
use super::walls::{Means, Tracing, Walls};

const NOBODY: u32 = 65_534;
const LARGEST_FILE_MIB: u64 = 64;
const MOST_OPEN_FILES: u64 = 1024;
/// The judge must get a processor even while an entry forks as fast as it can.
const NICENESS: i32 = 5;

/// The means, once they have been tried, or what is missing.
pub(super) fn means(may_be_nobody: bool) -> Result<Means, String> {
    let least = Means { as_nobody: may_be_nobody && process::geteuid().is_root(), ..files::support() };
    if !least.has_landlock && !least.as_nobody {
        return Err("the kernel lacks Landlock, which came with Linux 5.13, or has it turned off".into());
    }
    attempt(&Walls::new(least))?;

    let home = tempfile::tempdir();
    let with_home = |home: &Path| Walls { write: vec![home.into()], ..Walls::new(Means { can_mount: true, ..least }) };
    let can_mount = home.is_ok_and(|home| attempt(&with_home(home.path())).is_ok());
    let can_trace = attempt(&Walls { tracing: Tracing::Into("/dev/null".into()), ..Walls::new(least) }).is_ok();
    Ok(Means { can_mount, can_trace, ..least })
}

/// Puts up some walls around nothing.
fn attempt(walls: &Walls) -> Result<(), String> {
    let trial = helper(walls).stdin(Stdio::piped()).output();
    let trial = trial.map_err(|error| format!("gridwalk cannot start itself from /proc: {error}"))?;
    if trial.status.success() { Ok(()) } else { Err(String::from_utf8_lossy(&trial.stderr).trim().into()) }
}

fn helper(walls: &Walls) -> Command {
    let mut command = Command::new("/proc/self/exe");
    command.arg(CONFINE).arg(serde_json::to_string(walls).unwrap_or_default());
    command
}

/// The arguments are the walls as JSON, and the entry's words. With no words, the walls are only tried.
pub(super) fn confine() -> ExitCode {
    let mut words = std::env::args_os().skip(2);
    let walls = serde_json::from_slice(words.next().unwrap_or_default().as_encoded_bytes());
    walls.map_err(Box::from).and_then(|walls| start(walls, words)).unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::FAILURE
    })
}

fn start(walls: Walls, mut words: impl Iterator<Item = OsString>) -> Result<ExitCode, Box<dyn Error>> {
    match walls.tracing.clone() {
        Tracing::Off => {}
        Tracing::ByParent => trace::submit()?,
        Tracing::Into(log) => {
            let entry = helper(&Walls { tracing: Tracing::ByParent, ..walls }).args(words).spawn()?;
            return Ok(trace::follow(&entry, &log)?);
        }
    }
    raise(&walls)?;
    match words.next() {
        Some(program) => Err(Command::new(program).args(words).exec().into()),
        None => Ok(ExitCode::SUCCESS),
    }
}

fn raise(walls: &Walls) -> Result<(), Box<dyn Error>> {
    withhold_descriptors()?;
    for (resource, most) in [(Resource::Fsize, LARGEST_FILE_MIB << 20), (Resource::Nofile, MOST_OPEN_FILES)] {
        let most = Some(process::getrlimit(resource).maximum.map_or(most, |maximum| maximum.min(most)));
        process::setrlimit(resource, Rlimit { current: most, maximum: most })?;
    }
    process::nice(NICENESS)?;
    // The mount would cover what the entry needs of the system's.
    let is_in_shared_memory = |path: &PathBuf| path.canonicalize().is_ok_and(|real| real.starts_with("/dev/shm"));
    if walls.means.can_mount
        && ![&walls.shared, &walls.own, &walls.write].into_iter().flatten().any(is_in_shared_memory)
        && let Some(home) = walls.write.first()
    {
        mounts::share_memory_in(home)?;
    }
    if walls.means.has_landlock {
        files::restrict(walls)?;
    }
    if walls.means.as_nobody {
        become_nobody(walls)?;
    }
    // With no new privileges, which seccomp sets, not even root gets these back.
    let none = CapabilitySet::empty();
    thread::set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    calls::restrict(walls.means).map_err(|error| format!("seccomp is not to be had: {error}").into())
}

/// What gridwalk inherited was opened outside the walls, which therefore do not hold for it.
#[expect(unsafe_code, reason = "no value owns an inherited descriptor")]
fn withhold_descriptors() -> io::Result<()> {
    for open in fs::read_dir("/proc/self/fd")? {
        if let Ok(descriptor @ 3..) = open?.file_name().to_string_lossy().parse::<RawFd>() {
            // SAFETY: the call touches no memory, and the descriptor stays open until this process is replaced.
            unsafe { libc::fcntl(descriptor, libc::F_SETFD, libc::FD_CLOEXEC) };
        }
    }
    Ok(())
}

fn become_nobody(walls: &Walls) -> io::Result<()> {
    let (user, group) = (Uid::from_raw(NOBODY), Gid::from_raw(NOBODY));
    walls.write.iter().try_for_each(|path| rustix::fs::chown(path, Some(user), Some(group)))?;
    // Many programs open `/dev/stdin` anew.
    for stream in [io::stdin().as_fd(), io::stdout().as_fd(), io::stderr().as_fd()] {
        rustix::fs::fchown(stream, Some(user), Some(group))?;
    }
    thread::set_thread_groups(&[])?;
    thread::set_thread_res_gid(group, group, group)?;
    Ok(thread::set_thread_res_uid(user, user, user)?)
}
