//! Which cases the judge sends, and how it reports a wrong answer.

use gridwalk::ReadOptions;
use gridwalk::rogue::Dungeon;
use gridwalk::snake::Maze;
use serde_json::json;

use crate::harness::{Folder, cells, read, sh};

/// Takes every monster for a wall.
const FEARLESS: &str = "sh -c \"tr 'a-zA-Z*&' '#' | gridwalk rogue solve\"";

/// The inputs of a run, which an entry that prints nothing fails one and all.
fn inputs(judge: &str) -> Vec<String> {
    let report = sh(&format!("gridwalk {judge} --keep-going --json -- true")).exits(1).json();
    report["failures"].as_array().unwrap().iter().map(|failure| failure["input"].as_str().unwrap().into()).collect()
}

#[test]
fn gridwalk_passes_its_own_judge() {
    for (puzzle, flags, cases) in
        [("rogue", "", 500), ("rogue", "--floor space --cases 200", 200), ("snake", "", 500), ("robot", "", 90)]
    {
        let report = sh(&format!("gridwalk {puzzle} judge --json {flags} -- gridwalk {puzzle} solve")).exits(0).json();
        let outcome = json!([report["verdict"], report["passed"], report["cases"], report["failures"]]);
        assert_eq!(outcome, json!(["accepted", cases, cases, []]));
    }
}

#[test]
fn every_case_keeps_the_promises_and_the_entrys_choices() {
    let strict = ReadOptions::new().strict(true);
    for (index, dungeon) in inputs("rogue judge").iter().enumerate() {
        assert!(cells(dungeon) > 1 && dungeon.ends_with('\n') && !dungeon.contains(' '), "{dungeon}");
        assert_eq!(Dungeon::read(dungeon.as_bytes(), &strict).unwrap().to_string(), *dungeon);
        assert!(index >= 11 || dungeon.trim_end() == read(&format!("cases/rogue/{:02}.in", index + 1)).trim_end());
    }
    for maze in inputs("snake judge") {
        Maze::read(maze.as_bytes(), &strict).unwrap();
        assert!(maze.lines().all(|row| row.starts_with('#') && row.ends_with('#')), "{maze}");
    }
    assert!(inputs("rogue judge --floor space").iter().all(|dungeon| !dungeon.contains('.')));
    assert!(inputs("snake judge --walls implied").iter().any(|maze| maze.starts_with('o')));
}

#[test]
fn a_run_is_repeatable_and_goes_up_to_its_cap() {
    let first = inputs("rogue judge");
    assert!(first == inputs("rogue judge --jobs 3") && first != inputs("rogue judge --seed 2"));
    assert_eq!(first.iter().map(|map| cells(map)).max(), Some(150 * 150));
    let fits = |map: &String| map.lines().count() <= 5 && map.lines().all(|row| row.len() <= 9);
    assert!(inputs("snake judge --max-size 9x5").iter().all(fits));
}

#[test]
fn the_first_failure_is_shrunk_whatever_the_jobs() {
    let failure =
        |jobs| sh(&format!("gridwalk rogue judge --json -j {jobs} -- {FEARLESS}")).exits(1).json()["failures"].clone();
    let failures = failure(1);
    assert_eq!(failures, failure(5));
    let [input, expected, got] = ["input", "expected", "got"].map(|key| failures[0][key].as_str().unwrap());
    let dungeon = Dungeon::read(input.as_bytes(), &ReadOptions::new().strict(true)).unwrap();
    assert!(cells(input) <= 12 && dungeon.check(expected).is_ok() && dungeon.check(got).is_err(), "{failures}");
}

#[test]
fn the_printed_commands_repeat_the_failure() {
    let report = sh(&format!("gridwalk rogue judge -- {FEARLESS}")).exits(1).out;
    let mut commands = report.lines().skip_while(|&line| line != "to repeat it").skip(1);
    let message = report.lines().nth(1).unwrap();
    sh(commands.next().unwrap()).exits(1).prints(message);
    assert!(message.ends_with(&format!("got {}", sh(commands.next().unwrap()).ok().trim())));
}

