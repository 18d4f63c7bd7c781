//! A folder of marks, run after run.

use crate::class::{BROKEN, rows};
use crate::harness::{Folder, Run, needs_landlock};

/// It gets the 5 marks for the form of its output.
const IDLE: &str = "fn main() { for _ in 0..10 { println!(\"echo a\"); std::io::stdin().lines().next(); } }";

fn grade(folder: &Folder, class_and_flags: &str) -> Run {
    folder.sh(&format!("gridwalk robot grade -o out {class_and_flags}"))
}

fn files(folder: &Folder, within: &str) -> String {
    folder.sh(&format!("cd out; find {within} -type f | sort | xargs")).ok().trim().into()
}

#[test]
fn a_later_run_judges_only_what_has_changed_and_says_whose_mark_did() {
    needs_landlock!();
    let folder = Folder::new();
    let grade = |flags: &str| folder.sh(&format!("gridwalk robot grade class -o class/out {flags}")).exits(0);
    folder.write("class/a.rs", BROKEN).write("class/b.rs", BROKEN);
    assert_eq!(grade("").err, "class: plain names, a file or a folder for each student, 2 students\n");
    folder.write("class/b.rs", IDLE);
    grade("").says("1 of 2 students had not changed").says("the mark of b changed from 0 to 5");
    grade("--weights finding=0").says("2 of 2 students had not changed").says("the mark of b changed from 5 to 10");
    assert!(!grade("--weights finding=0 --time-limit 1").err.contains("changed"));
    let changes = folder.sh("cut -d , -f 2- class/out/changes.csv").ok();
    assert_eq!(
        changes,
        "name,id,from,to,old rules\r\nb,b,0,5,gridwalk robot judge\r\nb,b,5,10,gridwalk robot judge\r\n"
    );
}

#[test]
fn a_latecomer_is_added_under_the_same_rules_and_only_prune_drops_anyone() {
    needs_landlock!();
    let folder = Folder::new();
    folder.write("class/ann_1_5_a.rs", IDLE).write("late/bo_2_6_b.rs", BROKEN).write("other/cy_1_7_a.rs", BROKEN);
    folder.write("book.csv", "Student,ID,W (1)\nPoints Possible,,100\nAnn,1,\nBo,2,\n");
    grade(&folder, "class").exits(0);
    for flags in ["--actions 11", "--time-limit 1", "--seed 2", "--weights finding=1"] {
        grade(&folder, &format!("late {flags}")).refuses("out has marks made under other rules: ann (1) was judged");
    }
    grade(&folder, "other").refuses("ann (1) and cy (1) have the same id");

    let run = grade(&folder, "late --json --sheet book.csv").exits(0).says("kept 1 student from earlier runs");
    assert_eq!(rows(&run.json(), &["id", "score"]), ["1|5", "2|0"]);
    assert!(
        folder.read("out/book.csv").ends_with("Ann,1,5\nBo,2,\n") && folder.read("out/grades.csv").contains("ann,1,5")
    );
    let both = "feedback/ann-1.html feedback/bo-2.html sources/ann-1/a.rs sources/bo-2/b.rs";
    assert_eq!(files(&folder, "feedback sources"), both);

    folder.write("out/sources/ann-1/notes.txt", "mine");
    let run = grade(&folder, "late --prune").exits(0).says("dropped ann (1), who had 5").prints("for 1 student");
    run.says("are kept as out/kept/sources/ann-1").says("the old marks are still in out/book.csv");
    let rest = "feedback/bo-2.html judged/bo-2.json kept/sources/ann-1/notes.txt sources/bo-2/b.rs";
    assert_eq!(files(&folder, "feedback judged kept sources"), rest);
    assert!(folder.read("out/changes.csv").contains(",ann,1,5,dropped,"));
}

#[test]
fn an_older_download_does_not_undo_a_later_hand_in() {
    needs_landlock!();
    let blackboard = ["W_ann_attempt_2027-01-09-23-00-00_a.rs", "W_ann_attempt_2027-01-10-08-00-00_a.rs"];
    for [old, new] in [["ann_1_99_a.rs", "ann_1_100_a.rs"], blackboard] {
        let folder = Folder::new();
        folder.write(&format!("old/{old}"), BROKEN).write(&format!("new/{new}"), IDLE);
        grade(&folder, "old").exits(0);
        grade(&folder, "new").exits(0).says("changed from 0 to 5");
        let run = grade(&folder, "old --json").exits(0).says("a newer hand-in of ann");
        assert!(rows(&run.json(), &["score"]) == ["5"] && !run.err.contains("would drop"), "{run:?}");
        grade(&folder, "old --prune").exits(0).says("changed from 5 to 0");
    }
}

