//! The pool, the shrinker and the confirming of failures, with closures for entries.

use std::collections::HashSet;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::budget::Budget;
use super::shrink::{Outcome, shrink};
use super::*;
use crate::grid::{Grid, Size};
use crate::halt::Halt;
use crate::problem::Problem;
use crate::problem::suite::{LARGEST, Suite};
use crate::random::Random;
use crate::rogue::Rules;
use crate::rogue::problem::{Floor, problem};

#[cfg(feature = "cli")]
mod against;
#[cfg(feature = "cli")]
mod jury;
mod own_problem;

pub(crate) static ROGUE: LazyLock<Problem> = LazyLock::new(|| problem(Rules::new(), Floor::Dot));
static SUITE: LazyLock<Suite> = LazyLock::new(|| Suite::standard(&ROGUE, 300, 1, LARGEST).unwrap().unwrap());
pub(crate) const LIMITS: Limits = Limits { cpu: Duration::from_secs(2), memory: 1 << 30, output: 1 << 20 };
const JUDGE: Judge = Judge { diagnoses: false, ..Judge::new(LIMITS) };

fn tests() -> TestSet<'static> {
    TestSet::Maps(&SUITE)
}

pub(crate) fn right(map: &Grid<u8>) -> String {
    ROGUE.answer(map).unwrap()
}

/// An entry that goes by its map. It crashes if it is fed anything but rows of one length.
pub(crate) fn reading(program: impl Fn(&Grid<u8>) -> Run + Sync) -> impl Entry {
    let is_map = |text: &str| {
        let is_row = |row: &str| Some(row.len()) == text.lines().next().map(str::len);
        text.lines().all(is_row) && !text.starts_with(|first: char| first == '[' || first.is_ascii_digit())
    };
    move |request: Request| match request.input {
        Input::Text(text) if is_map(text) => Ok(program(&Grid::from_art(text))),
        _ => Ok(Run { ending: Ending::Failed(1), ..Run::default() }),
    }
}

fn map_of(request: &Request) -> Grid<u8> {
    let Input::Text(text) = request.input else { panic!("a dungeon is no dialogue") };
    Grid::from_art(text)
}

pub(crate) fn printing(output: impl Into<String>) -> Run {
    Run { output: output.into().into_bytes(), ..Run::default() }
}

/// An entry that is right except on some maps.
fn wrong_if(is_wrong: impl Fn(&Grid<u8>) -> bool + Sync) -> impl Entry {
    reading(move |map| printing(if is_wrong(map) { "-1".into() } else { right(map) }))
}

fn is_wide(map: &Grid<u8>) -> bool {
    map.size().width > 40
}

fn wide_cases() -> Vec<usize> {
    (1..=SUITE.cases()).filter(|number| is_wide(&SUITE.case(number - 1).unwrap().map)).collect()
}

#[test]
fn the_pool_reports_the_earliest_failure_whatever_the_jobs() {
    let first = wide_cases()[0];
    for jobs in [1, 2, 9] {
        let report = Judge { jobs, ..JUDGE }.judge(tests(), &wrong_if(is_wide)).unwrap();
        assert_eq!((report.failures.len(), report.failures[0].case, report.passed), (1, first, first - 1));
    }
}

#[test]
fn a_run_that_keeps_going_has_every_failure_in_order() {
    let report = Judge { jobs: 4, keep_going: true, ..JUDGE }.judge(tests(), &wrong_if(is_wide)).unwrap();
    assert_eq!(report.failures.iter().map(|failure| failure.case).collect::<Vec<_>>(), wide_cases());
    assert_eq!(report.passed, 300 - wide_cases().len());
}

#[test]
fn a_runner_that_halts_stops_the_pool() {
    let runs = AtomicUsize::new(0);
    let runner = |request: Request| match runs.fetch_add(1, Relaxed) {
        ..10 => Ok(printing(right(&map_of(&request)))),
        _ => Err(Halt::Interrupted(2)),
    };
    assert!(matches!(Judge { jobs: 3, ..JUDGE }.judge(tests(), &runner), Err(Halt::Interrupted(2))));
    assert!(runs.into_inner() <= 13);
}

