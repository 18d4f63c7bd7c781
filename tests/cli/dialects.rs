//! Programs that one version of a tool builds and another refuses. The first case's answer is 1.
//!
//! CI names a folder with today's GCC and Java in `GRIDWALK_NEW_TOOLS`. Without it the machine's own are tried.

use std::env;

use crate::harness::{Folder, Run, say_skipped};

const NEW_TOOLS: &str = "GRIDWALK_NEW_TOOLS";

fn judge(file: &str, source: &str, tool: &str) -> Run {
    let tool = env::var(NEW_TOOLS).map_or(tool.into(), |folder| format!("{folder}/{tool}"));
    Folder::new().write(file, source).sh(&format!("gridwalk rogue judge --case 1 --with '{tool}' {file}"))
}

#[test]
#[ignore = "needs C and C++"]
fn what_gcc_12_builds_is_built() {
    for source in [
        "#include <stdio.h>\ntypedef enum { false, true } bool;\nint main(void) { bool gold = true; printf(\"%d\", gold); }",
        "int one();\nmain() { printf(\"%d\", one(1)); }\nint one(n) { return n; }",
        "#include <stdio.h>\nint one(char *p) { return 1; }\nint main(void) { int n; printf(\"%d\", one(&n)); }",
    ] {
        judge("a.c", source, "gcc").exits(0);
    }
    judge("a.cpp", "#include <iostream>\nint main() { uint32_t gold = 1; std::cout << gold; }", "g++").exits(0);
    judge("a.c", "int main(void) { return gold; }", "gcc").exits(1).prints("compile error").prints("gold");
}

#[test]
#[ignore = "needs Java"]
fn java_25_needs_no_class_and_no_static_main() {
    if env::var(NEW_TOOLS).is_err() {
        return say_skipped("compact files", "Java 25");
    }
    judge("my-entry.java", "int gold = 1;\nvoid main() { IO.println(gold); }", "javac").exits(0);
    judge("a.java", "class A { int gold = 1; void main() { System.out.println(gold); } }", "javac").exits(0);
}

#[test]
#[ignore = "needs Rust"]
fn rust_may_be_of_either_edition() {
    let judge = |source| Folder::new().write("a.rs", source).sh("gridwalk rogue judge --case 1 a.rs");
    judge("fn main() { let gen = 1; print!(\"{gen}\") }").exits(0);
    judge("fn main() { if let Some(n) = Some(1) && n > 0 { print!(\"{n}\") } }").exits(0);
    let run = judge("fn main() { let gen = 1; oops }").exits(1).prints("oops");
    assert!(!run.out.contains("reserved"), "{}", run.out);
}

#[test]
#[ignore = "needs C++"]
fn a_compiler_without_the_header_of_gcc_is_named_as_the_cause() {
    let as_apples = "#!/bin/sh
        for word; do
            grep -qs 'bits/stdc++.h' -- \"$word\" || continue
            echo \"$word:1:10: fatal error: 'bits/stdc++.h' file not found\" >&2; exit 1
        done
        exec c++ \"$@\"";
    let folder = Folder::new();
    folder.write("clang++", as_apples).write("a.cpp", "#include <bits/stdc++.h>\nint main() {}");
    folder.sh("chmod +x clang++; gridwalk rogue judge --with ./clang++ a.cpp").refuses("has no bits/stdc++.h");
}

#[test]
#[ignore = "needs Java"]
fn a_java_that_is_too_old_for_a_compact_file_is_named_as_the_cause() {
    let folder = Folder::new();
    let as_17 = "#!/bin/sh\n[ $1 = -version ] && exec echo javac 17.0.2\nexec javac --release 17 \"$@\"";
    folder.write("old", as_17).write("a.java", "void main() { }").sh("chmod +x old").exits(0);
    folder.sh("gridwalk rogue judge --with ./old a.java").refuses("needs Java 25, and this is Java 17");
    folder.write("a.java", "class A { } public static void main(String[] a) { } }");
    folder.sh("gridwalk rogue judge --with ./old a.java").exits(1).prints("compile error");
}
