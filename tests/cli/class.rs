//! What `grade` takes in, and the files that it writes. The entries are in Rust, which every machine with these tests has.

use std::io::{Cursor, Write};

use serde_json::Value;
use zip::write::SimpleFileOptions;

use crate::harness::Folder;

/// It is quickly judged, as it does not build.
const BROKEN: &[u8] = b"fn main() { oops }";

pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        match path.split_once(" -> ") {
            Some((path, target)) => zip.add_symlink(path, target, SimpleFileOptions::DEFAULT).unwrap(),
            None => zip.start_file(path, SimpleFileOptions::DEFAULT).map(|()| zip.write_all(bytes).unwrap()).unwrap(),
        }
    }
    zip.finish().unwrap().into_inner()
}

/// Some keys of each student, parted by `|`.
pub fn rows(report: &Value, keys: &[&str]) -> Vec<String> {
    let text = |value: &Value| value.as_str().map_or(value.to_string(), String::from);
    let row = |student: &Value| keys.iter().map(|&key| text(&student[key])).collect::<Vec<_>>().join("|");
    report["students"].as_array().unwrap().iter().map(row).collect()
}

fn grade(files: &[(&str, &[u8])], flags: &str) -> (Folder, Value) {
    let folder = Folder::new();
    let report = folder
        .write("class.zip", zipped(files))
        .sh(&format!("gridwalk robot grade class.zip -o out --json {flags}"))
        .exits(0)
        .json();
    (folder, report)
}

#[test]
fn each_course_systems_download_is_read_as_it_comes() {
    let own = zipped(&[
        ("p/util.rs", b"fn f() {}"),
        ("p/b.rs", BROKEN),
        ("__MACOSX/p/._b.rs", b"\0"),
        ("p/venv/main.py", b""),
    ]);
    let canvas: &[(&str, &[u8])] = &[
        ("doejane_LATE_7_100_sol.rs", BROKEN),
        ("doejane_LATE_7_101_sol-1.rs", BROKEN),
        ("lial_8_text.html", b"hi"),
        ("roerich_9_102_work.zip", &own),
    ];
    let (folder, report) = grade(canvas, "");
    assert_eq!(
        rows(&report, &["name", "id", "late", "verdict", "file"]),
        [
            "doejane|7|true|compile-error|doejane_LATE_7_101_sol-1.rs",
            "lial|8|false|no-entry|",
            "roerich|9|false|compile-error|roerich_9_102_work.zip/p/b.rs"
        ]
    );
    let notes = rows(&report, &["note"]);
    assert!(
        notes[0].ends_with("the later of two with one name")
            && notes[1].ends_with("only text.html")
            && notes[2].ends_with("it has `main`")
    );
    assert_eq!(folder.sh("cd out/sources/roerich-9; find . -type f | sort").ok(), "./p/b.rs\n./p/util.rs\n");

    let moodle: &[(&str, &[u8])] = &[
        ("Zoe\u{308} Li_12_assignsubmission_file/a.rs", BROKEN),
        ("Zoë Li_12_assignsubmission_onlinetext/onlinetext.html", b""),
        ("Zoë Li_13_assignsubmission_file_a.rs", BROKEN),
    ];
    assert_eq!(
        rows(&grade(moodle, "").1, &["name", "id", "feedback"]),
        ["Zoë Li|12|feedback/Zoë-Li-12.html", "Zoë Li|13|feedback/Zoë-Li-13.html"]
    );

    let blackboard: &[(&str, &[u8])] = &[
        ("all/Week_3_jdoe_attempt_2027-01-31-09-30-00_old.rs", BROKEN),
        ("all/Week_3_jdoe_attempt_2027-02-01-09-30-00_new.rs", BROKEN),
        ("all/Week_3_jdoe_attempt_2027-02-01-09-30-00.txt", b""),
        ("all/Week_3_a_li_attempt_2027-02-01-09-30-00.txt", b""),
    ];
    assert_eq!(
        rows(&grade(blackboard, "").1, &["id", "file"]),
        ["a_li|", "jdoe|all/Week_3_jdoe_attempt_2027-02-01-09-30-00_new.rs"]
    );
}

