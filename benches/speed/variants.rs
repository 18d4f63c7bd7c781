//! The rogue under other rules, and a game's path queries.

use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use gridwalk::rogue::{Dungeon, Rules};
use gridwalk::{Direction, Pos, Style};
use pathfinding::prelude::astar;

use super::timing::medians;
use super::{SIDE, SLOW_ROUNDS, TENTH, maps, rival, solve};

const NEAR: [&str; 6] =
    ["--moves 4", "--corners cut", "--corners never", "--wake 1", "--sight 0", "--corners never --wake 1"];
const FAR: [&str; 4] = ["--sight 2", "--sight 3 --walls-hide", "--sight 8", "--sight 8 --walls-hide"];

pub fn table(folder: &Path, output: &Path) {
    let [map, tenth] = [SIDE, TENTH].map(|side| {
        let path = folder.join(format!("{side}.txt"));
        maps::write_dungeon(&path, "--style cave --monsters 0.5%", side);
        path
    });
    let [plain] = medians([rival("plain-rogue", &map)], SLOW_ROUNDS, output);
    println!("| rules | ms | over the default | over the plain solver | a tenth of the cells |\n|---|---|---|---|---|");
    for flags in NEAR.into_iter().chain(FAR) {
        let under = |map| {
            let mut command = solve("rogue", map);
            command.args(flags.split(' ')).stderr(std::process::Stdio::null());
            command
        };
        let [default, ours, part] = medians([solve("rogue", &map), under(&map), under(&tenth)], 9, output);
        println!("| `{flags}` | {ours:.0} | {:.2} | {:.3} | {:.2} |", ours / default, ours / plain, part / ours);
    }
    println!("\n| path queries | µs each | over `pathfinding::astar` |\n|---|---|---|");
    for (side, apart) in [(256, 20), (4096, 20), (4096, 200)] {
        queries(side, apart);
    }
}

/// Between cells that are joined, and so many rows and columns apart.
fn queries(side: usize, apart: usize) {
    let dungeon = Dungeon::generate(side, side, Style::Cave, Rules::new(), 1).unwrap();
    let reach = dungeon.reach();
    let pairs: Vec<(Pos, Pos)> = (0..side - apart)
        .map(|at| (Pos::new(at, at), Pos::new(at + apart, at + apart)))
        .filter(|&(from, to)| reach.contains(from) && reach.contains(to))
        .collect();
    let timed = |turns: &dyn Fn(Pos, Pos) -> usize| {
        let began = Instant::now();
        let total: usize = pairs.iter().map(|&(from, to)| black_box(turns(from, to))).sum();
        (began.elapsed().as_secs_f64(), total)
    };
    let (ours, our_turns) = timed(&|from, to| dungeon.path(from, to).unwrap().moves().len());
    let (theirs, their_turns) = timed(&|from, to| {
        let dungeon = &dungeon;
        let steps =
            |&at: &Pos| Direction::ALL.into_iter().filter_map(move |way| Some((dungeon.step(at, way).ok()?, 1)));
        astar(&from, steps, |at| at.row.abs_diff(to.row).max(at.col.abs_diff(to.col)), |&at| at == to).unwrap().1
    });
    assert_eq!(our_turns, their_turns);
    println!("| {side}x{side} cave, {apart} apart | {:.0} | {:.2} |", ours * 1e6 / pairs.len() as f64, ours / theirs);
}
