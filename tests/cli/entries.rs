//! The right programs under `entries/` pass, and those that an exported package has as wrong ones do not.

use crate::harness::{Folder, sh};
use crate::mistakes::published;

#[test]
#[ignore = "needs C, Python, JavaScript and Java"]
fn right_entries_pass_in_every_language() {
    for puzzle in ["rogue", "snake", "robot"] {
        for file in ["solve.c", "solve.py", "solve.js", "solve.java", "other.py", "other.js"] {
            let report = sh(&format!("gridwalk {puzzle} judge --json entries/{puzzle}/{file}")).exits(0).json();
            assert_eq!(report["warm_cases"].as_u64().unwrap() > 80, file != "solve.c", "{puzzle} {file}: {report}");
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn each_packages_wrong_entry_passes_the_published_cases_but_not_the_judge() {
    for puzzle in ["rogue", "snake", "robot"] {
        let (folder, entry) = (Folder::new(), format!("entries/{puzzle}/wrong.py"));
        folder.sh(&format!("gridwalk {puzzle} judge {} {entry}", published(puzzle))).exits(0);
        folder.sh(&format!("gridwalk {puzzle} judge {entry}")).exits(1).prints("wrong answer");
    }
}