#[test]
fn a_students_bad_zip_is_refused_by_name_and_harms_no_other() {
    let deep = (0..4).fold(zipped(&[("a.rs", BROKEN)]), |inner, _| zipped(&[("in.zip", &inner)]));
    let names: Vec<String> = (0..10_001).map(|nth| format!("{nth}.txt")).collect();
    let many = zipped(&names.iter().map(|name| (&name[..], &b""[..])).collect::<Vec<_>>());
    let large = zipped(&[("zeros.txt", &vec![0; 257 << 20])]);
    let (folder, report) = grade(
        &[
            ("a.zip", &zipped(&[("../../escaped.rs", BROKEN)])),
            ("b.zip", &zipped(&[("sol.rs -> /etc/passwd", b"")])),
            ("c.zip", &deep),
            ("d.zip", &many),
            ("e.zip", &large),
            ("f.zip", b"no zip"),
            ("g/sol.rs -> ../h.rs", b""),
            ("h.rs", BROKEN),
        ],
        "",
    );
    let causes = [
        "refused: a.zip/../../escaped.rs is a path that leaves",
        "refused: b.zip/sol.rs is a link that leaves",
        "3 zips within each other",
        "limit of 10,000 files",
        "refused: e.zip/zeros.txt unpacks beyond the limit of 256 MiB",
        "refused: f.zip: it cannot be read as a zip",
        "refused: g/sol.rs is a link that leaves",
        "compile-error",
    ];
    let rows = rows(&report, &["verdict", "note"]);
    assert!(rows.len() == causes.len() && rows.iter().zip(causes).all(|(row, cause)| row.contains(cause)), "{rows:#?}");
    assert_eq!(folder.sh("ls out/sources").ok(), "h\n");
    folder
        .write("bad.zip", zipped(&[("../a.rs", BROKEN)]))
        .sh("gridwalk robot grade bad.zip -o o")
        .refuses("bad.zip: the path ../a.rs leaves");
    folder.sh("echo > c.txt; gridwalk robot grade c.txt -o o").refuses("c.txt: it is no folder");
    assert!(!folder.path("o").exists());
}

#[test]
fn a_students_text_stays_text_and_stays_on_the_students_own_page() {
    let (folder, _) = grade(
        &[("=cmd|x;+1.rs", BROKEN), ("<img src=x>\x1b[2J.rs", b"fn main() { </pre><script>alert(1)</script> }")],
        "",
    );
    let table = folder.read("out/grades.csv");
    assert!(
        table.starts_with("\u{feff}name,id,score,verdict,finding,")
            && table.contains("\r\n'=cmd|x;'+1,'=cmd|x;'+1,0,compile-error,0 of 8,"),
        "{table}"
    );
    let page = folder.sh("cat out/feedback/img*").prints("&#60;script&#62;alert").out;
    assert!(!["<img", "<script", "\x1b", "cmd", "/tmp"].iter().any(|part| page.contains(part)), "{page}");
    assert!(!folder.read("out/index.html").contains("<img"));
    assert!(!folder.sh("gridwalk robot grade class.zip -o out").ok().contains('\x1b'));
}

#[test]
fn a_later_run_judges_only_what_has_changed() {
    let folder = Folder::new();
    let grade = |flags: &str| folder.sh(&format!("gridwalk robot grade class -o class/out {flags}")).exits(0);
    folder.write("class/a.rs", BROKEN).write("class/b.rs", BROKEN).write("class/c.rs", BROKEN);
    assert!(grade("").prints("for 3 students").err.is_empty());
    folder.write("class/b.rs", "fn main() {}").sh("rm class/c.rs; mkdir class/d").exits(0);
    grade("--weights finding=1")
        .says("1 of 3 students had not changed")
        .prints("wrong-answer")
        .prints("no file was handed in");
    assert_eq!(
        folder
            .sh("ls class/out/feedback class/out/sources")
            .ok()
            .split_whitespace()
            .filter(|name| name.len() < 8)
            .collect::<String>(),
        "a.htmlb.htmld.htmlab"
    );
    assert!(grade("--time-limit 1").err.is_empty());
}

#[test]
fn the_gradebook_gets_the_marks_and_whoever_is_missing_is_named() {
    let folder = Folder::new();
    folder.write("class/doe_7_1_a.rs", BROKEN).write("class/roe_8_2_a.rs", BROKEN);
    folder.write("class/book.csv", "Student,ID,Robot (5)\nDoe,7,\nLi,9,\n");
    let run = folder.sh("gridwalk robot grade class -o out --sheet class/book.csv").exits(0).prints("for 2 students");
    run.says("not in the gradebook: roe (8)").says("left as they were: Li (9)");
    assert_eq!(folder.read("out/book.csv"), "Student,ID,Robot (5)\nDoe,7,0\nLi,9,\n");
}

#[test]
fn nothing_of_the_teachers_is_overwritten_and_bad_flags_are_named() {
    let folder = Folder::new();
    folder.write("class/a.rs", BROKEN).write("site/index.html", "mine");
    folder.sh("gridwalk robot grade class -o site").refuses("site/index.html is already there");
    folder.sh("gridwalk robot grade class -o class").refuses("would take the place of the class");
    folder.sh("gridwalk robot grade class -o out --weights speed=3").refuses("the skills are finding=50");
    folder.sh("gridwalk robot grade class -o out --size 4x4").refuses("--actions");
    folder.sh("gridwalk robot grade class -o out --sheet site/index.html").refuses("neither Canvas's");
}

#[test]
fn an_entry_whose_language_is_missing_gets_no_mark() {
    let folder = Folder::new();
    folder.write("class/a.rb", "1").write("class/b.txt", "");
    folder
        .sh("PATH=/nowhere $(command -v gridwalk) robot grade class -o out")
        .refuses("no mark for a: Ruby needs `ruby`");
    assert!(folder.read("out/grades.csv").contains("a,a,,not-judged,") && folder.path("out/feedback/b.html").exists());
}
