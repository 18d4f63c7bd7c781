//! `judge FILE`: building, and what is said of a crash. The first case's answer is 1.

use crate::harness::{Folder, Run};

fn judge(file: &str, source: &str, flags: &str) -> Run {
    Folder::new().write(file, source).sh(&format!("gridwalk rogue judge --case 1 {flags} './{file}'"))
}

/// Each prints 1 from the bottom of a recursion that is too deep for the usual stack.
const DEEP: [(&str, &str); 9] = [
    (
        "a.c",
        "#include <stdio.h>\nint f(int n) { volatile char a[999]; a[0] = 1; return n ? f(n - 1) * a[0] : 1; }\nint main(void) { printf(\"%d\", f(99999)); }",
    ),
    (
        "a.cpp",
        "#include <iostream>\nint f(int n) { volatile char a[999]{1}; return n ? f(n - 1) * a[0] : 1; }\nint main() { std::cout << f(99999); }",
    ),
    (
        "my entry.rs",
        "fn f(n: u32) -> u8 { let a = [1; 999]; if n > 0 { f(n - 1) * std::hint::black_box(&a)[0] } else { 1 } }\nfn main() { print!(\"{}\", f(99999)) }",
    ),
    (
        "_a_test.go",
        "package main\nimport \"fmt\"\nfunc f(n int) int { if n > 0 { return f(n - 1) }; return 1 }\nfunc main() { fmt.Print(f(999999)) }",
    ),
    (
        "a.java",
        "class A { static int f(int n) { return n > 0 ? f(n - 1) : 1; }\npublic static void main(String[] a) { System.out.print(f(999999)); } }",
    ),
    (
        "a.py",
        "import sys\nsys.setrecursionlimit(10 ** 6)\ndef f(n): return next(map(f, [n - 1])) if n else 1\nprint(f(99999))",
    ),
    ("a.js", "const f = (n) => (n ? f(n - 1) : 1);\nconsole.log(f(999999));"),
    ("a.rb", "def f(n) n > 0 ? f(n - 1) : 1 end\nputs f(999999)"),
    ("a.pl", "sub f { $_[0] ? f($_[0] - 1) : 1 }\nprint f(99999);"),
];

#[test]
#[ignore = "needs all nine languages"]
fn every_language_is_built_and_run_with_a_large_stack_and_leaves_nothing() {
    for (file, source) in DEEP {
        let folder = Folder::new();
        let judge = format!("TMPDIR=$PWD/../tmp gridwalk rogue judge --case 1 --time-limit 20 --score bytes '{file}'");
        let run = folder.write(&format!("own/{file}"), source).sh(&format!("mkdir tmp; cd own; {judge}"));
        run.exits(0).prints(&format!("golf score: {} bytes", source.len()));
        assert_eq!(folder.sh("find own tmp -mindepth 1").ok(), format!("own/{file}\n"));
    }
}

#[test]
#[ignore = "needs all nine languages"]
fn a_failed_build_is_a_verdict_with_the_compilers_words() {
    for (file, source) in DEEP {
        let report = judge(file, &format!("{source}\n}}) oops\n"), "--json").exits(1).json();
        let words = report["failures"][0]["stderr"].as_str().unwrap();
        assert!(report["verdict"] == "compile-error" && report["passed"] == 0, "{report}");
        assert!(words.contains(file) && !words.contains("gridwalk-"), "{words}");
    }
    judge("a.c", "int main() { oops }", "--report a.html").exits(1).prints("compile error").prints("oops");
}

#[test]
#[ignore = "needs Java"]
fn a_java_file_works_whatever_it_and_its_class_are_called() {
    const MAIN: &str = "public static void main(String... a) { System.out.println(1); }";
    judge("sol (2).java", &format!("\u{feff}package a.b;\r\n// é\r\npublic class Other {{ {MAIN} }}"), "").exits(0);
    judge("Main.java", &format!("class Helper {{ }}\nclass Z {{ {MAIN} }}"), "--with java").exits(0);
    judge("a.java", "class A { }", "").exits(1).prints("compile error").prints("no class has the method");
}

#[test]
#[ignore = "needs C, C++ and Java"]
fn a_crash_is_named_with_its_line() {
    let null = "int *volatile p;\nint main(void) {\n    return *p;\n}";
    judge("a.c", null, "").exits(1).prints("SIGSEGV").prints("a.c:3: load of null pointer").prints("3 | return *p;");
    let thrown = "#include <vector>\nint main() {\n    return std::vector<int>().at(3);\n}";
    let failure = judge("a.cpp", thrown, "--json").exits(1).json()["failures"][0].take();
    assert!(failure["stderr"].as_str().unwrap().contains("out_of_range"), "{failure}");
    assert!(failure["finding"]["text"].as_str().unwrap().contains("a.cpp:3: "), "{failure}");

    let endless = "int f(volatile int n) { return f(n + 1) + n; }\nint main(void) { return f(0); }";
    judge("a.c", endless, "--keep-going --memory-limit 200 --time-limit 20").exits(1).prints("a.c:1: stack-overflow");
    let endless = "class A { public static void main(String[] a) { main(a); } }";
    judge("a.java", endless, "--keep-going --memory-limit 400 --time-limit 20").exits(1).prints("StackOverflowError");
}