#[test]
fn a_failure_shrinks_to_the_least_that_shows_it() {
    let report = JUDGE.judge(tests(), &wrong_if(is_wide)).unwrap();
    let map = report.failures[0].map().unwrap();
    assert_eq!((map.size(), map.find(|sign| sign != b'.').count()), (Size::new(41, 1), 1));
}

#[test]
fn a_large_map_loses_what_plays_no_part_within_a_few_runs() {
    let large = ROGUE.random_map(Size::new(120, 120), &mut Random::new(1, 0)).unwrap().unwrap();
    let mut smallest = large.clone();
    let mut test = |map: &Grid<u8>| {
        let fails = map.size().height > 100 && map.size().width > 4;
        if fails {
            smallest = map.clone();
        }
        Ok(Outcome { fails, cost: 1 })
    };
    shrink(&ROGUE, large, None, None, Budget::new(200), &mut test).unwrap();
    assert_eq!((smallest.size().width, smallest.find(|sign| sign != b'.').count()), (5, 1));
}

#[test]
fn the_shrinker_keeps_to_its_budget_and_to_the_promises() {
    let asked = |cost: usize| {
        let mut asked = 0;
        let mut test = |map: &Grid<u8>| {
            asked += 1;
            assert_eq!(ROGUE.validated(map.clone())?.as_ref(), Some(map));
            Ok(Outcome { fails: is_wide(map), cost })
        };
        shrink(&ROGUE, SUITE.case(289).unwrap().map, None, Some(LARGEST), Budget::new(12), &mut test).unwrap();
        asked
    };
    assert_eq!([1, 4, 100].map(asked), [12, 3, 1]);
}

#[test]
fn how_far_a_failure_is_shrunk_and_diagnosed_does_not_depend_on_the_time_that_runs_take() {
    let judged = |cpu: Duration| {
        let entry = reading(|map| Run { cpu, ..printing(if is_wide(map) { "-1".into() } else { right(map) }) });
        let report = Judge::new(LIMITS).judge(tests(), &entry).unwrap();
        assert!(matches!(report.diagnosis, Some(Diagnosis::Threshold { least_wrong: 41, .. })));
        format!("{:?} {:?}", report.failures[0].evidence, report.diagnosis)
    };
    assert_eq!(judged(Duration::from_millis(1)), judged(Duration::from_millis(1900)));
}

/// The failure of a program that ends so on a wide map, and how often it did under the real limits and under less.
fn time_outs(ending: Ending) -> (Trial, [usize; 2]) {
    let counts = [0, 0].map(AtomicUsize::new);
    let entry = |request: Request| match map_of(&request) {
        map if is_wide(&map) => {
            counts[usize::from(request.limits.cpu < LIMITS.cpu)].fetch_add(1, Relaxed);
            Ok(Run { ending: ending.clone(), ..Run::default() })
        }
        map => Ok(printing(right(&map))),
    };
    let failure = JUDGE.judge(tests(), &entry).unwrap().failures.remove(0);
    (failure, counts.map(AtomicUsize::into_inner))
}

#[test]
fn an_endless_loop_is_shrunk_and_takes_the_whole_limit_only_twice() {
    let (failure, [whole, hurried]) = time_outs(Ending::Cpu);
    assert!(failure.shrunk_from.is_some() && whole == 2 && hurried <= 5, "{whole} and {hurried} of {failure:?}");
}

#[test]
fn a_program_that_waits_is_confirmed_and_not_shrunk() {
    let (failure, counts) = time_outs(Ending::Clock { idle: true });
    assert_eq!((failure.shrunk_from, counts), (None, [2, 0]));
}

#[test]
fn a_cancelled_run_ends_at_once() {
    let runs = AtomicUsize::new(0);
    let entry = wrong_if(|_| runs.fetch_add(1, Relaxed) > 1000);
    let judged = Judge { is_cancelled: &|| runs.load(Relaxed) == 5, ..JUDGE }.judge(tests(), &entry);
    assert!(matches!(judged, Err(Halt::Cancelled)) && runs.load(Relaxed) == 5);
}

