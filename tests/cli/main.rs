//! Tests of the command, through the real binary.
//!
//! The ignored tests need the judge's nine languages: `cargo test -- --include-ignored`.
#![cfg(feature = "cli")]

mod check;
mod diagnosis;
mod docs;
mod explain;
mod export;
mod generate;
mod harness;
mod limits;
mod lint;
mod reading;
mod robot;
mod rules;
mod show;
mod solve;
mod variants;

// These judge shell scripts, and use the sandbox, `/proc` and GNU's tools. Elsewhere `tests/systems.rs` tests the judge.
#[cfg(target_os = "linux")]
mod blame;
#[cfg(target_os = "linux")]
mod causes;
#[cfg(target_os = "linux")]
mod class;
#[cfg(target_os = "linux")]
mod dialects;
#[cfg(target_os = "linux")]
mod entries;
#[cfg(target_os = "linux")]
mod fairness;
#[cfg(target_os = "linux")]
mod files;
#[cfg(target_os = "linux")]
mod functions;
#[cfg(target_os = "linux")]
mod golf;
#[cfg(target_os = "linux")]
mod grade;
#[cfg(target_os = "linux")]
mod gradescope;
#[cfg(target_os = "linux")]
mod judge;
#[cfg(target_os = "linux")]
mod marks;
#[cfg(target_os = "linux")]
mod misbehaviour;
#[cfg(target_os = "linux")]
mod mistakes;
#[cfg(target_os = "linux")]
mod mutants;
#[cfg(target_os = "linux")]
mod own;
#[cfg(target_os = "linux")]
mod package;
#[cfg(target_os = "linux")]
mod parity;
#[cfg(target_os = "linux")]
mod released;
#[cfg(target_os = "linux")]
mod sandbox;
#[cfg(target_os = "linux")]
mod source;
#[cfg(target_os = "linux")]
mod starters;
#[cfg(target_os = "linux")]
mod starting;
#[cfg(target_os = "linux")]
mod teacher;
#[cfg(target_os = "linux")]
mod terminal;
#[cfg(target_os = "linux")]
mod toolchains;
#[cfg(target_os = "linux")]
mod validators;
#[cfg(target_os = "linux")]
mod warm;
#[cfg(target_os = "linux")]
mod watch;

#[test]
#[cfg(not(target_os = "linux"))]
fn without_linux_grade_asks_before_it_runs_entries_unconfined() {
    harness::say_skipped("the tests that judge shell scripts or use a terminal", "Linux");
    let folder = harness::Folder::new();
    folder.write("class/a.py", "").run("gridwalk robot grade class -o marks").refuses("--no-sandbox");
}
