//! The judge's run on a machine that may not have the time for all of it.

use std::sync::{Mutex, PoisonError};

use crate::halt::Halt;
use crate::judge::{Entry, Judge, Progress, Report, TestSet};

/// The whole run, unless the allowance `is_spent` first. Then the report has the cases that passed so far, and any
/// failure as it was found.
pub(super) fn judge_until(
    is_spent: &(dyn Fn() -> bool + Sync),
    judge: &Judge,
    tests: TestSet,
    entry: &dyn Entry,
) -> Result<Report, Halt> {
    let passed = Mutex::new(0);
    let progress = |step: Progress| {
        let mut passed = passed.lock().unwrap_or_else(PoisonError::into_inner);
        match step {
            Progress::Passed(cases) => *passed = cases,
            Progress::Failed(failure) => *passed = failure.case - 1,
            Progress::Confirming(_) | Progress::Shrinking(_) | Progress::Diagnosing | Progress::Timing => {}
        }
    };
    match (Judge { progress: &progress, is_cancelled: is_spent, ..*judge }).judge(tests, entry) {
        Err(Halt::Cancelled) => {}
        result => return result,
    }
    let passed = passed.into_inner().unwrap_or_else(PoisonError::into_inner);
    // The next case may have failed even so, with no time left to confirm that.
    let mut report = Report { cases: tests.cases(), passed, ..Report::default() };
    if passed < report.cases {
        let next = judge.try_case(tests, passed + 1, entry)?;
        if next.passed() { report.passed += 1 } else { report.failures.push(next) }
    }
    Ok(report)
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
    use std::time::Duration;

    use super::*;
    use crate::judge::{Input, Limits, Request, Run};
    use crate::problem::suite::{LARGEST, Suite};
    use crate::rogue::problem::{Floor, problem};
    use crate::rogue::{Dungeon, Rules};

    /// The cases passed and the one that failed, with time for so many runs of a program that finds at most some gold.
    fn outcome(runs: usize, most_gold: usize) -> (usize, Option<usize>) {
        let rogue = problem(Rules::default(), Floor::Dot);
        let suite = Suite::standard(&rogue, 40, 1, LARGEST).unwrap().unwrap();
        let made = AtomicUsize::new(0);
        let entry = |request: Request| {
            made.fetch_add(1, Relaxed);
            let Input::Text(map) = request.input else { unreachable!() };
            let gold = map.parse::<Dungeon>().unwrap().solve().gold.min(most_gold);
            Ok(Run { output: format!("{gold}\n").into(), ..Run::default() })
        };
        let judge = Judge::new(Limits { cpu: Duration::from_secs(1), memory: 1 << 30, output: 1 << 20 });
        let is_spent = || made.load(Relaxed) >= runs;
        let report = judge_until(&is_spent, &judge, TestSet::Maps(&suite), &entry).unwrap();
        assert!(made.into_inner() <= runs + 1);
        (report.passed, report.failures.first().map(|failure| failure.case))
    }

    #[test]
    fn a_right_program_passes_the_cases_that_there_is_time_for() {
        assert_eq!([0, 10, 1000].map(|runs| outcome(runs, usize::MAX)), [(1, None), (11, None), (40, None)]);
    }

    #[test]
    fn a_failure_stands_whenever_the_time_runs_out_after_it() {
        let (passed, failed) = outcome(10_000, 1);
        assert_eq!(failed, Some(passed + 1));
        for runs in passed..passed + 20 {
            assert_eq!(outcome(runs, 1), (passed, failed));
        }
    }
}
