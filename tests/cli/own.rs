//! `gridwalk judge`, for a user's own problem. `src/judge/tests/against.rs` has the run itself.

use crate::harness::{Folder, eventually, needs_landlock, read};

const LIKE: &str = "--against brute.py --like 1.in --like 2.in";

/// A copy of the example.
fn maze() -> Folder {
    let folder = Folder::new();
    folder.sh("cp examples/maze/* .").exits(0);
    folder
}

#[test]
#[ignore = "needs Python"]
fn a_failure_is_saved_drawn_and_repeated() {
    let folder = maze();
    let run = folder.run(&format!("gridwalk judge wrong.py {LIKE} --json --save saved --report page.html")).exits(1);
    let report = run.json();
    let failure = &report["failures"][0];
    assert_eq!((&report["verdict"], &failure["certain"]), (&"wrong-answer".into(), &false.into()));
    let saved = folder.files("saved");
    assert_eq!(
        saved.values().collect::<Vec<_>>(),
        ["expected", "got", "input"].map(|key| failure[key].as_str().unwrap())
    );
    let page = folder.read("page.html");
    assert!(page.contains("<svg") && page.contains("different answers") && page.contains("--valid"));

    let text = folder.run(&format!("gridwalk judge wrong.py {LIKE} --seed 5 --cases 90")).exits(1).out;
    let again = folder.sh(text.split_once("to repeat it\n").unwrap().1.lines().next().unwrap()).exits(1).out;
    assert_eq!(again.split("\n\n").nth(1), text.split("\n\n").nth(1));
}

#[test]
#[ignore = "needs Python"]
fn a_right_program_passes_warm_with_a_validator_that_exits_with_42() {
    let folder = maze();
    folder.write(
        "valid.py",
        "import sys\ntext = sys.stdin.read()\nsys.exit(42 if text.count('A') == text.count('B') == 1 and '`' not in text else 43)",
    );
    let report =
        folder.run(&format!("gridwalk judge right.py {LIKE} --valid valid.py --cases 80 --json")).exits(0).json();
    let [passed, dropped, warm] = ["passed", "dropped", "warm_cases"].map(|key| report[key].as_u64().unwrap());
    assert!(passed + dropped == 80 && dropped > 0 && warm > 50, "{report}");
    let report = folder.run(&format!("gridwalk judge wrong.py {LIKE} --valid valid.py --json")).exits(1).json();
    assert_eq!(report["failures"][0]["certain"], true);
}

#[test]
#[ignore = "needs C and Python"]
fn the_rogues_published_cases_and_a_reference_catch_its_wrong_entry() {
    let samples = "$(for sample in cases/rogue/*.in; do echo --like $sample; done)";
    let command = format!("gridwalk judge entries/rogue/wrong.py --against entries/rogue/solve.c --json {samples}");
    let (folder, report) = (Folder::new(), Folder::new().sh(&command).exits(1).json());
    let [input, expected] = ["input", "expected"].map(|key| report["failures"][0][key].as_str().unwrap());
    assert!(input.len() <= 80, "{input}");
    assert_eq!(folder.feed(input, "gridwalk rogue solve --strict").ok(), expected);
}

