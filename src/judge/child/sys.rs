//! All of gridwalk's `unsafe`: thin wrappers of system calls that the standard library does not offer.
//!
//! Each passes only plain numbers, borrowed descriptors, or pointers to values on its own stack.

use std::io;
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

pub(super) type Pid = libc::pid_t;

fn checked(result: libc::c_int) -> io::Result<libc::c_int> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
}

pub(super) fn set_nonblocking(pipe: &impl AsFd) -> io::Result<()> {
    // SAFETY: the descriptor is open, and F_SETFL takes a number.
    checked(unsafe { libc::fcntl(pipe.as_fd().as_raw_fd(), libc::F_SETFL, libc::O_NONBLOCK) }).map(drop)
}

/// Waits until one of the descriptors is ready, to be written if its flag says so and else to be read, or until the
/// time is up or a signal comes. Says which are ready.
pub(super) fn poll<const N: usize>(
    wanted: [(Option<BorrowedFd>, bool); N],
    timeout: Duration,
) -> io::Result<[bool; N]> {
    let mut entries = wanted.map(|(fd, to_write)| libc::pollfd {
        fd: fd.map_or(-1, |fd| fd.as_raw_fd()),
        events: if to_write { libc::POLLOUT } else { libc::POLLIN },
        revents: 0,
    });
    // SAFETY: the pointer and the length are those of `entries`.
    match checked(unsafe {
        libc::poll(entries.as_mut_ptr(), N as libc::nfds_t, timeout.as_millis().max(1) as libc::c_int)
    }) {
        Err(error) if error.kind() != io::ErrorKind::Interrupted => Err(error),
        _ => Ok(entries.map(|entry| entry.revents != 0)),
    }
}

/// A descriptor that becomes readable when a child exits, where the system has such a thing.
#[cfg(target_os = "linux")]
pub(super) fn exit_notice(child: Pid) -> Option<OwnedFd> {
    // SAFETY: pidfd_open takes two numbers.
    let fd = checked(unsafe { libc::syscall(libc::SYS_pidfd_open, child, 0) } as libc::c_int).ok()?;
    // SAFETY: the descriptor is new, so nothing else owns it.
    Some(unsafe { std::os::fd::FromRawFd::from_raw_fd(fd) })
}

#[cfg(not(target_os = "linux"))]
pub(super) fn exit_notice(_: Pid) -> Option<OwnedFd> {
    None
}

/// Whether a child has exited. It is not reaped, so its number still names its group and no other.
pub(super) fn has_exited(child: Pid) -> io::Result<bool> {
    let mut info = MaybeUninit::<libc::siginfo_t>::zeroed();
    let options = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
    // SAFETY: `info` is writable, and all zeros is a valid value of it whether or not the call fills it in.
    unsafe {
        checked(libc::waitid(libc::P_PID, child as libc::id_t, info.as_mut_ptr(), options))?;
        Ok(info.assume_init().si_signo != 0)
    }
}

/// Kills a child that is not yet reaped, and its group. Those that are gone already do not matter.
pub(super) fn kill_with_group(child: Pid) {
    // SAFETY: kill takes two numbers.
    unsafe {
        libc::kill(-child, libc::SIGKILL);
        libc::kill(child, libc::SIGKILL);
    }
}

pub(super) fn group_of(process: Pid) -> Pid {
    // SAFETY: getpgid takes a number.
    unsafe { libc::getpgid(process) }
}

/// Waits for a child, and returns its status, processor time and peak resident bytes.
pub(super) fn reap(child: Pid) -> io::Result<(ExitStatus, Duration, u64)> {
    let (mut status, mut usage) = (0, MaybeUninit::<libc::rusage>::zeroed());
    // SAFETY: both pointers are to writable values of the right types.
    while let Err(error) = checked(unsafe { libc::wait4(child, &mut status, 0, usage.as_mut_ptr()) }) {
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    // SAFETY: rusage holds only numbers, and began as zeros.
    let usage = unsafe { usage.assume_init() };
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    Ok((ExitStatus::from_raw(status), time(usage.ru_utime) + time(usage.ru_stime), peak_bytes(&usage)))
}

/// This process's own peak resident bytes.
pub(super) fn own_peak() -> u64 {
    let mut usage = MaybeUninit::<libc::rusage>::zeroed();
    // SAFETY: `usage` is writable, holds only numbers, and began as zeros.
    unsafe {
        libc::getrusage(libc::RUSAGE_SELF, usage.as_mut_ptr());
        peak_bytes(&usage.assume_init())
    }
}

fn peak_bytes(usage: &libc::rusage) -> u64 {
    usage.ru_maxrss as u64 * if cfg!(target_vendor = "apple") { 1 } else { 1024 }
}

/// The length of a clock tick and the size of a page, the units of `/proc`.
pub(super) fn units() -> (Duration, u64) {
    // SAFETY: sysconf takes a number.
    let [ticks, page] = [libc::_SC_CLK_TCK, libc::_SC_PAGESIZE].map(|name| unsafe { libc::sysconf(name) }.max(1));
    (Duration::from_secs(1) / ticks as u32, page as u64)
}
