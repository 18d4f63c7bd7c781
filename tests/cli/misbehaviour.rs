//! Real children that crash, hang, flood and linger.

use crate::harness::{Folder, Run, eventually, sh};

/// Judges a script on the first case, without shrinking. The rogue's answer to it is 1.
fn judge(folder: &Folder, puzzle_and_flags: &str, script: &str) -> Run {
    let (puzzle, flags) = puzzle_and_flags.split_at(5);
    folder.write("entry", script).sh(&format!("gridwalk {puzzle} judge --cases 1 --keep-going {flags} -- sh entry"))
}

#[track_caller]
fn assert_verdict(puzzle_and_flags: &str, script: &str, verdict: &str, message: &str) {
    let run = judge(&Folder::new(), &format!("{puzzle_and_flags} --json"), script);
    let report = run.json();
    assert_eq!(report["verdict"], verdict, "{script}: {report}");
    assert!(report["failures"][0]["message"].as_str().unwrap_or_default().contains(message), "{script}: {report}");
    run.exits(i32::from(verdict != "accepted"));
}

/// Whether the process whose number is in the file `pid` ends. Nobody may be left to reap it.
fn is_gone(folder: &Folder) -> bool {
    let pid = folder.read("pid");
    eventually(|| {
        std::fs::read_to_string(format!("/proc/{}/stat", pid.trim())).map_or(true, |stat| stat.contains(") Z"))
    })
}

#[test]
fn each_verdict_is_given() {
    assert_verdict("rogue", "echo 1", "accepted", "");
    assert_verdict("rogue", "echo 2", "wrong-answer", "expected 1, but got 2");
    assert_verdict("rogue", "echo 1; exit 3", "runtime-error", "status 3");
    assert_verdict("rogue", "kill -SEGV $$", "runtime-error", "SIGSEGV");
    assert_verdict("rogue --time-limit 0.2", "while :; do :; done", "time-limit", "");
    assert_verdict("rogue", "yes", "output-limit", "8 MiB");
    assert_verdict(
        "rogue --memory-limit 30 --time-limit 20",
        "x=x; while :; do x=$x$x; done",
        "memory-limit",
        "30 MiB",
    );
}

#[test]
fn a_limit_comes_before_a_crash_and_a_crash_before_the_answer() {
    assert_verdict("rogue --output-limit 1", "yes | head -n 600000; exit 1", "output-limit", "");
    assert_verdict("rogue", "echo 2; exit 1", "runtime-error", "");
    assert_verdict("rogue --allow-error-exit", "echo 1; exit 1", "accepted", "");
    assert_verdict("rogue --allow-error-exit", "echo 2; exit 1", "wrong-answer", "");
}

#[test]
fn an_illegal_or_extra_command_is_a_wrong_answer_whatever_follows() {
    assert_verdict("robot", "echo move up; kill -SEGV $$", "wrong-answer", "`move up`");
    assert_verdict("robot", "echo move up; sleep 100", "wrong-answer", "`move up`");
    assert_verdict("robot", "yes echo a", "wrong-answer", "went on");
    assert_verdict("robot", "cat cases/robot/01.commands; exit 1", "runtime-error", "");
    assert_verdict("robot", "cat cases/robot/01.commands", "accepted", "");
}

#[test]
fn a_program_that_waits_is_told_to_flush() {
    assert_verdict("robot --time-limit 0.1", "read reply", "time-limit", "flush");
}

#[test]
fn full_pipes_and_unread_input_do_no_harm() {
    let folder = Folder::new();
    folder.write("big/1.in", format!("@${}\n", ".".repeat(1 << 20)));
    judge(&folder, "rogue --tests big", "echo 1").exits(0);
    judge(&folder, "rogue --tests big", "echo 1; yes '' | head -n 300000; cat > /dev/null").exits(0);
    judge(&folder, "rogue", "yes | head -n 9000000 >&2; echo 1").exits(0);
}

#[test]
fn a_child_that_holds_the_pipe_is_no_time_out_and_does_not_survive() {
    for (ending, status) in [("echo 1", 0), ("wait", 1)] {
        let folder = Folder::new();
        judge(&folder, "rogue --time-limit 0.5", &format!("sleep 100 & echo $! > pid; {ending}")).exits(status);
        assert!(is_gone(&folder));
    }
}

#[test]
fn nothing_survives_ctrl_c() {
    let folder = Folder::new();
    folder.write("entry", "sleep 100 & echo $! > draft; mv draft pid; wait");
    let mut judge = folder.command("exec gridwalk rogue judge -j 1 --time-limit 60 -- sh entry").spawn().unwrap();
    assert!(eventually(|| folder.path("pid").exists()));
    folder.sh(&format!("kill -INT {}", judge.id())).exits(0);
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    assert!(is_gone(&folder));
}

#[test]
fn control_characters_are_shown_escaped() {
    for puzzle in ["rogue", "snake", "robot"] {
        let folder = Folder::new();
        folder.write("entry", r"printf '\033[2Jout\n'; printf '\033[2Jerr\n' >&2; exit 1");
        let run = folder.sh(&format!("CLICOLOR_FORCE=1 gridwalk {puzzle} judge --cases 1 -- sh entry")).exits(1);
        assert!(!run.prints("[2Jout").out.contains("\x1b[2J"));
    }
}

#[test]
fn an_entry_that_crashes_only_on_large_maps_is_told_how_far_it_was_right() {
    let folder = Folder::new();
    folder.write("entry", "map=$(cat); [ ${#map} -lt 400 ] && echo \"$map\" | gridwalk rogue solve");
    let report = folder.sh("gridwalk rogue judge -- sh entry").exits(1).prints("runtime error").out;
    let flag = &report[report.find("--max-size").unwrap()..].lines().next().unwrap();
    folder.sh(&format!("gridwalk rogue judge {flag} -- sh entry")).exits(0);
}

#[test]
fn a_command_that_cannot_start_is_bad_usage() {
    sh("gridwalk snake judge -- ./no-such-entry").refuses("cannot start `./no-such-entry`");
    sh("gridwalk snake judge --report nowhere/report.html -- touch ran; test -e ran").exits(1).says("nowhere");
}
