//! Runs numbered cases on several threads, with the result that one thread would get.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::thread;

use super::trial::Trial;
use crate::halt::Halt;

/// Tries the case with a number, and may give up early if the function that it is handed says that the case is moot.
pub(super) type TryCase<'a> = &'a (dyn Fn(usize, &(dyn Fn() -> bool + Sync)) -> Result<Trial, Halt> + Sync);

pub(super) struct Pool<'a> {
    pub jobs: usize,
    /// Whether the earliest failure is the only one that is wanted.
    pub stops: bool,
    /// Hears of each trial that passes.
    pub passed: &'a (dyn Fn(Trial) + Sync),
}

impl Pool<'_> {
    /// The failures, in order.
    pub fn run(&self, numbers: Range<usize>, task: TryCase) -> Result<Vec<Trial>, Halt> {
        // Cases from `end` on are moot. A failure pulls it in, but every earlier case is still run to its end.
        let (next, end) = (AtomicUsize::new(numbers.start), AtomicUsize::new(numbers.end));
        let failures = Mutex::new(Vec::new());
        let work = || loop {
            let number = next.fetch_add(1, Relaxed);
            let is_moot = || number >= end.load(Relaxed);
            if is_moot() {
                return Ok(());
            }
            match task(number, &is_moot).inspect_err(|_| end.store(0, Relaxed))? {
                _ if is_moot() => {}
                trial if trial.passed() => (self.passed)(trial),
                trial => {
                    end.fetch_min(if self.stops { number + 1 } else { usize::MAX }, Relaxed);
                    failures.lock().unwrap_or_else(PoisonError::into_inner).push(trial);
                }
            }
        };
        thread::scope(|scope| {
            let helpers =
                (1..self.jobs.min(numbers.len())).map_while(|_| thread::Builder::new().spawn_scoped(scope, work).ok());
            let helpers: Vec<_> = helpers.collect();
            let own: Result<(), Halt> = work();
            helpers.into_iter().map(|helper| helper.join().expect("a trial does not panic")).fold(own, Result::and)
        })?;

        let (mut failures, end) = (failures.into_inner().unwrap_or_else(PoisonError::into_inner), end.into_inner());
        failures.retain(|failure| failure.case < end);
        failures.sort_by_key(|failure| failure.case);
        Ok(failures)
    }
}
