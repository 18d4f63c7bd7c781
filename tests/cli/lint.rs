//! `lint` in a game's CI.

use serde_json::json;

use crate::harness::{Folder, feed};

fn levels() -> Folder {
    let folder = Folder::new();
    folder.write("good", "@$$\n").write("shut, 1", "; a comment\n@#$\n").write("bare", "@.\n").write("bad", "@+\n");
    folder
}

#[test]
fn a_run_says_how_much_it_checked() {
    levels().run("gridwalk rogue lint good 'shut, 1'").exits(1).says("checked 2 maps with 3 pieces of gold: 1 finding");
    levels().run("gridwalk rogue lint bare").exits(0).says("bare has no gold");
    levels().run("gridwalk rogue lint bare --strict").refuses("bare has no gold");
}

#[test]
fn findings_and_refusals_become_annotations() {
    let ran = levels().run("gridwalk rogue lint --format github bad 'shut, 1'").exits(2);
    let lines: Vec<&str> = ran.out.lines().collect();
    assert!(lines[0].starts_with("::error file=bad,line=1,col=2::"), "{ran:?}");
    assert_eq!(lines[1..], ["::error file=shut%2C 1,line=2,col=3::walled: the gold at 1,3 is walled off"]);
}

#[test]
fn json_keeps_the_findings_beside_a_refusal() {
    let report = levels().run("gridwalk rogue lint --json bad good 'shut, 1'").exits(2).json();
    assert_eq!([&report["maps"], &report["pieces"], &report["error"]["column"]], [2, 3, 2]);
    let message = "the gold at 1,3 is walled off";
    let finding = json!({"file": "shut, 1", "line": 2, "column": 3, "reason": "walled", "message": message});
    assert_eq!(report["findings"], json!([finding]));
}

#[test]
fn a_start_can_be_named_by_its_cell() {
    let lint = |start: &str| feed(".#.>\n", &format!("gridwalk rogue lint --as '>=gold' --start {start}"));
    lint("1,3").exits(0);
    lint("1,1").exits(1);
    lint("1,2").refuses("must be on floor");
    lint("2,1").refuses("outside");
    assert_eq!(feed("...\n", "gridwalk snake solve --start 1,2").ok(), ".>o\n");
    feed("...\n", "gridwalk robot explain --board - --start 1,2").exits(0).prints("always win");
}

#[test]
fn a_summary_gives_each_region_once() {
    let report = feed("@g$$$#$.$\n", "gridwalk rogue explain --summary --json").json();
    let region = |col: usize, pieces: usize, reason: &str, blockers| json!({"first": {"row": 1, "col": col}, "pieces": pieces, "reason": reason, "blockers": blockers, "more_blockers": false});
    let expected = [region(3, 3, "guarded", json!([{"row": 1, "col": 2}])), region(7, 2, "walled", json!([]))];
    assert_eq!((&report["regions"], report.get("missed")), (&json!(expected), None));
}
