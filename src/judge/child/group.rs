//! A child and all that it starts in its process group. Nothing of it outlives this value.

use std::fs;
use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use super::sys::{self, Pid};

pub(super) struct Group {
    pub leader: Pid,
    reaped: bool,
}

impl Group {
    pub fn of(leader: u32) -> Self {
        Self { leader: leader as Pid, reaped: false }
    }

    /// The processor time and resident bytes of the whole group now; nothing where there is no `/proc`.
    pub fn usage(&self) -> (Duration, u64) {
        let (tick, page) = sys::units();
        let processes = fs::read_dir("/proc").into_iter().flatten().flatten();
        let members = processes.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
        let (ticks, pages) = members
            .filter(|&process| process == self.leader || sys::group_of(process) == self.leader)
            .filter_map(ticks_and_pages)
            .fold((0, 0), |sum, (ticks, pages)| (sum.0 + ticks, sum.1 + pages));
        (tick * ticks as u32, page * pages)
    }

    /// Kills what is left, and returns the leader's status, processor time and peak resident bytes.
    pub fn end(&mut self) -> io::Result<(ExitStatus, Duration, u64)> {
        self.reaped = true;
        sys::kill_with_group(self.leader);
        sys::reap(self.leader)
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        if !self.reaped {
            let _ = self.end();
        }
    }
}

/// A process's time, with that of the children that it has waited for, and its resident size. See proc_pid_stat(5).
fn ticks_and_pages(process: Pid) -> Option<(u64, u64)> {
    let stat = fs::read(format!("/proc/{process}/stat")).ok()?;
    // The second field is the program's name in brackets, and may hold anything.
    let after_name = str::from_utf8(&stat[memchr::memrchr(b')', &stat)? + 1..]).ok()?;
    let field = |number: usize| after_name.split_ascii_whitespace().nth(number - 3)?.parse::<u64>().ok();
    Some(((14..=17).map(field).sum::<Option<u64>>()?, field(24)?))
}
