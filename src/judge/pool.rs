//! Runs numbered cases on several threads, with the result that one thread would get.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::thread;

use super::{Halt, Judge, Progress, Report, Trial, Verdict};

/// Runs the case with an index, and gives up early if the function that it is handed says that the case is moot.
pub(super) type Task<'a> = &'a (dyn Fn(usize, &dyn Fn() -> bool) -> Result<Trial, Halt> + Sync);

pub(super) fn run_all(judge: &Judge, count: usize, run: Task) -> Result<Report, Halt> {
    let cases = judge.only.map_or(0..count, |number| number - 1..number);
    // Cases from `end` on are moot. A failure pulls it in, but every earlier case is still run to its end.
    let (next, end) = (AtomicUsize::new(cases.start), AtomicUsize::new(cases.end));
    let report = Mutex::new(Report { cases: cases.len(), ..Report::default() });
    let work = || loop {
        let index = next.fetch_add(1, Relaxed);
        let is_moot = || index >= end.load(Relaxed);
        if is_moot() {
            return Ok(());
        }
        let trial = run(index, &is_moot).inspect_err(|_| end.store(0, Relaxed))?;
        if !is_moot() {
            if trial.verdict != Verdict::Accepted && !judge.keep_going {
                end.fetch_min(index + 1, Relaxed);
            }
            record(&mut report.lock().unwrap_or_else(PoisonError::into_inner), trial);
            (judge.progress)(Progress::Case { of: cases.len() });
        }
    };
    thread::scope(|scope| {
        let helpers =
            (1..judge.jobs.min(cases.len())).map_while(|_| thread::Builder::new().spawn_scoped(scope, work).ok());
        let helpers: Vec<_> = helpers.collect();
        let own: Result<(), Halt> = work();
        helpers.into_iter().map(|helper| helper.join().expect("a trial does not panic")).fold(own, Result::and)
    })?;

    let mut report = report.into_inner().unwrap_or_else(PoisonError::into_inner);
    report.failures.sort_by_key(|failure| failure.case);
    report.notes.sort();
    if !judge.keep_going {
        report.failures.truncate(1);
    }
    report.passed = end.into_inner() - cases.start - report.failures.len();
    Ok(report)
}

fn record(report: &mut Report, trial: Trial) {
    const MOST_NOTES: usize = 4;
    if report.slowest.is_none_or(|(_, slowest)| trial.cpu > slowest) {
        report.slowest = Some((trial.case, trial.cpu));
    }
    report.memory = report.memory.max(trial.memory);
    for note in &trial.notes {
        if report.notes.len() < MOST_NOTES && !report.notes.contains(note) {
            report.notes.push(note.clone());
        }
    }
    if trial.verdict != Verdict::Accepted {
        report.failures.push(trial);
    } else if report.cases == 1 {
        report.sole = Some(trial);
    }
}
