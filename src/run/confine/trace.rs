//! Follows an entry's system calls, and logs those that the walls refuse. A program need not say why it fails, and
//! what it says need not be true.

use std::collections::{HashMap, HashSet};
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::process::{Child, ExitCode};

use libc::*;
use rustix::process::{self, Pid, WaitOptions};

use crate::run::walls::Denial;

/// Different ones, and of each.
const MOST_DENIALS: usize = 1000;
const MOST_REPEATS: usize = 20;
const OPTIONS: c_int = PTRACE_O_TRACESYSGOOD
    | PTRACE_O_TRACECLONE
    | PTRACE_O_TRACEFORK
    | PTRACE_O_TRACEVFORK
    | PTRACE_O_TRACEEXEC
    | PTRACE_O_EXITKILL;
/// The signal that a process seems to stop by, on its way into a call or out of it.
const AT_A_CALL: c_int = SIGTRAP | 0x80;
/// The request for the kernel's `ptrace_syscall_info`, and the two kinds of it that have a call.
const GET_SYSCALL_INFO: c_long = 0x420e;
const ENTERING: u8 = 1;
const LEAVING: u8 = 2;

#[derive(Default)]
#[repr(C)]
struct SyscallInfo {
    kind: u8,
    _architecture: u32,
    _pointers: [u64; 2],
    /// On the way in the call's number, and on the way out its result.
    value: i64,
    arguments: [u64; 6],
}

/// Lets this process's parent follow it, from its next `exec` on.
pub(super) fn submit() -> io::Result<()> {
    ptrace(PTRACE_TRACEME as c_long, 0, None, 0)
}

/// Returns when the entry has ended, with whether it succeeded.
pub(super) fn follow(entry: &Child, log: &Path) -> io::Result<ExitCode> {
    let mut log = File::options().append(true).open(log)?;
    let (mut known, mut calls, mut logged) = (HashSet::new(), HashMap::new(), HashMap::new());
    while let Some((pid, status)) = process::wait(WaitOptions::from_bits_retain(__WALL as u32))? {
        let thread = pid.as_raw_pid();
        let Some(signal) = status.stopping_signal() else {
            if pid == Pid::from_child(entry) {
                return Ok(if status.exit_status() == Some(0) { ExitCode::SUCCESS } else { ExitCode::FAILURE });
            }
            continue;
        };
        // A thread may be killed at any moment, so a request about it may fail.
        let is_new = known.insert(thread);
        if is_new {
            let _ = ptrace(PTRACE_SETOPTIONS as c_long, thread, None, OPTIONS);
        }
        let mut info = SyscallInfo::default();
        if signal == AT_A_CALL && ptrace(GET_SYSCALL_INFO, thread, Some(&mut info), 0).is_ok() {
            if info.kind == ENTERING {
                calls.insert(thread, Call { thread, number: info.value as c_long, arguments: info.arguments });
            } else if info.kind == LEAVING
                && let Some(denial) = calls.remove(&thread).and_then(|call| call.denial(info.value))
                && logged.len() < MOST_DENIALS
            {
                let times = logged.entry(denial.clone()).or_insert(0);
                *times += 1;
                if *times <= MOST_REPEATS {
                    writeln!(log, "{}", serde_json::to_string(&denial)?)?;
                }
            }
        }
        let is_for_us = is_new || signal == AT_A_CALL || signal == SIGTRAP;
        let _ = ptrace(PTRACE_SYSCALL as c_long, thread, None, if is_for_us { 0 } else { signal });
    }
    Ok(ExitCode::FAILURE)
}

struct Call {
    thread: pid_t,
    number: c_long,
    arguments: [u64; 6],
}

impl Call {
    /// Calls that runtimes try and do without, such as `clone3`, are left out.
    #[expect(non_upper_case_globals, reason = "the names are the C library's")]
    fn denial(&self, result: i64) -> Option<Denial> {
        let [first, second, third, fourth, ..] = self.arguments;
        let here = AT_FDCWD as u64;
        let opening = |path: PathBuf, flags: u64| match flags as c_int & (O_ACCMODE | O_CREAT) {
            O_RDONLY => Denial::Read(path),
            _ => Denial::Write(path),
        };
        let other = |words: &str| Denial::Other(words.into());
        Some(match (c_int::try_from(result.checked_neg()?).ok()?, self.number) {
            (EACCES, SYS_openat) => opening(self.path(first, second)?, third),
            (EACCES, SYS_execve) => Denial::Run(self.path(here, first)?),
            (EACCES, SYS_mkdirat | SYS_mknodat | SYS_unlinkat) => Denial::Write(self.path(first, second)?),
            (EACCES, SYS_renameat2 | SYS_linkat) => Denial::Write(self.path(third, fourth)?),
            #[cfg(target_arch = "x86_64")]
            (EACCES, SYS_open) => opening(self.path(here, first)?, second),
            #[cfg(target_arch = "x86_64")]
            (EACCES, SYS_creat | SYS_mkdir | SYS_unlink | SYS_rename) => Denial::Write(self.path(here, first)?),
            (ENOSYS, SYS_socket | SYS_socketpair) if first == AF_UNIX as u64 => other("open a local socket"),
            (ENOSYS, SYS_socket) => other("open a network socket"),
            (EACCES | EPERM, SYS_connect | SYS_bind) => other("use a socket outside its folder"),
            (ENOSYS, SYS_setsid | SYS_setpgid) => other("start a new process group"),
            (ENOSYS, SYS_memfd_create | SYS_shmget | SYS_semget | SYS_msgget | SYS_mq_open) => {
                other("share memory or a queue")
            }
            (ENOSYS, SYS_setpriority) => other("change its priority"),
            (ENOSYS, SYS_truncate) => other("shorten a file by its name"),
            (EFBIG, _) => other("make so large a file"),
            (EMFILE, _) => other("open so many files"),
            _ => return None,
        })
    }

    /// The path at an address in the thread's memory, which may start from a folder that it has open.
    fn path(&self, folder: u64, address: u64) -> Option<PathBuf> {
        let (own, mut bytes) = (PathBuf::from(format!("/proc/{}", self.thread)), [0; PATH_MAX as usize]);
        let length = File::open(own.join("mem")).ok()?.read_at(&mut bytes, address).ok()?;
        let name = OsStr::from_bytes(bytes[..length].split(|&byte| byte == 0).next()?);
        let start = match folder as c_int {
            AT_FDCWD => own.join("cwd"),
            descriptor => own.join(format!("fd/{descriptor}")),
        };
        let path = start.read_link().unwrap_or_default().join(name);
        // What a link in these leads to depends on who asks.
        let is_personal = path.starts_with("/proc") || path.starts_with("/dev");
        let real = path.canonicalize().ok().filter(|_| !is_personal).unwrap_or(path);
        Some(real.to_string_lossy().into_owned().into())
    }
}

#[expect(unsafe_code, reason = "rustix has no ptrace, and nix has the request for a call only with glibc")]
fn ptrace(request: c_long, thread: pid_t, info: Option<&mut SyscallInfo>, value: c_int) -> io::Result<()> {
    let (size, data) = match info {
        Some(info) => (size_of::<SyscallInfo>(), std::ptr::from_mut(info).expose_provenance()),
        None => (0, value as usize),
    };
    // SAFETY: of the requests in this file only that for a call writes to memory, and no more than `size` bytes.
    let result = unsafe { syscall(SYS_ptrace, request, c_long::from(thread), size, data) };
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
