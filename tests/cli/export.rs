use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Read;

use crate::harness::{Folder, run};

/// The paths of a package's files, with `N` for the name of any case, and then its `problem.yaml`.
fn parts(line: &str) -> String {
    let folder = Folder::new();
    let said = folder.run(line).ok();
    let general = |path: &String| match path.rsplit_once('/') {
        Some((within, name)) if name.starts_with(|sign: char| sign.is_ascii_digit()) => {
            format!("p/{within}/N.{}\n", name.split_once('.').unwrap().1)
        }
        _ => format!("p/{path}\n"),
    };
    let paths: BTreeSet<String> = folder.files("p").keys().map(general).collect();
    said + &String::from_iter(paths) + &folder.read("p/problem.yaml")
}

#[test]
fn a_package_has_all_its_parts() {
    insta::assert_snapshot!(parts("gridwalk snake export p") + &parts("gridwalk robot export p --format 2025-09"));
}

#[test]
fn the_same_options_give_the_same_bytes_and_a_seed_its_own_data() {
    for puzzle in ["rogue", "snake", "robot"] {
        let folder = Folder::new();
        for target in ["a.zip", "b.zip", "a", "b --seed 2"] {
            folder.run(&format!("gridwalk {puzzle} export {target}")).exits(0);
        }
        assert!(folder.bytes("a.zip") == folder.bytes("b.zip"));
        assert!(folder.files("a/data/sample") == folder.files("b/data/sample"));
        assert!(folder.files("a/data/secret") != folder.files("b/data/secret"));
    }
}

#[test]
fn an_archive_holds_what_the_folder_does() {
    let folder = Folder::new();
    folder.run("gridwalk rogue export p").exits(0);
    folder.run("gridwalk rogue export p.zip").exits(0);
    let mut archive = zip::ZipArchive::new(File::open(folder.path("p.zip")).unwrap()).unwrap();
    let files = folder.files("p");
    assert_eq!(archive.len(), files.len());
    for (path, expected) in files {
        let mut text = String::new();
        archive.by_name(&path).unwrap().read_to_string(&mut text).unwrap();
        assert_eq!(text, expected);
    }
}

#[test]
fn nothing_is_overwritten() {
    let folder = Folder::new();
    folder.write("full/notes", "mine").write("old.zip", "mine");
    folder.run("gridwalk rogue export full").refuses("overwrites nothing");
    folder.run("gridwalk rogue export old.zip").refuses("overwrites nothing");
    assert_eq!(folder.files("full"), [("notes".into(), "mine".into())].into());
    assert_eq!(folder.read("old.zip"), "mine");
    fs::create_dir(folder.path("empty")).unwrap();
    folder.run("gridwalk rogue export empty").exits(0);
}

#[test]
fn a_plain_export_is_a_folder_of_tests() {
    for puzzle in ["rogue", "snake"] {
        let folder = Folder::new();
        folder.run(&format!("gridwalk {puzzle} export p --format plain")).exits(0);
        let files = folder.files("p");
        assert!(files.len() > 80);
        for case in files.keys().filter_map(|name| name.strip_suffix(".in")) {
            let answer = folder.run(&format!("gridwalk {puzzle} solve --strict p/{case}.in")).ok();
            assert_eq!(answer, files[&format!("{case}.out")], "{case}");
        }
    }
    run("gridwalk robot export p --format plain").refuses("gridwalk robot judge");
}

#[test]
fn a_system_that_ignores_the_interactor_accepts_no_empty_robot() {
    let folder = Folder::new();
    folder.run("gridwalk robot export p --format 2025-09").exits(0);
    assert_ne!(folder.read("p/data/secret/01.ans"), "");
}
