//! Each starter reads its input and has the right form, and is wrong.

use crate::harness::{Folder, read, run};

const LANGUAGES: [(&str, &str); 5] =
    [("c", "c"), ("c++", "cpp"), ("java", "java"), ("python", "py"), ("javascript", "js")];

#[test]
fn a_language_has_its_usual_spellings() {
    let spellings = [("C", "c"), ("C++", "cpp"), ("Cpp", "cpp"), ("JAVA", "java"), ("py", "py"), ("Python3", "py")];
    for (language, extension) in spellings.into_iter().chain(["JavaScript", "js", "node"].map(|name| (name, "cjs"))) {
        assert_eq!(
            run(&format!("gridwalk snake starter {language}")).ok(),
            read(&format!("starters/snake.{extension}"))
        );
    }
    run("gridwalk rogue starter rust").refuses("c, c++, java, python, javascript");
    run("gridwalk rogue starter c --sight 0 --wake 1").refuses("--sight 0");
}

#[test]
#[ignore = "needs C, C++, Java, Python and JavaScript"]
fn every_starter_builds_and_gives_a_wrong_answer() {
    for (puzzle, flags, words) in [
        ("rogue", "--sight 2", "every piece could be taken"),
        ("snake", "--hand right", "wrong answer"),
        ("robot", "", "was an echo"),
        ("robot", "--size 4x3 --actions 13", "was an echo"),
    ] {
        for (language, extension) in LANGUAGES {
            let (folder, file) = (Folder::new(), format!("my-1st.{extension}"));
            folder.run(&format!("gridwalk {puzzle} starter {language} {flags} > {file}")).exits(0);
            let judged = folder.run(&format!("gridwalk {puzzle} judge {flags} {file}")).exits(1).prints(words);
            assert!(judged.out.starts_with("wrong answer"), "{judged:#?}");
        }
    }
}

#[test]
#[ignore = "needs C, C++, Java, Python and JavaScript"]
fn a_starter_reads_the_largest_map_with_any_line_ends() {
    let commands =
        ["cc a.c && ./a.out", "c++ a.cpp && ./a.out", "javac a.java && java Main", "python3 a.py", "node a.js"];
    let map = format!(" {} \n", "$".repeat(148)).repeat(150);
    for (puzzle, expected) in [("rogue", "22200\n"), ("snake", &map)] {
        for ((language, extension), command) in LANGUAGES.into_iter().zip(commands) {
            let folder = Folder::new();
            folder
                .write("lf", &map)
                .write("crlf", map.replace('\n', "\r\n"))
                .write("unended", map.trim_end_matches('\n'));
            folder.run(&format!("gridwalk {puzzle} starter {language} > a.{extension}")).exits(0);
            let (build, start) = command.split_once(" && ").unwrap_or(("true", command));
            let printed = folder.sh(&format!("{build} && for map in lf crlf unended; do {start} < $map; done")).ok();
            assert!(printed == expected.repeat(3), "{puzzle} in {language}");
        }
    }
}
