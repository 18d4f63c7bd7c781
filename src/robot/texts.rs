//! The robot as a contest problem, on any board.

use super::game::{Game, STANDARD_ACTIONS};
use super::plan::wait;
use super::{Board, Command, Reply};
use crate::grid::{Grid, Heading, Pos};
use crate::map::WALL;
use crate::problem::texts::{Texts, configured, embedded, standard_submissions, variant_submissions, worded};
use crate::text::count;

/// The walk of `entries/robot/solve.c`, in quarter turns clockwise from north.
const RING: [usize; STANDARD_ACTIONS] = [0, 1, 2, 2, 3, 3, 0, 0, 1, 2];

pub(super) fn texts(game: &Game) -> Texts {
    let (board, actions, is_variant) = (game.board(), game.actions(), !game.is_standard());
    let (signs, reached) = (&board.map.grid, board.flooded());
    let reachable = Grid::from_fn(signs.size(), |pos| if reached[pos] { signs[pos] } else { WALL });
    let settings =
        [("board", literal(reachable.cells())), ("width", board.width().to_string()), ("actions", actions.to_string())];
    let digit = |command: &Command| if let Command::Move(heading) = command { b'0' + *heading as u8 } else { b'4' };
    let walk: Vec<u8> = game.plan().commands.iter().map(digit).collect();
    let own = configured(embedded!("contest/robot/variant.c"), &[("walk", literal(&walk))]);
    let words = [
        ("board", description(board)),
        ("commands", if is_variant { count(actions, "command") } else { "ten commands".into() }),
    ];
    Texts {
        name: "robot".into(),
        statement: worded(embedded!("contest/robot/statement.md"), is_variant, &words),
        source: "Baekjoon Online Judge".into(),
        source_url: "https://www.acmicpc.net/problem/31377".into(),
        is_variant,
        input_validator: configured(embedded!("contest/robot/validate_input.cpp"), &settings[..2]),
        output_validator: configured(embedded!("contest/robot/interactor.cpp"), &settings),
        submissions: match is_variant {
            true => {
                let standard_wins = actions == STANDARD_ACTIONS
                    && board.reachable().into_iter().all(|special| ring_wins(board, special));
                variant_submissions(own, embedded!("entries/robot/solve.c"), standard_wins)
            }
            false => standard_submissions!("robot"),
        },
    }
}

fn description(board: &Board) -> String {
    const HIDDEN: &str = "It is chosen before the game and does not change, but you are not told which it is.";
    if *board == Board::default() {
        return format!(
            "A robot stands in the centre of a board of 3 by 3 cells, with a barrier all around it. One of the nine cells is \
             special. {HIDDEN} **It may be the centre.**"
        );
    }
    format!(
        "A robot stands on this board of {} and {}, at `@`. North is up. A `.` is floor, a `#` is a barrier, and there is a \
         barrier all around the board.\n\n```\n{}```\n\nOne of the cells that the robot can reach is special. {HIDDEN} \
         **It may be the one where the robot starts.**",
        count(board.height(), "row"),
        count(board.width(), "column"),
        board.to_string().replace(' ', ".")
    )
}

/// A string for C, in lines of a readable length.
fn literal(signs: &[u8]) -> String {
    signs.chunks(100).map(|line| format!("\"{}\"", String::from_utf8_lossy(line))).collect::<Vec<_>>().join("\n    ")
}

/// Whether the standard solution wins a game of ten actions on another board.
fn ring_wins(board: &Board, special: Pos) -> bool {
    let (mut at, mut found, mut reply) = (board.start(), None, Reply::Bump);
    for action in 0..RING.len() {
        let way = Heading::ALL[RING[found.unwrap_or(action)]];
        let is_last = action + 1 == RING.len();
        let command = match found {
            Some(found) if !is_last && action == found + 1 => Command::Move(way.back()),
            Some(_) if !is_last => wait(),
            _ => Command::Move(way),
        };
        (reply, at) = board.act(at, &command, Some(special), is_last);
        found = found.or((reply == Reply::Found).then_some(action));
    }
    reply == Reply::Win
}
