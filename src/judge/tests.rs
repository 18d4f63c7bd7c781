//! The pool, the shrinker and the confirming of failures, with closures for runners.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::shrink::Budget;
use super::*;
use crate::grid::Grid;
use crate::problem::Batch;
use crate::problem::suite::{LARGEST, Suite};
use crate::rogue::cases::RogueCases;

pub(super) const ROGUE: RogueCases = RogueCases { floor: b'.', rules: crate::rogue::Rules::new() };
pub(super) const JUDGE: Judge =
    Judge { diagnoses: false, ..Judge::new(Limits { cpu: Duration::from_secs(2), memory: 1 << 30, output: 1 << 20 }) };

fn exam() -> Answers<'static, RogueCases> {
    Answers(Suite::standard(&ROGUE, 300, 1, LARGEST).unwrap())
}

pub(super) fn map_of(request: &Request) -> Grid<u8> {
    let Input::Text(text) = request.input else { panic!("a dungeon is no dialogue") };
    Grid::from_art(text)
}

pub(super) fn printing(output: impl Into<String>) -> Result<Run, Halt> {
    Ok(Run { output: output.into().into_bytes(), ..Run::default() })
}

/// An entry that is right except on some maps.
fn wrong_if(is_wrong: impl Fn(&Grid<u8>) -> bool + Sync) -> impl Runner {
    move |request: Request| {
        let map = map_of(&request);
        printing(if is_wrong(&map) { "-1".into() } else { ROGUE.answer(&map) })
    }
}

fn is_wide(map: &Grid<u8>) -> bool {
    map.size().width > 40
}

fn wide_cases() -> Vec<usize> {
    let exam = exam();
    (1..=exam.cases()).filter(|&number| is_wide(&exam.case(number).map)).collect()
}

#[test]
fn the_pool_reports_the_earliest_failure_whatever_the_jobs() {
    let first = wide_cases()[0];
    for jobs in [1, 2, 9] {
        let report = Judge { jobs, ..JUDGE }.judge(&exam(), &wrong_if(is_wide)).unwrap();
        assert_eq!((report.failures.len(), report.failures[0].case, report.passed), (1, first, first - 1));
    }
}

#[test]
fn a_run_that_keeps_going_has_every_failure_in_order() {
    let report = Judge { jobs: 4, keep_going: true, ..JUDGE }.judge(&exam(), &wrong_if(is_wide)).unwrap();
    assert_eq!(report.failures.iter().map(|failure| failure.case).collect::<Vec<_>>(), wide_cases());
    assert_eq!(report.passed, 300 - wide_cases().len());
}

#[test]
fn a_runner_that_halts_stops_the_pool() {
    let runs = AtomicUsize::new(0);
    let runner = |request: Request| match runs.fetch_add(1, Relaxed) {
        ..10 => printing(ROGUE.answer(&map_of(&request))),
        _ => Err(Halt::Interrupted(2)),
    };
    assert!(matches!(Judge { jobs: 3, ..JUDGE }.judge(&exam(), &runner), Err(Halt::Interrupted(2))));
    assert!(runs.into_inner() <= 13);
}

#[test]
fn a_failure_shrinks_to_the_least_that_shows_it() {
    let report = JUDGE.judge(&exam(), &wrong_if(is_wide)).unwrap();
    let Evidence::Answer { map, .. } = &report.failures[0].evidence else { panic!("{report:?}") };
    assert_eq!((map.size(), map.find(|sign| sign != b'.').count()), (Size::new(41, 1), 1));
}

#[test]
fn the_shrinker_keeps_to_its_budget_and_to_the_promises() {
    let asked = |budget: Budget| {
        let mut asked = 0;
        let mut fails = |map: &Grid<u8>| {
            asked += 1;
            assert_eq!(ROGUE.mend(map.clone()).as_ref(), Some(map));
            Ok(is_wide(map))
        };
        shrink::shrink(&ROGUE, exam().case(290).map, Some(LARGEST), budget, &mut fails).unwrap();
        asked
    };
    assert_eq!(asked(Budget { tries: 7, is_late: &|| false }), 7);
    assert_eq!(asked(Budget { tries: 7, is_late: &|| true }), 0);
}

#[test]
fn shrinking_ends_when_the_stopwatch_says_so() {
    let seconds = AtomicU64::new(0);
    let stopwatch = || Duration::from_secs(seconds.fetch_add(100, Relaxed));
    let report = Judge { stopwatch: &stopwatch, ..JUDGE }.judge(&exam(), &wrong_if(is_wide)).unwrap();
    assert_eq!(report.failures[0].shrunk_from, None);
}

