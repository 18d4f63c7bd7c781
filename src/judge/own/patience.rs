//! How long to wait for the reference. A brute force is too slow from some size on, and any reference may never end on
//! an input that breaks a promise. Either could cost the whole time limit hundreds of times.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::judge::ending::Verdict;
use crate::judge::limits::Limits;

/// After so many time-outs the limit is tight, but leaves so many times the time of the slowest sample.
const FULL_WAITS: usize = 2;
const MARGIN: u32 = 3;
/// Inputs of a size are given up after so many time-outs on those about as large, if that is over a third.
const ENOUGH_TIME_OUTS: usize = 4;
/// No reference is too slow for so few cells by their number alone.
const FEW_CELLS: usize = 12;
const MOST_REMEMBERED: usize = 2_000;

#[derive(Default)]
pub(super) struct Patience {
    pub slowest_sample: Duration,
    record: Mutex<Record>,
}

#[derive(Default)]
struct Record {
    /// The cells of the inputs that it was in time on, and of those that it was not.
    in_time: Vec<usize>,
    late: Vec<usize>,
    too_large: Option<usize>,
}

/// Adds up processor time, for any thread.
#[derive(Default)]
pub(super) struct Stopwatch(AtomicU64);

impl Stopwatch {
    pub fn add(&self, time: Duration) {
        self.0.fetch_add(time.as_micros() as u64, Relaxed);
    }

    pub fn total(&self) -> Duration {
        Duration::from_micros(self.0.load(Relaxed))
    }
}

impl Patience {
    fn record(&self) -> MutexGuard<'_, Record> {
        self.record.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// None if an input of so many cells is not worth a try.
    pub fn limits(&self, cells: usize, usual: Limits) -> Option<Limits> {
        let record = self.record();
        let tight = usual.tightened(Verdict::TimeLimit).cpu.max(MARGIN * self.slowest_sample).min(usual.cpu);
        let cpu = if record.late.len() < FULL_WAITS { usual.cpu } else { tight };
        record.too_large.is_none_or(|too_large| cells < too_large).then_some(Limits { cpu, ..usual })
    }

    pub fn note(&self, cells: usize, is_late: bool) {
        let mut record = self.record();
        if !is_late {
            let has_room = record.in_time.len() < MOST_REMEMBERED;
            return record.in_time.extend(has_room.then_some(cells));
        }
        record.late.push(cells);
        let as_large = |all: &[usize]| all.iter().filter(|&&other| 4 * other >= 3 * cells).count();
        let late = as_large(&record.late);
        if cells > FEW_CELLS && late >= ENOUGH_TIME_OUTS && 2 * late > as_large(&record.in_time) {
            record.too_large = Some(record.too_large.map_or(cells, |known| known.min(cells)));
        }
    }
}
