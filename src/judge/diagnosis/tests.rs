//! Each cause, and programs that have none, with closures for runners.

use std::sync::LazyLock;
use std::time::Duration;

use crate::grid::{Grid, Heading, Pos, Size};
use crate::judge::tests::{LIMITS, ROGUE, printing, reading, right};
use crate::judge::{Ending, Input, Judge, Report, Request, Run, TestSet};
use crate::problem::Problem;
use crate::problem::suite::{LARGEST, Suite};
use crate::report::Summary;
use crate::rogue::problem::Floor;
use crate::rogue::{self, Moves, Rules};
use crate::snake::problem::OuterWall;
use crate::snake::{self, Hand, Snake};

static SNAKE: LazyLock<Problem> = LazyLock::new(|| snake::problem::problem(Snake::default(), OuterWall::Drawn));

fn filled(maze: &Grid<u8>) -> String {
    SNAKE.answer(maze).unwrap()
}

fn judged(problem: &Problem, entry: impl Fn(&Grid<u8>) -> Run + Sync) -> Report {
    let suite = Suite::standard(problem, 500, 1, LARGEST).unwrap().unwrap();
    Judge::new(LIMITS).judge(TestSet::Maps(&suite), &reading(entry)).unwrap()
}

fn failing(problem: &Problem, entry: impl Fn(&Grid<u8>) -> String + Sync) -> Report {
    let report = judged(problem, |map| printing(entry(map)));
    assert!(!report.failures.is_empty());
    report
}

fn misread(problem: &Problem, ids: &[&str]) -> impl Fn(&Grid<u8>) -> String + Sync {
    let number = |id: &&str| problem.misreadings().iter().position(|misreading| misreading.id == *id).unwrap();
    let numbers: Vec<usize> = ids.iter().map(number).collect();
    move |map| problem.outputs_with(&numbers, map).unwrap().swap_remove(0)
}

fn ids(report: Report) -> Vec<String> {
    report.diagnosis.iter().flat_map(|known| known.misreadings()).map(|misreading| misreading.id.clone()).collect()
}

fn gold(map: &Grid<u8>) -> usize {
    right(map).trim_end().parse().unwrap()
}

#[track_caller]
fn assert_says(report: Report, words: &str) {
    let said = Summary { report, ..Summary::default() }.diagnosis().join(" ");
    assert!(said.contains(words), "{said}");
}

fn assert_each_is_named(problem: &Problem) {
    let shown = problem.misreadings_shown_by(&problem.probes(LARGEST).unwrap()).unwrap();
    let listed = shown.into_iter().map(|number| &problem.misreadings()[number].id);
    let named = listed.map(|id| (id, ids(failing(problem, misread(problem, &[id])))));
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
    assert_eq!(ids(failing(&ROGUE, misread(&ROGUE, &two))), two);
    assert_eq!(ids(failing(&SNAKE, misread(&SNAKE, &["other-hand", "arrows-in"]))), ["other-hand", "arrows-in"]);
    assert!(failing(&ROGUE, misread(&ROGUE, &["no-squeeze", "same-letter", "star-as-floor"])).diagnosis.is_none());
}

#[test]
fn under_a_variant_the_standard_rules_are_a_misreading() {
    for rules in [Rules::new().moves(Moves::Four), Rules::new().sight(4).walls_hide(true)] {
        let variant = rogue::problem::problem(rules, Floor::Dot);
        assert_eq!(ids(failing(&variant, right)), ["standard-rules"]);
        assert_eq!(ids(failing(&variant, misread(&variant, &["sees-further"]))), ["sees-further"]);
    }
    let variant = snake::problem::problem(Snake::new(Hand::Right, Heading::East), OuterWall::Drawn);
    assert_eq!(ids(failing(&variant, filled)), ["standard-rules"]);
}

#[test]
fn a_program_that_is_only_like_a_misreading_or_wrong_without_pattern_gets_no_diagnosis() {
    let digest = |map: &Grid<u8>| map.cells().iter().fold(7, |sum, &sign| (sum * 31 + usize::from(sign)) % 1009);
    let four = misread(&ROGUE, &["four-moves"]);
    assert!(failing(&ROGUE, |map| if map.size().cells() > 300 { right(map) } else { four(map) }).diagnosis.is_none());
    for period in [2, 3, 7, 20, 100] {
        let excess = |map: &Grid<u8>| usize::from(digest(map) % period == 0);
        let found = failing(&ROGUE, |map| (gold(map) + excess(map)).to_string());
        assert!(found.diagnosis.is_none(), "{found:?}");
    }
}

#[test]
fn two_misreadings_that_undo_each_other_are_not_named_for_right_answers() {
    let found = failing(&ROGUE, |map| right(map) + if map.cells().contains(&b'$') { "" } else { "9" });
    assert_eq!(ids(found), [""; 0]);
}

