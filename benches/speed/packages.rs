//! `gridwalk judge --problem` on a package's tests, against BAPCtools' `bt run`.

use std::fs;
use std::path::Path;

use crate::timing::{command, medians, printed};
use crate::{GRIDWALK, ROOT, SLOW_ROUNDS};

/// Each is a package, and one of its accepted submissions.
const RUNS: [(&str, &str); 3] = [("puddles", "flood.py"), ("rogue", "solve.py"), ("rogue", "solve.c")];

pub fn table(folder: &Path, output: &Path) {
    let bt = format!("{ROOT}/target/ci/bapctools/bin/bt");
    if !Path::new(&bt).exists() {
        return println!("This needs BAPCtools, which `.ci/run packages` installs.");
    }
    let folder = folder.join("packages");
    fs::create_dir_all(folder.join("tmp")).unwrap();
    // `bt` keeps its builds in the temporary folder, and fails on a uuid that its settings know from elsewhere.
    let start =
        format!("cd '{}'; export PATH=/usr/bin:$PATH TMPDIR=$PWD/tmp XDG_CONFIG_HOME=$PWD/settings", folder.display());
    let make = format!("cp -r '{ROOT}/examples/puddles' . && '{GRIDWALK}' rogue export rogue --format 2025-09");
    printed(command(["sh", "-c", &format!("{start}; {make}")])).unwrap();

    println!("| package | submission | `gridwalk judge`, s | over `bt run` | over `bt run` with its builds kept |");
    println!("|---|---|---|---|---|");
    for (package, file) in RUNS {
        let submission = format!("submissions/accepted/{file}");
        let theirs = format!("'{bt}' run --no-bar --no-generate {submission}");
        let ours = format!("'{GRIDWALK}' judge {submission} --problem . --cases 1");
        let scripts = [ours, format!("rm -rf \"$TMPDIR\"/bapctools*; {theirs}"), theirs];
        let commands = scripts.map(|script| command(["sh", "-c", &format!("{start}; cd {package}; {script} 2>&1")]));
        let [ours, first, again] = medians(commands, SLOW_ROUNDS, output);
        println!("| {package} | {file} | {:.2} | {:.2} | {:.2} |", ours / 1000.0, ours / first, ours / again);
    }
}
