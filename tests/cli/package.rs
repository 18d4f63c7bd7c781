//! `judge`, `grade` and `export` with `--problem`. `src/package/tests.rs` has the reading of a package, and
//! `src/judge/tests/jury.rs` the run itself.

use serde_json::Value;

use crate::harness::{Folder, needs_landlock, read};

const RIGHT: &str = "p/submissions/accepted/flood.py";
const CORNERS: &str = "p/submissions/wrong_answer/corners.py";

/// With a copy of the example in `p`.
fn puddles() -> Folder {
    let folder = Folder::new();
    folder.sh("cp -r examples/puddles p").exits(0);
    folder
}

fn student<'a>(marks: &'a Value, id: &str) -> &'a Value {
    marks["students"].as_array().unwrap().iter().find(|student| student["id"] == id).unwrap()
}

#[test]
fn a_plain_folder_shows_the_smallest_test_that_fails() {
    let folder = Folder::new();
    folder.write("t/a.in", "long one\n").write("t/a.out", "x").write("t/b.in", "no\n").write("t/b.ans", "x\n");
    folder.write("t/c.in", "A\n").write("t/c.ans", "a\n");
    let report = folder.run("gridwalk judge --problem t --json -- cat").exits(1).json();
    let failure = &report["failures"][0];
    assert_eq!((&failure["input"], &failure["certain"], &report["passed"]), (&"no\n".into(), &true.into(), &1.into()));
    folder.run("gridwalk judge --problem t -- cat").exits(1).prints("--against FILE");
    folder.run("gridwalk judge --problem t --case 1 -- cat").exits(0).prints("passes `c` (test 1 of 3)");
    folder.run("gridwalk judge --problem t --like t/a.in -- cat").refuses("--against FILE");
    folder.run("gridwalk judge --problem nowhere -- cat").refuses("nowhere: No such file");
    folder.run("gridwalk judge --problem t/a.in -- cat").refuses("cannot be read as a zip");
}

#[test]
fn a_link_that_leaves_the_package_is_refused() {
    for (link, cause) in [
        ("ln -s $PWD/outside p/data/secret/x.in", "data/secret/x.in is a link that leaves"),
        ("ln -s ../../.. p/data/secret/x", "data/secret/x is a link that leaves"),
        ("ln -s .. p/data/secret/x", "a folder around it"),
        ("ln -s gone.in p/data/secret/x.in", "gone.in, which is not there"),
        ("mkfifo p/data/secret/x.in", "no ordinary file"),
    ] {
        puddles().sh(&format!("touch outside; {link}; gridwalk judge --problem p -- true")).refuses(cause);
    }
}

