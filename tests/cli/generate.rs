use std::collections::HashSet;

use gridwalk::ReadOptions;
use gridwalk::rogue::Dungeon;
use gridwalk::snake::{Maze, Snake};

use crate::harness::{cells, feed, run};

const STYLES: [&str; 5] = ["open", "noise", "cave", "maze", "rooms"];

/// The maps of eight seeds in each style, at a size.
fn maps(puzzle: &str, (width, height): (usize, usize)) -> impl Iterator<Item = Vec<String>> {
    STYLES.into_iter().map(move |style| {
        let generate = format!("gridwalk {puzzle} gen --size {width}x{height} --style {style}");
        let maps: Vec<String> = (1..=8).map(|seed| run(&format!("{generate} --seed {seed}")).ok()).collect();
        assert!(maps.iter().all(|map| map.lines().map(str::len).eq(vec![width; height])), "{generate}");
        maps
    })
}

#[test]
fn a_seed_gives_the_map_in_the_catalogue() {
    let one = |puzzle, style| {
        let map = run(&format!("gridwalk {puzzle} gen --size 27x9 --style {style} --seed 1")).ok();
        format!("{puzzle} {style}\n{map}")
    };
    let catalogue: String =
        ["rogue", "snake"].iter().flat_map(|puzzle| STYLES.map(|style| one(puzzle, style))).collect();
    insta::assert_snapshot!(catalogue);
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
    let map =
        run("gridwalk rogue gen --size 200x200 --style noise --walls 30% --monsters 0.1 --gold 20% --seed 1").ok();
    let share = |is: fn(char) -> bool| map.chars().filter(|&sign| is(sign)).count() as f64 / 40_000.0;
    assert!((share(|sign| sign == '#') - 0.3).abs() < 0.01);
    assert!((share(|sign| sign == '$') - 0.7 * 0.2).abs() < 0.01);
    assert!((share(|sign| !".#$@\n".contains(sign)) - 0.7 * 0.1).abs() < 0.01);
}

#[test]
fn a_chosen_seed_is_told_and_repeats_the_map() {
    let first = run("gridwalk snake gen").exits(0);
    assert_eq!(run(&format!("gridwalk snake gen --{}", first.err)).ok(), first.out);
}

#[test]
fn a_puzzle_has_the_difficulty_that_explain_gives() {
    for (difficulty, size) in [("easy", 48), ("medium", 80), ("hard", 108)] {
        let map = run(&format!("gridwalk rogue gen --difficulty {difficulty} --seed 3")).ok();
        let [report, blind] = ["", "--sight 0"]
            .map(|flags| feed(&map, &format!("gridwalk rogue explain --strict --json {flags}")).json());
        let [par, blind_par] = [&report, &blind].map(|report| report["route"]["turns"].as_u64().unwrap());
        assert_eq!((cells(&map), report["difficulty"].as_str()), (size, Some(difficulty)));
        assert!(
            report["detour"] == par - blind_par && report["detour_is_exact"] == true && blind["difficulty"].is_null()
        );
    }
    run("gridwalk rogue example 4 | gridwalk rogue explain").prints("Crossings: 2. Difficulty: none.");
    run("gridwalk rogue gen --size 60x40 --seed 1 | gridwalk rogue explain").prints("Detour: about ");
    run("gridwalk rogue gen --difficulty easy --wake 1").refuses("--wake 2");
    run("gridwalk rogue gen --difficulty hard --size 3x3").refuses("try a larger --size");
    run("gridwalk rogue gen --difficulty hard --style cave").refuses("--style");
}

#[test]
fn the_snake_fills_as_much_as_is_asked_for() {
    for style in ["open", "noise", "cave", "maze", "rooms"] {
        for (percent, size, flags) in
            [(60, "39x17", ""), (90, "30x30", "--hand right --heading north"), (100, "39x17", ""), (100, "4x3", "")]
        {
            let maze =
                run(&format!("gridwalk snake gen --fill {percent} --style {style} --size {size} --seed 5 {flags}"))
                    .ok();
            let length = feed(&maze, &format!("gridwalk snake solve --strict --json {flags}")).exits(0).json()["length"]
                .as_u64()
                .unwrap() as usize;
            assert!(100 * length >= percent * (1 + maze.matches(' ').count()) && 8 * length > cells(&maze), "{maze}");
        }
    }
    run("gridwalk snake gen --fill 0.8").refuses("as in 80 or 80%");
}
