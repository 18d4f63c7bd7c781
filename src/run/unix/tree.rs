//! What the processes below a keeper use. Only Linux tells; elsewhere there seem to be none.

use std::time::Duration;

#[derive(Clone, Copy, Default)]
pub(in crate::run) struct Usage {
    pub processes: usize,
    /// With that of the children that they have waited for.
    pub cpu: Duration,
    /// Resident bytes. A page that several of them share counts once.
    pub memory: u64,
    /// Whether a thread is on a processor, or wants one.
    pub is_runnable: bool,
}

pub(in crate::run) use self::system::*;

#[cfg(not(target_os = "linux"))]
mod system {
    use rustix::process::Pid;

    pub fn descendants(_: Pid) -> impl Iterator<Item = Pid> {
        std::iter::empty()
    }

    pub fn usage(_: Pid, _: u64) -> super::Usage {
        super::Usage::default()
    }

    pub fn stack(_: Pid) -> u64 {
        0
    }

    pub fn own_peak() -> u64 {
        8 << 20
    }
}

#[cfg(target_os = "linux")]
mod system {
    use std::collections::VecDeque;

    use procfs::process::{Process, Task};
    use rustix::process::Pid;

    use super::{Duration, Usage};

    fn threads(process: &Process) -> impl Iterator<Item = Task> {
        process.tasks().into_iter().flatten().flatten()
    }

    /// Parents come before their children, so that a child that is reaped meanwhile is never counted twice.
    pub fn descendants(root: Pid) -> impl Iterator<Item = Pid> {
        let mut waiting = VecDeque::from([root]);
        let next = move || {
            let pid = waiting.pop_front()?;
            let process = Process::new(pid.as_raw_pid());
            let children = process.iter().flat_map(threads).flat_map(|thread| thread.children().unwrap_or_default());
            waiting.extend(children.filter_map(|child| Pid::from_raw(child as i32)));
            Some(pid)
        };
        std::iter::from_fn(next).skip(1)
    }

    pub fn processes(root: Pid) -> impl Iterator<Item = Process> {
        descendants(root).filter_map(|pid| Process::new(pid.as_raw_pid()).ok())
    }

    /// Shared pages are slow to count, so the memory may be understated as long as it cannot be over `peak`.
    pub fn usage(root: Pid, peak: u64) -> Usage {
        let (mut usage, mut all_resident) = (Usage::default(), 0);
        for process in processes(root) {
            let Ok(stat) = process.stat() else { continue };
            let ticks = stat.utime + stat.stime + (stat.cutime + stat.cstime) as u64;
            let resident = stat.rss * procfs::page_size();
            all_resident += resident;
            let has_runnable_thread =
                || threads(&process).any(|thread| thread.stat().is_ok_and(|stat| stat.state == 'R'));
            usage = Usage {
                processes: usage.processes + 1,
                cpu: usage.cpu + Duration::from_secs(ticks) / procfs::ticks_per_second() as u32,
                memory: usage.memory.max(resident),
                is_runnable: usage.is_runnable || stat.state == 'R' || stat.num_threads > 1 && has_runnable_thread(),
            };
        }
        if usage.processes > 1 && all_resident > peak {
            usage.memory = usage.memory.max(processes(root).filter_map(|process| share(&process)).sum());
        }
        usage
    }

    /// A process's resident bytes, with each shared page divided among all that have it.
    fn share(process: &Process) -> Option<u64> {
        process.smaps_rollup().ok()?.memory_map_rollup.iter().next()?.extension.map.get("Pss").copied()
    }

    /// The bytes of the deepest main stack.
    pub fn stack(root: Pid) -> u64 {
        1024 * processes(root).filter_map(|process| process.status().ok()?.vmstk).max().unwrap_or(0)
    }

    pub fn own_peak() -> u64 {
        1024 * Process::myself().and_then(|own| own.status()).ok().and_then(|status| status.vmhwm).unwrap_or(8 << 10)
    }
}
