//! Files that gridwalk writes appear whole or not at all, and as if they had been written in place.

use crate::harness::sh;

const SHOW: &str = "gridwalk robot show -o";

#[test]
fn a_write_that_fails_leaves_nothing_behind() {
    for verb in [
        "snake show cases/snake/01.in -o out/snake.png",
        "rogue export out/new/rogue",
        "rogue export out/new/rogue.zip",
    ] {
        let run = sh(&format!("mkdir out; (ulimit -f 1; gridwalk {verb}); ls -A out"));
        assert_eq!(run.says("cannot write").ok(), "");
    }
}

#[test]
fn a_read_only_file_stays() {
    let run = sh(&format!("echo mine > a.svg; chmod 444 a.svg; {SHOW} a.svg; cat a.svg"));
    assert_eq!(run.says("read-only").out, "mine\n");
}

#[test]
fn a_file_keeps_its_mode_and_its_other_names() {
    let script = format!("touch a.svg b.svg; chmod 600 a.svg; ln b.svg c; {SHOW} a.svg; {SHOW} b.svg");
    assert_eq!(sh(&format!("{script}; stat -c %a a.svg; cmp a.svg c")).ok(), "600\n");
}

#[test]
fn a_link_is_followed_even_if_it_leads_to_nothing_yet() {
    let links = "mkdir in; ln -s second in/first.svg; ln -s ../real in/second";
    sh(&format!("{links}; {SHOW} in/first.svg && test -L in/first.svg && grep -q svg real")).exits(0);
    sh(&format!("ln -s a.svg a.svg; {SHOW} a.svg")).refuses("symbolic links");
}

#[test]
fn a_killed_export_does_not_stand_in_the_way_of_the_next() {
    sh("mkdir -p p/.gridwalk-left/data; gridwalk rogue export p && ! ls -A p | grep gridwalk-").exits(0);
}

#[test]
fn an_interrupted_export_leaves_all_or_nothing() {
    // The signal comes as soon as anything is written.
    let script = "mkdir out; gridwalk rogue export out/p & while [ -z \"$(ls -A out)\" ]; do :; done; kill $!; wait";
    let left = sh(&format!("{{ {script}; }} > /dev/null; ls -A out; test ! -e out/p || ls out/p/problem.yaml")).ok();
    assert!(["", "p\nout/p/problem.yaml\n"].contains(&&left[..]), "{left}");
}
