//! The released commands, flags and JSON keys still work, and the files that the release wrote still open.

use std::fs::File;

use serde_json::Value;

use crate::class::rows;
use crate::harness::{Folder, needs_landlock, read, sh};

#[test]
fn every_released_command_takes_its_flags_and_their_values() {
    // The arguments before `--help` are checked, and nothing is run.
    sh("gridwalk rogue gen --style=castle --help").exits(2);
    for line in read("tests/released/flags.txt").lines().skip(1) {
        let (command, flags) = line.split_once(':').unwrap();
        let uses = flags.split(' ').flat_map(|flag| match flag.split_once('=') {
            Some((name, values)) => values.split('|').map(|value| format!("{name}={value}")).collect(),
            None => vec![flag.to_owned()],
        });
        let script: String = uses.map(|flag| format!("gridwalk {command} {flag} --help > /dev/null\n")).collect();
        sh(&format!("set -e\n{script}")).exits(0);
    }
}

#[test]
fn every_released_json_key_has_its_kind_of_value() {
    for block in read("tests/released/keys.txt").split("\n\n").skip(1) {
        let (command, keys) = block.split_once('\n').unwrap();
        let [puzzle, verb, rest] = command.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!("{command}") };
        let object = sh(&format!("gridwalk {puzzle} {verb} --json {rest}")).json();
        for (path, kind) in keys.lines().map(|line| line.split_once(':').unwrap()) {
            let value = path.split('/').skip(1).try_fold(&object, |value, key| match key {
                "*" => value.as_array()?.last(),
                _ => value.get(key),
            });
            let found = match value {
                Some(Value::Bool(_)) => "boolean",
                Some(Value::Number(number)) if number.is_u64() => "number",
                Some(Value::String(_)) => "text",
                Some(Value::Array(_)) => "list",
                _ => "nothing",
            };
            assert_eq!(found, kind, "{path} of `{command}`");
        }
    }
}

#[test]
fn released_maps_and_routes_open() {
    let within = |script: &str| sh(&format!("cd tests/released; {script}"));
    let solution = within("gridwalk rogue solve --json --strict dungeon.txt").json();
    assert_eq!((&solution["gold"], &solution["total_gold"]), (&11.into(), &15.into()));
    within("gridwalk rogue check dungeon.txt --route route.txt").exits(0).prints("31 turns");
    within("gridwalk snake solve --strict maze.txt | cmp - filled.txt").exits(0);
    within("gridwalk snake check maze.txt filled.txt").exits(0);
    within("gridwalk robot referee --special $(cat saved-robot/case-2.special) < saved-robot/case-2.commands")
        .exits(1)
        .prints(&read("tests/released/saved-robot/case-2.replies"));
}

#[test]
fn released_test_folders_open_whole() {
    for (puzzle, saved, exported) in [("rogue", 4, 84), ("snake", 1, 45)] {
        let folder = unpacked(&format!("plain-{puzzle}.zip"), "plain");
        for (tests, count) in [(format!("tests/released/saved-{puzzle}"), saved), ("plain".into(), exported)] {
            let judge = format!("gridwalk {puzzle} judge --json --strict --tests {tests} -- gridwalk {puzzle} solve");
            assert_eq!(folder.sh(&judge).exits(0).json()["passed"], count);
        }
    }
}

#[test]
#[ignore = "needs C"]
fn a_released_grading_folder_is_taken_up_again() {
    let folder = unpacked("graded.zip", ".");
    let marks = || folder.sh("cut -d , -f 1-4 marks/grades.csv; ls marks/feedback marks/sources/*").out;
    let before = marks();
    folder.sh("gridwalk robot grade class -o marks").exits(0);
    assert!(before.contains("ada,ada,100,accepted") && marks() == before, "{}", marks());
}