#[test]
fn what_the_teacher_adds_or_changes_is_kept() {
    needs_landlock!();
    let folder = Folder::new();
    let book = "Student,ID,W (1)\nPoints Possible,,100\nAnn,ann,\n";
    folder
        .write("class/ann/a.rs", BROKEN)
        .write("class/ann/b.h", "")
        .write("book.csv", book)
        .write("out/book.csv", "remark");
    grade(&folder, "class --sheet book.csv")
        .exits(0)
        .says("out/book.csv is kept as it is")
        .says("wrote out/marked-book.csv");
    let edited =
        "grades.csv index.html marked-book.csv feedback/ann.html sources/ann/a.rs sources/ann/b.h sources/ann/c.txt";
    let remark = || folder.sh(&format!("cd out; for file in {edited}; do echo remark >> $file; done")).exits(0);
    let remarks = || folder.sh("grep -rhc remark out | grep -vc '^0'").ok().trim().parse::<u32>().unwrap();

    remark();
    grade(&folder, "class --sheet book.csv").exits(0).says("left as you changed them").says("marked-2-book.csv");
    assert!(remarks() == 8 && !folder.path("out/kept").exists());

    folder.write("class/ann/a.rs", IDLE).sh("rm class/ann/b.h").exits(0);
    grade(&folder, "class").exits(0).says("are kept as out/kept/sources/ann/b.h");
    let moved = "kept/feedback/ann.html kept/grades.csv kept/index.html kept/sources/ann/a.rs kept/sources/ann/b.h";
    assert!(remarks() == 8 && files(&folder, "kept") == moved && folder.read("out/grades.csv").contains("ann,5"));

    // What is kept is never written over either.
    remark();
    folder.write("class/ann/a.rs", BROKEN);
    grade(&folder, "class").exits(0).says("out/kept/2/grades.csv");
    assert_eq!(remarks(), 13);
}

#[test]
fn a_students_page_does_not_have_the_seed() {
    needs_landlock!();
    let folder = Folder::new();
    folder.write("class/a.rs", "fn main() { println!(\"0\") }");
    folder.sh("gridwalk rogue grade class -o out --seed 90125").exits(0);
    assert_eq!(folder.sh("grep -l 90125 out/index.html out/feedback/* out/judged/*").ok(), "out/index.html\n");
}

#[test]
fn a_run_that_cannot_write_counts_truly_and_the_next_goes_on() {
    let folder = Folder::new();
    folder.sh("mkdir class; for n in $(seq 10 49); do mkdir class/$n; done").exits(0);
    // The record grows past this limit on a file's size, which is in blocks of 512 bytes.
    let run = folder
        .sh("ulimit -f 30; gridwalk robot grade class -o out --no-sandbox -j 1")
        .refuses("cannot write out/record");
    let stored = folder
        .read("out/record.jsonl")
        .split_inclusive('\n')
        .filter(|line| line.starts_with("{\"student") && line.ends_with('\n'))
        .count();
    assert!((1..40).contains(&stored));
    run.says(&format!("stopped: {stored} of 40 students are done"));
    grade(&folder, "class --no-sandbox").exits(0).prints("for 40 students");
    assert!(!folder.path("out/kept").exists());
}

#[test]
fn a_record_that_is_damaged_newer_or_in_use_is_refused() {
    needs_landlock!();
    let folder = Folder::new();
    folder.write("class/a.txt", "");
    grade(&folder, "class").exits(0);
    let lock = std::fs::File::open(folder.path("out/.gridwalk-lock")).unwrap();
    lock.lock().unwrap();
    grade(&folder, "class").refuses("another run is writing to out");
    lock.unlock().unwrap();
    grade(folder.write("out/record.jsonl", "{\"format\":3}\n"), "class").refuses("it is from a newer gridwalk");
    grade(folder.write("out/record.jsonl", "{\"format\":2}\nx\n"), "class").refuses("record.jsonl: line 2 is damaged");
}
