//! The judge's run on a machine that may not have the time for all of it.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::golf::Passing;
use crate::judge::{Exam, Halt, Judge, Progress, Report, Request, Runner};

type WholeRun<'a> = &'a dyn Fn(&Judge, &dyn Runner) -> Result<Report, Halt>;

/// The `whole` run, unless the allowance `is_spent` first. Then the report has the cases that passed so far, and any
/// failure as it was found.
pub(super) fn examine(
    judge: &Judge,
    exam: &impl Exam,
    entry: &dyn Runner,
    passing: Passing,
    is_spent: &(dyn Fn() -> bool + Sync),
    whole: WholeRun,
) -> Result<Report, Halt> {
    let is_cut_short = AtomicBool::new(false);
    let rationed = |request: Request| {
        if is_spent() {
            is_cut_short.store(true, Relaxed);
            return Err(Halt::Cannot { message: "there is no time left".into(), help: None });
        }
        entry.run(request)
    };
    let reached = Mutex::new(Progress::Passed(0));
    let progress = |step: Progress| {
        if let (Progress::Passed(_) | Progress::Failed(..), Ok(mut reached)) = (step, reached.lock()) {
            *reached = step;
        }
    };
    let result = whole(&Judge { progress: &progress, ..*judge }, &rationed);
    if !is_cut_short.into_inner() {
        return result;
    }
    let passed = match reached.into_inner() {
        Ok(Progress::Passed(cases)) => cases,
        Ok(Progress::Failed(case, _)) => case - 1,
        _ => 0,
    };
    // The next case may have failed even so, with no time left to confirm that.
    let mut report = Report { cases: exam.cases(), passed, ..Report::default() };
    if passed < report.cases {
        let next = judge.attempt(exam, passed + 1, false, &|request: Request| passing.run(entry, request))?;
        if next.passed() { report.passed += 1 } else { report.failures.push(next) }
    }
    Ok(report)
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicUsize;
    use std::time::Duration;

    use super::*;
    use crate::golf::Feed;
    use crate::judge::{Answers, Input, Limits, Run};
    use crate::problem::suite::{LARGEST, Suite};
    use crate::rogue::cases::RogueCases;
    use crate::rogue::{Dungeon, Rules};

    /// The cases passed and the one that failed, with time for so many runs of a program that finds at most some gold.
    fn outcome(runs: usize, most_gold: usize) -> (usize, Option<usize>) {
        let puzzle = RogueCases { floor: b'.', rules: Rules::default() };
        let exam = Answers(Suite::standard(&puzzle, 40, 1, LARGEST).unwrap());
        let made = AtomicUsize::new(0);
        let entry = |request: Request| {
            made.fetch_add(1, Relaxed);
            let Input::Text(map) = request.input else { unreachable!() };
            let gold = map.parse::<Dungeon>().unwrap().solve().gold.min(most_gold);
            Ok(Run { output: format!("{gold}\n").into(), ..Run::default() })
        };
        let judge = Judge::new(Limits { cpu: Duration::from_secs(1), memory: 1 << 30, output: 1 << 20 });
        let is_spent = || made.load(Relaxed) >= runs;
        let whole = |judge: &Judge, runner: &dyn Runner| judge.judge(&exam, runner);
        let report = examine(&judge, &exam, &entry, Passing::Fed(Feed::Text), &is_spent, &whole).unwrap();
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
