//! What `grade` takes in, and whose it takes that to be. The entries are in Rust, which every machine with these tests has.

use std::ffi::OsStr;
use std::io::{Cursor, Write};
use std::os::unix::ffi::OsStrExt;

use serde_json::Value;
use zip::write::SimpleFileOptions;

use crate::harness::{Folder, needs_landlock};

/// It is quickly judged, as it does not build.
pub const BROKEN: &[u8] = b"fn main() { oops }";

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

/// How some files are read, and the students' ids, or else the refusal. A folder, its zip and its `.tar.gz` must agree.
fn reading(paths: &[&str], flags: &str) -> String {
    let folder = Folder::new();
    let files = Vec::from_iter(paths.iter().map(|&path| (path, &b"#include \"util.h\"\nint main() {}"[..])));
    for (path, code) in &files {
        folder.write(&format!("class/{path}"), code);
    }
    folder.write("class.zip", zipped(&files)).sh("tar -czf class.tar.gz -C class .").exits(0);
    let readings = ["class", "class.zip", "class.tar.gz"].map(|class| {
        // With no compiler, nothing is judged.
        let grade = format!("PATH=/nowhere $(command -v gridwalk) robot grade {class} -o out-{class} --json {flags}");
        let report = folder.sh(&grade).json();
        let words = |value: &Value| value.as_str().unwrap().replace(class, "PATH");
        match report.get("students") {
            Some(_) => format!("{}: {}", words(&report["notes"][0]), rows(&report, &["id"]).join(" ")),
            None => format!("{}; {}", words(&report["error"]["message"]), words(&report["error"]["help"])),
        }
    });
    let [of_folder, of_zip, of_tar] = readings.map(|text| text.replace("class", "PATH"));
    assert!(of_folder == of_zip && of_zip == of_tar, "{of_folder}\n{of_zip}\n{of_tar}");
    of_folder
}

#[test]
fn the_system_is_decided_once_and_said_first_or_else_asked() {
    needs_landlock!();
    let dated = ["al_2027_11_hw.c", "bo_2026_12_hw.c"];
    let mixed = ["doe_7_90_a.c", "roe_8_91_a.c", "poe.c"];
    for (paths, flags, expected) in [
        (&["doe_7_90_a.c", "doe_7_91_b.h", "notes.txt"][..], "", "PATH: a Canvas download, 1 student: 7"),
        (&["doe_7_90_rogue_attempt_2.c", "roe_8_91_a.c"], "", "a Canvas download, 2 students: 7 8"),
        (&["al_2027_01_hw.c", "bo_2027_01_hw.c"], "", "2 students: al_2027_01_hw bo_2027_01_hw"),
        (&["al_101_1_hw.c", "bo_101_2_hw.c"], "", "2 students: al_101_1_hw bo_101_2_hw"),
        (&dated, "", "their numbers may be dates; say which with --from canvas, or with --from plain"),
        (&dated, "--from canvas", "a Canvas download, 2 students: 2027 2026"),
        (&dated, "--from plain", "2 students: al_2027_11_hw bo_2026_12_hw"),
        (&dated, "--from moodle", "nothing in it is named as by Moodle"),
        (&["al_5_1_hw.c", "bo_6_1_hw.c"], "", "two files would have the id 1"),
        (&["cs_101_3_al.c", "cs_101_3_bo.c"], "", "two files would have the id 3"),
        (&["cs_101_3_al.c", "cs_101_4_bo.c"], "", "only cs (101), or plain names with a student for each program"),
        (&["cs_1_3_al.c", "cs_1_4_bo.c", "cs_2_5_cy.c"], "", "all the students would have one name"),
        (&["al.c", "al (1).c"], "", "al (1) may be the same student as al"),
        (&["al.c", "README.md"], "", "1 student: al"),
        (&["al_5_1_hw.c", "bo_5_2_hw.c"], "--from canvas", "al (5) and bo (5) have the same id"),
        (&mixed, "", "doe_7_90_a.c is named as by Canvas, but poe.c is not"),
        (&mixed, "--from canvas", "3 students: 7 poe 8"),
        (&["doe_7_90_a.c", "Doe.c"], "--from canvas", "Doe may be the same student as doe (7)"),
        (&["doe_7_90_a.c", "7.c"], "--from canvas", "1 student: 7"),
        (&[". Ng_3_assignsubmission_file/a.c", "Default group_assignsubmission_file/a.c"], "", "3 Default group"),
        (
            &["S 3_jd_Tentative_2027-01-31-09-30-00.txt", "S 3_jd_Tentative_2027-01-31-09-30-00_a.c"],
            "",
            "1 student: jd",
        ),
        (&["W 3_s_1_attempt_2027-01-31-09-30-00_a.c", "W 3_s_2_attempt_2027-01-31-09-30-00_a.c"], "", ": s_1 s_2"),
        (&["A_x_attempt_2027-01-31-09-30-00_a.c", "B_x_attempt_2027-01-31-09-30-00_a.c"], "", "no one title"),
    ] {
        let reading = reading(paths, flags);
        assert!(reading.contains(expected), "{paths:?} {flags}: {reading}");
    }
}

