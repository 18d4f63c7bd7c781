//! Each cause, and programs that have none, with closures for runners.

use std::time::Duration;

use super::{Cause, Diagnosis};
use crate::grid::{Grid, Heading, Pos, Size};
use crate::judge::tests::{JUDGE, ROGUE, map_of, printing};
use crate::judge::{Answers, Ending, Judge, Report, Request, Run};
use crate::problem::Batch;
use crate::problem::misreading::Reading;
use crate::problem::suite::{LARGEST, Suite, probes};
use crate::rogue::cases::RogueCases;
use crate::rogue::{Moves, Rules};
use crate::snake::cases::SnakeCases;
use crate::snake::{Hand, Snake};

const SNAKE: SnakeCases = SnakeCases { outer_wall: true, snake: Snake::new(Hand::Left, Heading::East) };

fn judged(puzzle: &impl Batch, entry: impl Fn(&Grid<u8>) -> Run + Sync) -> Report {
    let exam = Answers(Suite::standard(puzzle, 500, 1, LARGEST).unwrap());
    Judge { diagnoses: true, ..JUDGE }.judge(&exam, &|request: Request| Ok(entry(&map_of(&request)))).unwrap()
}

fn diagnosis(puzzle: &impl Batch, entry: impl Fn(&Grid<u8>) -> String + Sync) -> Option<Diagnosis> {
    let report = judged(puzzle, |map| printing(entry(map)).unwrap());
    assert!(!report.failures.is_empty());
    report.diagnosis
}

fn misread(puzzle: &impl Batch, ids: &[&str]) -> impl Fn(&Grid<u8>) -> String + Sync {
    let catalogue = puzzle.catalogue();
    let reading = catalogue.reading(&ids.iter().map(|id| catalogue.number(id).unwrap()).collect::<Vec<_>>());
    move |map| reading.outputs(map).swap_remove(0)
}

fn ids(diagnosis: Option<Diagnosis>) -> Vec<String> {
    diagnosis.into_iter().flat_map(|known| known.misreadings).map(|misreading| misreading.id).collect()
}

fn gold(map: &Grid<u8>) -> usize {
    ROGUE.answer(map).trim_end().parse().unwrap()
}

#[track_caller]
fn assert_says(diagnosis: Option<Diagnosis>, cause: Cause, words: &str) {
    let diagnosis = diagnosis.expect(words);
    assert!(diagnosis.cause == cause && diagnosis.sentences.join(" ").contains(words), "{diagnosis:?}");
}

fn assert_each_is_named(puzzle: &impl Batch) {
    let catalogue = puzzle.catalogue();
    let listed = catalogue.shown_by(&probes(puzzle, LARGEST)).into_iter().map(|number| &catalogue.entries[number].id);
    let named = listed.map(|id| (id, ids(diagnosis(puzzle, misread(puzzle, &[id])))));
    assert_eq!(named.filter(|(id, named)| *named != [&id[..]]).collect::<Vec<_>>(), []);
}

#[test]
fn each_of_the_rogues_misreadings_is_caught_and_told_from_all_others() {
    assert_each_is_named(&ROGUE);
}

#[test]
fn each_of_the_snakes_misreadings_is_caught_and_told_from_all_others() {
    assert_each_is_named(&SNAKE);
}

#[test]
fn two_misreadings_are_named_together_and_three_not_at_all() {
    let two = ["no-squeeze", "same-letter"];
    assert_eq!(ids(diagnosis(&ROGUE, misread(&ROGUE, &two))), two);
    assert_eq!(ids(diagnosis(&SNAKE, misread(&SNAKE, &["other-hand", "arrows-in"]))), ["other-hand", "arrows-in"]);
    assert!(diagnosis(&ROGUE, misread(&ROGUE, &["no-squeeze", "same-letter", "star-as-floor"])).is_none());
}

#[test]
fn under_a_variant_the_standard_rules_are_a_misreading() {
    for rules in [Rules::new().moves(Moves::Four), Rules::new().sight(4).walls_hide(true)] {
        let variant = RogueCases { floor: b'.', rules };
        assert_eq!(ids(diagnosis(&variant, |map| ROGUE.answer(map))), ["standard-rules"]);
        assert_eq!(ids(diagnosis(&variant, misread(&variant, &["sees-further"]))), ["sees-further"]);
    }
    let variant = SnakeCases { snake: Snake::new(Hand::Right, Heading::East), ..SNAKE };
    assert_eq!(ids(diagnosis(&variant, |map| SNAKE.answer(map))), ["standard-rules"]);
}

#[test]
fn a_program_that_is_only_like_a_misreading_or_wrong_without_pattern_gets_no_diagnosis() {
    let digest = |map: &Grid<u8>| map.cells().iter().fold(7, |sum, &sign| (sum * 31 + usize::from(sign)) % 1009);
    let four = misread(&ROGUE, &["four-moves"]);
    assert!(diagnosis(&ROGUE, |map| if map.size().cells() > 300 { ROGUE.answer(map) } else { four(map) }).is_none());
    for period in [2, 3, 7, 20, 100] {
        let excess = |map: &Grid<u8>| usize::from(digest(map) % period == 0);
        let found = diagnosis(&ROGUE, |map| (gold(map) + excess(map)).to_string());
        assert!(found.is_none(), "{found:?}");
    }
}

