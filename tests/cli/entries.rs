//! The programs under `entries/`: the right ones pass, and each mistake in `entries/mistakes.txt` is caught.

use crate::harness::{Folder, cells, read, sh};

/// Writes an entry, such as `rogue/solve.c`, with some text replaced, and returns its name.
fn write(folder: &Folder, file: &str, changes: &[(&str, &str)]) -> String {
    let source = changes.iter().fold(read(&format!("entries/{file}")), |source, (old, new)| {
        let [old, new] = [old, new].map(|text| text.replace('¶', "\n"));
        assert!(source.contains(&old), "{file} has no {old:?}");
        source.replace(&old, &new)
    });
    let name = &file[file.find('/').unwrap() + 1..];
    folder.write(name, source);
    name.into()
}

/// The flags that run a puzzle's published cases alone.
fn published(puzzle: &str) -> String {
    if puzzle == "robot" { "--special 2,3".into() } else { format!("--tests cases/{puzzle} --keep-going") }
}

#[test]
#[ignore = "needs C, Python, JavaScript and Java"]
fn right_entries_pass_in_every_language() {
    for puzzle in ["rogue", "snake", "robot"] {
        for language in ["c", "py", "js", "java"] {
            let report =
                sh(&format!("gridwalk {puzzle} judge --json entries/{puzzle}/solve.{language}")).exits(0).json();
            assert_eq!(report["warm_cases"].as_u64().unwrap() > 80, language != "c", "{puzzle} {language}: {report}");
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn each_packages_wrong_entry_passes_the_published_cases_but_not_the_judge() {
    for puzzle in ["rogue", "snake", "robot"] {
        let folder = Folder::new();
        let entry = write(&folder, &format!("{puzzle}/wrong.py"), &[]);
        folder.sh(&format!("gridwalk {puzzle} judge {} {entry}", published(puzzle))).exits(0);
        folder.sh(&format!("gridwalk {puzzle} judge {entry}")).exits(1).prints("wrong answer");
    }
}

#[test]
#[ignore = "needs C, Python and JavaScript"]
fn every_mistake_is_caught_by_the_judge_and_by_an_exported_package() {
    let table = read("entries/mistakes.txt");
    let (mut total, mut by_published, mut maps, mut small) = (0, 0, 0, 0);
    for block in table.split("\n\n").skip(1) {
        let lines: Vec<&str> = block.lines().collect();
        let changes: Vec<_> =
            lines[1..].chunks(2).map(|pair| (&pair[0][2..], pair[1].get(2..).unwrap_or(""))).collect();
        let (folder, puzzle) = (Folder::new(), &block[..5]);
        let entry = write(&folder, block.split(' ').next().unwrap(), &changes);
        let judge = |flags: &str| folder.sh(&format!("gridwalk {puzzle} judge --json {flags} {entry}"));

        let failure = judge("").exits(1).json()["failures"][0].take();
        assert_ne!(failure["verdict"], "compile-error", "{block}");
        if !entry.ends_with(".c") {
            let fresh = judge("--fresh").exits(1).json()["failures"][0].take();
            assert_eq!(fresh["verdict"], failure["verdict"], "{block}");
            assert!(fresh["case"] == failure["case"] || lines[0].contains("guesses"), "{block}");
        }
        let stderr = failure["stderr"].as_str().unwrap();
        assert!(!["SyntaxError", "IndentationError", "NameError"].iter().any(|typo| stderr.contains(typo)), "{block}");
        let size = failure["input"].as_str().map(cells);
        println!("{}: {} at case {}, {size:?} cells", lines[0], failure["verdict"], failure["case"]);
        // A robot's package has each special cell five times. Luck may outlast that, and must not decide a test.
        if puzzle != "robot" {
            folder.sh(&format!("gridwalk {puzzle} export package")).exits(0);
            judge("--tests package/data/secret").exits(1);
        } else if !lines[0].contains("guesses") {
            assert!(failure["case"].as_u64().unwrap() <= 9, "{block}");
        }
        total += 1;
        by_published += usize::from(judge(&published(puzzle)).status == 1);
        maps += usize::from(size.is_some());
        small += usize::from(size.is_some_and(|size| size <= 30));
    }
    let manual = read("docs/judging.md").replace('\n', " ");
    let claims =
        [format!("catches all {total}"), format!("alone catch {by_published}"), format!("{small} of the {maps}")];
    assert!(claims.iter().all(|claim| manual.contains(claim)), "docs/judging.md should say: {claims:?}");
}