#[test]
fn a_folder_around_everything_is_one_student_or_the_class_or_a_question() {
    needs_landlock!();
    for (paths, flags, expected) in [
        (&["all/doe_7_90_a.c", "all/roe_8_91_a.c", "notes.txt"][..], "", "a Canvas download, 2 students, in all/: 7 8"),
        (&["al/hw_1_2_final.c"], "", "only hw (1), or plain names with the student al"),
        (&["jane/main.c", "jane/draft.c", "jane/util.h"], "", "1 student: jane"),
        (
            &["all/a.c", "all/b.c"],
            "",
            "give PATH/all as the path, or move them out of it; for one student, add --from plain",
        ),
        (&["all/all/a/sol.c", "all/all/b/sol.c"], "", "give PATH/all as the path"),
        (&["A/ada/sol.c", "A/ben/sol.c", "B/cy/sol.c", "B/di/sol.c"], "", "give PATH/A as the path"),
        (&["ada/draft.c", "ada/final.c", "ben/draft.c", "ben/final.c"], "", "2 students: ada ben"),
        (&["ada.c", "late/yan.c", "late/zoe.c"], "", "give PATH/late as the path"),
        (&["ada.c", "ben.c", "hw3/ada.c", "hw3/ben.c"], "", "give PATH/hw3 as the path"),
        (&["doe_7_90_a.c", "late/roe_8_91_a.c"], "--from canvas", "late is no student, but has more of Canvas's names"),
        (&["all/a.c", "all/b.c"], "--from plain", "1 student: all"),
        (&["main.c", "util.h"], "", "or one student's work, as util.h seems to be a part of main.c"),
        (&["all/doe_7_90_sol.c", "all/roe_8_91_sol.c", "poe.c"], "", "give PATH/all as the path"),
    ] {
        let reading = reading(paths, flags);
        assert!(reading.contains(expected), "{paths:?} {flags}: {reading}");
    }
    let folder = Folder::new();
    folder.write("all.zip", zipped(&[("all/a.txt", b""), ("all/b.txt", b"")])).sh("cp all.zip other.zip").exits(0);
    folder.sh("gridwalk robot grade all.zip -o one").exits(0).says("2 students, in all/");
    folder.sh("gridwalk robot grade other.zip/all -o two").exits(0).prints("for 2 students");
}

#[test]
fn names_that_are_not_utf8_stay_apart() {
    needs_landlock!();
    let folder = Folder::new();
    folder.sh("mkdir class").exits(0);
    for name in [b"M\xf6ller.txt", b"M\xfcller.txt"] {
        std::fs::write(folder.path("class").join(OsStr::from_bytes(name)), "").unwrap();
    }
    let mut archive = zipped(&[("M1ller.txt", b""), ("M2ller.txt", b"")]);
    for (stand_in, letter) in [(b"M1l", 0x94), (b"M2l", 0x81)] {
        let places = Vec::from_iter((0..archive.len()).filter(|&at| archive[at..].starts_with(stand_in)));
        places.into_iter().for_each(|at| archive[at + 1] = letter);
    }
    for class in ["class", "class.zip"] {
        let report =
            folder.write("class.zip", &archive).sh(&format!("gridwalk robot grade {class} -o out --json")).json();
        assert_eq!(rows(&report, &["id"]), ["Möller", "Müller"]);
    }
}

#[test]
fn a_receipt_says_where_blackboards_title_ends() {
    needs_landlock!();
    let (_, report) =
        grade(&[("HW_a_1_b_attempt_2027-01-31-09-30-00.txt", b"Name: Jo Bo (1_b)\r\nAssignment: HW_a")], "");
    assert_eq!(rows(&report, &["id"]), ["1_b"]);

    // Without one, a latecomer is not cut down to a classmate.
    let folder = Folder::new();
    folder
        .write("class/W 3_berg_attempt_2027-01-31-09-30-00.txt", "")
        .write("late/W 3_van_berg_attempt_2027-02-01-09-30-00.txt", "");
    folder.write("book.csv", "Last Name,First Name,Username,W [Total Pts: 1 Score] |1\nB,A,berg,\n");
    let report = folder
        .sh("gridwalk robot grade class -o out >&2; gridwalk robot grade late -o out --sheet book.csv --json")
        .json();
    assert_eq!(rows(&report, &["id"]), ["berg", "van_berg"]);
}

