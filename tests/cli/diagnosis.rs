//! `misreadings`, `solve --misread`, and the judge's diagnosis in each form of its report.

use serde_json::json;

use crate::harness::{Folder, feed, run};

#[test]
fn each_listed_misreading_can_be_run() {
    for (puzzle, least) in [("rogue", 80), ("snake", 40)] {
        let listed = run(&format!("gridwalk {puzzle} misreadings --json")).exits(0).json();
        let ids: Vec<&str> =
            listed["misreadings"].as_array().unwrap().iter().map(|entry| entry["id"].as_str().unwrap()).collect();
        let text = run(&format!("gridwalk {puzzle} misreadings")).ok();
        assert!(ids.len() >= least && text.lines().map(|line| line.split(' ').next().unwrap()).eq(ids.clone()));
        run(&format!("gridwalk {puzzle} solve --misread {} cases/{puzzle}/01.in", ids.join(","))).exits(0);
        run(&format!("gridwalk {puzzle} solve --misread nothing"))
            .refuses("no misreading `nothing`")
            .says(" misreadings`");
    }
    run("gridwalk robot misreadings").exits(0).prints("skips-start");
}

#[test]
fn the_list_follows_the_rules() {
    let ids = |flags: &str| -> String {
        let list = run(&format!("gridwalk rogue misreadings {flags}")).ok();
        list.lines().flat_map(|line| [line.split(' ').next().unwrap(), "\n"]).collect()
    };
    assert!(ids("").starts_with("four-moves\n") && ids("--moves 4").starts_with("standard-rules\neight-moves\n"));
}

#[test]
fn solve_prints_what_a_misreading_program_does() {
    assert_eq!(run("gridwalk rogue solve --misread four-moves cases/rogue/08.in").ok(), "1\n");
    let gold = run("gridwalk rogue solve --json --misread gold-left,four-moves cases/rogue/08.in").json();
    assert_eq!(gold, json!({"gold": 4, "total_gold": 5, "notes": []}));
    let snake = feed("o.\n..\n", "gridwalk snake solve --json --misread other-hand").json();
    assert_eq!(snake, json!({"rows": ["vo", ">^"], "length": 4, "head": {"row": 1, "col": 2}, "notes": []}));
}

#[test]
fn a_diagnosis_and_the_evidence_are_in_the_text_the_json_and_the_page() {
    let folder = Folder::new();
    let judge = |flags: &str| {
        folder.run(&format!("gridwalk rogue judge {flags} -- gridwalk rogue solve --misread any-two-turns"))
    };
    let (claim, evidence) =
        ("answers as if the rogue could never be watched on two turns in a row", "safely takes the piece");
    judge("--report page.html").exits(1).prints(claim).prints(evidence);
    assert!(folder.read("page.html").contains(claim) && folder.read("page.html").contains(evidence));
    let report = judge("--json").json();
    assert_eq!(report["diagnosis"]["misreadings"], json!(["any-two-turns"]));
    assert!(report["diagnosis"]["message"].as_str().unwrap().contains(claim), "{report}");

    let silent = judge("--no-diagnosis").exits(1).prints(evidence).prints("--no-diagnosis --");
    assert!(!silent.out.contains("as if") && judge("--no-diagnosis --json").json().get("diagnosis").is_none());
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_programs_own_words_stay_text_in_a_diagnosis() {
    let folder = Folder::new();
    folder.write("entry.sh", "printf '<b>\\033[2J'; gridwalk rogue solve");
    let run =
        folder.sh("gridwalk rogue judge --report page.html -- sh entry.sh").exits(1).prints("finds the right answer");
    assert!(!run.out.contains('\x1b') && !folder.read("page.html").contains("<b>"));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn no_map_of_a_diagnosis_is_larger_than_the_cap() {
    let folder = Folder::new();
    folder.write("entry.sh", "tee map.$$ | gridwalk rogue solve --misread no-corners");
    folder.sh("gridwalk rogue judge --max-size 6x5 -- sh entry.sh").exits(1).prints("`no-corners`");
    assert_eq!(folder.sh("awk 1 map.* | wc -L; wc -l map.* | awk '$1 > 5' | wc -l").ok(), "6\n1\n");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn the_robots_pattern_comes_from_all_its_games() {
    let ring = "for way in north east south south west west north north";
    let until_found = "do echo move $way; read reply; n=$((n + 1)); [ $reply = found ] && break; done";
    let back = "case $way in north) back=south;; south) back=north;; east) back=west;; west) back=east;; esac";
    let then = |off: &str, wait: &str| {
        format!(
            "{ring}; {until_found}; {back}; echo move {off}; while [ $n -lt 8 ]; do {wait}; n=$((n + 1)); done; echo move $way"
        )
    };
    for (player, ids) in [
        (then("$back", "echo echo wait"), json!(["skips-start"])),
        (then("north", "echo echo wait"), json!([])),
        (format!("{ring}; {until_found}; true"), json!(["stops-at-found", "too-few-actions"])),
        ("yes move north | head -n 11".into(), json!(["too-many-actions"])),
        ("yes north".into(), json!(["not-a-command"])),
    ] {
        let report = Folder::new().write("entry.sh", &player).sh("gridwalk robot judge --json -- sh entry.sh").json();
        assert_eq!(report["diagnosis"]["misreadings"], ids, "{player}: {report}");
    }
}
