use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::grid::{Grid, Heading, Pos, Size};
use crate::testing::{maps, seeded};

fn board(text: &str) -> Board {
    Board::from_signs(Grid::from_art(text))
}

/// The special cells for which the plan's player beats the referee.
fn wins(board: &Board, plan: &Plan) -> Vec<Pos> {
    let play = |&special: &Pos| {
        let mut referee = Referee::new(board, special, plan.commands.len()).unwrap();
        let mut player = Player::new(board, plan);
        while let Some(command) = player.command() {
            player.hear(&referee.reply(&command.to_string()).unwrap().to_string()).unwrap();
        }
        referee.check().is_ok()
    };
    board.reachable().into_iter().filter(play).collect()
}

/// The most cells that any strategy wins, by trying every command after every reply.
fn best_strategy(board: &Board, at: Pos, suspects: &HashSet<Pos>, actions: usize) -> usize {
    let after = |to: Pos| {
        let (here, elsewhere) = suspects.iter().partition::<HashSet<Pos>, _>(|&&cell| cell == to && to != at);
        match actions {
            1 => here.len(),
            _ => [here, elsewhere]
                .iter()
                .filter(|cells| !cells.is_empty())
                .map(|cells| best_strategy(board, to, cells, actions - 1))
                .sum(),
        }
    };
    Heading::ALL.iter().filter_map(|&way| board.step(at, way)).chain([at]).map(after).max().unwrap()
}

#[test]
fn the_fewest_actions_are_the_known_ones() {
    let known = [
        (".../.@./...", 10),
        ("@....", 7),
        (".@...", 6),
        ("..@..", 7),
        ("#.#/.@./#.#", 7),
        ("@../.#./...", 9),
        ("@.#./..../#.#.", 11),
        ("..#../.#@#./.....", 19),
    ];
    for (text, actions) in known {
        let explanation = board(text).explain();
        assert_eq!((explanation.plan.commands.len(), explanation.lower_bound), (actions, actions), "{text}");
        assert_eq!(wins(&board(text), &explanation.plan), board(text).reachable(), "{text}");
    }
}

#[test]
fn too_few_actions_win_the_known_number_of_cells() {
    for (actions, cells) in [(9, 8), (5, 4), (2, 1), (1, 1)] {
        assert_eq!(Board::default().plan(actions).unwrap().won.len(), cells);
    }
    assert_eq!(board("@#.").explain().plan.won, []);
}

#[test]
fn an_open_rectangle_takes_one_action_more_than_its_cells_from_any_start() {
    let sizes = (2..=9).flat_map(|width| (2..=9).map(move |height| Size::new(width, height)));
    let small = sizes
        .filter(|size| size.cells() < 13 || size.cells() > 20)
        .flat_map(|size| size.positions().map(move |start| (size, start)));
    let large = [
        (Size::new(99, 99), Pos::new(49, 49)),
        (Size::new(100, 100), Pos::new(0, 99)),
        (Size::new(99, 3), Pos::new(2, 98)),
    ];
    for (size, start) in small.chain(large) {
        let board = Board::from_signs(Grid::from_fn(size, |pos| if pos == start { b'@' } else { b'.' }));
        let plan = board.explain().plan;
        assert_eq!((plan.commands.len(), plan.won.len()), (size.cells() + 1, size.cells()), "{size} from {start}");
        assert_eq!(board.plan(size.cells()).unwrap().lost.len(), 1, "{size} from {start}");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_plan_wins_what_it_claims(text in maps(1..9usize, 1..9usize, b'@', &[".", "...#", "......#"]), actions in 1..80usize) {
        let board = board(&text);
        let explanation = board.explain();
        prop_assert!(explanation.lower_bound <= explanation.plan.commands.len());
        prop_assert!(explanation.plan.lost.is_empty() || board.reachable().len() == 1);
        for plan in [board.plan(actions).unwrap(), explanation.plan] {
            prop_assert_eq!(&wins(&board, &plan), &plan.won);
        }
    }

    #[test]
    fn on_small_boards_no_strategy_does_better(text in maps(1..5usize, 1..4usize, b'@', &["...#"]), actions in 1..8usize) {
        let board = board(&text);
        let best = best_strategy(&board, board.start(), &board.reachable().into_iter().collect(), actions);
        prop_assert_eq!(board.plan(actions).unwrap().won.len(), best);
    }
}

fn verdict(special: Pos, lines: &[&str]) -> Result<(), Mistake> {
    let board = Board::default();
    let mut referee = Referee::new(&board, special, 2).unwrap();
    lines.iter().for_each(|line| drop(referee.reply(line)));
    referee.check()
}

#[test]
fn the_referee_counts_only_a_last_move_onto_the_special_cell() {
    let east = Pos::new(1, 2);
    assert_eq!(verdict(east, &["echo", "move east  \r"]), Ok(()));
    assert_eq!(verdict(Pos::new(1, 1), &["move west", "move east"]), Ok(()));
    assert_eq!(verdict(east, &["move east", "echo win"]), Err(Mistake::EchoedWin));
    assert!(matches!(
        verdict(east, &["move east", "move east"]),
        Err(Mistake::Missed { reply: Reply::Bump, found: Some(1), .. })
    ));
    assert!(matches!(verdict(east, &["move east"]), Err(Mistake::TooFew { given: 1, .. })));
    assert!(matches!(verdict(east, &["echo a", "move east", ""]), Err(Mistake::TooMany { .. })));
    let long = format!("echo {}", "a".repeat(257));
    for line in ["", "move East", " move east", "move  east", "move east\t", "echo é", "echo\ta", "echoes", &long] {
        assert!(matches!(verdict(east, &[line, "move east"]), Err(Mistake::NotACommand { action: 1, .. })), "{line:?}");
    }
    assert_eq!(verdict(east, &[&long[..261], "move east"]), Ok(()));
}

#[test]
fn the_player_refuses_a_reply_that_cannot_happen() {
    let board = Board::default();
    let first_refused = |replies: &[&str]| {
        let mut player = board.solve(10).unwrap();
        replies.iter().find_map(|reply| player.hear(reply).err()).map(|error| error.action)
    };
    assert_eq!(first_refused(&["bump"]), Some(1));
    assert_eq!(first_refused(&["win"]), Some(1));
    assert_eq!(first_refused(&["found", "found"]), Some(2));
    assert_eq!(first_refused(&["moved"; 10]), Some(10));
    assert_eq!(first_refused(&["found\r", "moved", "win", "found", "", "bump", "x", "x", "x", "win"]), None);
}

#[test]
fn a_board_that_is_too_large_is_refused_before_its_cells_are_asked_for() {
    let error = Board::from_fn(30_000, 30_000, |_| unreachable!()).unwrap_err();
    assert_eq!(error.kind(), crate::ReadErrorKind::TooLarge);
}
