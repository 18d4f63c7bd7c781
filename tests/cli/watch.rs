//! `judge --watch`.

use crate::harness::{Folder, eventually, read};

/// Makes each save once the last has its verdict, and gives every verdict with the cases that passed.
fn verdicts(folder: &Folder, flags: &str, saves: &[(&str, &str)]) -> Vec<String> {
    folder.write("out", "");
    let mut judge =
        folder.command(&format!("exec gridwalk rogue judge --watch --json {flags} > out 2> err")).spawn().unwrap();
    let verdicts = || -> Vec<_> {
        let out = folder.read("out");
        let reports = out.lines().filter_map(|line| serde_json::from_str::<serde_json::Value>(line).ok());
        reports.map(|report| format!("{} {}", report["verdict"].as_str().unwrap(), report["passed"])).collect()
    };
    for (done, (file, text)) in (1..).zip(saves) {
        if eventually(|| verdicts().len() == done) {
            folder.write("draft", text).sh(&format!("mv draft {file}")).exits(0);
        }
    }
    eventually(|| verdicts().len() > saves.len());
    folder.sh(&format!("kill {}", judge.id())).exits(0);
    judge.wait().unwrap();
    verdicts()
}

#[test]
#[ignore = "needs Python"]
fn each_save_is_judged_starting_with_the_case_that_failed() {
    let (folder, wrong, right) = (Folder::new(), read("entries/rogue/wrong.py"), read("entries/rogue/solve.py"));
    let saves = [("a.py", "("), ("a.py", &format!("{wrong}\n")), ("a.py", &right)];
    assert_eq!(
        verdicts(folder.write("a.py", &wrong), "--cases 30 a.py", &saves),
        ["wrong-answer 22", "compile-error 0", "wrong-answer 0", "accepted 30"]
    );
}

#[test]
#[ignore = "needs Python"]
fn a_module_that_a_module_loads_is_followed() {
    let folder = Folder::new();
    folder.write("a.py", "import first\nprint(first.gold)").write("first.py", "from lib.second import gold");
    folder.write("lib/second.py", "gold = 7");
    let saves = [("lib/second.py", "gold = 1")];
    assert_eq!(verdicts(&folder, "--case 1 --no-diagnosis a.py", &saves), ["wrong-answer 0", "accepted 1"]);
}

#[test]
#[ignore = "needs C++"]
fn a_header_is_followed_and_that_of_gcc_is_compiled_once() {
    let folder = Folder::new();
    // With `-H` the compiler lists the headers that it reads, and marks one that is compiled already.
    let compiler = format!("#!/bin/sh\nexec g++ -H \"$@\" 2>> {:?}", folder.path("headers"));
    folder.write("cc", compiler).sh("chmod +x cc").exits(0);
    folder.write("a.cpp", "#include <bits/stdc++.h>\n#include \"gold.h\"\nint main() { std::cout << GOLD; }");
    let saves = [("gold.h", "#include <bits/stdc++.h>\n#define GOLD 1")];
    let flags = "--case 1 --no-diagnosis --with ./cc a.cpp";
    assert_eq!(verdicts(folder.write("gold.h", "#define GOLD 7"), flags, &saves), ["wrong-answer 0", "accepted 1"]);
    assert_eq!(folder.read("headers").lines().filter(|line| line.starts_with("! ")).count(), 2);
}
