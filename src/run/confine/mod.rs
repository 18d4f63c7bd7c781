//! Confinement on Linux. A keeper starts gridwalk once more, which puts up the walls and then becomes the entry. The
//! keeper stays outside them, so the entry cannot reach it.

mod calls;
mod files;
mod hoard;

use std::error::Error;
use std::io;
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitCode};

use rustix::process::{self, Gid, Resource, Rlimit, Uid};
use rustix::thread::{self, CapabilitySet, CapabilitySets};
use serde::{Deserialize, Serialize};

pub(super) use self::hoard::hoard;
use super::family::CONFINE;
use super::sandbox::Walls;

const NOBODY: u32 = 65_534;
const LARGEST_FILE: u64 = 64 << 20;
const MOST_OPEN_FILES: u64 = 1024;
/// The judge must get a processor even while an entry forks as fast as it can.
const NICENESS: i32 = 5;

/// What the walls are made of on this machine.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Means {
    has_landlock: bool,
    /// Whether Landlock keeps signals inside, as it does from Linux 6.12 on.
    has_scopes: bool,
    as_nobody: bool,
}

/// The means, once they have been tried, or what is missing.
pub(super) fn means(may_be_nobody: bool) -> Result<Means, String> {
    let (has_landlock, has_scopes) = files::support();
    let means = Means { has_landlock, has_scopes, as_nobody: may_be_nobody && process::geteuid().is_root() };
    if !has_landlock && !means.as_nobody {
        return Err("the kernel lacks Landlock, which came with Linux 5.13, or has it turned off".into());
    }
    let walls = serde_json::json!(Walls { means, read: Vec::new(), write: Vec::new() }).to_string();
    let trial = Command::new("/proc/self/exe").args([CONFINE, &walls]).stdin(std::process::Stdio::piped()).output();
    let trial = trial.map_err(|error| format!("gridwalk cannot start itself from /proc: {error}"))?;
    if trial.status.success() { Ok(means) } else { Err(String::from_utf8_lossy(&trial.stderr).trim().into()) }
}

/// The arguments are the walls as JSON, and the entry's words. With no words, the walls are only tried.
pub(super) fn confine() -> ExitCode {
    let mut words = std::env::args_os().skip(2);
    let raised = serde_json::from_slice(words.next().unwrap_or_default().as_encoded_bytes());
    let error = match (raised.map_err(Box::from).and_then(|walls| raise(&walls)), words.next()) {
        (Ok(()), None) => return ExitCode::SUCCESS,
        (Ok(()), Some(program)) => Command::new(program).args(words).exec().into(),
        (Err(error), _) => error,
    };
    eprintln!("error: {error}");
    ExitCode::FAILURE
}

fn raise(walls: &Walls) -> Result<(), Box<dyn Error>> {
    for (resource, most) in [(Resource::Fsize, LARGEST_FILE), (Resource::Nofile, MOST_OPEN_FILES)] {
        let most = Some(process::getrlimit(resource).maximum.map_or(most, |maximum| maximum.min(most)));
        process::setrlimit(resource, Rlimit { current: most, maximum: most })?;
    }
    process::nice(NICENESS)?;
    if walls.means.has_landlock {
        files::restrict(walls)?;
    }
    if walls.means.as_nobody {
        become_nobody(walls)?;
    }
    // With no new privileges, which seccomp sets, not even root gets these back.
    let none = CapabilitySet::empty();
    thread::set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    calls::restrict(walls.means.has_scopes).map_err(|error| format!("seccomp is not to be had: {error}").into())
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