#[test]
#[ignore = "needs Python"]
fn samples_are_read_as_people_save_them() {
    let folder = maze();
    let report =
        || folder.run(&format!("gridwalk judge wrong.py {LIKE} --json --no-diagnosis")).json()["failures"].clone();
    let (clean, sample) = (report(), read("examples/maze/1.in"));
    let utf16: Vec<u8> =
        format!("\u{feff}{}", sample.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in [utf16, sample.replace('\n', " \n").into(), format!("\n{}", sample.trim_end()).into()] {
        folder.write("1.in", saved).write("1.ans", "\u{feff}12\r\n\r\n");
        assert_eq!(report(), clean);
    }
}

#[test]
#[ignore = "needs C and Python"]
fn a_fault_of_the_problem_is_no_verdict() {
    let folder = maze();
    folder.write("crash.py", "raise ValueError('oops')").write("no.py", "exit(43)").write("broken.c", "int main( {");
    folder
        .write("typo.in", "3 4\nA..#\n.#.\n#..B\n")
        .write("empty.in", "\n")
        .write("notes.txt", "")
        .write("mute.py", "");
    folder.write("3.in", read("examples/maze/1.in")).write("3.out", "11\n");
    for (flags, cause) in [
        ("--against brute.py --like 3.in", "does not give the answer in 3.out: expected `11`, but got `12`"),
        ("--against crash.py --like 1.in", "ValueError: oops"),
        ("--against broken.c --like 1.in", "--against broken.c does not build"),
        ("--against notes.txt --like 1.in", "notes.txt: the language is not known"),
        ("--against gone.py --like 1.in", "gone.py"),
        ("--against brute.py --like typo.in", "typo.in, line 3"),
        ("--against brute.py --like typo.in", "--gen"),
        ("--against brute.py --like empty.in", "empty.in is empty"),
        ("--against brute.py", "--like"),
        ("--against brute.py --like 1.in --valid no.py", "the validator no.py rejects 1.in"),
        ("--against brute.py --like 1.in --check no.py", "no.py rejects the output, with status 43"),
        ("--against brute.py --gen crash.py", "the generator crash.py fails on seed 1"),
        ("--against brute.py --gen mute.py", "printed nothing"),
        ("--against brute.py --like 1.in --max-size 9999x9999", "16,777,216 cells"),
    ] {
        folder.run(&format!("gridwalk judge right.py {flags}")).refuses(cause);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_checker_or_a_tolerance_is_named_and_then_decides() {
    let folder = Folder::new();
    let cells = "import sys\nrows = sys.stdin.read().split()[2:]\n\
        cells = [(r, c) for r, row in enumerate(rows) for c, sign in enumerate(row) if sign == '.'] or [(-1, -1)]\n";
    folder.write("1.in", "2 3\n#..\n.##\n");
    for (name, last) in [("first", "*cells[0]"), ("last", "*cells[-1]"), ("none", "0, 0"), ("third", "len(cells) / 7")]
    {
        folder.write(&format!("{name}.py"), format!("{cells}print({last})"));
    }
    folder.write("short.py", format!("{cells}print('%.8f' % (len(cells) / 7))"));
    let read_files =
        "import sys\nsys.stdin = open(sys.argv[1])\ngiven = tuple(map(int, open(sys.argv[2]).read().split()))\n";
    folder.write("check.py", format!("{read_files}{cells}if given not in cells: sys.exit('that is no floor')"));

    let judge = |flags: &str| folder.run(&format!("gridwalk judge --like 1.in --cases 30 {flags}"));
    judge("last.py --against first.py").exits(1).prints("--check");
    judge("last.py --against first.py --check check.py").exits(0);
    judge("none.py --against first.py --check check.py").exits(1).prints("that is no floor");
    judge("short.py --against third.py").exits(1).prints("--tolerance");
    judge("short.py --against third.py --tolerance 1e-6").exits(0);
}

#[test]
#[ignore = "needs Python"]
fn a_generators_own_input_is_certain() {
    let folder = maze();
    folder.write(
        "gen.py",
        "import sys\nn = 2 + int(sys.argv[1])\nprint(2, n)\nprint('A' + '.' * (n - 2) + 'B')\nprint('#' * n)",
    );
    let judge = "gridwalk judge wrong.py --against brute.py --gen gen.py --json --cases 3";
    let failure = folder.run(&format!("{judge} --keep-going")).exits(1).json()["failures"][2].clone();
    assert_eq!((&failure["input"], &failure["certain"]), (&"2 5\nA...B\n#####\n".into(), &true.into()));
    let failure = folder.run(judge).exits(1).json()["failures"][0].clone();
    assert_eq!((&failure["input"], &failure["certain"]), (&"2 3\nA.B\n#.#\n".into(), &false.into()));
}

#[test]
#[ignore = "needs C and Python"]
fn the_sanitizers_name_the_line_of_a_crash() {
    let folder = Folder::new();
    folder.write("1.in", "2 3\n#..\n.##\n").write("count.py", "import sys\nprint(sys.stdin.read().count('#'))");
    folder.write(
        "a.c",
        "#include <stdio.h>\nint walls[8];\nint main(void) {\nint rows, columns, count = 0; char sign;\n\
         scanf(\"%d %d\", &rows, &columns);\nfor (int n = 0; scanf(\" %c\", &sign) == 1; n++)\n\
         count += (walls[n * 100000L * (n / 8)] = sign == '#');\nprintf(\"%d\\n\", count); }",
    );
    folder.run("gridwalk judge a.c --against count.py --like 1.in").exits(1).prints("runtime error").prints("a.c:7");
}

#[test]
#[ignore = "needs Python"]
fn the_sandbox_confines_the_problems_programs_too() {
    needs_landlock!();
    let folder = maze();
    folder.write("check.py", "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())");
    folder.run(&format!("gridwalk judge right.py {LIKE} --check check.py --cases 12 --sandbox")).exits(0);
    folder.write("nosy.py", format!("open({:?})\n{}", folder.path("2.ans"), read("examples/maze/brute.py")));
    folder.run("gridwalk judge right.py --against nosy.py --like 1.in --cases 12").exits(0);
    folder.run("gridwalk judge right.py --against nosy.py --like 1.in --cases 12 --sandbox").refuses("PermissionError");
}

#[test]
#[ignore = "needs Python"]
fn a_change_of_the_reference_is_watched() {
    let folder = maze();
    folder.write("out", "").write("ref.py", read("examples/maze/wrong.py"));
    let watch =
        "exec gridwalk judge right.py --against ref.py --like 1.in --like 2.in --cases 40 --watch --json > out 2> err";
    let mut judge = folder.command(watch).spawn().unwrap();
    let is_wrong = eventually(|| folder.read("out").contains("wrong-answer"));
    folder.sh("cp brute.py draft && mv draft ref.py").exits(0);
    let is_right = eventually(|| folder.read("out").contains("accepted"));
    folder.sh(&format!("kill {}", judge.id())).exits(0);
    judge.wait().unwrap();
    assert!(is_wrong && is_right, "{}", folder.read("err"));
}

#[test]
#[ignore = "needs Python"]
fn a_newcomers_slips_are_named() {
    let folder = maze();
    folder.run("gridwalk judge wrong.py brute.py").refuses("put --against before the program that you trust");
    folder.run("gridwalk judge wrong.py --against brute.py --like 1.ans").refuses("give its input, 1.in");
    folder.write("pasted.in", "2 2\n.#\n#.\n1 1 2 2\n1 2 2 2\nOutput:\n2\n1\n");
    folder.run("gridwalk judge wrong.py --against brute.py --like pasted.in").refuses("pasted.in, line 6");
}

#[test]
#[ignore = "needs Python"]
fn a_limit_is_repeated_in_words_with_what_it_does_not_reach() {
    let folder = maze();
    let judge = |flags| folder.run(&format!("gridwalk judge {flags} --max-size 9x20 --cases 12")).exits(0);
    let plain = judge(format!("right.py {LIKE}")).says("at most 20 rows and 9 columns");
    assert!(!plain.out.contains("queries"));
    folder.write("q.in", "2 3 4\n.#.\n#..\n1 1\n2 3\n1 3\n2 2\n").write("length.py", "print(len(open(0).read()))");
    judge("length.py --against length.py --like q.in".into()).prints("only as many queries");
}