#[test]
fn text_around_a_right_answer_is_named() {
    assert_says(failing(&ROGUE, |map| format!("Gold: {}", gold(map))), "`Gold: ` before it");
    assert_says(failing(&ROGUE, |map| format!("{} of 9", gold(map))), "` of 9` after it");
    assert_says(failing(&ROGUE, |map| format!("{}\n{}", map.size(), gold(map))), "before it");
    assert_says(failing(&SNAKE, |map| format!("Maze? {}done", filled(map))), "`Maze? ` before");
    let four = misread(&ROGUE, &["four-moves"]);
    assert_says(failing(&ROGUE, |map| format!("Gold: {}", four(map))), "Besides, it prints `Gold: `");
}

#[test]
fn a_program_keeps_its_diagnosis_whatever_it_prints() {
    assert_says(failing(&ROGUE, |_| "its answer does not repeat".into()), "prints `its answer does not repeat` on all");
}

#[test]
fn a_program_that_expects_a_line_of_sizes_is_told_the_flag() {
    let entry = |request: Request| {
        let Input::Text(text) = request.input else { return Ok(Run::default()) };
        Ok(match text.split_once('\n') {
            Some((sizes, map)) if sizes.contains(' ') => printing(right(&Grid::from_art(map))),
            _ => Run { ending: Ending::Failed(1), ..Run::default() },
        })
    };
    let suite = Suite::standard(&ROGUE, 50, 1, LARGEST).unwrap().unwrap();
    assert_says(Judge::new(LIMITS).judge(TestSet::Maps(&suite), &entry).unwrap(), "`--feed size-first`");
}

#[test]
fn a_constant_and_an_offset_are_named() {
    assert_says(failing(&ROGUE, |_| "1".into()), "prints `1` on all");
    assert_says(failing(&SNAKE, |_| String::new()), "prints nothing");
    assert_says(failing(&ROGUE, |map| (gold(map) + 1).to_string()), "1 too high");
    assert_says(failing(&ROGUE, |map| (gold(map) as i64 - 2).to_string()), "2 too low");
}

/// A program that sees only the top left of a map, and crashes if the start is not there.
fn seeing(most: impl Fn(Size) -> Size + Sync) -> Report {
    let entry = |map: &Grid<u8>| match map.crop(Pos::default(), map.size().capped(most(map.size()))) {
        part if part.cells().contains(&b'@') => printing(right(&part)),
        _ => Run { ending: Ending::Failed(1), ..Run::default() },
    };
    judged(&ROGUE, entry)
}

#[test]
fn swapped_sides_and_edges_are_named() {
    assert_says(seeing(|size| Size::new(size.height, size.width)), "not square");
    assert_says(seeing(|size| Size::new(size.height, size.height)), "wider than they are tall");
    let at_bottom = |map: &Grid<u8>| map.rows().last().unwrap().iter().any(|sign| b"$@".contains(sign));
    assert_says(failing(&ROGUE, |map| if at_bottom(map) { "x".into() } else { right(map) }), "open at an edge");
}

#[test]
fn the_size_or_count_at_which_a_program_runs_out_is_named() {
    assert_says(seeing(|_| Size::new(64, 999)), "from 65 columns on");
    assert_says(seeing(|_| Size::new(999, 20)), "from 21 rows on");
    assert_says(seeing(|_| Size::new(100, 100)), "from 101 rows or columns on");
    assert_says(failing(&ROGUE, |map| (gold(map) % 256).to_string()), "from 256 pieces to take on");
    let reads_a_block = |map: &Grid<u8>| filled(map).chars().take(4096).collect();
    assert_says(failing(&SNAKE, reads_a_block), "characters of input");
}

/// A right program that takes so many microseconds, by its map.
fn taking(time: impl Fn(&Grid<u8>) -> f64 + Sync) -> Report {
    let entry = |map: &Grid<u8>| match Duration::from_secs_f64((0.02 + time(map) / 1e6).min(2.0)) {
        cpu if cpu < LIMITS.cpu => Run { cpu, ..printing(right(map)) },
        cpu => Run { cpu, ending: Ending::Cpu, ..Run::default() },
    };
    judged(&ROGUE, entry)
}

#[test]
fn time_that_grows_faster_than_the_map_is_measured() {
    let cells = |map: &Grid<u8>| map.size().cells() as f64;
    assert_says(taking(|map| 0.05 * cells(map).powi(2)), "about the square of the cells");
    assert_says(taking(|map| 1e-4 * cells(map).powi(3)), "about the cube of the cells");
    assert!(taking(|map| 200.0 * cells(map)).diagnosis.is_none());
    let loops_on_some =
        |map: &Grid<u8>| if map.size() == Size::new(18, 4) { f64::MAX } else { 0.05 * cells(map).powi(2) };
    assert!(taking(loops_on_some).diagnosis.is_none());
}

#[test]
fn a_wrong_number_gets_a_route_or_a_guard_with_or_without_a_diagnosis() {
    let witness = |entry: &(dyn Fn(&Grid<u8>) -> String + Sync)| judged(&ROGUE, |map| printing(entry(map))).witness;
    assert_eq!(witness(&misread(&ROGUE, &["same-letter"])), ["The route NW NW S safely takes the piece at 3,1."]);
    assert_eq!(witness(&misread(&ROGUE, &["all-gold"])), ["The piece at 1,4 is guarded by `g` at 1,3."]);
    assert_eq!(witness(&|map| (2 * gold(map)).to_string()), ["The dungeon has 1 piece in all."]);
}
