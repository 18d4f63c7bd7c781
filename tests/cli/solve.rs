use serde_json::json;

use crate::harness::{Folder, feed, read, run};

#[test]
fn every_published_case_comes_out_exactly() {
    for (puzzle, count) in [("rogue", 11), ("snake", 4)] {
        for number in 1..=count {
            let case = format!("cases/{puzzle}/{number:02}");
            for line in [
                format!("gridwalk {puzzle} solve --strict {case}.in"),
                format!("gridwalk {puzzle} solve < {case}.in"),
                format!("gridwalk {puzzle} example {number} | gridwalk {puzzle} solve -"),
            ] {
                let ran = run(&line).exits(0);
                assert_eq!((ran.out, ran.err), (read(&format!("{case}.ans")), String::new()), "{line}");
            }
        }
    }
}

#[test]
fn json_has_the_answer_and_the_notes() {
    let rogue = run("gridwalk rogue solve --json cases/rogue/08.in").json();
    assert_eq!(rogue, json!({ "gold": 3, "total_gold": 5, "notes": [] }));
    let snake = feed("o \n  \n", "gridwalk snake solve --json").json();
    assert_eq!(snake, json!({ "rows": [">v", "o<"], "length": 4, "head": { "row": 2, "col": 1 }, "notes": [] }));
    let noted = run("gridwalk rogue solve --json tests/inputs/rogue-post.txt").json();
    assert!(!noted["notes"].as_array().unwrap().is_empty());
}

#[test]
fn the_snake_takes_a_hand_and_a_heading() {
    let solve = |flags| feed(" o \n   \n", &format!("gridwalk snake solve {flags}")).ok();
    assert_eq!(solve(""), "o>v\n^<<\n");
    assert_eq!(solve("--hand right"), "ov \n^< \n");
    assert_eq!(solve("--hand right --heading west"), "v<o\n>>^\n");
}

#[test]
fn a_dungeon_of_4096_by_4096_is_solved() {
    // A wall down the middle has one gap, in the last row, until that is shut too.
    let row = format!("{0}#{0}.\n", "$".repeat(2047));
    let open = format!("@{}{}", &row.repeat(4095)[1..], row.replace('#', "."));
    let folder = Folder::new();
    let shut = format!("@{}", &row.repeat(4096)[1..]);
    folder.write("open", &open);
    assert_eq!(folder.run("gridwalk rogue solve open").ok(), format!("{}\n", 2 * 2047 * 4096 - 1));
    assert_eq!(feed(&shut, "gridwalk rogue solve").ok(), format!("{}\n", 2047 * 4096 - 1));
}

#[test]
fn a_maze_of_4096_by_4096_is_solved_and_checked() {
    let (wall, row) = ("#".repeat(4096), format!("#{}#\n", " ".repeat(4094)));
    let folder = Folder::new();
    folder.write("room", format!("{wall}\n#o{}{wall}\n", &row.repeat(4094)[2..]));
    folder.run("gridwalk snake solve room > filled").exits(0);
    folder.run("gridwalk snake check room filled").exits(0);
    assert_eq!(folder.read("filled").bytes().filter(|sign| b"^>v<o".contains(sign)).count(), 4094 * 4094);
}