/// Right, but for the runs with these numbers, from 1, which end as given.
fn failing_runs(is_failing: impl Fn(usize) -> bool + Sync, ending: Ending) -> impl Entry {
    let runs = AtomicUsize::new(1);
    move |request: Request| match is_failing(runs.fetch_add(1, Relaxed)) {
        true => Ok(Run { ending: ending.clone(), ..Run::default() }),
        false => Ok(printing(right(&map_of(&request)))),
    }
}

#[track_caller]
fn sole_note_of_passing(report: &Report) -> &Note {
    assert_eq!((report.verdict(), report.passed, report.notes.len()), (Verdict::Accepted, 300, 1), "{report:?}");
    &report.notes[0]
}

#[test]
fn a_failure_beside_other_cases_that_passes_alone_ends_the_jobs() {
    for ending in [Ending::Done, Ending::Cpu] {
        let report = Judge { jobs: 4, ..JUDGE }.judge(tests(), &failing_runs(|run| run == 20, ending)).unwrap();
        assert!(matches!(sole_note_of_passing(&report), Note::Disturbed { .. }));
    }
}

#[test]
fn the_clock_is_pardoned_a_few_times_and_no_more() {
    let clock = Ending::Clock { idle: true };
    for jobs in [1, 4] {
        let report = Judge { jobs, ..JUDGE }.judge(tests(), &failing_runs(|run| run == 1, clock.clone())).unwrap();
        assert!(matches!(sole_note_of_passing(&report), Note::SecondTry { .. }));
    }
    let report = JUDGE.judge(tests(), &failing_runs(|run| run % 9 == 0, clock)).unwrap();
    assert!(report.verdict() == Verdict::TimeLimit && report.failures[0].chance.is_some());
}

#[test]
fn a_program_that_is_wrong_at_random_fails_and_is_told_so() {
    for (jobs, period) in [(1, 2), (4, 2), (4, 7), (4, 200), (1, 299)] {
        let report =
            Judge { jobs, ..JUDGE }.judge(tests(), &failing_runs(|run| run % period == 0, Ending::Done)).unwrap();
        assert!(report.failures[0].chance.is_some() && report.notes.is_empty(), "{report:?}");
    }
    let report = JUDGE.judge(tests(), &wrong_if(is_wide)).unwrap();
    assert!(report.failures[0].chance.is_none());
}

/// An entry whose runs are warm where that is allowed, and which is wrong as `is_wrong` says for that and its map.
fn warm(is_wrong: impl Fn(bool, &Grid<u8>) -> bool + Sync) -> impl Entry {
    move |request: Request| {
        let was_warm = request.may_be_warm;
        wrong_if(|map| is_wrong(was_warm, map)).run(request).map(|run| Run { was_warm, ..run })
    }
}

#[test]
fn the_first_cases_the_first_of_each_kind_and_the_largest_run_fresh() {
    let report = JUDGE.judge(tests(), &warm(|_, _| false)).unwrap();
    assert_eq!((report.passed, report.warm), (300, 250));
    let fresh_names = std::sync::Mutex::new(HashSet::new());
    let cases: Vec<_> = (0..SUITE.cases()).map(|index| SUITE.case(index).unwrap()).collect();
    let noting = warm(|is_warm, map| {
        let names = cases.iter().filter(|case| !is_warm && case.map == *map).map(|case| &case.name);
        fresh_names.lock().unwrap().extend(names);
        false
    });
    JUDGE.judge(tests(), &noting).unwrap();
    assert!(cases.iter().all(|case| fresh_names.lock().unwrap().contains(&case.name)));
    assert_eq!(Judge { fresh: true, ..JUDGE }.judge(tests(), &warm(|_, _| false)).unwrap().warm, 0);
    let only_fresh_and_largest = warm(|is_warm, map| !is_warm && map.size() == LARGEST);
    assert_eq!(JUDGE.judge(tests(), &only_fresh_and_largest).unwrap().verdict(), Verdict::WrongAnswer);
}

