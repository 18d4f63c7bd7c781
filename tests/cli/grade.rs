//! The marks that real programs get.

use crate::class::rows;
use crate::harness::{Folder, eventually, read};
use crate::mistakes::{FIRST_TABLE, Mistake};

fn scores(folder: &Folder, puzzle: &str, flags: &str) -> Vec<(String, u32)> {
    let report = folder.sh(&format!("gridwalk {puzzle} grade class --json {flags}")).exits(0).json();
    rows(&report, &["name"])
        .into_iter()
        .zip(rows(&report, &["score"]).iter().map(|score| score.parse().unwrap()))
        .collect()
}

/// Marks a class in which each name begins with the lowest and the highest mark that it may get.
fn assert_ladder(puzzle: &str, idle: &str) {
    let (folder, right) = (Folder::new(), read(&format!("entries/{puzzle}/solve.py")));
    folder.write("class/100 100 right.py", &right);
    folder.write("class/0 15 constant.py", "print(1)");
    folder.write("class/0 15 idle.py", idle);
    folder.write("class/80 95 prompt.py", format!("print('Map? ', end='')\n{right}"));
    folder.write("class/80 95 label.py", format!("print('Here it is:')\n{right}"));
    folder.write("class/50 92 wrong.py", read(&format!("entries/{puzzle}/wrong.py")));
    for (nth, mistake) in Mistake::all_in(FIRST_TABLE).iter().enumerate() {
        // A mark takes seconds, so a sample stands for those whose marks are the usual ones.
        if mistake.puzzle == puzzle && (nth % 4 == 0 || mistake.marks().is_some()) {
            let (lowest, highest) = mistake.marks().unwrap_or(("50", "92"));
            folder.write(&format!("class/{lowest} {highest} {nth}/{}", mistake.name), &mistake.source);
        }
    }
    let scores = scores(&folder, puzzle, "-o out --no-diagnosis");
    for (name, score) in &scores {
        let bounds: Vec<u32> = name.split(' ').take(2).map(|bound| bound.parse().unwrap()).collect();
        assert!((bounds[0]..=bounds[1]).contains(score), "{name}: {scores:?}");
    }
    assert!(scores.len() > 8);
}

#[test]
#[ignore = "needs C, Python and JavaScript"]
fn the_rogue_has_a_ladder_of_marks() {
    assert_ladder("rogue", "print(open(0).read().count('$'))");
}

#[test]
#[ignore = "needs C, Python and JavaScript"]
fn the_snake_has_a_ladder_of_marks() {
    assert_ladder("snake", "print(open(0).read(), end='')");
}

#[test]
#[ignore = "needs C, Python and JavaScript"]
fn the_robot_has_a_ladder_of_marks() {
    let ways = "north east south south west west north north east south";
    assert_ladder("robot", &format!("for way in '{ways}'.split(): print('move', way, flush=True); input()"));
}

#[test]
#[ignore = "needs C and Python"]
fn marks_are_the_same_at_any_jobs_and_without_hints() {
    let folder = Folder::new();
    folder.write("class/a.py", read("entries/rogue/wrong.py")).write("class/b.c", "int main() { for (;;); }");
    folder.write("class/c.c", read("entries/rogue/solve.c").replace("SIDE 160", "SIDE 104"));
    let marks = scores(&folder, "rogue", "-o one --time-limit 0.5 --jobs 1");
    assert_eq!(marks, scores(&folder, "rogue", "-o many --time-limit 0.5 --jobs 8 --no-diagnosis"));
    let [told, untold] = ["one", "many"].map(|out| folder.read(&format!("{out}/feedback/a.html")));
    assert!(
        ["answers as if", "<svg", "gridwalk rogue judge --time-limit 0.5 a.py"].iter().all(|part| told.contains(part))
    );
    assert!(!untold.contains("answers as if") && !folder.read("many/index.html").contains("answers as if"));
    assert!(folder.read("one/index.html").contains("<strong>1 student</strong>"));
}

#[test]
#[ignore = "needs the judge's nine languages"]
fn entries_of_several_files_and_in_every_language_run_confined() {
    let folder = Folder::new();
    for file in ["solve.c", "solve.js", "solve.py"] {
        folder.write(&format!("class/{file}/{file}"), read(&format!("entries/robot/{file}")));
    }
    folder.write("class/java_1_2_Robot-1.java", read("entries/robot/solve.java"));
    for (path, code) in [
        ("c/main.c", "#include \"say.h\"\nint main() { say(); }"),
        ("c/say.h", "void say(void);"),
        ("c/say.c", "#include <stdio.h>\nvoid say(void) { puts(\"hello\"); }"),
        (
            "cpp/a.cpp",
            "#include <bits/stdc++.h>\nint main() { std::thread([] { std::cout << \"hello\\n\"; }).join(); }",
        ),
        ("go/a.go", "package main\nfunc main() { say() }"),
        ("go/say.go", "package main\nimport \"fmt\"\nfunc say() { fmt.Println(\"hello\") }"),
        ("java2/Main.java", "public class Main { public static void main(String[] a) { Say.say(); } }"),
        ("java2/Say.java", "public class Say { static void say() { System.out.println(\"hello\"); } }"),
        ("js/a.js", "require('./say')()"),
        ("js/say.js", "module.exports = () => console.log('hello')"),
        ("py/a.py", "import say\nsay.say()"),
        ("py/say.py", "import collections, random, typing\ndef say(): print('hello')"),
        ("py/test_a.py", "import a"),
        ("pl/a.pl", "use List::Util; print \"hello\\n\""),
        ("rb/a.rb", "require 'set'; puts 'hello'"),
        ("rs/main.rs", "mod say; fn main() { say::say() }"),
        ("rs/say.rs", "pub fn say() { println!(\"hello\") }"),
    ] {
        folder.write(&format!("class/{path}"), code);
    }
    for (name, score) in scores(&folder, "robot", "-o out --from canvas") {
        let is_right = name.starts_with("solve") || name == "java";
        let page = folder
            .sh(&format!("cat out/feedback/{}", if is_right { "c.html".into() } else { format!("{name}.html") }))
            .ok();
        assert!((score == 100) == is_right && page.contains("`hello` is not a command"), "{name}: {score}: {page}");
    }
}

#[test]
#[ignore = "needs C"]
fn an_interrupted_run_keeps_the_finished_students() {
    let folder = Folder::new();
    folder.write("class/a.c", read("entries/robot/solve.c")).write("class/b.c", "int main() { for (;;); }");
    let mut grade =
        folder.command("exec gridwalk robot grade class -o out --jobs 1 --time-limit 1 2> said").spawn().unwrap();
    assert!(eventually(|| folder.path("out/feedback/a.html").exists()));
    folder.sh(&format!("kill -TERM {}", grade.id())).exits(0);
    assert!(!grade.wait().unwrap().success() && folder.read("said").contains("stopped: 1 of 2 students are done"));
    folder
        .sh("gridwalk robot grade class -o out --time-limit 1")
        .exits(0)
        .says("1 of 2 students had not changed")
        .prints("time-limit");
}
