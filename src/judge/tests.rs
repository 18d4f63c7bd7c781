//! The pool and the shrinker, with closures for runners.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::*;
use crate::grid::Grid;
use crate::puzzle::Batch;
use crate::puzzle::suite::{LARGEST, Suite};
use crate::rogue::cases::RogueCases;

const ROGUE: RogueCases = RogueCases { floor: b'.' };
const JUDGE: Judge = Judge {
    limits: Limits { cpu: Duration::from_secs(2), memory: 1 << 30, output: 1 << 20 },
    allow_error_exit: false,
    jobs: 1,
    keep_going: false,
    only: None,
    progress: &|_| {},
    stopwatch: &|| Duration::ZERO,
};

fn exam() -> Answers<'static, RogueCases> {
    Answers(Suite::standard(&ROGUE, 300, 1, LARGEST).unwrap())
}

fn map_of(request: &Request) -> Grid<u8> {
    let Input::Text(text) = request.input else { panic!("a dungeon is no dialogue") };
    Grid::from_art(text)
}

fn printing(output: impl Into<String>) -> Result<Run, Halt> {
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
