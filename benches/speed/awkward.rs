//! Shapes that are hard for `lint` and `explain`, at one and ten times the size, and input that never ends.

use std::fs::{self, File};
use std::path::Path;
use std::process::Stdio;
use std::time::Instant;

use wait4::Wait4;

use crate::timing::{command, medians};
use crate::{GRIDWALK, maps};

/// Writes a dungeon of about so many cells.
type Shape = fn(&Path, usize);

/// Each verb and shape, with the larger number of cells.
const SHAPES: [(&str, &str, Shape, usize); 8] = [
    ("lint", "one row of `a$`", row, 10_000),
    ("lint", "the same", row, 1_000_000),
    ("lint", "all monsters, one piece", |path, cells| tiled(path, cells, "a"), 1 << 26),
    ("lint", "half monsters, 1% gold", |path, cells| noise(path, cells, "--monsters 50% --gold 1%"), 1 << 26),
    ("explain", "one row of `a$`", row, 10_000),
    ("explain", "all gold", |path, cells| tiled(path, cells, "$"), 1 << 22),
    ("explain", "columns of `a$`", |path, cells| tiled(path, cells, "a$"), 1 << 22),
    ("explain", "half gold", |path, cells| noise(path, cells, "--monsters 0 --gold 50%"), 1 << 22),
];

fn row(path: &Path, cells: usize) {
    fs::write(path, format!("@.{}\n", "a$".repeat(cells / 2 - 1))).unwrap();
}

/// A square of one pattern, with the start in one corner and gold in the other.
fn tiled(path: &Path, cells: usize, pattern: &str) {
    let side = cells.isqrt();
    let mut text = format!("{}\n", &pattern.repeat(side)[..side]).repeat(side);
    for (at, signs) in [(0, "@."), (side + 1, ".."), (text.len() - 2, "$")] {
        text.replace_range(at..at + signs.len(), signs);
    }
    fs::write(path, text).unwrap();
}

fn noise(path: &Path, cells: usize, shares: &str) {
    maps::write_dungeon(path, &format!("--style noise --walls 0 {shares}"), cells.isqrt());
}

pub fn table(folder: &Path, output: &Path) {
    println!("| verb | shape | cells | s | over a tenth of the cells | MiB |");
    println!("|---|---|---|---|---|---|");
    for (verb, name, shape, cells) in SHAPES {
        let [(tenth, _), (seconds, bytes)] = [cells / 10, cells].map(|cells| {
            let map = folder.join("awkward.txt");
            shape(&map, cells);
            let began = Instant::now();
            let child = command([GRIDWALK, "rogue", verb])
                .arg(map)
                .stdout(File::create(output).unwrap())
                .stderr(Stdio::null())
                .spawn();
            let used = child.unwrap().wait4().unwrap();
            assert!(matches!(used.status.code(), Some(0 | 1)));
            (began.elapsed().as_secs_f64(), used.rusage.maxrss)
        });
        println!("| `{verb}` | {name} | {cells} | {seconds:.2} | {:.1} | {} |", seconds / tenth, bytes >> 20);
    }

    // Rows of eight cells and a line end pass the limit after nine eighths of it.
    let pipes =
        [format!("head -c {} > /dev/null", 9u64 << 27), format!("'{GRIDWALK}' rogue solve 2> /dev/null; test $? = 2")];
    let [floor, ours] =
        medians(pipes.map(|reader| command(["sh", "-c", &format!("yes ........ | {reader}")])), 5, output);
    println!(
        "\nEndless rows on a pipe are refused in {:.1} s, {:.1} times what `head -c` takes.",
        ours / 1000.0,
        ours / floor
    );
}