/// Right, but for the runs with these numbers, from 1, which end as given.
fn failing_runs(is_failing: impl Fn(usize) -> bool + Sync, ending: Ending) -> impl Runner {
    let runs = AtomicUsize::new(1);
    move |request: Request| match is_failing(runs.fetch_add(1, Relaxed)) {
        true => Ok(Run { ending: ending.clone(), ..Run::default() }),
        false => printing(ROGUE.answer(&map_of(&request))),
    }
}

#[track_caller]
fn assert_passes_with_note(report: &Report, note: &str) {
    assert_eq!((report.verdict(), report.passed, report.notes.len()), (Verdict::Accepted, 300, 1), "{report:?}");
    assert!(report.notes[0].contains(note), "{report:?}");
}

#[test]
fn a_failure_beside_other_cases_that_passes_alone_ends_the_jobs() {
    for ending in [Ending::Done, Ending::Cpu] {
        let report = Judge { jobs: 4, ..JUDGE }.judge(&exam(), &failing_runs(|run| run == 20, ending)).unwrap();
        assert_passes_with_note(&report, "went on with one job");
    }
}

#[test]
fn the_clock_is_pardoned_a_few_times_and_no_more() {
    let clock = Ending::Clock { idle: true };
    for jobs in [1, 4] {
        let report = Judge { jobs, ..JUDGE }.judge(&exam(), &failing_runs(|run| run == 1, clock.clone())).unwrap();
        assert_passes_with_note(&report, "passed on a second try");
    }
    let report = JUDGE.judge(&exam(), &failing_runs(|run| run % 9 == 0, clock)).unwrap();
    assert!(report.verdict() == Verdict::TimeLimit && report.failures[0].message.contains("does not repeat"));
}

#[test]
fn a_program_that_is_wrong_at_random_fails_and_is_told_so() {
    for (jobs, period) in [(1, 2), (4, 2), (4, 7), (4, 200), (1, 299)] {
        let report =
            Judge { jobs, ..JUDGE }.judge(&exam(), &failing_runs(|run| run % period == 0, Ending::Done)).unwrap();
        assert!(report.failures[0].message.contains("does not repeat") && report.notes.is_empty(), "{report:?}");
    }
    let report = JUDGE.judge(&exam(), &wrong_if(is_wide)).unwrap();
    assert!(!report.failures[0].message.contains("repeat"));
}

/// An entry whose runs are warm where that is allowed, and which is wrong as `is_wrong` says for that and its map.
fn warm(is_wrong: impl Fn(bool, &Grid<u8>) -> bool + Sync) -> impl Runner {
    move |request: Request| {
        let was_warm = request.may_be_warm;
        wrong_if(|map| is_wrong(was_warm, map)).run(request).map(|run| Run { was_warm, ..run })
    }
}

#[test]
fn the_first_and_the_largest_cases_run_fresh() {
    let report = JUDGE.judge(&exam(), &warm(|_, _| false)).unwrap();
    assert_eq!((report.passed, report.warm), (300, 288));
    assert_eq!(Judge { fresh: true, ..JUDGE }.judge(&exam(), &warm(|_, _| false)).unwrap().warm, 0);
    let only_fresh_and_largest = warm(|is_warm, map| !is_warm && map.size() == LARGEST);
    assert_eq!(JUDGE.judge(&exam(), &only_fresh_and_largest).unwrap().verdict(), Verdict::WrongAnswer);
}

#[test]
fn a_failure_that_is_the_warm_runtimes_makes_the_run_fresh() {
    let report = JUDGE.judge(&exam(), &warm(|is_warm, map| is_warm && is_wide(map))).unwrap();
    assert_passes_with_note(&report, "a fresh process for each case");
    assert_eq!(report.warm, 0);
}

#[test]
fn a_shrunk_case_that_fails_only_warm_is_not_reported() {
    let entry = warm(|is_warm, map| is_wide(map) || is_warm && map.size().height == 1 && map.size().width > 30);
    let failure = &JUDGE.judge(&exam(), &entry).unwrap().failures[0];
    assert_eq!((failure.size(), failure.was_warm), (Some(Size::new(41, 1)), false));
}

#[test]
fn a_suspect_is_tried_first() {
    let last = *wide_cases().last().unwrap();
    let report = Judge { suspect: Some(last), ..JUDGE }.judge(&exam(), &wrong_if(is_wide)).unwrap();
    assert_eq!((report.failures[0].case, report.passed), (last, 0));
    assert_eq!(Judge { suspect: Some(last), ..JUDGE }.judge(&exam(), &wrong_if(|_| false)).unwrap().passed, 300);
}
