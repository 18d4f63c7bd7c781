//! The packages' C++ validators give the verdicts that gridwalk gives.

use crate::harness::{Folder, read};

fn compiled(source: &str) -> Folder {
    let folder = Folder::new();
    folder.sh(&format!("mkdir feedback; c++ -std=c++17 -o validator contest/{source}.cpp")).exits(0);
    folder
}

/// Gives each text to the validator and to gridwalk. Both verdicts must come up.
fn assert_agree(folder: &Folder, arguments: &str, gridwalk: &str, texts: impl IntoIterator<Item = String>) {
    let verdicts = texts.into_iter().map(|text| {
        let is_right = folder.write("text", &text).sh(&format!("gridwalk {gridwalk} < text")).status == 0;
        let run = folder.sh(&format!("rm -f feedback/*; ./validator {arguments} < text"));
        assert_eq!(run.status, if is_right { 42 } else { 43 }, "{text:?}");
        assert!(is_right || arguments.is_empty() || !folder.read("feedback/judgemessage.txt").is_empty());
        is_right
    });
    let verdicts: Vec<bool> = verdicts.collect();
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}

/// The text with each of its characters in turn replaced by each of `signs`.
fn changed<'a>(text: &'a str, signs: &'a [&str]) -> impl Iterator<Item = String> {
    (0..text.len())
        .flat_map(move |at| signs.iter().map(move |sign| format!("{}{sign}{}", &text[..at], &text[at + 1..])))
}

#[test]
#[ignore = "needs C++"]
fn the_snakes_output_validator_agrees_with_check() {
    let folder = compiled("snake/validate_output");
    folder.write("maze", "######\n#o # #\n#  ###\n######\n");
    let answer = folder.sh("gridwalk snake solve maze | tee answer").ok();
    let texts = changed(&answer, &["", "o", " ", "v", ".", "\n", " \t\r\n", "\r\r\n", "\n\n"])
        .chain([String::new(), answer.repeat(2)]);
    assert_agree(&folder, "maze answer feedback", "snake check maze -", texts);
}

#[test]
#[ignore = "needs C++"]
fn the_robots_interactor_agrees_with_the_referee() {
    let folder = compiled("robot/interactor");
    let sample = read("cases/robot/01.commands");
    let phrases =
        ["", "win", "\t", "é", &"x".repeat(256), &"x".repeat(257)].map(|phrase| sample.replace("Ready!", phrase));
    let endings = ["echo win\n", "", "move north", "move north\n\n", "move north\necho a\n", "move west\n"]
        .map(|ending| format!("{}{ending}", sample.strip_suffix("move north\n").unwrap()));
    let games: Vec<String> = phrases.into_iter().chain(endings).chain([sample.replace(" Ready!", "")]).collect();
    folder.write("secret", "2 3 1\n");
    let texts = games.into_iter().chain(changed(&sample, &[" \n", "\r\n", ""]));
    assert_agree(&folder, "secret /dev/null feedback", "robot referee --special 2,3", texts);

    for (row, col) in (0..9).map(|cell| (cell / 3 + 1, cell % 3 + 1)) {
        folder.write("secret", format!("{row} {col} 1\n"));
        let replies = folder.sh(&format!("gridwalk robot example | gridwalk robot referee --special {row},{col}")).out;
        assert_eq!(folder.sh("gridwalk robot example | ./validator secret /dev/null feedback").out, replies);
    }
}

#[test]
#[ignore = "needs C++"]
fn the_input_validators_agree_with_the_strict_reader() {
    let cells_only = |text: &String, rows: usize| text.lines().count() == rows && text.ends_with('\n');
    let dungeons = changed("#..#g\n.@.#.\n#..$&\n", &["@", ".", "*", "+"]).filter(|text| cells_only(text, 3));
    assert_agree(&compiled("rogue/validate_input"), "", "rogue solve --strict", dungeons);
    let mazes =
        changed("o  # #", &["o", " ", "#", "+"]).flat_map(|inner| [inner.clone(), inner.chars().rev().collect()]);
    let mazes = mazes.map(|inner| format!("#####\n#{}#\n#{}#\n#####\n", &inner[..3], &inner[3..]));
    assert_agree(&compiled("snake/validate_input"), "", "snake solve --strict", mazes);
}

#[test]
#[ignore = "needs C++"]
fn the_rogues_output_validator_agrees_with_check() {
    let folder = compiled("rogue/validate_output");
    folder.write("dungeon", "@$\n").write("answer", "1\n");
    let texts = ["1", "1 \r\n\n", "", "2", "01", " 1", "1 1", "1.0"].map(String::from);
    assert_agree(&folder, "dungeon answer feedback", "rogue check dungeon -", texts);
}
