//! The teacher's last word: whom to look at, which file, adjustments, lateness, and the feedback that goes back.

use std::io::Read;

use crate::class::{BROKEN, rows, zipped};
use crate::harness::{Folder, needs_landlock, read};

/// A robot in Rust that wins every game, and one that never tries its start.
const RIGHT: &str = r#"
    fn say(command: &str) -> bool {
        println!("{command}");
        let mut reply = String::new();
        std::io::stdin().read_line(&mut reply).unwrap();
        reply.trim() == "found"
    }
    pub fn play() {
        let ways = ["north", "east", "south", "west"];
        for (nth, way) in [0, 1, 2, 2, 3, 3, 0, 0, 1, 2].into_iter().enumerate() {
            if say(&format!("move {}", ways[way])) {
                say(&format!("move {}", ways[(way + 2) % 4]));
                (nth + 2..9).for_each(|_| drop(say("echo wait")));
                say(&format!("move {}", ways[way]));
                return;
            }
        }
    }
    fn main() { play() }"#;

fn flawed() -> String {
    RIGHT.replace("0, 0, 1, 2]", "0, 0, 1, 0]")
}

fn files_in(folder: &Folder, zip: &str) -> Vec<(String, String)> {
    let mut zip = zip::ZipArchive::new(std::fs::File::open(folder.path(zip)).unwrap()).unwrap();
    let all = 0..zip.len();
    let file = |nth| {
        let (mut file, mut text) = (zip.by_index(nth).unwrap(), String::new());
        file.read_to_string(&mut text).unwrap();
        (file.name().unwrap().into(), text)
    };
    all.map(file).collect()
}

#[test]
#[ignore = "needs C and Python"]
fn a_mark_that_says_nothing_of_the_search_is_put_to_the_teacher() {
    needs_landlock!();
    let (folder, right) = (Folder::new(), read("entries/rogue/solve.py"));
    let reading = |how: &str| format!("import sys\nsys.stdin = {how}\n{right}").replace("open(0)", "sys.stdin");
    let class: [(&str, Vec<u8>, &str); 11] = [
        ("argv.py", reading("open(sys.argv[1])").into(), "it crashes on nearly every case"),
        ("built.c", "int main() { oops }".into(), "it does not build"),
        ("cp1252.py", [b"# Ren\xe9e\n", right.as_bytes()].concat(), "it does not build"),
        ("empty/.keep", "".into(), ""),
        ("function.py", "def solve(rows):\n    return 0\n".into(), "it hardly ever prints an answer"),
        ("own-map.py", reading("__import__('io').StringIO('@$\\n')").into(), "it prints the same in nearly every case"),
        ("report.pdf", "".into(), "no source file in a known language, only report.pdf"),
        ("sharp.cs", "".into(), "does not know the language"),
        (
            "size.py",
            format!("import sys\nint(sys.stdin.readline().split()[1])\n{right}").into(),
            "it expects the dungeon",
        ),
        ("stub.py", "print(0)".into(), ""),
        ("wrong.py", read("entries/rogue/wrong.py").into(), ""),
    ];
    for (path, code, _) in &class {
        folder.write(&format!("class/{path}"), code);
    }
    let grade = "gridwalk rogue grade class -o out";
    let reviews = rows(&folder.sh(&format!("{grade} --json")).exits(2).json(), &["review"]);
    assert_eq!(reviews.len(), class.len());
    for ((path, _, reason), review) in class.iter().zip(&reviews) {
        assert!(review.contains(reason) && reason.is_empty() == (review == "[]"), "{path}: {review}");
    }

    let (summary, page) = (folder.sh(grade).exits(2).out, folder.read("out/index.html"));
    assert!(summary.starts_with("to look at") && summary.find("size ") < summary.find("empty "), "{summary}");
    assert!(page.find("To look at: 8 students").unwrap() < page.find("The spread of marks").unwrap());
    let (size, wrong) = (folder.read("out/feedback/size.html"), folder.read("out/feedback/wrong.html"));
    assert!(size.contains("Your teacher will look") && !size.contains("--feed"), "{size}");
    assert!(wrong.find("answers as if").unwrap() < wrong.find("<svg").unwrap().min(wrong.find("<table").unwrap()));
}

