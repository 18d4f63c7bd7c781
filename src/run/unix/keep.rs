//! The keeper: gridwalk itself as a small process that starts an entry on demand, and ends all that the entry started.
//!
//! On Linux every orphan below it becomes its child, so nothing gets away by a new process group or session, and no
//! job's processes are taken for another's. If the judge is killed, the keeper still clears up.
//!
//! Its standard input is a socket. A byte with three descriptors starts the entry, and a byte alone stops it. If that
//! byte is 1, the lines of the first descriptor are more arguments. Each start is answered by one line, an [`Account`].

use std::fs::File;
use std::io::{self, IoSliceMut, Write};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitCode};
use std::time::Duration;

use rustix::net::{RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags};
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};
use serde::{Deserialize, Serialize};
use wait4::{ResUse, Wait4};

use super::pipes::wait_for;
use crate::run::system::{Processes, Tree};

#[derive(Serialize, Deserialize)]
pub(super) enum Account {
    /// The system's error number.
    NotStarted(i32),
    /// The entry's wait status, and what it and all its descendants used. The system counts a process's peak memory
    /// from its parent's, so a peak up to `floor` is only an upper bound.
    Ended { status: i32, cpu: Duration, peak: u64, floor: u64 },
}

/// The arguments are the bytes of stack, and the entry's words.
pub(super) fn keep() -> ExitCode {
    if serve().is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn serve() -> io::Result<()> {
    let mut words = std::env::args_os().skip(2);
    grant_stack(words.next().and_then(|bytes| bytes.to_str()?.parse().ok()).unwrap_or(0));
    let (program, arguments) = (words.next().unwrap_or_default(), words.collect::<Vec<_>>());
    #[cfg(target_os = "linux")]
    process::set_child_subreaper(Some(process::getpid()))?;
    // A crash would otherwise write its whole memory to the disk, on every try of the shrinker.
    process::setrlimit(Resource::Core, Rlimit { current: Some(0), ..process::getrlimit(Resource::Core) })?;
    // With a handler, children can be waited for even if gridwalk was started with this signal ignored.
    let (exits, handler) = UnixStream::pair()?;
    signal_hook::low_level::pipe::register(libc::SIGCHLD, handler)?;
    let mut judge = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    let floor = Processes::own_peak().unwrap_or(8 << 20) + (1 << 20);

    loop {
        let (byte, descriptors) = receive(&judge)?;
        let Ok([stdin, stdout, stderr]) = <[OwnedFd; 3]>::try_from(descriptors) else { continue };
        let stdin = File::from(stdin);
        let more = if byte == 1 { io::read_to_string(&stdin)? } else { String::new() };
        let mut command = Command::new(&program);
        command.args(&arguments).args(more.lines()).stdin(stdin).stdout(stdout).stderr(stderr);
        let started = command.process_group(0).spawn();
        // The judge sees the end of a pipe only once no copy of it is left here.
        drop(command);
        let account = match started {
            Ok(entry) => {
                let waited = wait(&entry, &judge, &exits);
                let account = end(entry, floor);
                waited.and(account)?
            }
            Err(error) => Account::NotStarted(error.raw_os_error().unwrap_or(libc::EINVAL)),
        };
        judge.write_all((serde_json::to_string(&account)? + "\n").as_bytes())?;
    }
}

/// Raises this process's limit, which its children inherit, and returns the bytes of stack that they may then have.
pub(in crate::run) fn grant_stack(bytes: u64) -> u64 {
    let Rlimit { current, maximum } = process::getrlimit(Resource::Stack);
    if current.is_none_or(|current| current >= bytes) {
        return bytes;
    }
    // The C library gives each thread this much too, which fails if it is more than the machine has, or if
    // addresses are rationed. No limit does not.
    let wanted = Some(bytes).filter(|&bytes| bytes <= 2 << 30 && process::getrlimit(Resource::As).current.is_none());
    let set = |current, maximum| process::setrlimit(Resource::Stack, Rlimit { current, maximum }).is_ok();
    if set(wanted, maximum) || set(wanted, wanted) {
        bytes
    } else {
        maximum.filter(|_| set(maximum, maximum)).or(current).unwrap_or(bytes)
    }
}

/// The next byte, and the descriptors that come with it.
fn receive(judge: &UnixStream) -> io::Result<(u8, Vec<OwnedFd>)> {
    let mut byte = [0];
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(3))];
    let mut extras = RecvAncillaryBuffer::new(&mut space);
    let received = rustix::io::retry_on_intr(|| {
        rustix::net::recvmsg(judge, &mut [IoSliceMut::new(&mut byte)], &mut extras, RecvFlags::empty())
    })?;
    if received.bytes == 0 {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    let mut descriptors = Vec::new();
    for extra in extras.drain() {
        if let RecvAncillaryMessage::ScmRights(rights) = extra {
            descriptors.extend(rights);
        }
    }
    descriptors.iter().try_for_each(|fd| rustix::io::fcntl_setfd(fd, rustix::io::FdFlags::CLOEXEC))?;
    Ok((byte[0], descriptors))
}

/// Waits until the entry exits, or the judge speaks or goes.
fn wait(entry: &Child, judge: &UnixStream, exits: &UnixStream) -> io::Result<()> {
    // It is not reaped yet, so its number still names its group and no other.
    let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    while process::waitid(WaitId::Pid(Pid::from_child(entry)), peek)?.is_none() {
        match wait_for(&[judge.as_fd(), exits.as_fd()], None, None)?[..] {
            [true, _] => break,
            [_, true] => drop(rustix::io::read(exits, &mut [0; 64])),
            _ => {}
        }
    }
    Ok(())
}

fn end(mut entry: Child, floor: u64) -> io::Result<Account> {
    let _ = process::kill_process_group(Pid::from_child(&entry), Signal::KILL);
    let _ = entry.kill();
    let ResUse { status, rusage } = entry.wait4()?;
    let (mut cpu, mut peak) = (rusage.utime + rusage.stime, rusage.maxrss);
    let has_children =
        || process::waitid(WaitId::All, WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT).is_ok();
    // The rounds are counted, since a process that took on another user's rights cannot be killed.
    for _ in (0..10_000).take_while(|_| has_children()) {
        let orphans = Processes::below(process::getpid()).ids().collect::<Vec<_>>();
        for &orphan in &orphans {
            let _ = process::kill_process(orphan, Signal::KILL);
        }
        std::thread::sleep(Duration::from_micros(200));
        let reaped = orphans.iter().filter_map(|orphan| wait4::try_wait4_pid(orphan.as_raw_pid() as u32).ok()?);
        for ResUse { rusage, .. } in reaped {
            (cpu, peak) = (cpu + rusage.utime + rusage.stime, peak.max(rusage.maxrss));
        }
    }
    Ok(Account::Ended { status: status.into_raw(), cpu, peak, floor })
}
