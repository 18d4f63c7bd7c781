//! How long a contestant waits: for a program that never ends, and after a save.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;
use std::time::Instant;

use crate::timing::{command, medians};
use crate::{GRIDWALK, ROOT, SLOW_ROUNDS};

const TIME_LIMIT: f64 = 2.0;
const SAVES: usize = 7;

pub fn endless(folder: &Path, output: &Path) {
    println!("| an entry that | the whole report, s | over the time limit |");
    println!("|---|---|---|");
    for (what, flag, file, code) in [
        ("loops, in Python", "", "a.py", "while 1: pass"),
        ("loops, in C", "", "a.c", "int main(void) { for (volatile int i = 0;; i = 1); }"),
        ("loops, in Java", "", "a.java", "class A { public static void main(String[] a) { for (;;); } }"),
        ("waits", "", "a.py", "import time; time.sleep(99)"),
        ("is a function of one argument, and loops", "--function", "a.py", "def f(m):\n while 1: pass"),
        ("is one of three, and loops", "--function", "a.py", "def f(m, w, h):\n while 1: pass"),
    ] {
        let entry = folder.join(file);
        fs::write(&entry, code).unwrap();
        let script = format!("'{GRIDWALK}' rogue judge {flag} '{}' 2>&1; test $? = 1", entry.display());
        let [seconds] = medians([command(["sh", "-c", &script])], SLOW_ROUNDS, output).map(|ms| ms / 1000.0);
        println!("| {what} | {seconds:.1} | {:.1} |", seconds / TIME_LIMIT);
    }
}

pub fn saves(folder: &Path, output: &Path) {
    let (entry, right) = (folder.join("a.cpp"), fs::read_to_string(format!("{ROOT}/benches/speed/rogue.cpp")).unwrap());
    let judge = || command([GRIDWALK.as_ref(), "rogue".as_ref(), "judge".as_ref(), entry.as_os_str()]);
    fs::write(&entry, &right).unwrap();
    let [alone] = medians([judge()], SLOW_ROUNDS, output).map(|ms| ms / 1000.0);

    let mut watch = judge().args(["--watch", "--json"]).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut verdicts = BufReader::new(watch.stdout.take().unwrap()).lines();
    let mut time_until_verdict = || {
        let began = Instant::now();
        assert!(verdicts.next().unwrap().unwrap().contains("\"accepted\""));
        began.elapsed().as_secs_f64()
    };
    let first = time_until_verdict();
    let mut times = Vec::new();
    for save in 0..SAVES {
        fs::write(&entry, format!("{right}// {save}\n")).unwrap();
        times.push(time_until_verdict());
    }
    times.sort_by(f64::total_cmp);
    // Only so does it remove its precompiled header.
    command(["kill", &watch.id().to_string()]).status().unwrap();
    watch.wait().unwrap();

    println!("| the verdict | s | ratio |");
    println!("|---|---|---|");
    for (what, seconds) in
        [("without `--watch`", alone), ("the first with it", first), ("after a save", times[SAVES / 2])]
    {
        println!("| {what} | {seconds:.2} | {:.2} |", seconds / alone);
    }
}
