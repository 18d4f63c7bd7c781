//! The programs under `entries/`: the right ones pass, and each mistake in `entries/mistakes.txt` is caught.

use crate::harness::{Folder, cells, read, sh};
use crate::mistakes::Mistake;

/// The flags that run a puzzle's published cases alone.
fn published(puzzle: &str) -> String {
    if puzzle == "robot" { "--special 2,3".into() } else { format!("--tests cases/{puzzle} --keep-going") }
}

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

#[test]
#[ignore = "needs C, Python and JavaScript"]
fn every_mistake_is_caught_by_the_judge_and_by_an_exported_package() {
    let (mut total, mut by_published, mut maps, mut small, mut diagnosed) = (0, 0, 0, 0, 0);
    for mistake in Mistake::all_in("entries/mistakes.txt") {
        let (folder, Mistake { title, puzzle, name: entry, .. }) = (mistake.written(), &mistake);
        let judge = |flags: &str| folder.sh(&format!("gridwalk {puzzle} judge --json {flags} {entry}"));

        let report = judge("").exits(1).json();
        let failure = &report["failures"][0];
        // Luck, or a machine too busy for the diagnosis to end in time, may withhold what another run names.
        let retries = if title.contains("guesses") || title.contains("recurses") { 5 } else { 0 };
        let mut reports = std::iter::once(report.clone()).chain((0..retries).map(|_| judge("").json()));
        diagnosed += usize::from(reports.any(|report| report["diagnosis"].is_object()));
        assert_ne!(failure["verdict"], "compile-error", "{title}");
        if !entry.ends_with(".c") {
            let fresh = judge("--fresh --no-diagnosis").exits(1).json()["failures"][0].take();
            assert_eq!(fresh["verdict"], failure["verdict"], "{title}");
            assert!(fresh["case"] == failure["case"] || title.contains("guesses"), "{title}");
        }
        let stderr = failure["stderr"].as_str().unwrap();
        assert!(!["SyntaxError", "IndentationError", "NameError"].iter().any(|typo| stderr.contains(typo)), "{title}");
        let size = failure["input"].as_str().map(cells);
        println!("{title}: {} at case {}, {size:?} cells", failure["verdict"], failure["case"]);
        // A robot's package has each special cell five times. Luck may outlast that, and must not decide a test.
        if puzzle != "robot" {
            folder.sh(&format!("gridwalk {puzzle} export package")).exits(0);
            judge("--no-diagnosis --tests package/data/secret").exits(1);
        } else if !title.contains("guesses") {
            assert!(failure["case"].as_u64().unwrap() <= 9, "{title}");
        }
        total += 1;
        by_published += usize::from(judge(&format!("--no-diagnosis {}", published(puzzle))).status == 1);
        maps += usize::from(size.is_some());
        small += usize::from(size.is_some_and(|size| size <= 30));
    }
    let manual = read("docs/judging.md").replace('\n', " ");
    let claims = [
        format!("catches all {total}"),
        format!("alone catch {by_published}"),
        format!("{small} of the {maps}"),
        format!("a cause for {diagnosed} of the {total}"),
    ];
    assert!(claims.iter().all(|claim| manual.contains(claim)), "docs/judging.md should say: {claims:?}");
}