#[test]
fn the_repeating_command_has_the_options_that_shape_a_case_and_no_others() {
    let repeat = |judge: &str| {
        let report = sh(&format!("gridwalk {judge} -j2 --save=saved --keep-going -- true")).exits(1).out;
        report.lines().skip_while(|&line| line != "to repeat it").nth(1).unwrap().trim().to_owned()
    };
    assert_eq!(
        repeat("snake judge --cases=3 --time-limit 1.50 --seed 1 --walls=implied --as -=wall"),
        "gridwalk snake judge --walls implied --as=-=wall --case 1 --cases 3 --time-limit 1.5 -- true"
    );
    assert_eq!(
        repeat("robot judge --seed 4 --size 2x2 --actions 5 --allow-echo-win"),
        "gridwalk robot judge --size 2x2 --actions 5 --allow-echo-win --case 1 --seed 4 -- true"
    );
}

#[test]
fn all_that_the_statements_allow_is_accepted_and_nothing_else() {
    let judge = |puzzle, edit: &str| {
        let folder = Folder::new();
        folder.write("entry", format!("gridwalk {puzzle} solve | {edit}"));
        folder.sh(&format!("gridwalk {puzzle} judge --case 2 -- sh entry")).status
    };
    for puzzle in ["rogue", "snake"] {
        for allowed in ["sed 's/$/ \t\r/'", "cat; echo", "cat; echo chatter >&2"] {
            assert_eq!(judge(puzzle, allowed), 0, "{allowed}");
        }
        for refused in ["sed 's/^/ /'", "sed 's/^/0/'", "cat; echo done", "sed 1d"] {
            assert_eq!(judge(puzzle, refused), 1, "{refused}");
        }
    }
    assert_eq!(judge("snake", "sed '2s/v/o/2'"), 0);
    assert_eq!(judge("snake", "sed '2s/v/o/1'"), 1);
}

#[test]
fn a_saved_case_is_a_test_of_ones_own() {
    let folder = Folder::new();
    folder.sh(&format!("gridwalk rogue judge --save saved -- {FEARLESS}")).exits(1);
    folder.sh(&format!("gridwalk rogue judge --tests saved -- {FEARLESS}")).exits(1);
    folder.sh("gridwalk rogue judge --tests saved -- gridwalk rogue solve").exits(0).prints("1 of 1");
}

#[test]
fn own_tests_are_sent_as_the_reader_understood_them() {
    let folder = Folder::new();
    folder.write("own/10.in", "[\"@$\"]").write("own/2.in", "; two\r\n@ $\r\n$  \r\n").write("own/2.out", "2\r\n");
    folder.sh("gridwalk rogue judge --tests own -j 1 -- sh -c 'tee -a seen | gridwalk rogue solve'").exits(0);
    assert_eq!(folder.read("seen"), "@.$\n$..\n@$\n");
    folder
        .write("own/10.ans", "7\n")
        .sh("gridwalk rogue judge --tests own -- true")
        .refuses("10.ans is not the right answer");
}

#[test]
fn the_golf_score_leaves_out_one_final_line_end() {
    let script = r"printf 'abc\n\n' > source; gridwalk rogue judge --cases 1 --source source -- echo 1";
    sh(script).exits(0).prints("golf score: 4 bytes");
}

#[test]
fn a_robots_failure_has_the_special_cell_and_the_transcript() {
    let entry = "sh -c 'cat cases/robot/01.commands; cat > /dev/null'";
    let report = sh(&format!("gridwalk robot judge --json -- {entry}")).exits(1).json();
    let failure = &report["failures"][0];
    assert_eq!(json!([report["passed"], failure["special"]]), json!([1, { "row": 1, "col": 1 }]));
    assert_eq!(failure["transcript"][9], json!({ "command": "move north", "reply": "moved" }));
    sh(&format!("gridwalk robot judge --special 2,3 -- {entry}")).exits(0).prints("echo Steady...");
    let graded = sh(&format!("gridwalk robot judge --json --keep-going -- {entry}")).json();
    assert_eq!((&graded["passed"], graded["failures"].as_array().unwrap().len()), (&10.into(), 80));
}

#[test]
fn a_report_is_a_page_and_overwrites_no_entry() {
    sh("gridwalk snake judge --report out.html -- true; cat out.html").prints("<svg").prints("nothing was printed");
    let run = sh("echo code > entry.py; gridwalk rogue judge --report entry.py -- true; cat entry.py");
    assert_eq!(run.says("end the name with .html").out, "code\n");
}

#[test]
fn a_forgotten_double_dash_is_named() {
    sh("gridwalk rogue judge ./entry").refuses("put `--` before the program");
}
