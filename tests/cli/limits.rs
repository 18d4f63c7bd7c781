//! Input and output beyond what gridwalk takes.

use crate::harness::{Folder, run, sh};

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn endless_input_is_refused() {
    for verb in ["rogue explain", "rogue lint", "rogue show", "snake explain", "snake show", "robot explain --board -"]
    {
        sh(&format!("yes ........ | gridwalk {verb}")).refuses("the limit here is");
    }
    for verb in ["rogue check cases/rogue/01.in", "snake check cases/snake/01.in", "robot show --commands"] {
        sh(&format!("yes | gridwalk {verb} -")).refuses("far too long");
    }
    sh("gridwalk rogue solve /dev/zero").refuses("binary");
    sh("gridwalk robot referee --special 1,1 < /dev/zero").exits(1).says("is not a command");
}

#[test]
fn a_map_that_is_huge_only_once_padded_is_refused() {
    let folder = Folder::new();
    folder.write("map", format!("{}\n@\n{}", "#".repeat(100_000), "#\n".repeat(100_000)));
    folder.run("gridwalk rogue solve map").refuses("once its short rows are padded");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_clean_file_that_is_just_too_large_is_refused_without_being_held() {
    let folder = Folder::new();
    folder.write("map", format!("@{}", &format!("{}\n", ".".repeat(8192)).repeat(8193)[1..]));
    folder.sh("ulimit -d 30000; gridwalk rogue lint map").refuses("the dungeon is 8192x8193");
}

#[test]
fn a_clean_map_may_have_more_lines_than_any_other() {
    let (folder, rows) = (Folder::new(), 1 << 24);
    folder.write("maze", format!("o\n{}", " \n".repeat(rows)));
    assert_eq!(folder.run("gridwalk snake solve maze").ok().matches('v').count(), rows);
}

#[test]
fn absurd_numbers_are_refused() {
    run("gridwalk rogue gen --size 99999999999x99999999999").refuses("too large");
    run("gridwalk snake gen --size 3x3").refuses("smallest size");
    run("gridwalk robot explain --size 101x2").refuses("100x100");
    run("gridwalk robot explain --actions 100001").refuses("100,000");
    run("gridwalk rogue judge --time-limit 1e300 -- true").refuses("seconds");
    run("gridwalk rogue example 12").refuses("1 to 11");
}

#[test]
fn a_folder_is_no_file() {
    run("gridwalk rogue solve cases").refuses("a folder");
    Folder::new().write("out.png/file", "").run("gridwalk robot show -o out.png").refuses("a folder");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_full_disk_is_an_error() {
    for verb in
        ["snake solve cases/snake/01.in", "rogue gen --seed 1", "robot show", "man", "completions bash", "--help"]
    {
        sh(&format!("gridwalk {verb} > /dev/full")).refuses("No space left");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_closed_pipe_ends_the_program_quietly() {
    let run = sh("{ gridwalk snake gen --size 2000x2000 --seed 1; echo $? >&2; } | head -c 1");
    assert_eq!((&run.out[..], &run.err[..]), ("#", "0\n"));
}