#[test]
fn a_released_folder_of_marks_takes_a_latecomer_under_its_own_rules_alone() {
    needs_landlock!();
    let folder = unpacked("graded-canvas.zip", ".");
    let (table, pages) = (folder.read("marks/grades.csv"), folder.sh("cat marks/feedback/*").ok());
    let pages = pages.replace(" --seed 2027", "");
    let grade = |flags: &str| folder.sh(&format!("gridwalk rogue grade late -o marks --time-limit 3 --json {flags}"));
    folder.write("late/team_4714_text.html", "");
    grade("").refuses("doejane (4711) was judged as by `gridwalk rogue judge --seed 2027 --time-limit 3`");
    grade("--seed 2027 --weights every-case=90").refuses("with other --weights");

    let report = grade("--seed 2027 --sheet gradebook.csv").exits(0).says("an earlier gridwalk").json();
    assert_eq!(rows(&report, &["id", "score"]), ["4711|100", "4712|87", "4713|0", "4714|0"]);
    assert_eq!(report["students"][1]["diagnosis"]["misreadings"][0], "watched-dead-end");
    assert!(folder.read("marks/grades.csv").lines().zip(table.lines()).all(|(new, old)| new.starts_with(old)));
    assert!(folder.sh("cat marks/feedback/*").ok().starts_with(&pages));
    assert!(
        folder.read("marks/marked-gradebook.csv").contains("4712,A,17.4\n\"Roe, Rick\",4713,A,0\n\"Poe, Pam\",4714,A,")
    );

    folder.write("marks/adjustments.csv", "id,change,comment\n4712,-7,Copied\n");
    assert_eq!(rows(&grade("--seed 2027").json(), &["score", "judged_score"])[1], "80|87");
    let page = folder.read("marks/feedback/oneilzoë-4712.html");
    assert!(["80 of 100", "Copied", "answers as if"].iter().all(|part| page.contains(part)) && !page.contains("2027"));
}

#[test]
#[ignore = "needs C"]
fn no_change_to_a_released_folder_of_marks_is_lost() {
    let folder = unpacked("graded-canvas.zip", ".");
    let files = "grades.csv index.html gradebook.csv feedback/doejane-4711.html feedback/roerick-4713.html \
        sources/doejane-4711/sol.c sources/doejane-4711/notes.txt";
    folder.sh(&format!("rm class/roe*; cd marks; for file in {files}; do echo my remark >> $file; done")).exits(0);
    let run = folder.sh("gridwalk rogue grade class -o marks --seed 2027 --time-limit 3 --sheet gradebook.csv --prune");
    run.exits(0)
        .says("are kept as marks/kept/")
        .says("dropped roerick (4713), who had 0")
        .says("(4712) changed from 87 to");
    assert_eq!(folder.sh("grep -rl 'my remark' marks | wc -l").ok().trim(), "7");
    folder.sh("grep -r -e --seed marks/feedback").exits(1);
}

#[test]
fn a_folder_of_marks_in_format_2_keeps_its_class_its_adjustments_and_its_penalty() {
    needs_landlock!();
    let folder = unpacked("graded-package.zip", ".");
    let (pages, changes) = (folder.sh("cat marks/feedback/*").ok(), folder.read("marks/changes.csv"));
    folder.write("late/zed_9_19_text.html", "");
    let grade = || folder.sh("gridwalk grade late --problem doubling -o marks --from canvas --json").exits(0).json();
    assert_eq!(rows(&grade(), &["id", "score", "judged_score"]), ["1|90|100", "2|52.5|50", "3|40|0", "9|0|0"]);
    assert!(folder.sh("cat marks/feedback/*").ok().starts_with(&pages) && !folder.path("marks/kept").exists());
    assert_eq!(folder.read("marks/changes.csv"), changes);

    folder.write("marks/adjustments.csv", "id,comment\n2,Look again\n");
    assert_eq!(rows(&grade(), &["score"]), ["90", "50", "0", "0"]);
    let page = folder.read("marks/feedback/bo-2.html");
    assert!(page.contains("Look again") && page.contains("It is secret"), "{page}");
}

fn unpacked(archive: &str, into: &str) -> Folder {
    let folder = Folder::new();
    let archive = File::open(folder.path(&format!("tests/released/{archive}"))).unwrap();
    zip::ZipArchive::new(archive).unwrap().extract(folder.path(into)).unwrap();
    folder
}
