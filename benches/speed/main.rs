//! `cargo bench` makes the maps and prints tables, of which docs/performance.md has some. Name tables to get only
//! those: `cargo bench --bench speed -- verdicts endless rogue`. `main` has all the names.

mod awkward;
mod grading;
mod maps;
mod packages;
mod puzzles;
mod rivals;
mod stress;
mod timing;
mod variants;
mod verdicts;
mod waits;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use timing::{command, medians, printed};

const GRIDWALK: &str = env!("CARGO_BIN_EXE_gridwalk");
const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const SIDE: usize = 8192;
/// The side of a square with a tenth of the cells.
const TENTH: usize = 2590;
const ROUNDS: usize = 21;
const SLOW_ROUNDS: usize = 3;

/// A folder for maps and outputs, in memory where the system has such a place.
struct Scratch(PathBuf);

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = std::fs::remove_dir_all(&self.0);
    }
}

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if let [flag, name, map] = &words[..]
        && flag == "--rival"
    {
        return rivals::run(name, Path::new(map));
    }
    let base = Some(PathBuf::from("/dev/shm")).filter(|path| path.is_dir()).unwrap_or_else(std::env::temp_dir);
    let scratch = Scratch(base.join(format!("gridwalk-bench-{}", std::process::id())));
    std::fs::create_dir(&scratch.0).unwrap();
    // The maps lie on the ordinary disk, in the page cache.
    let maps = Scratch(Path::new(env!("CARGO_TARGET_TMPDIR")).join("maps"));
    std::fs::create_dir_all(&maps.0).unwrap();

    type Table = fn(&Path, &Path);
    let tables: [(&str, Table); 17] = [
        ("verdicts", verdicts::table),
        ("stress", stress::table),
        ("packages", packages::table),
        ("diagnosis", verdicts::diagnosis),
        ("endless", waits::endless),
        ("saves", waits::saves),
        ("grading", grading::table),
        ("classes", grading::large_classes),
        ("puzzles", puzzles::table),
        ("gifs", puzzles::gifs),
        ("rogue", rogue),
        ("snake", snake),
        ("start", start),
        ("judge", judge),
        ("explain", explain),
        ("awkward", awkward::table),
        // Last, since it holds large maps, and a child's peak memory is never reported as less than its parent's.
        ("variants", variants::table),
    ];
    for (_, table) in tables.into_iter().filter(|(name, _)| words.is_empty() || words.iter().any(|word| word == name)) {
        table(&maps.0, &scratch.0.join("output"));
        println!();
    }
}

fn solve(puzzle: &str, map: &Path) -> Command {
    command([GRIDWALK.as_ref(), puzzle.as_ref(), "solve".as_ref(), map.as_os_str()])
}

fn rival(name: &str, map: &Path) -> Command {
    command([std::env::current_exe().unwrap().as_os_str(), "--rival".as_ref(), name.as_ref(), map.as_os_str()])
}

fn count_lines(map: &Path) -> Command {
    command([OsStr::new("wc"), "-l".as_ref(), map.as_os_str()])
}

fn rogue(folder: &Path, output: &Path) {
    println!(
        "| rogue | ms | over `wc -l` | on one thread | a tenth of the cells | MiB | plain solver | `pathfinding` | OpenCV |"
    );
    println!("|---|---|---|---|---|---|---|---|---|");
    for (name, options) in maps::DUNGEONS {
        let [map, tenth, small] = [SIDE, TENTH, 2048].map(|side| {
            let path = folder.join(format!("{side}.txt"));
            maps::write_dungeon(&path, options, side);
            path
        });
        let quick = [
            count_lines(&map),
            solve("rogue", &map),
            rival("one-thread", &map),
            solve("rogue", &tenth),
            solve("rogue", &small),
        ];
        let [floor, ours, single, ours_tenth, ours_small] = medians(quick, ROUNDS, output);
        let [plain, pathfinding] =
            medians([rival("plain-rogue", &map), rival("pathfinding", &small)], SLOW_ROUNDS, output);
        assert_eq!(printed(solve("rogue", &small)), printed(rival("pathfinding", &small)));
        let opencv = printed(command([
            OsStr::new("python3"),
            format!("{ROOT}/benches/speed/opencv.py").as_ref(),
            map.as_os_str(),
        ]));
        println!(
            "| {name} | {ours:.0} | {:.1} | {:.1} | {:.2} | {} | {:.0}x | {:.0}x | {} |",
            ours / floor,
            single / floor,
            ours_tenth / ours,
            printed(rival("solve-memory", &map)).unwrap(),
            plain / ours,
            pathfinding / ours_small,
            opencv.and_then(|ms| ms.parse::<f64>().ok()).map_or("-".into(), |ms| format!("{:.1}x", ms / ours)),
        );
    }
}

fn snake(folder: &Path, output: &Path) {
    println!("| snake | ms | over `cp` | a sixteenth of the cells | plain solver |");
    println!("|---|---|---|---|---|");
    for (name, shape) in maps::MAZES {
        // A Hilbert curve fills only a side that is a power of two.
        let [map, part] = [SIDE, SIDE / 4].map(|side| {
            let path = folder.join(format!("{side}.txt"));
            maps::write_maze(&path, shape, side);
            path
        });
        let copy = command([OsStr::new("cp"), map.as_os_str(), output.as_os_str()]);
        let [floor, ours, ours_part] = medians([copy, solve("snake", &map), solve("snake", &part)], ROUNDS, output);
        let [plain] = medians([rival("plain-snake", &map)], SLOW_ROUNDS, output);
        assert!(printed(solve("snake", &part)) == printed(rival("plain-snake", &part)));
        println!("| {name} | {ours:.0} | {:.1} | {:.3} | {:.0}x |", ours / floor, ours_part / ours, plain / ours);
    }
}

fn start(_: &Path, output: &Path) {
    let map = PathBuf::from(format!("{ROOT}/cases/rogue/08.in"));
    let [floor, ours] = medians([count_lines(&map), solve("rogue", &map)], 501, output);
    println!("Start-up on a published case: {ours:.2} ms, {:.2} times `wc -l`.", ours / floor);
}

fn judge(folder: &Path, output: &Path) {
    let (entry, source) = (folder.join("entry"), format!("{ROOT}/entries/rogue/solve.c"));
    let entry = entry.to_str().unwrap();
    if printed(command(["cc", "-O2", "-o", entry, &source])).is_none() {
        return println!("The judge's rate needs a C compiler, `cc`.");
    }
    let bare = format!("for i in $(seq 500); do '{entry}' < '{ROOT}/cases/rogue/08.in'; done");
    let commands = [command(["sh", "-c", &bare]), command([GRIDWALK, "rogue", "judge", "--jobs", "1", "--", entry])];
    let [floor, ours] = medians(commands, 7, output);
    println!(
        "The judge, with one job: {:.0} cases a second, {:.2} times the rate of a bare shell loop.",
        500_000.0 / ours,
        floor / ours
    );
}

fn explain(folder: &Path, output: &Path) {
    for (side, gold) in [(250, "1%"), (1000, "0.8%")] {
        let map = folder.join("cave.txt");
        maps::write_dungeon(&map, &format!("--style cave --monsters 0.5% --gold {gold}"), side);
        let [ms] = medians([rival("explain", &map)], SLOW_ROUNDS, output);
        println!(
            "`explain` on a {side}x{side} cave: {:.1} s; {}.",
            ms / 1000.0,
            std::fs::read_to_string(output).unwrap().trim()
        );
    }
}
