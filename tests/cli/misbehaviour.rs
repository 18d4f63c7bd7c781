//! Real children that crash, hang, flood and linger.

use std::os::unix::process::ExitStatusExt;
use std::process::Child;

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

/// Starts a judge whose entry passes the first case, and then leaves a process in a session of its own and waits.
fn waiting_judge(folder: &Folder, before: &str) -> Child {
    let linger = "setsid sh -c 'echo $$ > draft; mv draft pid; exec sleep 100' & until [ -e go ]; do sleep 0.01; done";
    folder.write("entry", format!("if [ -e first ]; then {linger}; fi; touch first; gridwalk rogue solve"));
    let judge = "gridwalk rogue judge -j 1 --cases 2 --time-limit 60 -- sh entry > out 2> err";
    let judge = folder.command(&format!("exec {before} {judge}")).spawn().unwrap();
    assert!(eventually(|| folder.path("pid").exists()));
    judge
}

#[test]
fn a_signal_ends_the_judge_by_itself_and_nothing_survives() {
    for (name, number) in [("INT", 2), ("HUP", 1), ("TERM", 15), ("KILL", 9)] {
        let folder = Folder::new();
        // The tests themselves may have been started with signals ignored.
        let mut judge = waiting_judge(&folder, "env --default-signal");
        folder.sh(&format!("kill -{name} {}", judge.id())).exits(0);
        assert_eq!(judge.wait().unwrap().signal(), Some(number));
        assert!(is_gone(&folder));
        assert_eq!(folder.read("err"), if name == "KILL" { "" } else { "stopped: 1 of 2 cases had passed\n" });
    }
}

#[test]
fn nohup_and_a_pause_do_not_end_a_run() {
    let folder = Folder::new();
    let mut judge = waiting_judge(&folder, "nohup");
    folder.sh(&format!("kill -HUP {0}; kill -STOP {0}; sleep 0.3; kill -CONT {0}; touch go", judge.id())).exits(0);
    assert!(judge.wait().unwrap().success() && is_gone(&folder));
}

#[test]
fn what_leaves_the_group_or_the_session_is_metered_and_ended() {
    let spin = "sh -c 'echo $$ > pid; while :; do :; done'";
    for script in [format!("timeout 60 {spin}; true"), format!("(setsid {spin} &); sleep 60")] {
        let folder = Folder::new();
        judge(&folder, "rogue --time-limit 0.3", &script).exits(1).prints("0.3 s of processor time");
        assert!(is_gone(&folder));
    }
}

#[test]
fn standard_error_keeps_its_start_its_end_and_the_crash() {
    let folder = Folder::new();
    let script =
        r"exec >&2; echo first; seq 200; echo MyError: here; yes '	at go' | head -n 5000; seq 300; echo last; exit 1";
    let text = judge(&folder, "rogue --report page.html", script).exits(1).out;
    let json = judge(&folder, "rogue --json", script).json();
    for shown in [&text, &folder.read("page.html"), json["failures"][0]["stderr"].as_str().unwrap()] {
        let parts = ["first\n", "MyError: here\n", "    at go\n", "4,999 more times", "lines left out", "last"];
        assert!(parts.iter().all(|part| shown.contains(part)) && shown.matches("at go").count() == 1, "{shown}");
    }
}

#[test]
fn one_case_shows_standard_error_on_a_pass_too() {
    sh("gridwalk rogue judge --case 1 -- sh -c 'echo thinking >&2; echo 1'").exits(0).prints("  thinking\n");
    assert!(
        !sh("gridwalk rogue judge --cases 2 -- sh -c 'echo thinking >&2; gridwalk rogue solve'").ok().contains("think")
    );

    let folder = Folder::new();
    let each = r#"echo "before $line" >&2; echo "$line"; read -r reply"#;
    folder.write("entry", format!("while read -r line <&3; do {each}; done 3< cases/robot/01.commands; echo bye >&2"));
    let shown = folder.sh("gridwalk robot judge --case 1 -- sh entry").ok();
    let game: Vec<&str> = shown.lines().skip(3).take(21).map(str::trim).collect();
    assert!(game[..20].chunks(2).all(|pair| pair[1].contains(pair[0].strip_prefix("| before ").unwrap())), "{shown}");
    assert_eq!(game[20], "| bye");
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
fn a_golfed_entry_that_crashes_only_on_large_maps_is_told_how_far_it_was_right() {
    let folder = Folder::new();
    folder.write("entry", "map=$(cat); [ ${#map} -lt 400 ] && echo \"$map\" | gridwalk rogue solve");
    let report = folder.sh("gridwalk rogue judge --source entry -- sh entry").exits(1).prints("runtime error").out;
    let flag = &report[report.find("--max-size").unwrap()..].lines().next().unwrap();
    folder.sh(&format!("gridwalk rogue judge {flag} -- sh entry")).exits(0);
}
