//! Slips in the program itself, each made in a right entry: that they are caught, and what is said of them.

use crate::harness::{Folder, Run, read};

/// A right entry with one piece of text in place of another.
#[track_caller]
fn changed(entry: &str, old: &str, new: &str) -> String {
    let source = read(&format!("entries/{entry}"));
    assert!(source.contains(old), "{entry} has no {old}");
    source.replace(old, new)
}

fn judge(puzzle: &str, file: &str, source: &str, flags: &str) -> Run {
    Folder::new().write(file, source).sh(&format!("gridwalk {puzzle} judge {flags} {file}")).exits(1)
}

#[track_caller]
fn assert_before(run: &Run, first: &str, second: &str) {
    let place = |text| run.out.find(text).unwrap_or_else(|| panic!("no {text} in {}", run.out));
    assert!(place(first) < place(second), "{}", run.out);
}

#[test]
#[ignore = "needs Python"]
fn a_mistake_in_reading_the_input_is_found_by_experiment() {
    const ROWS: &str = "sys.stdin.read().splitlines()";
    for (puzzle, flags, rows, diagnosis) in [
        ("rogue", "", "[input() for _ in range(int(input()))]", "expects a first line with the number of rows"),
        ("rogue", "", "[input() for _ in range(int(input().split()[1]))]", "the numbers of columns and rows"),
        ("rogue", "", "list(iter(input, ''))", "reads up to an empty line, and none comes"),
        ("rogue", "", "[row[0] + row[1:] for row in sys.stdin.read().split('\\n')]", "by the line end after the last"),
        ("snake", "", "(lambda r: r[:-1] + [r[-1] or r[-2]])(sys.stdin.read().split('\\n'))", "the last row twice"),
        ("snake", "", "sys.stdin.read().split()", "loses the spaces in its input"),
        ("snake", "--walls implied", "[row.strip() for row in sys.stdin]", "loses the spaces at the ends of rows"),
        ("rogue", "", "list(sys.stdin)", "each row had one more cell, with a monster"),
        ("snake", "", "list(sys.stdin)", "as when each keeps its line end"),
    ] {
        judge(puzzle, "a.py", &changed(&format!("{puzzle}/solve.py"), ROWS, rows), flags).prints(diagnosis);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_buffer_that_is_too_short_is_not_taken_for_the_last_line_end() {
    let rows = "(lambda rows: rows[:-1] if len(rows) <= 16 else [])(sys.stdin.read().split('\\n'))";
    let source = changed("snake/solve.py", "sys.stdin.read().splitlines()", rows);
    judge("snake", "a.py", &source, "--max-size 30x30").prints("only from 16 rows on");
}

#[test]
fn a_program_that_does_not_end_after_a_right_answer_is_told_just_that() {
    let run =
        Folder::new().sh("gridwalk rogue judge --case 1 --time-limit 0.2 -- sh -c 'echo 1; exec sleep 99'").exits(1);
    assert!(!run.prints("printed the right answer, and then waited").out.contains("flush"));
}

#[test]
#[ignore = "needs Python"]
fn a_piece_that_is_counted_twice_is_named() {
    let counted_on_sight = "    for there in around(here):\n        gold += signs.get(there) == '$'";
    let source = changed("rogue/solve.py", "    gold += signs[here] == \"$\"", counted_on_sight);
    judge("rogue", "a.py", &source, "").prints("Your program counts a piece more than once.");
}

#[test]
#[ignore = "needs Python"]
fn a_recursion_error_is_told_of_the_limit_only_if_a_higher_one_helps() {
    let deep = "import sys\ndef count(text): return text and (text[0] == '$') + count(text[1:]) or 0\nprint(count(sys.stdin.read()))";
    let folder = Folder::new();
    folder.write("own/1.in", format!("@{}\n", "$".repeat(1200))).write("a.py", deep);
    let run = folder.sh("gridwalk rogue judge --keep-going --tests own a.py").exits(1);
    let run = run.prints("the recursion is deeper than Python allows").prints("sys.setrecursionlimit(100000)");
    assert!(!run.out.contains("--max-size") && !run.out.contains("diagnosis"), "{}", run.out);
    judge("rogue", "a.py", "def f(): f()\nf()", "--case 1").prints("a higher recursion limit does not help");
}

#[test]
#[ignore = "needs C and C++"]
fn a_wrong_answer_gets_its_line_from_sanitizers_and_warnings_before_the_map() {
    let overflow =
        "#include <stdio.h>\nint main(void) {\n    volatile int most = 2147483647;\n    printf(\"%d\", most + 8);\n}";
    let run = judge("rogue", "a.c", overflow, "").prints("wrong answer").prints("a.c:4: signed integer overflow");
    assert_before(&run, "built with sanitizers", "input");
    assert_before(&run, "built with sanitizers", "diagnosis");
    assert!(!judge("rogue", "a.c", overflow, "--no-diagnosis").out.contains("a.c:4"));

    let empty_if = changed("rogue/solve.c", "abs(c - to_col) <= 1) return", "abs(c - to_col) <= 1); return");
    let empty_if = empty_if.replace("; return 1;", ";\n    return 1;");
    judge("rogue", "a.c", &empty_if, "").prints("the compiler warns").prints("a.c:17: ");

    let no_return = "#include <cstdio>\nint gold(int sign) {\n    if (sign == 1) return 1;\n}\nint main() { printf(\"%d\", gold(getchar()) + 7); }";
    judge("rogue", "a.cpp", no_return, "--case 1").prints("a.cpp:4: control reaches end of non-void function");
}

#[test]
#[ignore = "needs C"]
fn an_unset_variable_is_named_once_setting_it_mends_the_case() {
    // The first function leaves the stack dirty for the second.
    let source = "#include <stdio.h>
        __attribute__((noinline)) void dirty(void) { volatile int a[64]; for (int i = 0; i < 64; i++) a[i] = 7; }
        __attribute__((noinline)) int gold(int at) { volatile int a[64]; return a[at] + 1; }
        int main(int count, char **words) { dirty(); printf(\"%d\", gold(count + 9)); }";
    judge("rogue", "a.c", source, "--case 1 --keep-going").prints("a variable is used before it is set");
}

#[test]
#[ignore = "needs C"]
fn a_warning_about_style_is_not_shown() {
    let source = changed("rogue/solve.c", "int gold = 0;", "int gold = 1, unused; if (count < sizeof map) count = 1;");
    let run = judge("rogue", "a.c", &source, "").prints("1 too high");
    assert!(!run.out.contains("warns") && !run.out.contains("sanitizers"), "{}", run.out);
}

#[test]
#[ignore = "needs Python"]
fn a_short_list_of_watchers_and_a_number_kept_in_a_byte_are_caught_with_any_seed() {
    const WATCHERS: &str = "return around(cell) & monsters";
    let numbers = "numbers = {cell: nth for nth, cell in enumerate(sorted(monsters))}\n\n\ndef around";
    for watchers in [
        "return set(sorted(around(cell) & monsters)[:4])",
        "return set(sorted(around(cell) & monsters)[-4:])",
        "return {numbers[it] % 256 for it in around(cell) & monsters}",
        "return {it for it in around(cell) & monsters if numbers[it] < 128}",
        "return {(r * len(rows[0]) + c) % 256 for r, c in around(cell) & monsters}",
    ] {
        let source = changed("rogue/solve.py", WATCHERS, watchers).replace("\n\ndef around", numbers);
        for seed in [1, 2] {
            let flags = format!("--seed {seed} --no-diagnosis --keep-going --cases 260");
            judge("rogue", "a.py", &source, &flags).prints("wrong answer");
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn the_verdict_is_printed_before_the_search_for_a_smaller_case() {
    let folder = Folder::new();
    let out = folder.path("out");
    // Each run keeps what the judge has printed by then.
    let source = format!("import shutil\nshutil.copy({out:?}, {:?})\nprint(77)", folder.path("seen"));
    folder.write("a.py", source).sh("gridwalk rogue judge a.py > out").exits(1);
    let first_line = folder.read("out").lines().next().unwrap().to_owned() + "\n";
    assert!(first_line.starts_with("wrong answer: case 1 of 500"), "{first_line}");
    assert_eq!(folder.read("seen"), first_line);
}

#[test]
#[ignore = "needs Python"]
fn a_crash_on_a_large_map_fits_a_screen_and_has_nothing_of_golf() {
    let source = changed("rogue/solve.py", "gold = 0", "gold = 0\nassert len(rows) < 100 or len(rows[0]) < 100");
    let run = judge("rogue", "a.py", &source, "--keep-going --case 500").prints("a part of the 150x150 map");
    assert_before(&run, "AssertionError", "input");
    let mut rows = run.out.lines().skip_while(|line| !line.starts_with("input")).take_while(|line| !line.is_empty());
    assert!(rows.any(|row| row.contains('@')), "{}", run.out);
    assert!(run.out.lines().count() <= 40 && run.out.lines().all(|line| line.len() <= 100), "{}", run.out);
    for word in ["golf", "warm", "--max-size"] {
        assert!(!run.out.contains(word), "{}", run.out);
    }
}

#[test]
fn what_a_program_prints_does_not_steer_the_judge() {
    let script = "echo 'its answer does not repeat' >&2; gridwalk rogue solve --misread same-letter";
    Folder::new().write("a.sh", script).sh("gridwalk rogue judge -- sh a.sh").exits(1).prints("`same-letter`");
}
