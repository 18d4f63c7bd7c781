//! `judge --function`, on a dungeon whose answer is 2 and a maze of two rows.

use crate::harness::{Folder, Run};

fn judge(puzzle: &str, file: &str, source: &str, flags: &str) -> Run {
    let folder = Folder::new();
    folder.write("rogue/1.in", "@.$\n#$.\n").write("snake/1.in", "o \n  \n").write(file, source);
    folder.sh(&format!("gridwalk {puzzle} judge --tests {puzzle} --keep-going --function {file} {flags}"))
}

#[test]
#[ignore = "needs Python and JavaScript"]
fn a_function_gets_the_arguments_that_it_chose() {
    for (flags, arguments) in [
        ("", r#"["@.$\n#$.\n"]"#),
        ("--input lines", r##"[["@.$","#$."]]"##),
        ("--input grid", r##"[[["@",".","$"],["#","$","."]]]"##),
        ("--input flat --dims", r##"[["@",".","$","#","$","."],3,2]"##),
    ] {
        judge("rogue", "f.py", &format!("lambda *a: 2 * (list(a) == {arguments})"), flags).exits(0);
        judge("rogue", "f.js", &format!("(...a) => 2 * (JSON.stringify(a) == JSON.stringify({arguments}))"), flags)
            .exits(0);
    }
}

#[test]
#[ignore = "needs Python and JavaScript"]
fn a_function_returns_or_prints_its_answer() {
    for (puzzle, file, source) in [
        ("rogue", "f.py", "def f(s): print(2)"),
        ("rogue", "f.py", "f = lambda s: 0\nlambda s: 2"),
        ("rogue", "f.js", "function f(s) { console.log(2) }"),
        ("rogue", "f.js", "function(s) { return 2 };"),
        ("snake", "f.py", "lambda s: ['>v', 'o<']"),
        ("snake", "f.py", "lambda s: [[*'>v'], [*'o<'], []]"),
        ("snake", "f.js", "s => [[...'>v'], [...'o<'], []]"),
        ("snake", "f.py", "lambda s: [*'>vo<']"),
        ("snake", "f.js", "f = s => [['o', 'v'], ['o', '<']]"),
        ("snake", "f.js", r"s => '>v\no<'"),
    ] {
        judge(puzzle, file, source, "").exits(0).prints(&format!("golf score: {} bytes", source.len()));
    }
    judge("snake", "f.py", "lambda s: '>vo<'", "--input flat").exits(0);
    judge("snake", "f.js", "s => '>vo<'", "--input flat").exits(0);
    judge("rogue", "f.js", "s => 3", "").exits(1).prints("expected 2, but got 3");
}

#[test]
#[ignore = "needs Python and JavaScript"]
fn a_functions_error_is_shown() {
    judge("rogue", "f.py", "lambda s: 1 / 0", "").exits(1).prints("ZeroDivisionError");
    judge("rogue", "f.js", "s => s.a.b", "").exits(1).prints("TypeError");
    judge("rogue", "f.py", "def f(s): print(2); 1 / 0", "--allow-error-exit").exits(0);
    judge("rogue", "f.js", "f = s => console.log(2).a", "--allow-error-exit").exits(0);
    judge("rogue", "f.js", "s => (", "").exits(1).prints("SyntaxError");
    judge("rogue", "f.py", "lambda s: [None]", "").exits(1).prints("list of texts, but [None]");
    judge("rogue", "f.js", "s => ({ gold: 2 })", "").exits(1).prints("list of texts, but { gold: 2 }");
    judge("rogue", "f.py", "x = 1", "").refuses("has no function");
    judge("rogue", "f.js", "x = 1", "").refuses("has no function");
}
