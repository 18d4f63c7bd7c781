//! A child and all that it starts in its process group. Nothing of it outlives this value.

use std::process::Child;
use std::time::Duration;
use std::{fs, io};

use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions};
use wait4::{ResUse, Wait4};

pub(super) struct Group {
    pub leader: Pid,
    /// Until it is reaped.
    child: Option<Child>,
}

impl Group {
    pub fn of(child: Child) -> Self {
        Self { leader: Pid::from_child(&child), child: Some(child) }
    }

    /// The processor time and resident bytes of the whole group now; nothing where there is no `/proc`.
    pub fn usage(&self) -> (Duration, u64) {
        let processes = fs::read_dir("/proc").into_iter().flatten().flatten();
        let members = processes.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
        let (ticks, pages) = members
            .filter_map(|process| ticks_and_pages(process, self.leader.as_raw_pid()))
            .fold((0, 0), |sum, (ticks, pages)| (sum.0 + ticks, sum.1 + pages));
        let tick = Duration::from_secs(1) / rustix::param::clock_ticks_per_second() as u32;
        (tick * ticks as u32, rustix::param::page_size() as u64 * pages)
    }

    /// The leader is not reaped, so its number still names its group and no other.
    pub fn has_exited(&self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(process::waitid(WaitId::Pid(self.leader), options)?.is_some())
    }

    /// Kills what is left, and reaps the leader.
    pub fn end(&mut self) -> io::Result<ResUse> {
        let child = self.child.take().ok_or(io::ErrorKind::NotFound)?;
        let _ = process::kill_process_group(self.leader, Signal::KILL);
        let _ = process::kill_process(self.leader, Signal::KILL);
        child.wait4()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

/// A process's time, with that of the children that it has waited for, and its resident size. See proc_pid_stat(5).
fn ticks_and_pages(process: i32, leader: i32) -> Option<(u64, u64)> {
    let stat = fs::read(format!("/proc/{process}/stat")).ok()?;
    // The second field is the program's name in brackets, and may hold anything.
    let after_name = str::from_utf8(&stat[memchr::memrchr(b')', &stat)? + 1..]).ok()?;
    let field = |number: usize| after_name.split_ascii_whitespace().nth(number - 3)?.parse::<u64>().ok();
    (process == leader || field(5)? == leader as u64).then_some(())?;
    Some(((14..=17).map(field).sum::<Option<u64>>()?, field(24)?))
}