#[test]
fn text_around_a_right_answer_is_named() {
    assert_says(diagnosis(&ROGUE, |map| format!("Gold: {}", gold(map))), Cause::Label, "`Gold: ` before it");
    assert_says(diagnosis(&ROGUE, |map| format!("{} of 9", gold(map))), Cause::Label, "` of 9` after it");
    assert_says(diagnosis(&ROGUE, |map| format!("{}\n{}", map.size(), gold(map))), Cause::Label, "before it");
    assert_says(diagnosis(&SNAKE, |map| format!("Maze? {}done", SNAKE.answer(map))), Cause::Label, "`Maze? ` before");
    let four = misread(&ROGUE, &["four-moves"]);
    assert_says(
        diagnosis(&ROGUE, |map| format!("Gold: {}", four(map))),
        Cause::Misreading,
        "Besides, it prints `Gold: `",
    );
}

#[test]
fn a_constant_and_an_offset_are_named() {
    assert_says(diagnosis(&ROGUE, |_| "1".into()), Cause::Constant, "prints `1` on all");
    assert_says(diagnosis(&SNAKE, |_| String::new()), Cause::Constant, "prints nothing");
    assert_says(diagnosis(&ROGUE, |map| (gold(map) + 1).to_string()), Cause::Offset(1), "1 too high");
    assert_says(diagnosis(&ROGUE, |map| (gold(map) as i64 - 2).to_string()), Cause::Offset(-2), "2 too low");
}

/// A program that sees only the top left of a map, and crashes if the start is not there.
fn seeing(most: impl Fn(Size) -> Size + Sync) -> Option<Diagnosis> {
    let entry = |map: &Grid<u8>| match map.crop(Pos::default(), map.size().capped(most(map.size()))) {
        part if part.cells().contains(&b'@') => printing(ROGUE.answer(&part)).unwrap(),
        _ => Run { ending: Ending::Failed(1), ..Run::default() },
    };
    judged(&ROGUE, entry).diagnosis
}

#[test]
fn swapped_sides_and_edges_are_named() {
    assert_says(seeing(|size| Size::new(size.height, size.width)), Cause::Swapped, "not square");
    assert_says(seeing(|size| Size::new(size.height, size.height)), Cause::Swapped, "wider than they are tall");
    let at_bottom = |map: &Grid<u8>| map.rows().last().unwrap().iter().any(|sign| b"$@".contains(sign));
    assert_says(
        diagnosis(&ROGUE, |map| if at_bottom(map) { "x".into() } else { ROGUE.answer(map) }),
        Cause::Edges,
        "edges",
    );
}

#[test]
fn the_size_or_count_at_which_a_program_runs_out_is_named() {
    assert_says(seeing(|_| Size::new(64, 999)), Cause::Size, "from 65 columns on");
    assert_says(seeing(|_| Size::new(999, 20)), Cause::Size, "from 21 rows on");
    assert_says(seeing(|_| Size::new(100, 100)), Cause::Size, "from 101 rows or columns on");
    assert_says(diagnosis(&ROGUE, |map| (gold(map) % 256).to_string()), Cause::Size, "from 256 pieces to take on");
    let reads_a_block = |map: &Grid<u8>| SNAKE.answer(map).chars().take(4096).collect();
    assert_says(diagnosis(&SNAKE, reads_a_block), Cause::Size, "characters of input");
}

/// A right program that takes so many microseconds, by its map.
fn taking(time: impl Fn(&Grid<u8>) -> f64 + Sync) -> Option<Diagnosis> {
    let entry = |map: &Grid<u8>| match Duration::from_secs_f64((0.02 + time(map) / 1e6).min(2.0)) {
        cpu if cpu < JUDGE.limits.cpu => Run { cpu, ..printing(ROGUE.answer(map)).unwrap() },
        cpu => Run { cpu, ending: Ending::Cpu, ..Run::default() },
    };
    judged(&ROGUE, entry).diagnosis
}

#[test]
fn time_that_grows_faster_than_the_map_is_measured() {
    let cells = |map: &Grid<u8>| map.size().cells() as f64;
    assert_says(taking(|map| 0.05 * cells(map).powi(2)), Cause::Growth, "about the square of the cells");
    assert_says(taking(|map| 1e-4 * cells(map).powi(3)), Cause::Growth, "about the cube of the cells");
    assert!(taking(|map| 200.0 * cells(map)).is_none());
    let loops_on_some =
        |map: &Grid<u8>| if map.size() == Size::new(18, 4) { f64::MAX } else { 0.05 * cells(map).powi(2) };
    assert!(taking(loops_on_some).is_none());
}

#[test]
fn a_wrong_number_gets_a_route_or_a_guard_with_or_without_a_diagnosis() {
    let witness =
        |entry: &(dyn Fn(&Grid<u8>) -> String + Sync)| judged(&ROGUE, |map| printing(entry(map)).unwrap()).witness;
    assert_eq!(witness(&misread(&ROGUE, &["same-letter"])), ["The route NW NW S safely takes the piece at 3,1."]);
    assert_eq!(witness(&misread(&ROGUE, &["all-gold"])), ["The piece at 1,4 is guarded by `g` at 1,3."]);
    assert_eq!(witness(&|map| (2 * gold(map)).to_string()), ["The dungeon has 1 piece in all."]);
}
