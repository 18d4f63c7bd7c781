//! The walls that seccomp gives: the system calls that would reach past Landlock's.

use std::collections::BTreeMap;

use libc::*;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, Error, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter, SeccompRule,
};

use crate::run::walls::Means;

/// Runtimes do without these, as on a kernel that lacks them. The first few could hold memory unseen, and a new
/// process group would not end with the entry's.
const ABSENT: &[c_long] = &[
    SYS_memfd_create,
    SYS_memfd_secret,
    SYS_shmget,
    SYS_shmat,
    SYS_shmctl,
    SYS_msgget,
    SYS_msgsnd,
    SYS_msgrcv,
    SYS_msgctl,
    SYS_semget,
    SYS_semop,
    SYS_semtimedop,
    SYS_semctl,
    SYS_mq_open,
    SYS_mq_unlink,
    SYS_setsid,
    SYS_setpgid,
    SYS_io_uring_setup,
    SYS_openat2,
    SYS_truncate,
    SYS_add_key,
    SYS_request_key,
    SYS_keyctl,
    SYS_ptrace,
    SYS_process_vm_readv,
    SYS_process_vm_writev,
    SYS_pidfd_open,
    SYS_pidfd_send_signal,
    SYS_unshare,
    SYS_setns,
    SYS_clone3,
    SYS_bpf,
    SYS_perf_event_open,
    SYS_userfaultfd,
    SYS_inotify_add_watch,
    SYS_fanotify_init,
    SYS_setpriority,
    SYS_ioprio_set,
    SYS_setxattr,
    SYS_lsetxattr,
    SYS_fsetxattr,
    SYS_removexattr,
    SYS_lremovexattr,
    SYS_fremovexattr,
    SETXATTRAT,
    REMOVEXATTRAT,
    FILE_SETATTR,
];
/// The first could fill a disk at once, and Landlock lets the others change any file of the user's. A linker fails if
/// they do, so they succeed and do nothing.
const IGNORED: &[c_long] =
    &[SYS_fallocate, SYS_fchmod, SYS_fchmodat, FCHMODAT2, SYS_fchown, SYS_fchownat, SYS_utimensat];
const OLDER_IGNORED: &[c_long] = cfg_select! {
    target_arch = "x86_64" => { &[SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat] }
    _ => { &[] }
};
/// Newer than `libc`, and the same on every processor.
const FCHMODAT2: c_long = 452;
const SETXATTRAT: c_long = 463;
const REMOVEXATTRAT: c_long = 466;
const FILE_SETATTR: c_long = 469;
const F_SETOWN_EX: c_int = 15;

/// A call, and a test on the argument with a number.
type RefusedCall = (c_long, u8, SeccompCmpOp, c_int);

fn refusals(means: Means) -> Vec<RefusedCall> {
    let bits = |mask: c_int| MaskedEq(mask as u64);
    let mut refusals = vec![
        // Such a socket can send to any other by its name.
        (SYS_socketpair, 1, bits(0xe), SOCK_DGRAM),
        (SYS_clone, 0, bits(CLONE_NEWUSER), CLONE_NEWUSER),
        // It would hide the process from the meter.
        (SYS_prctl, 0, Eq, PR_SET_DUMPABLE),
        // Before Linux 6.2, the right to read a file is enough to empty it.
        (SYS_openat, 2, bits(O_TRUNC | O_ACCMODE), O_TRUNC),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, 1, bits(O_TRUNC | O_ACCMODE), O_TRUNC),
        // All that a file system offers by `ioctl`, such as setting flags and reserving room.
        (SYS_ioctl, 1, bits(0xff00), c_int::from(b'f') << 8),
        (SYS_ioctl, 1, bits(0xff00), c_int::from(b'X') << 8),
    ];
    let on_others =
        [SYS_prlimit64, SYS_sched_setaffinity, SYS_sched_setscheduler, SYS_sched_setparam, SYS_sched_setattr];
    refusals.extend(on_others.map(|call| (call, 0, Ne, 0)));
    // No socket but a local stream, and not even that unless Landlock says where it may connect.
    refusals.extend([(SYS_socket, 0, Ne, AF_UNIX), (SYS_socket, 1, bits(0xe), SOCK_DGRAM)]);
    if !means.holds_local_sockets {
        refusals.push((SYS_socket, 0, Eq, AF_UNIX));
    }
    if !means.has_scopes {
        let signals = [SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo];
        refusals.extend(signals.map(|call| (call, 0, Ne, std::process::id() as c_int)));
        refusals.extend([F_SETOWN, F_SETOWN_EX].map(|command| (SYS_fcntl, 1, Eq, command)));
        // The same for a socket.
        refusals.push((SYS_ioctl, 1, bits(0xff00), 0x8900));
    }
    refusals
}

pub(super) fn restrict(means: Means) -> Result<(), Error> {
    let always = |calls: &[c_long]| calls.iter().map(|&call| (call, Vec::new())).collect::<BTreeMap<_, _>>();
    let mut refused = always(ABSENT);
    for (call, argument, test, value) in refusals(means) {
        let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value as u64)?;
        refused.entry(call).or_default().push(SeccompRule::new(vec![condition])?);
    }
    for (rules, error) in [(refused, ENOSYS as u32), (always(&[IGNORED, OLDER_IGNORED].concat()), 0)] {
        let processor = std::env::consts::ARCH.try_into()?;
        let filter = SeccompFilter::new(rules, SeccompAction::Allow, SeccompAction::Errno(error), processor)?;
        seccompiler::apply_filter(&[no_x32(), BpfProgram::try_from(filter)?].concat())?;
    }
    Ok(())
}

/// On x86-64 each call may have a second number, from 2^30 on, of which seccompiler knows nothing.
fn no_x32() -> BpfProgram {
    let step = |code: u32, jf, k| seccompiler::sock_filter { code: code as u16, jt: 0, jf, k };
    vec![
        step(BPF_LD | BPF_W | BPF_ABS, 0, 0),
        step(BPF_JMP | BPF_JGE | BPF_K, 1, 1 << 30),
        step(BPF_RET | BPF_K, 0, SECCOMP_RET_ERRNO | ENOSYS as u32),
    ]
}
