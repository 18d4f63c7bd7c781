//! The time to make a puzzle, and to write a GIF.

use std::path::Path;
use std::time::Instant;

use gridwalk::rogue::{Difficulty, Dungeon, Rules};

use crate::timing::{command, medians, printed};
use crate::{GRIDWALK, ROUNDS};

const SEEDS: u64 = 1000;

pub fn table(_: &Path, _: &Path) {
    println!("| puzzle | median, ms | slowest, ms | median par | median monsters |");
    println!("|---|---|---|---|---|");
    for (difficulty, width, height) in
        [(Difficulty::Easy, 8, 6), (Difficulty::Medium, 10, 8), (Difficulty::Hard, 12, 9)]
    {
        let figures = |seed| {
            let began = Instant::now();
            let puzzle = Dungeon::generate_puzzle(width, height, difficulty, Rules::new(), seed).unwrap();
            [
                began.elapsed().as_millis() as usize,
                puzzle.explain().lower_bound,
                puzzle.to_string().matches(char::is_alphabetic).count(),
            ]
        };
        let all: Vec<[usize; 3]> = (0..SEEDS).map(figures).collect();
        let [times, pars, monsters] = [0, 1, 2].map(|figure| {
            let mut sorted: Vec<usize> = all.iter().map(|figures| figures[figure]).collect();
            sorted.sort_unstable();
            sorted
        });
        let middle = all.len() / 2;
        println!(
            "| {difficulty} | {} | {} | {} | {} |",
            times[middle],
            times[all.len() - 1],
            pars[middle],
            monsters[middle]
        );
    }
}

pub fn gifs(folder: &Path, output: &Path) {
    println!("| map | GIF, s | over a PNG |");
    println!("|---|---|---|");
    for (name, puzzle, flags) in [
        ("the README's cave", "rogue", "--size 30x13 --monsters 6% --gold 5% --seed 6"),
        ("the README's hard puzzle", "rogue", "--difficulty hard --seed 1"),
        ("the README's maze", "snake", "--size 36x14 --style open --fill 85 --seed 31"),
        ("a maze of 100x100", "snake", "--size 100x100 --fill 85 --seed 1"),
    ] {
        let map = folder.join("shown.txt");
        std::fs::write(&map, printed(command([GRIDWALK, puzzle, "gen"].into_iter().chain(flags.split(' ')))).unwrap())
            .unwrap();
        let show = |extension| {
            command([
                GRIDWALK,
                puzzle,
                "show",
                map.to_str().unwrap(),
                "-o",
                output.with_extension(extension).to_str().unwrap(),
            ])
        };
        let [gif, png] = medians(["gif", "png"].map(show), ROUNDS / 4, output);
        println!("| {name} | {:.2} | {:.0} |", gif / 1000.0, gif / png);
    }
}