#[test]
fn a_counter_is_taken_off_a_name_only_if_the_code_asks_for_it_so() {
    needs_landlock!();
    let main = b"mod say;\nconst A: &str = include_str!(\"grid-2.h\");\nconst B: &str = include_str!(\"words.txt\");\nfn main() {}";
    let (folder, report) = grade(
        &[
            ("doe_7_1_hw-3.rs", main),
            ("doe_7_2_say-1.rs", b""),
            ("doe_7_3_grid-2.h", b""),
            ("doe_7_4_words-1b4e28ba-2fa1-11d2-883f-0016d3cca427.txt", b""),
            ("doe_7_5_report.txt", b""),
        ],
        "",
    );
    assert_eq!(rows(&report, &["verdict"]), ["wrong-answer"]);
    assert_eq!(folder.sh("ls out/sources/doe-7").ok(), "grid-2.h\nhw-3.rs\nsay.rs\nwords.txt\n");
}

#[test]
fn a_bad_archive_or_an_empty_attempt_does_not_cost_the_source_beside_it() {
    needs_landlock!();
    let folder = Folder::new();
    folder.write("work/a.rs", BROKEN).write("work/tests.zip", "").write("class/ann/a.rs", BROKEN);
    folder.sh("tar -czf class/bo.tar.gz work; tar -cf class/cy.tgz work; head -c 70 class/bo.tar.gz > class/ann/t.tar-1.gz").exits(0);
    let report = folder.sh("gridwalk robot grade class -o out --json").exits(0).json();
    assert_eq!(rows(&report, &["id", "file"]), ["ann|ann/a.rs", "bo|bo.tar.gz/work/a.rs", "cy|cy.tgz/work/a.rs"]);
    let notes = rows(&report, &["note"]);
    assert!(
        notes[0].starts_with("refused: ann/t.tar-1.gz") && notes[1].starts_with("refused: bo.tar.gz/work/tests.zip")
    );

    let (_, report) = grade(&[("doe_LATE_7_1_sol.rs", BROKEN), ("7.rs", BROKEN)], "--from canvas");
    assert_eq!(rows(&report, &["name", "late", "file"]), ["doe|true|7.rs"]);

    let attempts = [("W_jd_attempt_2027-01-30-09-30-00_a.rs", BROKEN), ("W_jd_attempt_2027-01-31-09-30-00_a.pdf", b"")];
    let row = rows(&grade(&attempts, "").1, &["verdict", "note"]).concat();
    assert!(row.starts_with("compile-error|took the attempt of 2027-01-30") && row.ends_with("only a.pdf"), "{row}");
}

#[test]
fn each_course_systems_download_is_read_as_it_comes() {
    needs_landlock!();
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
    assert!(rows(&report, &["note"])[1].ends_with("only text.html"));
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
    needs_landlock!();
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
        "3 archives within each other",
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
    needs_landlock!();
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
fn the_gradebook_is_ready_only_if_every_student_is_in_it() {
    needs_landlock!();
    let folder = Folder::new();
    let grade = |flags: &str| folder.sh(&format!("gridwalk robot grade class -o out --sheet class/book.csv {flags}"));
    let book = |cells: [&str; 3]| {
        format!(
            "Student,ID,Robot (5)\nPoints Possible,,10\nDoe,7,{}\nRoe,8,{}\nPoe,6,{}\nLi,9,\n",
            cells[0], cells[1], cells[2]
        )
    };
    for name in ["doe_7", "roe_8", "poe_6"] {
        folder.write(&format!("class/{name}_text.html"), "");
    }
    folder.write("class/book.csv", book(["", "4", "EX"]));
    grade("--replace").refuses("has 1 filled cell already");
    assert!(!folder.path("out").exists());
    let run = grade("--column robot").exits(0).says("still to be looked at, and left as they were: Doe (7)");
    assert!(!run.err.contains("ready to upload") && folder.read("out/book.csv") == book(["", "4", "EX"]));

    folder.write("out/adjustments.csv", "id,change\n7,0\n8,0\n6,0\n");
    let run = grade("--column robot").exits(0).says("1 mark in `Robot (5)`, out of 10: ready to upload");
    run.says("left as they were: Li (9)").says("excused, and left so: Poe (6)").says("Roe (8) has 4, not 0");
    assert_eq!(folder.read("out/book.csv"), book(["0", "4", "EX"]));

    folder.write("class/moe_5_text.html", "");
    let run =
        grade("--column robot --replace").exits(0).says("Roe (8) from 4 to 0").says("not in the gradebook: moe (5)");
    assert!(!run.err.contains("ready to upload") && folder.read("out/book.csv") == book(["0", "0", "EX"]));
}

#[test]
fn nothing_of_the_teachers_is_overwritten_and_bad_flags_are_named() {
    needs_landlock!();
    let folder = Folder::new();
    folder.write("class/a.rs", BROKEN).write("site/index.html", "mine");
    folder.sh("gridwalk robot grade class -o site").refuses("site/index.html is already there");
    folder.sh("gridwalk robot grade class -o class").refuses("would take the place of the class");
    folder.sh("gridwalk robot grade class -o out --weights speed=3").refuses("the skills are finding=50");
    folder.sh("gridwalk robot grade class -o out --size 4x4").refuses("--actions");
    folder.sh("gridwalk robot grade class -o out --sheet site/index.html").refuses("neither Canvas's");
}
