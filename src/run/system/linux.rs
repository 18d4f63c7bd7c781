//! Linux, through `/proc`.

use std::collections::VecDeque;
use std::path::Path;
use std::time::Duration;

use procfs::process::{Process, Task};
use rustix::process::Pid;

use super::{Tree, Usage};

pub(in crate::run) struct Processes {
    root: Pid,
}

impl Processes {
    pub fn below(root: Pid) -> Self {
        Self { root }
    }

    /// Parents come before their children, so that a child that is reaped meanwhile is never counted twice.
    pub fn ids(&self) -> impl Iterator<Item = Pid> + use<> {
        let mut waiting = VecDeque::from([self.root]);
        let next = move || {
            let pid = waiting.pop_front()?;
            let process = Process::new(pid.as_raw_pid());
            let children = process.iter().flat_map(threads).flat_map(|thread| thread.children().unwrap_or_default());
            waiting.extend(children.filter_map(|child| Pid::from_raw(child as i32)));
            Some(pid)
        };
        std::iter::from_fn(next).skip(1)
    }

    fn all(&self) -> impl Iterator<Item = Process> {
        self.ids().filter_map(|pid| Process::new(pid.as_raw_pid()).ok())
    }
}

impl Tree for Processes {
    /// A page that several processes share counts once. That is slow to count, so it is done only for a new peak.
    fn usage(&self, peak: u64) -> Usage {
        let (mut usage, mut all_resident) = (Usage::default(), 0);
        for process in self.all() {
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
            usage.memory = usage.memory.max(self.all().filter_map(|process| share(&process)).sum());
        }
        usage
    }

    fn stack(&self) -> u64 {
        1024 * self.all().filter_map(|process| process.status().ok()?.vmstk).max().unwrap_or(0)
    }

    fn hoard(&self, folder: &Path) -> Option<String> {
        crate::run::confine::hoard(self.all(), folder)
    }

    fn own_peak() -> Option<u64> {
        Some(1024 * Process::myself().ok()?.status().ok()?.vmhwm?)
    }
}

fn threads(process: &Process) -> impl Iterator<Item = Task> {
    process.tasks().into_iter().flatten().flatten()
}

/// A process's resident bytes, with each shared page divided among all that have it.
fn share(process: &Process) -> Option<u64> {
    process.smaps_rollup().ok()?.memory_map_rollup.iter().next()?.extension.map.get("Pss").copied()
}
