use serde_json::json;

use crate::harness::{Folder, run};

#[test]
fn the_published_dungeons_have_their_known_shortest_routes() {
    for (number, turns) in (1..).zip([1, 0, 3, 7, 0, 1, 3, 7, 8, 7, 7]) {
        let map = format!("cases/rogue/{number:02}.in");
        let route = &run(&format!("gridwalk rogue explain --json {map}")).json()["route"];
        assert_eq!((&route["turns"], &route["lower_bound"]), (&turns.into(), &turns.into()), "{map}");
        run(&format!("gridwalk rogue explain --print-route {map} | gridwalk rogue check {map} --route -")).exits(0);
    }
}

#[test]
fn missed_gold_has_its_reason_and_blockers() {
    let missed = json!([
        { "row": 1, "col": 6, "reason": "walled", "blockers": [] },
        { "row": 6, "col": 6, "reason": "guarded", "blockers": [{ "row": 5, "col": 6 }, { "row": 6, "col": 5 }] },
    ]);
    assert_eq!(run("gridwalk rogue explain --json cases/rogue/08.in").json()["missed"], missed);
}

#[test]
fn the_text_stays_short_on_a_big_map() {
    let text =
        run("gridwalk rogue gen --size 300x300 --style maze --monsters 5% --seed 1 | gridwalk rogue explain").ok();
    assert!(text.lines().count() < 40 && text.contains("other causes"), "{text}");
}

#[test]
fn lint_points_into_the_file() {
    let folder = Folder::new();
    folder.write("level", "; a title\n  @.g$\n  ####\n  $...\n").write("fine", "@$\n").write("bad", "@+\n");
    let (guarded, walled) = (
        "level:2:6: guarded: the gold at 1,4 is guarded by `g` at 1,3\n",
        "level:4:3: walled: the gold at 3,1 is walled off\n",
    );
    assert_eq!(folder.run("gridwalk rogue lint fine level").exits(1).out, [guarded, walled].concat());
    assert_eq!(folder.run("gridwalk rogue lint --allow guarded level").exits(1).out, walled);
    assert_eq!(folder.run("gridwalk rogue lint fine").ok(), "");
    folder.run("gridwalk rogue lint bad level").refuses("bad:1:2").prints(walled);
}

#[test]
fn a_long_chain_of_blockers_is_named_by_its_nearest() {
    let folder = Folder::new();
    folder.write("row", format!("@.{}", "a$".repeat(4999)));
    let findings = folder.run("gridwalk rogue lint row").exits(1).out;
    assert_eq!(findings.lines().count(), 4999);
    assert!(findings.ends_with("`a` at 1,9995; `a` at 1,9997 and others\n"), "{:?}", findings.lines().last());
}

#[test]
fn the_snakes_figures_are_in_json() {
    let json = run("gridwalk snake explain --json cases/snake/02.in").json();
    let figures = json!([json["length"], json["bends"], json["reachable"], json["head"]]);
    assert_eq!(figures, json!([79, 17, 82, { "row": 4, "col": 11 }]));
}

#[test]
fn the_robots_plan_says_what_it_wins() {
    for (flags, [cells, actions, won, bound]) in [
        ("", [9, 10, 9, 10]),
        ("--actions 9", [9, 9, 8, 10]),
        ("--actions 2", [9, 2, 1, 10]),
        ("--size 100x100", [10_000, 10_001, 10_000, 10_001]),
    ] {
        let json = run(&format!("gridwalk robot explain --json {flags}")).json();
        let figures = json!([json["cells"], json["actions"], json["cells_won"], json["lower_bound"]]);
        assert_eq!(figures, json!([cells, actions, won, bound]));
        assert_eq!(json["commands"].as_array().unwrap().len(), actions);
    }
}

#[test]
fn explanations_read_as_before() {
    let lines = ["gridwalk snake explain cases/snake/02.in", "gridwalk robot explain --actions 5"];
    insta::assert_snapshot!(lines.map(|line| run(line).ok()).concat());
}
