use std::process::Stdio;

use crate::harness::{Folder, feed, read, run};

/// Joins player and referee by pipes. Both must succeed, and this gives what the referee said.
fn meeting(folder: &Folder, game: &str, special: &str) -> String {
    let start = |line: String| folder.program(&line.split_whitespace().collect::<Vec<_>>());
    let mut player =
        start(format!("gridwalk robot solve {game}")).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let referee = start(format!("gridwalk robot referee {game} --special {special}"))
        .stdin(player.stdout.take().unwrap())
        .stdout(player.stdin.take().unwrap())
        .output()
        .unwrap();
    assert!(player.wait().unwrap().success() && referee.status.success(), "{referee:?}");
    String::from_utf8(referee.stderr).unwrap()
}

#[test]
fn the_player_beats_the_referee_for_all_nine_cells() {
    for cell in 0..9 {
        let said = meeting(&Folder::new(), "", &format!("{},{}", cell / 3 + 1, cell % 3 + 1));
        assert!(said.contains("won: action 10"), "{said}");
    }
}

#[test]
fn they_meet_on_another_board_only_with_agreed_actions() {
    let folder = Folder::new();
    folder.write("board", "..#..\n.#@#.\n.....\n");
    assert!(meeting(&folder, "--board board --actions 19", "1,4").contains("won: action 19"));
    folder.run("gridwalk robot solve --board board").refuses("--actions");
    folder.run("gridwalk robot referee --board board --actions 19 --special 1,3").refuses("1,3");
}

#[test]
fn the_sample_game_comes_out_exactly() {
    let replies = run("gridwalk robot referee --special 2,3 < cases/robot/01.commands").ok();
    assert_eq!(replies, read("cases/robot/01.replies"));
}

#[test]
fn the_referee_says_why_a_game_is_lost() {
    let referee = |commands: &str, flag| feed(commands, &format!("gridwalk robot referee --special 2,3 {flag}"));
    let game = read("cases/robot/01.commands");
    let nine: String = game.split_inclusive('\n').take(9).collect();
    referee(&nine, "").exits(1).says("9");
    referee(&format!("{nine}echo win\n"), "").exits(1).says("--allow-echo-win");
    referee(&format!("{nine}echo win\n"), "--allow-echo-win").exits(0);
    referee(&format!("{game}echo more\n"), "").exits(1).says("`echo more`");
    referee("move up\n", "").exits(1).says("`move up`");
    referee(&game.replace("north\n", "north \n"), "").exits(0).says("note: ");
}

#[test]
fn the_player_refuses_an_impossible_reply_and_an_early_end() {
    feed("bump\n", "gridwalk robot solve").refuses("cannot be `bump`");
    feed("moved\n", "gridwalk robot solve").refuses("the input ended before the reply to action 2");
}
