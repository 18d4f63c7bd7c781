//! The time from a source file to its verdict, build included, over that of the same entry as a command.

use std::path::Path;

use crate::timing::{command, medians, printed};
use crate::{GRIDWALK, ROOT, SLOW_ROUNDS};

pub fn table(folder: &Path, output: &Path) {
    let [python, javascript, java] = ["benches/speed/rogue.py", "benches/speed/rogue.js", "entries/rogue/solve.java"]
        .map(|file| format!("{ROOT}/{file}"));
    let classes = folder.to_str().unwrap();
    // The system's own interpreter, where there is one, has no version manager's wrapper and few start-up files.
    let interpreter = ["/usr/bin/python3", "python3"].into_iter().find(|path| printed(command([path, "-V"])).is_some());
    let interpreter = interpreter.unwrap_or("python3");
    let entries = [
        ("Python", vec!["--with", interpreter, &python], vec![interpreter, &python], vec![interpreter, "-V"]),
        ("JavaScript", vec![&javascript], vec!["node", &javascript], vec!["node", "-v"]),
        ("Java", vec![&java], vec!["java", "-cp", classes, "Rogue"], vec!["javac", "-d", classes, &java]),
    ];
    println!("| entry | `judge FILE`, s | `judge -- COMMAND`, s | ratio |");
    println!("|---|---|---|---|");
    for (language, as_file, as_command, prepare) in entries {
        if printed(command(prepare)).is_none() {
            println!("| {language} | not installed | | |");
            continue;
        }
        let runs = [as_file, [vec!["--"], as_command].concat()]
            .map(|entry| command([vec![GRIDWALK, "rogue", "judge"], entry].concat()));
        let [warm, fresh] = medians(runs, SLOW_ROUNDS, output);
        println!("| {language} | {:.1} | {:.1} | {:.2} |", warm / 1000.0, fresh / 1000.0, warm / fresh);
    }
}

/// What a diagnosis adds for a C entry: with a misreading, with none, and with a limit, which takes the most maps.
pub fn diagnosis(folder: &Path, output: &Path) {
    let right = std::fs::read_to_string(format!("{ROOT}/entries/rogue/solve.c")).unwrap();
    let (source, entry) = (folder.join("wrong.c"), folder.join("wrong"));
    let [source, entry] = [&source, &entry].map(|path| path.to_str().unwrap());
    println!("| a C entry with | the verdict, s | without a diagnosis, s | added, s |");
    println!("|---|---|---|---|");
    for (mistake, old, new) in [
        ("a misreading", "\". #$@\"", "\". #$@&\""),
        ("no known cause", "abs(r - to_row) <= 1", "abs(r - to_row) <= (row % 3 > 0)"),
        ("too small an array", "SIDE 160", "SIDE 104"),
    ] {
        std::fs::write(source, right.replace(old, new)).unwrap();
        if printed(command(["cc", "-O2", "-o", entry, source])).is_none() {
            return println!("This needs a C compiler, `cc`.");
        }
        let runs = ["", "--no-diagnosis"]
            .map(|flag| command(["sh", "-c", &format!("! '{GRIDWALK}' rogue judge {flag} -- '{entry}'")]));
        let [with, without] = medians(runs, 7, output).map(|ms| ms / 1000.0);
        println!("| {mistake} | {with:.2} | {without:.2} | {:.2} |", with - without);
    }
}