#[test]
#[ignore = "needs C and Python"]
fn projects_notebooks_and_text_files_are_built_as_their_students_meant() {
    needs_landlock!();
    let (folder, python) = (Folder::new(), read("entries/robot/solve.py"));
    let notebook = serde_json::json!({"cells": [
        {"cell_type": "code", "source": ["!pip install nothing"]}, {"cell_type": "code", "source": python}]});
    folder.write("class/book.ipynb", notebook.to_string());
    let utf16 = format!("\u{feff}{python}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    folder.write("class/text/SOL.PY.txt", utf16).write("class/text/SOL.py", "print('draft')");
    folder.write("class/cargo/Cargo.toml", "[package]\nversion = \"0.1.0\"\nname = \"my-robot\"\n");
    folder.write("class/cargo/src/main.rs", "fn main() { my_robot::game::play() }");
    folder
        .write("class/cargo/src/lib.rs", "pub mod game;")
        .write("class/cargo/src/game.rs", RIGHT.replace("fn main", "fn _main"));
    let play = read("entries/robot/solve.c").replace("int main(", "int play(");
    folder.write("class/make/src/main.c", "#include <play.h>\nint main(void) { play(); return 0; }");
    folder.write("class/make/include/play.h", "int play(void);").write("class/make/src/play.c", &play);
    folder.write("class/spread/app/main.c", "#include \"play.h\"\nint main(void) { play(); return 0; }");
    folder.write("class/spread/api/play.h", "int play(void);").write("class/spread/lib/play.c", &play);
    let report = folder.sh("gridwalk robot grade class -o out --json").exits(0).json();
    assert_eq!(rows(&report, &["score", "review"]), ["100|[]"; 5], "{report:#}");
    for (student, entry) in [("cargo", "src/main.rs"), ("make", "src/main.c")] {
        let command = format!("gridwalk robot judge {entry}");
        assert!(folder.read(&format!("out/feedback/{student}.html")).contains(&command));
        folder.sh(&format!("cd class/{student}; {command}")).exits(0);
    }
}

#[test]
fn a_robots_unknown_command_is_a_wrong_answer_and_no_wait() {
    needs_landlock!();
    let folder = Folder::new();
    folder
        .write("class/caps.rs", RIGHT.replace("move ", "MOVE "))
        .write("class/pads.rs", RIGHT.replace("echo wait", "wait"));
    folder.write("class/raw.rs", RIGHT.replace("reply.trim()", "reply"));
    let report = folder.sh("gridwalk robot grade class -o out --json --time-limit 0.3").exits(0).json();
    assert_eq!(rows(&report, &["verdict"]), ["wrong-answer"; 3]);
    let reviews = rows(&report, &["review"]);
    assert!(
        reviews[0].contains("`MOVE north` is not a command") && reviews[2].contains("the same in nearly"),
        "{reviews:?}"
    );
    assert_eq!(report["students"][1]["skills"][0]["passed"], 8);
}

#[test]
#[ignore = "needs Python"]
fn an_error_after_a_right_answer_is_not_blamed_on_the_input() {
    needs_landlock!();
    let folder = Folder::new();
    folder.write("class/a.py", read("entries/rogue/solve.py") + "\nsys.exit(1)\n");
    assert_eq!(
        rows(&folder.sh("gridwalk rogue grade class -o out --json").json(), &["score", "diagnosis"]),
        ["85|null"]
    );
    assert!(folder.read("out/feedback/a.html").contains("but then ends with an error"));
}

#[test]
fn of_several_files_the_best_is_the_entry_unless_the_teacher_picks_one() {
    needs_landlock!();
    let (folder, padded) = (Folder::new(), |code: &str| format!("{code}\n// {}", "longer ".repeat(200)));
    folder.write("class/a/main.rs", padded("fn main() {}")).write("class/a/hw.rs", RIGHT);
    folder.write("class/b/robot.rs", padded(&flawed())).write("class/b/final.rs", RIGHT);
    folder.write("class/c/draft.rs", flawed()).write("class/c/final.rs", padded("fn main() { oops }"));
    folder.write("class/d/one.rs", padded(RIGHT)).write("class/d/two.rs", RIGHT);
    folder.write("class/e/draft.rs", flawed()).write("class/e/robot_test.rs", RIGHT);
    folder.write("class/f/draft.rs", flawed()).write("class/f/final.rs", format!("extern crate absent;{RIGHT}"));
    let grade = || folder.sh("gridwalk robot grade class -o out --json");
    let first = rows(&grade().exits(0).json(), &["file", "score", "review"]);
    assert!(first[5].contains("final.rs could not be tried: it needs `absent`"), "{first:?}");
    let doubt = |files: &str| format!("[\"2 files could be the entry: took {files}\"]");
    assert_eq!(
        first[..5],
        [
            "a/hw.rs|100|[]".into(),
            "b/final.rs|100|[]".into(),
            format!("c/draft.rs|77|{}", doubt("draft.rs, not final.rs")),
            format!("d/one.rs|100|{}", doubt("one.rs, not two.rs")),
            "e/robot_test.rs|100|[]".into(),
        ]
    );
    folder.sh("gridwalk robot grade class -o out").says("5 of 6 students had not changed");
    folder.write("out/adjustments.csv", "id,file\nb,b/robot.rs\nc,DRAFT.rs\n");
    assert_eq!(rows(&grade().json(), &["file", "score", "review"])[1..3], ["b/robot.rs|77|[]", "c/draft.rs|77|[]"]);
    folder.write("out/adjustments.csv", "id,file\nb,sol.rs\n");
    folder
        .sh("gridwalk robot grade class -o out")
        .refuses("line 2: the file `sol.rs` is no source of b, who has robot.rs and");
}

#[test]
fn adjustments_and_lateness_change_marks_without_new_judging() {
    needs_landlock!();
    let folder = Folder::new();
    folder
        .write("class/al_LATE_1_11_a.rs", RIGHT)
        .write("class/bo_2_12_a.rs", BROKEN)
        .write("class/cy_3_13_a.rs", flawed());
    folder.write("class/di_4_14_a.cs", "").write("late/ed_LATE_5_15_a.rs", RIGHT);
    let book = |[a, b, c, d, e]: [&str; 5]| {
        format!("Student,ID,Robot (5)\nPoints Possible,,10\nAl,1,{a}\nBo,2,{b}\nCy,3,{c}\nDi,4,{d}\nEd,5,{e}\n")
    };
    folder.write("book.csv", book([""; 5]));
    let grade = |class: &str| {
        folder.sh(&format!("gridwalk robot grade {class} -o out --sheet book.csv --late-penalty 20 --json"))
    };
    grade("class").exits(2);
    assert_eq!(folder.read("out/book.csv"), book(["8", "", "7.7", "", ""]));
    let names = |zip: &[(String, String)]| Vec::from_iter(zip.iter().map(|(name, _)| name.clone()));
    assert_eq!(names(&files_in(&folder, "out/feedback.zip")), ["al_1_11_feedback.txt", "cy_3_13_feedback.txt"]);

    // As Excel saves it where the comma is the decimal mark. Only the latecomer's files are in this run.
    let adjustments =
        b"ID;Score;Change;Comment\r\n1;;+5;\r\n2;42,5;;\"It\x92s <close>; a \"\"typo\"\"\"\r\n;;;\r\n4;90;;\r\n";
    folder.write("out/adjustments.csv", adjustments);
    let marks = ["85|100|[]", "42.5|0|[]", "77|77|[]", "90|null|[]", "80|100|[]"];
    assert_eq!(rows(&grade("late").exits(0).json(), &["score", "judged_score", "review"]), marks);
    assert_eq!(folder.read("out/book.csv"), book(["8.5", "4.25", "7.7", "9", "8"]));
    assert_eq!(std::fs::read(folder.path("out/adjustments.csv")).unwrap(), adjustments);
    assert!(folder.read("out/feedback/bo-2.html").contains("It’s &#60;close&#62;; a &#34;typo&#34;"));
    let zip = files_in(&folder, "out/feedback.zip");
    assert!(zip.len() == 5 && zip[1].1.starts_with("bo: 42.5 of 100") && zip[1].1.contains("It’s <close>"), "{zip:?}");

    // An old change settles no new doubt, and a mark that the gradebook does not take is not handed back.
    folder.write("again/al_LATE_1_16_a.rs", BROKEN).write("book.csv", book(["", "", "EX", "1", ""]));
    let run = folder.sh("gridwalk robot grade again -o out --sheet book.csv --column robot").exits(0);
    run.says("al (1) is judged anew, at 0, and the old line").prints("its `change` was for an earlier result");
    assert_eq!(names(&files_in(&folder, "out/feedback.zip")), ["bo_2_12_feedback.txt", "ed_5_15_feedback.txt"]);
    folder.sh("mv class/al_LATE_1_11_a.rs class/al_LATE_1_17_a.rs; gridwalk robot grade class -o out").exits(0);

    // With no compiler nothing could be judged anew.
    let again = "PATH=/nowhere $(command -v gridwalk) robot grade class -o out --json";
    let report = folder.sh(&format!("rm out/adjustments.csv; {again}")).exits(2).json();
    assert_eq!(rows(&report, &["score"]), ["80", "0", "77", "null", "80"]);
    assert!(
        folder.read("out/changes.csv").contains(",bo,2,42.5,0,")
            && !folder.read("out/feedback/bo-2.html").contains("typo")
    );
}

#[test]
fn a_doubtful_adjustment_stops_the_run_before_any_work() {
    needs_landlock!();
    let folder = Folder::new();
    folder.write("class/007.txt", "").write("class/Zoë.txt", "");
    let grade = |file: &[u8]| folder.write("out/adjustments.csv", file).sh("gridwalk robot grade class -o out --json");
    for (file, cause) in [
        ("id,score\n\n8,50\n", "adjustments.csv: line 3: no student has the id `8`"),
        ("id,score\n7,50\r\n007,60\n", "line 3: 007 is on line 2 too"),
        ("id,scor\n7,50\n", "unknown column `scor`"),
        ("student,score\n7,50\n", "no column `id`"),
        ("id,score\n7,101\n", "`101` is no number from 0 to 100"),
        ("id,score\n7,+5\n", "put it under `change`"),
        ("id,score\n,5\n", "it has no id"),
        ("id,score,change\n7,50,5\n", "both a score and a change"),
        ("id,score\n7,72,5\n", "`5` stands under no heading"),
        ("id,score,comment\n7,72,5\n", "`5` may be the decimals"),
        ("id,comment\n7,\"Well done\nZoë,Not yours\n", "line 2: a quotation mark is not closed"),
    ] {
        assert!(grade(file.as_bytes()).exits(2).out.contains(cause), "{file}");
        assert!(!folder.path("out/grades.csv").exists());
    }
    let misnamed = "mv out/adjustments.csv out/Adjustments.xlsx; gridwalk robot grade class -o out";
    folder.sh(misnamed).exits(0).says("out/Adjustments.xlsx is not read");
    let utf16 = Vec::from_iter("\u{feff}id\tscore\r\n7\t50\r\nzoë\t60\r\n".encode_utf16().flat_map(u16::to_le_bytes));
    for file in [
        &utf16[..],
        "\u{feff}sep=;\nname;id;score;\n;007;50,0;\n;Zoe\u{308};60".as_bytes(),
        b"id, score\r7, 50\rZo\xeb,60",
    ] {
        assert_eq!(rows(&grade(file).exits(0).json(), &["score"]), ["50", "60"]);
    }
}

#[test]
fn moodle_tells_who_was_late_and_takes_back_comments_and_pages() {
    needs_landlock!();
    let folder = Folder::new();
    let flawed = flawed();
    let class = [("Al A_1_assignsubmission_file/a.rs", RIGHT), ("Bo B_2_assignsubmission_file/a.rs", &flawed)];
    folder.write("class.zip", zipped(&class.map(|(path, code)| (path, code.as_bytes()))));
    folder.write(
        "sheet.csv",
        "Identifier,Full name,Status,Grade,Maximum grade,Feedback comments\n\
         Participant 1,Al A,Submitted for grading - 2 days 3 hours late,,10.00,\n\
         Participant 2,Bo B,Submitted for grading,,10.00,see me\n",
    );
    let grade = |flags: &str| folder.sh(&format!("gridwalk robot grade class.zip -o out {flags}"));
    grade("--late-penalty 10").refuses("a Moodle download does not tell who was late");
    assert_eq!(
        rows(&grade("--sheet sheet.csv --late-penalty 10 --json").json(), &["late", "score"]),
        ["true|90", "false|77"]
    );
    let sheet = folder.read("out/sheet.csv");
    assert!(
        sheet.contains("late,9,10.00,90 of 100. The judge gave 100") && sheet.ends_with("7.7,10.00,see me\n"),
        "{sheet}"
    );
    let page = |slug: &str| folder.read(&format!("out/feedback/{slug}.html"));
    assert_eq!(
        files_in(&folder, "out/feedback.zip"),
        [
            ("Al A_1_assignsubmission_file_feedback.html".into(), page("Al-A-1")),
            ("Bo B_2_assignsubmission_file_feedback.html".into(), page("Bo-B-2"))
        ]
    );
    let first = |run: crate::harness::Run| rows(&run.json(), &["late", "score"]).remove(0);
    assert_eq!(first(grade("--json").says("late entries lose 10%, as in the last run")), "true|90");
    folder.write("more/Cy C_3_assignsubmission_file/a.rs", RIGHT);
    folder.sh("gridwalk robot grade more -o out").refuses("a Moodle download does not tell who was late");
    assert_eq!(first(grade("--json --late-penalty 0")), "true|100");
    assert_eq!(first(grade("--json")), "true|100");
}

#[test]
#[ignore = "needs Python"]
fn the_same_answers_get_the_same_mark_at_any_speed() {
    needs_landlock!();
    let (folder, wrong) = (Folder::new(), read("entries/rogue/wrong.py"));
    let slow = format!("import time\nwhile time.process_time() < 0.05: pass\n{wrong}");
    folder.write("class/quick.py", &wrong).write("class/slow.py", slow);
    let marks = rows(&folder.sh("gridwalk rogue grade class -o out --json").json(), &["score", "skills"]);
    assert_eq!(marks[0], marks[1]);
}
