//! Holds a run to its limits, by a look at its processes every few milliseconds.

use std::path::Path;
use std::time::{Duration, Instant};

use super::system::{Processes, Tree, Usage};
use crate::judge::{Ending, Limits, Memory};

/// A longer gap means that the judge itself was stopped, as by Ctrl-Z, and is not held against the program.
const LONGEST_GAP: Duration = Duration::from_millis(250);
/// Time in which the program wanted a processor but got none counts this much less.
const STARVED_DISCOUNT: u32 = 16;

pub(super) struct Meter<'a> {
    processes: &'a Processes,
    limits: Limits,
    /// The folder that the entry writes to, if it is confined.
    written: Option<&'a Path>,
    looked: Instant,
    /// The processor time that a warm runtime had used before this run.
    used_before: Duration,
    clock: Duration,
    /// How much of the clock's second half was not measured to be waiting.
    busy: Duration,
    is_stack: bool,
    pub cpu: Duration,
    pub memory: Memory,
}

impl<'a> Meter<'a> {
    pub fn new(processes: &'a Processes, limits: Limits, written: Option<&'a Path>) -> Self {
        let (zero, memory) = (Duration::ZERO, Memory::default());
        Self {
            processes,
            limits,
            written,
            looked: Instant::now(),
            used_before: zero,
            clock: zero,
            busy: zero,
            is_stack: false,
            cpu: zero,
            memory,
        }
    }

    #[cfg(unix)]
    pub fn after(self, used_before: Duration) -> Self {
        Self { used_before, ..self }
    }

    /// Looks if a look is due, and says which limit is broken.
    pub fn check(&mut self) -> Option<Ending> {
        if self.looked.elapsed() < Processes::TICK {
            return None;
        }
        if let Some(hoard) = self.written.and_then(|folder| self.processes.hoard(folder)) {
            return Some(Ending::Confined(hoard));
        }
        self.look();
        let clock = self.limits.clock();
        self.broken_limit().or((self.clock > clock).then_some(Ending::Clock { idle: self.busy < clock / 20 }))
    }

    pub fn look(&mut self) -> Usage {
        let usage = self.processes.usage(self.memory.seen);
        let gap = std::mem::replace(&mut self.looked, Instant::now()).elapsed().min(LONGEST_GAP);
        let cpu = usage.cpu.saturating_sub(self.used_before);
        let computed = cpu.saturating_sub(self.cpu).min(gap);
        let passed = if usage.is_runnable { computed.max(gap / STARVED_DISCOUNT) } else { gap };
        self.clock += passed;
        if self.clock > self.limits.clock() / 2 {
            self.busy += if usage.is_runnable || usage.processes == 0 { passed } else { computed };
        }
        self.add_totals(cpu, Memory { seen: usage.memory, at_most: usage.memory });
        // The stack may reach its own limit, which is the same, before the next look.
        if usage.memory > self.limits.memory / 2 {
            self.is_stack = self.processes.stack() > self.limits.memory / 2;
        }
        usage
    }

    /// Takes in what is known from elsewhere of the whole run so far.
    pub fn add_totals(&mut self, cpu: Duration, memory: Memory) {
        (self.cpu, self.memory) = (self.cpu.max(cpu), self.memory.max(memory));
    }

    pub fn broken_limit(&self) -> Option<Ending> {
        let memory = (self.memory.seen > self.limits.memory).then_some(Ending::Memory { is_stack: self.is_stack });
        memory.or((self.cpu > self.limits.cpu).then_some(Ending::Cpu))
    }
}