#[test]
#[ignore = "needs C++, Java, JavaScript and Python"]
fn an_exported_puzzle_gives_the_built_in_verdicts() {
    let folder = Folder::new();
    for puzzle in ["rogue", "snake"] {
        folder.run(&format!("gridwalk {puzzle} export {puzzle}1")).exits(0);
        folder.run(&format!("gridwalk {puzzle} export {puzzle}2.zip --format 2025-09")).exits(0);
        for file in folder.files(&format!("entries/{puzzle}/")).keys() {
            let entry = format!("entries/{puzzle}/{file} --json --no-diagnosis");
            let built_in = folder.run(&format!("gridwalk {puzzle} judge {entry} --cases 100")).json();
            for package in [format!("{puzzle}1"), format!("{puzzle}2.zip")] {
                let report = folder.run(&format!("gridwalk judge {entry} --problem {package} --cases 1")).json();
                assert_eq!(report["verdict"], built_in["verdict"], "{file} on {package}: {report:#}");
                if let Some(input) = report["failures"][0]["input"].as_str() {
                    assert!(input.len() <= 200 && report["failures"][0]["certain"] == true, "{report:#}");
                    folder.feed(input, &format!("gridwalk {puzzle} solve --strict")).exits(0);
                }
            }
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn an_output_validator_gets_the_formats_arguments_confined_or_not() {
    needs_landlock!();
    let folder = puddles();
    folder
        .write("p/data/secret/test_group.yaml", "output_validator_args: ['100']")
        .write("p/data/sample/test_group.yaml", "output_validator_args: ['9']");
    folder.write(
        "p/output_validator/near.py",
        "import sys\ngiven, answer, feedback, slack = sys.argv[1:]\nassert open(given).read()[0].isdigit()\n\
         off = abs(int(input()) - int(open(answer).read()))\n\
         open(feedback + 'judgemessage.txt', 'w').write(f'off by {off}')\nsys.exit(42 if off <= int(slack) else 43)",
    );
    folder.write("plus5.py", read("examples/puddles/submissions/accepted/flood.py").replace("print(", "print(5 + "));
    folder.write("big.py", "print(50)");
    for flag in ["", "--sandbox"] {
        folder.run(&format!("gridwalk judge plus5.py --problem p --cases 20 {flag}")).exits(0);
        let run = folder.run(&format!("gridwalk judge big.py --problem p --no-diagnosis {flag}"));
        run.exits(1).prints("sample/1").prints("output_validator rejects the output: off by ");
    }
    folder.run("gridwalk judge big.py --problem p --tolerance 0.1").refuses("--tolerance has no effect");
    folder.write(
        "p/output_validator/near.py",
        "import sys\nopen(sys.argv[3] + 'score.txt', 'w').write('1')\nsys.exit(42)",
    );
    folder.run("gridwalk judge big.py --problem p").refuses("gives scores");
    folder.write("p/output_validator/near.py", "def (");
    folder.run("gridwalk judge big.py --problem p").refuses("the package's output_validator does not build");
}

#[test]
#[ignore = "needs Python"]
fn an_input_is_valid_under_the_flags_of_any_one_group() {
    let folder = Folder::new();
    folder.write(
        "p/input_validators/v.py",
        "import sys\nleast, most = map(int, sys.argv[1:])\nsys.exit(42 + (not least <= int(open(0).read()) <= most))",
    );
    for (group, flags, input) in [("high", "500 900", 777), ("low", "20 90", 77), ("within", "600 700", 650)] {
        folder.write(&format!("p/data/secret/{group}/testdata.yaml"), format!("input_validator_flags: {flags}"));
        folder.write(&format!("p/data/secret/{group}/1.in"), input.to_string());
        folder.write(&format!("p/data/secret/{group}/1.ans"), input.to_string());
    }
    folder.write("p/submissions/accepted/same.py", "print(input())").write("sol.py", "print(min(int(input()), 60))");
    let report = folder.run("gridwalk judge sol.py --problem p --json --no-diagnosis").exits(1).json();
    assert_eq!((&report["failures"][0]["input"], &report["failures"][0]["certain"]), (&"61\n".into(), &true.into()));
}

#[test]
#[ignore = "needs Python"]
fn flags_add_what_a_package_lacks() {
    let folder = puddles();
    folder.sh(&format!("mv p/input_validators/validate.py {RIGHT} . && touch p/input_validators/v.ctd")).exits(0);
    let judge = |flags| {
        folder.run(&format!("gridwalk judge {CORNERS} --problem p --json --no-diagnosis {flags}")).exits(1).json()
    };
    let certainty = |report: Value| {
        assert!(report["notes"].to_string().contains("Checktestdata"));
        let shown = |it: &Value| (it["input"].as_str().unwrap().len() < 20, it["certain"] == true);
        Vec::from_iter(report["failures"].as_array().unwrap().iter().map(shown))
    };
    assert_eq!(certainty(judge("")), [(false, true)]);
    assert_eq!(certainty(judge("--against flood.py")), [(false, true), (true, false)]);
    assert_eq!(certainty(judge("--against flood.py --valid validate.py")), [(true, true)]);
}

#[test]
#[ignore = "needs Python"]
fn samples_beside_a_folder_of_tests_give_inputs_that_are_not_certain() {
    let folder = Folder::new();
    folder.sh("cp examples/maze/* . && mkdir tests-so-far && cp 1.* tests-so-far").exits(0);
    let judge =
        |file| folder.run(&format!("gridwalk judge {file} --problem tests-so-far --against brute.py --like 2.in"));
    judge("wrong.py").exits(1).prints("This input is made up");
    folder.run("gridwalk judge wrong.py --problem tests-so-far --against brute.py").exits(0).prints("--like FILE");
    judge("right.py --cases 30").exits(0).prints("passes the test, and 29 inputs beyond the tests");
}

#[test]
#[ignore = "needs Python"]
fn a_test_that_no_student_passes_is_named_unless_a_solution_passes_it() {
    needs_landlock!();
    let folder = Folder::new();
    for (name, input, answer) in [("a", "1", "1"), ("b", "2", "2"), ("c", "3", "4")] {
        folder.write(&format!("p/data/secret/{name}.in"), input).write(&format!("p/data/secret/{name}.ans"), answer);
    }
    folder.write("class/ada.py", "print(input())").write("class/ben.py", "print(1)").write("class/cy.c", "?");
    let grade = || folder.run("gridwalk grade class --problem p -o marks").exits(0);
    grade().says("no student passes secret/c: check");
    grade().says("had not changed").says("no student passes secret/c: check");
    folder.write("p/submissions/accepted/a.py", "print(2 ** (int(input()) - 1))");
    assert!(!grade().err.contains("no student passes"));
}

#[test]
#[ignore = "needs Python"]
fn a_class_is_marked_by_the_groups_and_learns_no_secret() {
    needs_landlock!();
    let (folder, right) = (puddles(), read("examples/puddles/submissions/accepted/flood.py"));
    let secret = folder.path("p/data/secret/small/1.ans");
    folder.sh(&format!("mv p/data/secret/large 'p/data/secret/<b>large'; mkdir class; cp {RIGHT} class/ada.py; cp {CORNERS} class/ben.py")).exits(0);
    folder.write("class/cy.py", format!("print(open({secret:?}).read())"));
    folder.write("class/dee.py", right.replace("largest = 0", "largest = 0\nassert field != ['~~.~~~.~'], field"));
    folder.write("class/eve.py", right.replace("print(largest", "print('largest:', largest"));
    // It would fail if it were not confined.
    let guard = format!("try:\n    open({secret:?})\n    raise SystemExit(1)\nexcept PermissionError:\n    pass\n");
    folder.write(RIGHT, guard + &right);

    let run = folder.run("gridwalk grade class --problem p -o marks --json").exits(0);
    let marks = run.json();
    assert!(!run.err.contains("not used"), "{}", run.err);
    let scores = ["ada", "ben", "cy", "dee", "eve"].map(|id| student(&marks, id)["score"].as_f64().unwrap());
    assert_eq!(scores, [100.0, 53.0, 0.0, 89.0, 0.0]);
    assert_eq!(student(&marks, "ben")["diagnosis"]["misreadings"][0], "corners");
    assert!(student(&marks, "cy")["review"][0].as_str().unwrap().contains("which no entry may"));
    assert!(student(&marks, "eve")["review"][0].as_str().unwrap().contains("prints more"));
    let pages = folder.files("marks/feedback");
    assert!(pages["ben.html"].contains("touch only at a corner") && pages["ben.html"].contains("<svg"));
    assert!(pages["dee.html"].contains("It is secret") && !pages["dee.html"].contains("~~.~~~.~"));
    assert!(!pages["ben.html"].contains("<b>") && !folder.read("marks/index.html").contains("<b>"));

    let again = folder.run("gridwalk grade class --problem p -o marks --json --weights small=0,one-row=3").exits(0);
    assert_eq!(student(&again.says("5 of 5 students had not changed").json(), "dee")["score"], 75);
    folder.write("p/data/secret/one-row/2.ans", "7\n");
    let before = folder.read("marks/grades.csv");
    for verb in ["grade class -o marks", "export a.zip"] {
        folder.run(&format!("gridwalk {verb} --problem p")).refuses("accepted/flood.py fails secret/one-row/2");
    }
    // So it is if the solution crashes on a test, beside another that is left over from some other problem.
    folder.write("p/data/secret/one-row/2.in", "1\n").write("p/submissions/accepted/a.py", "print(-1)");
    let run = folder.run("gridwalk grade class -o marks --problem p");
    run.refuses("accepted/a.py fails sample/1 and accepted/flood.py fails secret/one-row/2");
    assert_eq!(folder.read("marks/grades.csv"), before);
}

#[test]
#[ignore = "needs Python"]
fn the_autograder_gives_the_marks_of_grade() {
    let folder = puddles();
    folder.run("gridwalk export source --problem p --format gradescope --weights small=2").exits(0).prints("3 skills");
    folder.run("gridwalk export other --problem p --format legacy").refuses("gradescope");
    let results = |code: &str| {
        folder.write("submission/sol.py", code).sh("source/run_autograder").exits(0);
        folder.sh("cat results/results.json").json()
    };
    assert_eq!(results(&folder.read(RIGHT))["score"], 100);
    let wrong = results(&folder.read(CORNERS));
    assert!(wrong["score"] == 46 && wrong["output"].as_str().unwrap().contains("corners.py"), "{wrong:#}");
    let answer = folder.path("source/problem/data/sample/1.ans");
    let cheat = format!("try: open({answer:?})\nexcept PermissionError: print('held')");
    assert!(results(&cheat)["output"].as_str().unwrap().contains("held"));
}

#[test]
#[ignore = "needs C"]
fn a_large_test_is_shrunk_in_a_few_times_its_memory() {
    const BYTES: usize = 8 << 20;
    let (folder, rows) = (Folder::new(), BYTES / 8);
    let each = |body: &str| format!("#include <stdio.h>\nint main() {{ long n, x, sum = 0; char end; {body} }}");
    let sum = |term| {
        each(&format!("scanf(\"%ld\", &n); while (n-- && scanf(\"%ld\", &x)) sum += {term}; printf(\"%ld\", sum);"))
    };
    let valid = "if (scanf(\"%ld%c\", &n, &end) < 2 || n < 1) return 1; \
        while (n--) if (scanf(\"%ld%c\", &x, &end) < 2 || end != 10) return 1; return getchar() < 0 ? 42 : 1;";
    folder.write("p/data/secret/1.in", format!("{}\n{}-5\n", rows + 1, "1000000\n".repeat(rows)));
    folder.write("p/data/secret/1.ans", (rows * 1_000_000 - 5).to_string()).write("sol.c", sum("x < 0 ? -x : x"));
    folder.write("p/submissions/accepted/sum.c", sum("x")).write("p/input_validators/valid.c", each(valid));
    let watch = "gridwalk judge sol.c --problem p --json > report & \
        while peak=$(grep VmHWM /proc/$!/status); do echo $peak > peak; sleep 0.05; done; cat report";
    assert_eq!(folder.sh(watch).json()["failures"][0]["input"], "1\n-1\n");
    let kib: usize = folder.read("peak").split(' ').nth(1).unwrap().parse().unwrap();
    assert!(kib << 10 < 16 * BYTES, "{kib} KiB");
}
