//! What each system must do for the judge, shown with real entries and no shell. CI runs it on Linux and under Wine,
//! and the release workflow on Windows and macOS: `cargo test --test systems -- --include-ignored`.
#![cfg(feature = "cli")]

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
/// The rogue's answer to the first case is 1.
const ONE_CASE: &str = "rogue judge --cases 1 --keep-going";
const PRELUDE: &str = r#"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <process.h>
#include <windows.h>
#define nap(ms) Sleep(ms)
#define start(self) _spawnl(_P_NOWAIT, self, "child", "child", NULL)
#else
#include <unistd.h>
#define nap(ms) usleep(1000 * ms)
#define start(self) (fork() || execl(self, "child", "child", NULL))
#endif
volatile int yes = 1;
char unused[300 << 20];
int down(int depth) { volatile char frame[100]; frame[0] = 1; return depth ? down(depth - 1) * frame[0] : 1; }
"#;

/// A working folder whose name needs quotes, and is not ASCII.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::with_prefix("Zoë's work ").unwrap())
    }

    fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, content)).unwrap();
        self
    }

    fn with_main(self, body: &str) -> Self {
        self.with("my entry.c", format!("{PRELUDE}\nint main(int count, char **words) {{ {body}; return 0; }}\n"))
    }

    fn with_copy(self, name: &str, source: &str) -> Self {
        self.with(name, fs::read(Path::new(ROOT).join(source)).unwrap())
    }

    fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridwalk"));
        command.args(words.split_whitespace()).current_dir(&self.0).env("FOLDER", self.0.path());
        command
    }

    #[track_caller]
    fn json(&self, words: &str, file: &str) -> Value {
        let output = self.command(words).args(["--json", file]).output().unwrap();
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
    }
}

#[track_caller]
fn assert_verdict(words: &str, body: &str, verdict: &str, part: &str) {
    let report = Folder::new().with_main(body).json(words, "my entry.c");
    assert!(report["verdict"] == verdict && report.to_string().contains(part), "{body}: {report:#}");
}

#[test]
#[ignore = "needs C"]
fn right_entries_in_c_are_accepted() {
    for puzzle in ["robot", "snake", "rogue"] {
        let folder = Folder::new().with_copy("sol.c", &format!("entries/{puzzle}/solve.c"));
        let report = folder.json(&format!("{puzzle} judge --cases 24"), "sol.c");
        assert!(report["verdict"] == "accepted" && report["passed"] == 24, "{report:#}");
    }
}

#[test]
#[ignore = "needs Python"]
fn entries_in_python_get_their_verdicts() {
    for (flags, entry, verdict) in [
        ("robot judge --cases 8", "robot/solve.py", "accepted"),
        ("robot judge --cases 8", "robot/wrong.py", "wrong-answer"),
        ("snake judge --cases 4", "snake/solve.py", "accepted"),
        ("rogue judge --case 23 --keep-going", "rogue/wrong.py", "wrong-answer"),
    ] {
        let report = Folder::new().with_copy("sol.py", &format!("entries/{entry}")).json(flags, "sol.py");
        assert!(
            report["verdict"] == verdict && !report["failures"][0]["transcript"].to_string().contains("\\r"),
            "{entry}: {report:#}"
        );
    }
}