#[test]
#[ignore = "needs Perl"]
fn each_job_has_an_empty_folder_of_its_own() {
    let entry =
        "exit 1 if glob '*'; open F, '>input'; print F <STDIN>; close F; exec 'sleep 0.02; gridwalk rogue solve input'";
    let run = Folder::new().write("a.pl", entry).sh("gridwalk rogue judge --cases 20 -j 5 a.pl && test ! -e input");
    assert_eq!(run.exits(0).err, "");
}

#[test]
#[ignore = "needs C and Java"]
fn an_entry_of_several_files_is_built_with_them_and_drafts_beside_it_do_no_harm() {
    let folder = Folder::new();
    folder.write("c/main.c", "#include <stdio.h>\n#include \"lib/gold.h\"\nint main(void) { printf(\"%d\", gold()); }");
    folder
        .write("c/lib/gold.h", "int gold(void);")
        .write("c/lib/gold.c", "int gold(void) { return 1; }\n#ifdef TEST\nint main(void) {}\n#endif");
    folder.write("c/old.c", "int main(void) { oops }").write("c/unfinished.c", "int f(void) {");
    folder.write("c/lib/gold copy.c", "int gold(void) { return 7; }").write("java/grid/Draft.java", "class Draft {");
    folder.write("java/grid/Old.java", "package grid; class Gold { }");
    let main = "public static void main(String[] a) { System.out.println(Gold.COUNT); }";
    folder.write("java/app/Main.java", format!("package app; import grid.Gold; public class Main {{ {main} }}"));
    folder.write(
        "java/grid/Gold.java",
        "package grid; public class Gold { public static int COUNT = 1; static void main() {} }",
    );
    for flags in ["", "--sandbox"] {
        for (entry, other) in [("c/main.c", "gold.c"), ("java/app/Main.java", "Gold.java")] {
            let run = folder.sh(&format!("gridwalk rogue judge --case 1 {flags} {entry}"));
            run.exits(0).says(&format!("it needs other files, and was built with {other}\n"));
        }
    }
    folder.write("c/lib/gold2.c", "int gold(void) { return 1; }");
    folder.sh("gridwalk rogue judge --case 1 c/main.c").exits(1).prints("multiple definition").says("gold2.c");
    folder.write("c/alone.c", "#include <stdio.h>\nint main(void) { puts(\"1\"); }").write("c/draft.c", "oops");
    assert_eq!(folder.sh("gridwalk rogue judge --case 1 c/alone.c").exits(0).err, "");
}

#[test]
#[ignore = "needs C"]
fn a_comment_brings_no_other_folders_source_into_the_sandbox() {
    let folder = Folder::new();
    folder.write("other/gold.h", "").write("other/shortest.c", "int gold(void) { return 1; }");
    let named = format!("// include ../other/gold.h {}proc/self/pagemap", "../".repeat(20));
    folder.write(
        "own/a.c",
        format!("{named}\n#include <stdio.h>\nint gold(void);\nint main(void) {{ printf(\"%d\", gold()); }}"),
    );
    folder.sh("gridwalk rogue judge --case 1 own/a.c").exits(0);
    folder.sh("gridwalk rogue judge --case 1 --sandbox own/a.c").exits(1).prints("compile error");
}

#[test]
#[ignore = "needs Python"]
fn a_module_that_the_sandbox_keeps_closed_is_named() {
    let folder = Folder::new();
    folder.write("a.py", "import helper").write("helper.py", "print(1)");
    folder.sh("gridwalk rogue judge --case 1 --sandbox a.py").exits(1).says("--sandbox keeps helper.py from it");
}

#[test]
#[ignore = "needs Python and C++"]
fn an_endless_recursion_and_a_bad_index_are_named() {
    let folder = Folder::new();
    folder.write("a.py", "import sys\nsys.setrecursionlimit(10**9)\ndef f(): return 1 + f()\nf()\n");
    folder.sh("gridwalk rogue judge --case 1 --memory-limit 200 a.py").exits(1).prints("RecursionError");
    folder.write("a.cpp", "#include <vector>\nint main() { std::vector<int> v; return v[3]; }\n");
    folder.sh("gridwalk rogue judge --case 1 a.cpp").exits(1).prints("a.cpp:2: an index is out of range");
    folder.sh("gridwalk rogue judge a.cpp --with 'g++ -O0'").refuses("name alone");
}

#[test]
#[ignore = "needs Python"]
fn threads_can_start_where_addresses_are_rationed() {
    let threads =
        "from threading import *\nfor _ in range(32): Thread(target=Event().wait, daemon=True).start()\nprint(1)";
    Folder::new().write("a.py", threads).sh("ulimit -v 8000000; gridwalk rogue judge --case 1 a.py").exits(0);
}
