use std::fs::File;
use std::io::Read;

use crate::harness::{Folder, sh};

#[test]
fn a_package_has_all_its_parts() {
    let parts = "find p -type f | sed 's|/[0-9][^.]*|/N|' | LC_ALL=C sort -u; cat p/problem.yaml; rm -r p";
    let script = format!("gridwalk snake export p; {parts}; gridwalk robot export p --format 2025-09; {parts}");
    insta::assert_snapshot!(sh(&script).ok());
}

#[test]
fn the_same_options_give_the_same_bytes_and_a_seed_its_own_data() {
    for puzzle in ["rogue", "snake", "robot"] {
        let folder = Folder::new();
        folder
            .sh(&format!("gridwalk {puzzle} export a.zip && gridwalk {puzzle} export b.zip && cmp a.zip b.zip"))
            .exits(0);
        folder.sh(&format!("gridwalk {puzzle} export a && gridwalk {puzzle} export b --seed 2")).exits(0);
        folder.sh("diff -r a/data/sample b/data/sample").exits(0);
        folder.sh("diff -r a/data/secret b/data/secret").exits(1);
    }
}

#[test]
fn an_archive_holds_what_the_folder_does() {
    let folder = Folder::new();
    folder.sh("gridwalk rogue export p && gridwalk rogue export p.zip").exits(0);
    let mut archive = zip::ZipArchive::new(File::open(folder.path("p.zip")).unwrap()).unwrap();
    let paths = folder.sh("cd p; find * -type f").ok();
    assert_eq!(archive.len(), paths.lines().count());
    for path in paths.lines() {
        let mut text = String::new();
        archive.by_name(path).unwrap().read_to_string(&mut text).unwrap();
        assert_eq!(text, folder.read(&format!("p/{path}")));
    }
}

#[test]
fn nothing_is_overwritten() {
    let folder = Folder::new();
    folder.write("full/notes", "mine").write("old.zip", "mine");
    folder.sh("gridwalk rogue export full").refuses("overwrites nothing");
    folder.sh("gridwalk rogue export old.zip").refuses("overwrites nothing");
    assert_eq!(folder.sh("cat full/* old.zip").ok(), "minemine");
    folder.sh("mkdir empty; gridwalk rogue export empty").exits(0);
}

#[test]
fn a_plain_export_is_a_folder_of_tests() {
    for puzzle in ["rogue", "snake"] {
        let compare =
            format!("for f in p/*.in; do gridwalk {puzzle} solve --strict $f | cmp - ${{f%.in}}.out || exit; done");
        sh(&format!("gridwalk {puzzle} export p --format plain && {compare}")).exits(0);
    }
    sh("gridwalk robot export p --format plain").refuses("gridwalk robot judge");
}

#[test]
fn a_system_that_ignores_the_interactor_accepts_no_empty_robot() {
    sh("gridwalk robot export p --format 2025-09 && test -s p/data/secret/01.ans").exits(0);
}
