//! No false diagnosis: one token of a right entry is changed, and a misreading that is then named must give the changed
//! program's answers on fresh maps.

use std::collections::HashMap;

use crate::harness::{Folder, read};

const FRESH_MAPS: usize = 300;

/// Each token with those that take its place.
const CHANGES: &[(&str, &[&str])] = &[
    ("<=", &["<", "==", ">="]),
    ("<", &["<="]),
    (">=", &[">"]),
    ("==", &["!="]),
    ("!=", &["=="]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("+=", &["=", "|="]),
    ("!", &[""]),
    ("+", &["-"]),
    ("-", &["+", ""]),
    ("0", &["1"]),
    ("1", &["0", "2"]),
    ("2", &["1", "3"]),
    ("4", &["3", "2"]),
    ("r", &["row", "c"]),
    ("c", &["col", "r"]),
    ("row", &["r", "col"]),
    ("col", &["c", "row"]),
    ("way", &["facing"]),
    ("facing", &["1"]),
    ("head", &["next"]),
    ("'$'", &["'.'"]),
    ("'o'", &["'O'", "' '"]),
    ("\". $\"", &["\". \"", "\". $#\"", "\"$\""]),
    ("\". #$@\"", &["\". $@\"", "\". #@\"", "\". #$\"", "\". #$@&\""]),
    ("\"^>v<\"", &["\"v>^<\"", "\"^<v>\"", "\">v<^\""]),
];

/// The source with each single change after the first place where it has the text `after`.
pub fn mutants(source: &str, after: &str) -> Vec<String> {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let is_operator = |c: char| "<>=!&|+-".contains(c);
    let (start, mut mutants) = (source.find(after).unwrap(), Vec::new());
    for (token, others) in CHANGES {
        let joins = |c: char| {
            if token.starts_with(is_word) { is_word(c) } else { token.starts_with(is_operator) && is_operator(c) }
        };
        for (at, _) in source.match_indices(token).filter(|&(at, _)| at > start) {
            let (before, after) = (&source[..at], &source[at + token.len()..]);
            if !before.ends_with(joins) && !after.starts_with(joins) {
                mutants.extend(others.iter().map(|other| format!("{before}{other}{after}")));
            }
        }
    }
    mutants
}

/// How many mutants are wrong, and for how many a misreading is named.
fn check_mutants_of(puzzle: &str) -> (usize, usize) {
    let folder = Folder::new();
    let styles = ["noise", "open", "cave", "noise", "rooms", "maze"];
    for nth in 0..FRESH_MAPS {
        let (width, height, style) = (5 + nth * 7 % 23, 5 + nth * 11 % 19, styles[nth % styles.len()]);
        let crowd = if puzzle == "rogue" { format!("--monsters {}% --gold 30%", 2 + nth % 13) } else { String::new() };
        folder
            .sh(&format!(
                "gridwalk {puzzle} gen --size {width}x{height} --style {style} {crowd} --seed {nth} > {nth}.map"
            ))
            .exits(0);
    }
    let on_all_maps = |program: &str| folder.sh(&format!("for map in *.map; do {program} < $map; done")).out;
    let maps = on_all_maps("cat");
    let mut misread_answers = HashMap::new();
    let (mut wrong, mut named) = (0, 0);
    for mutant in mutants(&read(&format!("entries/{puzzle}/solve.c")), "#define") {
        // Only a wrong answer can have a misreading, and finding the smallest case for anything else takes long.
        let judge = format!("gridwalk {puzzle} judge --json --max-size 30x30 --time-limit 0.1 --keep-going --cases");
        let first =
            folder.write("entry.c", &mutant).sh(&format!("cc -w -O1 entry.c && {judge} 1 --no-diagnosis -- ./a.out"));
        if first.out.is_empty() || !["accepted", "wrong-answer"].contains(&first.json()["verdict"].as_str().unwrap()) {
            continue;
        }
        let report = folder.sh(&format!("{} 200 -- ./a.out", judge.replace("--keep-going", ""))).json();
        wrong += usize::from(report["verdict"] == "wrong-answer");
        let ids: Vec<&str> =
            report["diagnosis"]["misreadings"].as_array().into_iter().flatten().filter_map(|id| id.as_str()).collect();
        if !ids.is_empty() {
            named += 1;
            let got = on_all_maps("./a.out");
            let misread = format!("gridwalk {puzzle} solve --misread {}", ids.join(","));
            let named = misread_answers.entry(misread).or_insert_with_key(|misread| on_all_maps(misread));
            // The snake's start may be shown as `o`.
            let is_same =
                |(at, (got, named)): (usize, (u8, u8))| got == named || got == b'o' && maps.as_bytes()[at] == b'o';
            let is_true = got.len() == named.len() && got.bytes().zip(named.bytes()).enumerate().all(is_same);
            assert!(is_true, "{ids:?} is false of:\n{mutant}");
        }
    }
    (wrong, named)
}

#[test]
#[ignore = "needs C"]
fn a_misreading_that_is_named_for_a_changed_program_gives_its_answers_on_fresh_maps() {
    let [(rogue_wrong, rogue_named), (snake_wrong, snake_named)] = ["rogue", "snake"].map(check_mutants_of);
    let (wrong, named) = (rogue_wrong + snake_wrong, rogue_named + snake_named);
    // Some mutants read memory that is not theirs, so the counts are not exact.
    assert!(wrong > 150 && named > 30 && rogue_named.min(snake_named) > 0, "{named} of {wrong} were named");
}
