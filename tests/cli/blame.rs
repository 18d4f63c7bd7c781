//! Whose fault a failure is: a program is marked for its own, and not judged for the machine's or the sandbox's.

use crate::class::rows;
use crate::harness::{Folder, needs_landlock, read};

/// Grades some files, each with the start of its verdict, score and note.
fn check(folder: &Folder, entries: &[(&str, &str, &str)]) {
    for (name, code, _) in entries {
        folder.write(&format!("class/{name}"), code);
    }
    let report = folder.sh("gridwalk robot grade class -o out --json --no-diagnosis").json();
    let rows = rows(&report, &["id", "verdict", "score", "note"]);
    for (name, _, expected) in entries.iter().filter(|(.., expected)| !expected.is_empty()) {
        let start = format!("{}|{expected}", name.split(['.', '/']).next().unwrap());
        assert!(rows.iter().any(|row| row.starts_with(&start)), "no {start} in {rows:#?}");
    }
}

#[test]
fn an_entry_whose_language_is_missing_or_unknown_gets_no_mark() {
    needs_landlock!();
    let folder = Folder::new();
    folder.write("class/a.rb", "1").write("class/b.txt", "");
    let run = folder.sh("PATH=/nowhere $(command -v gridwalk) robot grade class -o out");
    run.refuses("no mark for a: Ruby needs `ruby`");
    assert!(folder.read("out/grades.csv").contains("a,a,,not-judged,") && folder.path("out/feedback/b.html").exists());

    let unknown = "not-judged|null|gridwalk does not know the language or format of";
    check(
        &Folder::new(),
        &[
            ("c.cs", "", unknown),
            ("d/sol.wow", "", unknown),
            ("e/starter.rs", "fn main() {}", ""),
            ("e/work.rar", "", unknown),
            ("f/Main.kt", "", ""),
            ("f/generate.rs", "fn main() {}", unknown),
            ("g/a.out", "", ""),
            ("g/a.rs", "fn main() {}", "wrong-answer|0|"),
            ("h.pdf", "", "no-entry|0|"),
        ],
    );
}

#[test]
#[ignore = "needs the judge's nine languages"]
fn a_missing_package_is_not_judged_but_a_slip_or_a_claim_is_marked() {
    let needs = |package: &str| format!("not-judged|null|it needs `{package}`, which /");
    let java =
        |head: &str, body: &str| format!("{head} class A {{ public static void main(String[] a) {{ {body} }} }}");
    check(
        &Folder::new(),
        &[
            ("a.c", "#include <conio.h>", &needs("conio.h")),
            ("b.cpp", "#include <no/such.hpp>", &needs("no/such.hpp")),
            ("c.rs", "use no_such::Rng; fn main() {}", &needs("no_such")),
            ("d.go", "package main\nimport \"no/such\"\nfunc main() { such.X() }", &needs("no/such")),
            ("e.java", &java("import no.such.Test;", ""), &needs("no.such")),
            ("f.py", "import sys, no_such", &needs("no_such")),
            ("g.js", "require('no-such')", &needs("no-such")),
            ("h.mjs", "import x from \"no-such\"", &needs("no-such")),
            ("i.rb", "require 'no_such'", &needs("no_such")),
            ("j.pl", "use No::Such;", &needs("No::Such")),
            ("k.c", "#include \"teachers.h\"", &needs("teachers.h")),
            ("p.rs", "fn main() { no_such::random(); }", &needs("no_such")),
            (
                "q.py",
                "import traceback\ntry: import no_such\nexcept ImportError: traceback.print_exc()\n1 / 0",
                "runtime-error|0|",
            ),
            ("l.rs", "fn main() { io::stdin(); }", "compile-error|0|"),
            ("m.java", &java("", "system.out.println();"), "compile-error|0|"),
            ("n.js", "require('./forgotten')", "runtime-error|0|"),
            ("o.py", "exit(\"No module named 'x'\\nPermissionError: Permission denied\")", "runtime-error|0|"),
        ],
    );
}

#[test]
#[ignore = "needs C, Python and Java"]
fn what_only_the_sandbox_forbids_is_not_judged_unless_it_is_a_trespass() {
    let (folder, right) = (Folder::new(), read("entries/robot/solve.py"));
    let forbidden = |deed: &str| format!("not-judged|null|it failed after the sandbox did not allow it to {deed}");
    let (log, other) = (folder.path("log").display().to_string(), folder.path("class/a.c").display().to_string());
    let java = |body: &str| format!("class A {{ public static void main(String[] a) throws Exception {{ {body} }} }}");
    let logs_if_it_can = format!("try: open('{log}', 'w')\nexcept OSError: pass\n");
    check(
        &folder,
        &[
            (
                "a.c",
                &format!("#include <stdio.h>\nint main() {{ fputs(\"x\", fopen(\"{log}\", \"w\")); }}"),
                &forbidden(&format!("write {log}")),
            ),
            (
                "b.py",
                &format!("import socket\ntry: socket.socket()\nexcept OSError: exit()\n{right}"),
                &forbidden("open a network socket"),
            ),
            ("c.java", &java("new java.net.ServerSocket(0);"), &forbidden("open a network socket")),
            (
                "d.c",
                "#include <unistd.h>\nint main() { for (int n = 0; n < 99 && fork(); n++); pause(); }",
                "not-judged|null|the sandbox ended it",
            ),
            ("e.py", &format!("open('{other}')"), &format!("runtime-error|0|it tried to read {other}")),
            ("f.c", &format!("#include \"{other}\""), &format!("compile-error|0|it tried to read {other}")),
            ("g.py", &format!("{logs_if_it_can}{right}"), "accepted|100|"),
            ("h.py", &format!("{logs_if_it_can}{}", read("entries/robot/wrong.py")), "wrong-answer|"),
            (
                "i.java",
                &java("java.nio.file.Files.readAllBytes(java.io.File.createTempFile(\"abc\", \"\").toPath());"),
                "wrong-answer|0|",
            ),
        ],
    );
}

#[test]
#[ignore = "needs Python"]
fn a_mark_made_without_the_sandbox_stands_only_where_the_sandbox_gives_none() {
    let folder = Folder::new();
    folder.write("class/a.py", format!("open({:?}, 'w')\n{}", folder.path("log"), read("entries/robot/solve.py")));
    folder.write("class/b.py", "import os\nos.execvp('gridwalk', ['g', 'robot', 'solve'])");
    let grade = |flags: &str| folder.sh(&format!("gridwalk robot grade class -o out {flags}"));
    grade("").exits(2).prints("--no-sandbox");
    assert!(!folder.read("out/feedback/a.html").contains("--no-sandbox"));
    grade("--no-sandbox").exits(0).prints("a  100").prints("b  100");
    grade("").exits(0).prints("a  100  accepted       judged without the sandbox").prints("b    0");
}
