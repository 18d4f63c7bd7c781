//! A program that cannot be started is bad usage, and is told the real cause.

use crate::harness::{Folder, sh};

#[test]
fn each_cause_is_named() {
    let folder = Folder::new();
    for (name, text) in [
        ("crlf", "#!/bin/sh\r\necho 1\r\n"),
        ("env-crlf", "#!/usr/bin/env sh\r\necho 1\r\n"),
        ("flag-crlf", "#!/bin/sh -e\r\necho 1\r\n"),
        ("split-lost", "#!/usr/bin/env -S nowhere -u\n"),
        ("lost", "#!/no/where\n"),
        ("env-lost", "#!/usr/bin/env nowhere\n"),
        ("bare", "echo 1\n"),
        ("right", "#!/bin/sh\necho 1\n"),
    ] {
        folder.write(name, text).sh(&format!("chmod +x {name}")).exits(0);
    }
    folder.write("shut", "#!/bin/sh\n").write("a.cpp", "int main() {}\n");
    for (program, cause) in [
        ("./crlf", "ends in CR"),
        ("./env-crlf", "ends in CR"),
        ("./flag-crlf", "ends in CR"),
        ("./split-lost", "interpreter `nowhere`"),
        ("./lost", "interpreter `/no/where`"),
        ("./env-lost", "interpreter `nowhere`"),
        ("./bare", "`#!` line"),
        ("./shut", "chmod +x ./shut"),
        ("right", "write `./right`"),
        ("a.cpp", "judge a.cpp"),
        ("./a.cpp", "a source file"),
        ("./cases", "a folder"),
        ("./missing", "cannot start `./missing`: there is no such program"),
        ("'sh right'", "separate words"),
    ] {
        folder.sh(&format!("gridwalk rogue judge --case 1 -- {program}")).refuses(cause);
    }
    folder.sh("gridwalk rogue judge --case 1 -- ./right").exits(0);
}

#[test]
fn too_few_open_files_are_not_the_programs_fault() {
    let judge = "gridwalk rogue judge -j 40 --cases 40 -- sh -c 'sleep 0.1; gridwalk rogue solve'";
    sh(&format!("ulimit -n 30; {judge}")).refuses("any open files").says("fewer --jobs");
    sh(&format!("ulimit -S -n 30; {judge}")).exits(0);
}

#[test]
fn a_path_that_cannot_be_written_is_found_before_the_run() {
    sh("gridwalk snake judge --report nowhere/report.html -- touch ran; test -e ran").exits(1).says("nowhere");
}

#[test]
fn a_missing_or_unfit_tool_says_what_to_install() {
    let folder = Folder::new();
    folder
        .write("a.go", "")
        .write("a.py", "")
        .write("a.cpp", "")
        .write("old", "#!/bin/sh\necho error: -std? >&2; exit 1\n");
    folder.sh("mkdir bin; ln -s $(command -v gridwalk) bin; chmod +x old").exits(0);
    folder.sh("PATH=$PWD/bin gridwalk rogue judge a.go").refuses("Go needs `go`").says("install Go");
    folder.sh("gridwalk rogue judge a.py --with nopy").refuses("`nopy`, which is not installed");
    folder.sh("gridwalk rogue judge a.cpp --with ./old").refuses("too old").says("error: -std?").says("install g++");
    folder.sh("gridwalk rogue judge a.py --with ./old").refuses("install Python");
    folder.sh("gridwalk rogue judge none.c").refuses("no such file");
    folder.sh("gridwalk rogue judge a.py -- true").refuses("cannot be used with");
}
