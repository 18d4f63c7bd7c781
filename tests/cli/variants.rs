//! Every verb follows the rule flags.

use crate::harness::{Folder, feed, run, sh};

const ROGUE: [&str; 8] = [
    "--moves 4",
    "--corners cut",
    "--corners never",
    "--sight 0",
    "--sight 2",
    "--sight-shape diamond",
    "--wake 1",
    "--sight 2 --walls-hide",
];

#[test]
fn the_published_cases_have_the_known_answers() {
    let known =
        ["10100121000", "10110123110", "10110121000", "11111124111", "10000110000", "11111123111", "10000110000"];
    for (flags, answers) in ROGUE.into_iter().zip(known) {
        let solve = |number| run(&format!("gridwalk rogue solve {flags} cases/rogue/{number:02}.in")).ok();
        let printed: String = (1..=11).map(solve).collect();
        assert_eq!(printed.replace('\n', ""), answers, "{flags}");
    }
    let solve = |flag| feed("@$$$$$$\n###.###\n###g###\n", &format!("gridwalk rogue solve --sight 2 {flag}")).ok();
    assert_eq!(["", "--walls-hide"].map(solve), ["1\n", "6\n"]);
}

#[test]
fn each_verb_sees_the_gap_that_four_moves_cannot_pass() {
    let folder = Folder::new();
    folder.write("gap", "@#\n#$\n");
    folder.run("gridwalk rogue lint gap").exits(0);
    folder.run("gridwalk rogue lint gap --moves 4").exits(1).prints("gap:2:2: walled");
    folder.run("gridwalk rogue explain gap --moves 4").exits(0).prints("0 of 1");
    folder.run("gridwalk rogue show gap --corners cut").exits(0).prints("$x");
    folder.feed("0\n", "gridwalk rogue check gap - --moves 4").exits(0);
    folder.feed("SE\n", "gridwalk rogue check gap --route - --moves 4").exits(1).prints("is diagonal");
    folder
        .feed("SE\n", "gridwalk rogue check gap --route - --corners never")
        .exits(1)
        .prints("corner of the wall at 1,2");
}

#[test]
fn a_combination_with_no_meaning_is_refused() {
    run("gridwalk rogue rules --moves 4 --corners cut").refuses("no diagonal steps");
    run("gridwalk rogue gen --sight 0 --wake 1").refuses("--sight 0");
    run("gridwalk rogue gen --sight 9").refuses("8");
    run("gridwalk robot export p --size 4x3 --actions 5").refuses("no program can win");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_variant_accepts_its_own_solver_and_soon_fails_any_other() {
    let rogue = ROGUE.map(|flags| ("rogue", flags, ""));
    let others = [
        ("rogue", "--sight 7 --walls-hide", "--sight 8 --walls-hide"),
        ("rogue", "--sight 3 --walls-hide --corners cut", "--sight 3 --walls-hide"),
        ("snake", "--hand right", ""),
        ("snake", "--heading south", ""),
        ("snake", "--hand right --heading west", "--heading west"),
    ];
    for (puzzle, flags, other) in rogue.into_iter().chain(others) {
        let judge = format!("gridwalk {puzzle} judge {flags} --cases 50 -- gridwalk {puzzle} solve");
        sh(&format!("{judge} --strict {flags}")).exits(0);
        let failed = sh(&format!("{judge} {other}")).exits(1);
        let repeat = failed.out.lines().find(|line| line.contains("--case ")).unwrap();
        assert!(flags.split(' ').all(|word| repeat.split(" -- ").next().unwrap().contains(word)), "{repeat}");
        sh(repeat).exits(1).prints("wrong answer");
    }
}

#[test]
fn a_variants_samples_have_other_answers_than_the_standard_ones() {
    let snake = ["--hand right", "--heading west"].map(|flags| ("snake", flags));
    for (puzzle, flags) in ROGUE.map(|flags| ("rogue", flags)).into_iter().chain(snake) {
        let folder = Folder::new();
        folder.run(&format!("gridwalk {puzzle} export p {flags}")).exits(0);
        let statement = folder.run(&format!("gridwalk {puzzle} rules {flags}")).exits(0).prints("a Variant").out;
        let samples = folder.files("p/data/sample");
        assert!(!samples.is_empty());
        for (name, input) in samples.iter().filter_map(|(file, text)| Some((file.strip_suffix(".in")?, text))) {
            assert!(statement.contains(input));
            let check = format!("gridwalk {puzzle} check p/data/sample/{name}.in p/data/sample/{name}.ans");
            folder.run(&format!("{check} --strict {flags}")).exits(0);
            folder.run(&check).exits(1);
        }
    }
}

#[test]
fn a_generated_map_keeps_its_variants_promise() {
    for (puzzle, flags) in [("rogue", "--sight 8"), ("snake", "--hand right"), ("snake", "--heading west")] {
        for seed in 1..=8 {
            run(&format!("gridwalk {puzzle} gen --seed {seed} {flags} | gridwalk {puzzle} solve --strict {flags}"))
                .exits(0);
        }
    }
}

#[test]
#[ignore = "needs C"]
fn an_exports_own_submission_passes_the_judge_of_its_variant() {
    for (puzzle, flags) in [
        ("rogue", "--corners cut --sight 4 --walls-hide"),
        ("rogue", "--moves 4 --sight 2 --sight-shape diamond --wake 1"),
        ("snake", "--hand right --heading south"),
        ("robot", "--size 4x4 --actions 20"),
    ] {
        let judge = format!("gridwalk {puzzle} judge {flags}");
        let folder = Folder::new();
        folder.sh(&format!("gridwalk {puzzle} export p {flags} && {judge} p/submissions/accepted/*.c")).exits(0);
        folder.sh(&format!("{judge} p/submissions/wrong_answer/*.c")).exits(1);
    }
}
