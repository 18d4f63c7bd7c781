//! A right program passes whatever runs beside it, and gets what a contest would give it.

use crate::harness::{Folder, sh};

#[test]
fn cases_that_share_a_file_go_on_with_one_job() {
    let entry = "sh -c 'cat > input; sleep 0.05; gridwalk rogue solve input'";
    sh(&format!("gridwalk rogue judge --cases 12 -j 6 -- {entry}")).exits(0).says("went on with one job");
}

#[test]
fn a_cold_start_passes_with_a_note() {
    let entry = "sh -c '[ -e warm ] || { touch warm; sleep 60; }; gridwalk rogue solve'";
    sh(&format!("gridwalk rogue judge --cases 5 -j 1 --time-limit 0.1 -- {entry}")).exits(0).says("second try");
}

#[test]
fn an_answer_that_does_not_repeat_fails() {
    let folder = Folder::new();
    folder.write("entry", "echo >> runs; [ $(($(wc -l < runs) % 5)) = 0 ] && echo 77 || gridwalk rogue solve");
    for jobs in [1, 4] {
        folder.sh(&format!("gridwalk rogue judge -j {jobs} -- sh entry")).exits(1).prints("does not repeat");
    }
}

#[test]
fn the_input_is_a_file_and_the_stack_is_as_large_as_the_memory() {
    let judge =
        |flags: &str, test: &str| sh(&format!("gridwalk rogue judge --case 1 {flags} -- sh -c '{test} && echo 1'"));
    judge("", "test -f /dev/stdin").exits(0);
    judge("--memory-limit 300", "[ $(ulimit -s) = unlimited ] || [ $(ulimit -s) = 307200 ]").exits(0);
}

#[test]
fn an_ignored_sigchld_is_survived() {
    sh("env --ignore-signal=CHLD gridwalk rogue judge --cases 20 -- gridwalk rogue solve").exits(0);
    sh("env --ignore-signal=CHLD gridwalk rogue judge --case 1 -- false").exits(1).prints("status 1");
}

#[test]
fn json_says_when_the_peak_memory_is_only_a_bound() {
    let is_bound = |entry: &str| {
        let report = sh(&format!("gridwalk rogue judge --json --case 1 -- sh -c '{entry}; echo 1'")).exits(0).json();
        report["peak_memory_is_upper_bound"].as_bool().unwrap()
    };
    assert!(is_bound("true") && !is_bound("x=$(yes | head -c 30000000)"));
}

#[test]
#[ignore = "needs Python"]
fn pages_that_forks_share_count_once_and_their_own_add_up() {
    let judge = |before: &str, after: &str| {
        let entry = format!(
            "import os, time\n{before}\nfor _ in range(3):\n    if not os.fork():\n        {after}; time.sleep(1); os._exit(0)\n\
             for _ in range(3): os.wait()\nprint(1)"
        );
        Folder::new().write("a.py", entry).sh("gridwalk rogue judge --case 1 --keep-going --memory-limit 200 a.py")
    };
    let fill = "held = b'x' * (80 << 20)";
    judge(fill, "pass").exits(0);
    judge("", fill).exits(1).prints("memory limit");
}

#[test]
#[ignore = "needs C"]
fn a_starved_program_is_not_stopped_by_the_clock() {
    let folder = Folder::new();
    let busy = r#"while (clock() < CLOCKS_PER_SEC / 10); execlp("gridwalk", "gridwalk", "rogue", "solve", NULL);"#;
    folder.write("a.c", format!("#include <time.h>\n#include <unistd.h>\nint main(void) {{ {busy} }}"));
    assert_eq!(folder.sh("taskset -c 0 gridwalk rogue judge --cases 24 -j 24 --time-limit 0.3 a.c").exits(0).err, "");
}
