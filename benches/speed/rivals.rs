//! The programs that gridwalk's command is timed against, each run as this benchmark's own binary.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use gridwalk::rogue::{self, Dungeon};
use gridwalk::snake::{Maze, Snake};
use gridwalk::{Cell, Direction, Pos, ReadOptions};

pub fn run(name: &str, map: &Path) {
    let options = ReadOptions::new();
    let dungeon = || Dungeon::read(File::open(map).unwrap(), &options).unwrap();
    match name {
        "plain-rogue" => println!("{}", dungeon().reach().gold()),
        "plain-snake" => plain_snake(map),
        "pathfinding" => {
            let dungeon = &dungeon();
            let steps = |&from: &Pos| Direction::ALL.into_iter().filter_map(move |way| dungeon.step(from, way).ok());
            let reached = pathfinding::directed::bfs::bfs_reach(dungeon.start(), steps);
            println!("{}", reached.filter(|&pos| dungeon.cell(pos) == Cell::Gold).count());
        }
        "one-thread" => println!("{}", rogue::solve_file(map, &options).unwrap().0.gold),
        "solve-memory" => {
            rogue::solve_file(map, &options.threads(2)).unwrap();
            println!("{}", peak_mib());
        }
        "explain" => {
            let dungeon = dungeon();
            let rogue::Explanation { gold, route, lower_bound, .. } = dungeon.explain();
            let turns = route.moves().len();
            println!(
                "{gold} pieces, {turns} turns, {:.3} times the bound, {} MiB",
                turns as f64 / lower_bound as f64,
                peak_mib()
            );
        }
        _ => panic!("no rival is called {name}"),
    }
}

fn plain_snake(map: &Path) {
    let mut text = fs::read(map).unwrap();
    let maze = Maze::read(&text[..], &ReadOptions::new()).unwrap();
    let index = |pos: Pos| pos.row * (maze.width() + 1) + pos.col;
    let head = maze.path(Snake::default()).map(index).reduce(|from, to| {
        text[from] = [[b'^', b'<'], [b'v', b'>']][usize::from(to > from)][usize::from(to.abs_diff(from) == 1)];
        to
    });
    text[head.unwrap()] = b'o';
    std::io::stdout().write_all(&text).unwrap();
}

fn peak_mib() -> String {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kib =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse::<f64>().ok());
    kib.map_or("-".into(), |kib| format!("{:.1}", kib / 1024.0))
}
