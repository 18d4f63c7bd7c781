use crate::harness::{Folder, read, sh};

/// Joins player and referee by pipes, and prints the player's status and then the referee's.
fn meeting(game: &str, special: &str) -> String {
    format!(
        "mkfifo pipe; {{ gridwalk robot solve {game} < pipe; echo $? > player; }} \
         | gridwalk robot referee {game} --special {special} > pipe; echo $(cat player) $?"
    )
}

#[test]
fn the_player_beats_the_referee_for_all_nine_cells() {
    for cell in 0..9 {
        let run = sh(&meeting("", &format!("{},{}", cell / 3 + 1, cell % 3 + 1)));
        assert_eq!(run.says("won: action 10").out, "0 0\n");
    }
}

#[test]
fn they_meet_on_another_board_only_with_agreed_actions() {
    let folder = Folder::new();
    folder.write("board", "..#..\n.#@#.\n.....\n");
    folder.sh(&meeting("--board board --actions 19", "1,4")).says("won: action 19");
    folder.sh("gridwalk robot solve --board board").refuses("--actions");
    folder.sh("gridwalk robot referee --board board --actions 19 --special 1,3").refuses("1,3");
}

#[test]
fn the_sample_game_comes_out_exactly() {
    let replies = sh("gridwalk robot referee --special 2,3 < cases/robot/01.commands").ok();
    assert_eq!(replies, read("cases/robot/01.replies"));
}

#[test]
fn the_referee_says_why_a_game_is_lost() {
    let referee =
        |commands: &str, flag| sh(&format!("{{ {commands}; }} | gridwalk robot referee --special 2,3 {flag}"));
    let nine = "head -n 9 cases/robot/01.commands";
    referee(nine, "").exits(1).says("9");
    referee(&format!("{nine}; echo echo win"), "").exits(1).says("--allow-echo-win");
    referee(&format!("{nine}; echo echo win"), "--allow-echo-win").exits(0);
    referee("cat cases/robot/01.commands; echo echo more", "").exits(1).says("`echo more`");
    referee("echo move up", "").exits(1).says("`move up`");
    referee(r"sed 's/^move.*/& /' cases/robot/01.commands", "").exits(0).says("note: ");
}

#[test]
fn the_player_refuses_an_impossible_reply_and_an_early_end() {
    sh("echo bump | gridwalk robot solve").refuses("cannot be `bump`");
    sh("echo moved | gridwalk robot solve").refuses("the input ended before the reply to action 2");
}
