use std::collections::HashSet;

use gridwalk::ReadOptions;
use gridwalk::rogue::Dungeon;
use gridwalk::snake::{Maze, Snake};

use crate::harness::sh;

const STYLES: [&str; 5] = ["open", "noise", "cave", "maze", "rooms"];

/// The maps of eight seeds in each style, at a size.
fn maps(puzzle: &str, (width, height): (usize, usize)) -> impl Iterator<Item = Vec<String>> {
    STYLES.into_iter().map(move |style| {
        let generate = format!("gridwalk {puzzle} gen --size {width}x{height} --style {style}");
        let all = sh(&format!("for seed in 1 2 3 4 5 6 7 8; do {generate} --seed $seed; printf /; done")).ok();
        let maps: Vec<String> = all.split_terminator('/').map(String::from).collect();
        assert!(
            maps.len() == 8 && maps.iter().all(|map| map.lines().map(str::len).eq(vec![width; height])),
            "{generate}"
        );
        maps
    })
}

#[test]
fn a_seed_gives_the_map_in_the_catalogue() {
    let one =
        |puzzle, style| format!("echo {puzzle} {style}; gridwalk {puzzle} gen --size 27x9 --style {style} --seed 1\n");
    let script: String = ["rogue", "snake"].iter().flat_map(|puzzle| STYLES.map(|style| one(puzzle, style))).collect();
    insta::assert_snapshot!(sh(&script).ok());
}

#[test]
fn every_map_keeps_the_promises_and_is_worth_solving() {
    // A broken promise would be a note, and so a refusal.
    let strict = ReadOptions::new().strict(true);
    for size in [(2, 1), (1, 9), (5, 5), (60, 3), (40, 21)] {
        for map in maps("rogue", size).flatten() {
            assert!(Dungeon::read(map.as_bytes(), &strict).unwrap().solve().gold > 0, "{map}");
        }
    }
    for size in [(4, 3), (3, 9), (5, 5), (60, 4), (40, 21)] {
        for map in maps("snake", size).flatten() {
            assert!(Maze::read(map.as_bytes(), &strict).unwrap().solve(Snake::default()).length > 1, "{map}");
        }
    }
}

#[test]
fn different_seeds_give_different_maps_in_every_style() {
    for maps in maps("rogue", (20, 10)).chain(maps("snake", (20, 10))) {
        assert_eq!(maps.iter().collect::<HashSet<_>>().len(), maps.len(), "{maps:#?}");
    }
}

#[test]
fn densities_are_met() {
    let map = sh("gridwalk rogue gen --size 200x200 --style noise --walls 30% --monsters 0.1 --gold 20% --seed 1").ok();
    let share = |is: fn(char) -> bool| map.chars().filter(|&sign| is(sign)).count() as f64 / 40_000.0;
    assert!((share(|sign| sign == '#') - 0.3).abs() < 0.01);
    assert!((share(|sign| sign == '$') - 0.7 * 0.2).abs() < 0.01);
    assert!((share(|sign| !".#$@\n".contains(sign)) - 0.7 * 0.1).abs() < 0.01);
}

#[test]
fn a_chosen_seed_is_told_and_repeats_the_map() {
    let first = sh("gridwalk snake gen").exits(0);
    assert_eq!(sh(&format!("gridwalk snake gen --{}", first.err)).ok(), first.out);
}