#[test]
fn a_failure_that_is_the_warm_runtimes_makes_the_run_fresh() {
    let report = JUDGE.judge(tests(), &warm(|is_warm, map| is_warm && is_wide(map))).unwrap();
    assert!(matches!(sole_note_of_passing(&report), Note::FailedWarm(_)));
    assert_eq!(report.warm, 0);
}

#[test]
fn a_shrunk_case_that_fails_only_warm_is_not_reported() {
    let entry = warm(|is_warm, map| is_wide(map) || is_warm && map.size().height == 1 && map.size().width > 30);
    let failure = &JUDGE.judge(tests(), &entry).unwrap().failures[0];
    assert_eq!((failure.size(), failure.was_warm), (Some(Size::new(41, 1)), false));
}

#[test]
fn a_warm_run_that_breaks_a_limit_or_needs_a_process_is_run_again_fresh_and_is_the_last() {
    for (ending, notes) in [(Ending::Cpu, 0), (Ending::NeedsFresh("it forks".into()), 1)] {
        let warm_runs = AtomicUsize::new(0);
        let entry = |request: Request| match request.may_be_warm {
            true => {
                warm_runs.fetch_add(1, Relaxed);
                Ok(Run { ending: ending.clone(), was_warm: true, ..Run::default() })
            }
            false => Ok(printing(right(&map_of(&request)))),
        };
        let report = JUDGE.judge(tests(), &entry).unwrap();
        assert_eq!((report.passed, report.notes.len(), warm_runs.into_inner()), (300, notes, 1));
    }
}

#[test]
fn a_game_that_is_played_again_fresh_starts_from_its_beginning() {
    use crate::problem::interactive::Interactive;
    let game = crate::robot::game::Game::new(crate::robot::Board::default(), 10, false).unwrap();
    let entry = |request: Request| {
        let Input::Talk(referee) = request.input else { panic!("a game is no text") };
        let lines = game.own_game(referee.secret()).lines;
        let (said, ending) = if request.may_be_warm { (&lines[..4], Ending::Cpu) } else { (&lines[..], Ending::Done) };
        assert!(referee.hear((said.join("\n") + "\n").as_bytes(), &mut Replies::default()).is_continue());
        Ok(Run { ending, was_warm: request.may_be_warm, ..Run::default() })
    };
    let report = JUDGE.judge(TestSet::Games(&Games::standard(&game)), &entry).unwrap();
    assert_eq!((report.passed, report.notes.len()), (90, 0));
}

#[test]
fn a_crash_that_the_end_of_the_game_brings_on_is_not_shown() {
    use crate::problem::interactive::Interactive;
    let game = crate::robot::game::Game::new(crate::robot::Board::default(), 10, false).unwrap();
    let entry = |request: Request| {
        let Input::Talk(referee) = request.input else { panic!("a game is no text") };
        let (lines, mut replies) = (game.own_game(referee.secret()).lines, Replies::default());
        referee.overhear(b"thinking\n");
        assert!(referee.hear((lines.join("\n") + "\n").as_bytes(), &mut replies).is_continue());
        referee.overhear(b"Traceback");
        assert!(referee.hear(b"move north\n", &mut replies).is_break());
        Ok(Run { ending: Ending::Stopped, stderr: "thinking\nTraceback".into(), ..Run::default() })
    };
    let report = JUDGE.judge(TestSet::Games(&Games::standard(&game)), &entry).unwrap();
    assert_eq!((report.verdict(), report.failures[0].stderr.trim()), (Verdict::WrongAnswer, "thinking"));
    assert!(!format!("{:?}", report.failures[0]).contains("Traceback"));
}

#[test]
fn a_suspect_is_tried_first() {
    let last = *wide_cases().last().unwrap();
    let report = Judge { suspect: Some(last), ..JUDGE }.judge(tests(), &wrong_if(is_wide)).unwrap();
    assert_eq!((report.failures[0].case, report.passed), (last, 0));
    assert_eq!(Judge { suspect: Some(last), ..JUDGE }.judge(tests(), &wrong_if(|_| false)).unwrap().passed, 300);
}
