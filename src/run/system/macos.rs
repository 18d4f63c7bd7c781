//! macOS, through libproc.

use std::time::Duration;

use libproc::pid_rusage::{RUsageInfoV2, pidrusage};
use libproc::proc_pid::pidinfo;
use libproc::processes::{ProcFilter, pids_by_type};
use libproc::task_info::TaskInfo;
use mach2::mach_time::mach_timebase_info;
use rustix::process::Pid;

use super::{Tree, Usage};

pub(in crate::run) struct Processes {
    root: u32,
}

impl Processes {
    pub fn below(root: Pid) -> Self {
        Self { root: root.as_raw_pid() as u32 }
    }

    /// An orphan goes to the system, so it is found only by the process group that it is still in.
    pub fn ids(&self) -> impl Iterator<Item = Pid> + use<> {
        let listed = |filter| pids_by_type(filter).unwrap_or_default();
        let mut found = listed(ProcFilter::ByParentProcess { ppid: self.root });
        let mut next = 0;
        while let Some(&pid) = found.get(next) {
            let relatives = [ProcFilter::ByParentProcess { ppid: pid }, ProcFilter::ByProgramGroup { pgrpid: pid }];
            for relative in relatives.into_iter().flat_map(listed) {
                if relative != 0 && !found.contains(&relative) {
                    found.push(relative);
                }
            }
            next += 1;
        }
        found.into_iter().filter_map(|pid| Pid::from_raw(pid as i32))
    }
}

impl Tree for Processes {
    /// A footprint has the pages that were compressed, and leaves out those that are shared.
    fn usage(&self, _: u64) -> Usage {
        let mut usage = Usage::default();
        for pid in self.ids().map(Pid::as_raw_pid) {
            let Ok(used) = pidrusage::<RUsageInfoV2>(pid) else { continue };
            let ticks = used.ri_user_time + used.ri_system_time + used.ri_child_user_time + used.ri_child_system_time;
            usage.processes += 1;
            usage.cpu += duration(ticks);
            usage.memory += used.ri_phys_footprint;
            usage.is_runnable |= pidinfo::<TaskInfo>(pid, 0).is_ok_and(|task| task.pti_numrunning > 0);
        }
        usage
    }
}

/// A tick is a nanosecond on Intel, and about 42 of them on Apple's processors.
#[expect(unsafe_code, reason = "libproc gives ticks, but not their length")]
fn duration(ticks: u64) -> Duration {
    let mut tick = mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: it only writes to the struct that it is given.
    unsafe { mach_timebase_info(&mut tick) };
    Duration::from_nanos(ticks) * tick.numer / tick.denom
}