#[test]
#[ignore = "needs C"]
fn each_verdict_is_given() {
    assert_verdict(ONE_CASE, r#"puts("2")"#, "wrong-answer", "expected 1, but got 2");
    assert_verdict(ONE_CASE, r#"puts("1"); return 3"#, "runtime-error", "status 3");
    assert_verdict(ONE_CASE, "*(int *)(size_t)yes = 1", "runtime-error", "a bad access to memory");
    assert_verdict(ONE_CASE, r#"for (;;) printf("%4000d", 1)"#, "output-limit", "8 MiB");
    assert_verdict(ONE_CASE, "no such thing", "compile-error", "my entry.c");
}

#[test]
#[ignore = "needs C"]
fn a_busy_loop_is_told_from_waiting() {
    let hurried = format!("{ONE_CASE} --time-limit 0.3");
    assert_verdict(&hurried, "while (yes)", "time-limit", "0.3 s of processor time");
    assert_verdict(&hurried, "for (;;) nap(900)", "time-limit", "waiting");
    assert_verdict(
        &hurried,
        "if (count == 1) start(words[0]); else while (yes); for (;;) nap(900)",
        "time-limit",
        "0.3 s",
    );
}

#[test]
#[ignore = "needs C"]
fn memory_counts_once_it_is_touched() {
    let tight = format!("{ONE_CASE} --memory-limit 100");
    assert_verdict(&tight, r#"unused[yes] = 1; puts("1")"#, "accepted", "");
    assert_verdict(
        &tight,
        "memset(unused, yes, sizeof unused); while (unused[yes]) nap(900)",
        "memory-limit",
        "100 MiB",
    );
}

#[test]
#[ignore = "needs C"]
fn a_recursion_may_go_deeper_than_the_systems_usual_stack() {
    assert_verdict(ONE_CASE, r#"printf("%d\n", down(200000 * yes))"#, "accepted", "");
}

#[test]
#[ignore = "needs C"]
fn full_pipes_do_no_harm() {
    assert_verdict(ONE_CASE, r#"fwrite(unused, 1, 9 << 20, stderr); puts("1")"#, "accepted", "");
    let game = "robot judge --case 1 --time-limit 0.5";
    assert_verdict(game, r#"for (;;) printf("echo %0100d\n", 1)"#, "wrong-answer", "");
    assert_verdict(game, r#"puts("move north"); getchar()"#, "time-limit", "flush");
}

#[test]
#[ignore = "needs C"]
fn a_child_that_holds_the_pipe_is_no_time_out_and_does_not_survive() {
    let folder = Folder::new().with_main(
        r#"char path[999];
        sprintf(path, "%s/beats", getenv("FOLDER"));
        for (FILE *file; count > 1; nap(10)) file = fopen(path, "a"), fputc('.', file), fclose(file);
        start(words[0]);
        while (!fopen(path, "r")) nap(10);
        puts("1")"#,
    );
    assert_eq!(folder.json(ONE_CASE, "my entry.c")["verdict"], "accepted");
    let beats = || fs::read(folder.0.path().join("beats")).unwrap().len();
    let before = beats();
    std::thread::sleep(Duration::from_millis(500));
    assert_eq!(beats(), before);
}

#[test]
fn any_program_is_judged_by_its_command_and_the_report_repeats_it() {
    let judge = |flags: &str, program: &str| -> Output {
        let mut command = Folder::new().command("rogue judge --cases 40 --keep-going --");
        command.current_dir(ROOT).arg(program).args(flags.split(' ')).output().unwrap()
    };
    let gridwalk = env!("CARGO_BIN_EXE_gridwalk");
    assert_eq!(judge("rogue solve", gridwalk.trim_end_matches(".exe")).status.code(), Some(0));
    let Output { status, stdout, .. } = judge("rogue solve --start 1,1", gridwalk);
    let repeated = if cfg!(windows) { "solve --start \"1,1\"\n" } else { "solve --start '1,1'\n" };
    assert!(status.code() == Some(1) && String::from_utf8_lossy(&stdout).contains(repeated));
    assert!(String::from_utf8_lossy(&judge("x", "nothing-here").stderr).contains("there is no such program"));
}

#[test]
#[ignore = "needs C"]
fn a_class_is_marked_whatever_its_names() {
    let mut class = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for name in ["con/aux.c", "Zoë: \"Z\"/a. /b?.c"] {
        class.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        class.write_all(&fs::read(Path::new(ROOT).join("entries/robot/solve.c")).unwrap()).unwrap();
    }
    let folder = Folder::new().with("class.zip", class.finish().unwrap().into_inner());
    let marks = folder.json("robot grade --no-sandbox -o marks", "class.zip");
    assert!(marks["students"].as_array().unwrap().iter().all(|row| row["verdict"] == "accepted"), "{marks:#}");
    assert_eq!(fs::read_dir(folder.0.path().join("marks/feedback")).unwrap().count(), 2);
}
