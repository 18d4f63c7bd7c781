use proptest::prelude::*;

use super::solve::solve_source;
use super::*;
use crate::ReadOptions;
use crate::grid::bits::levels;
use crate::grid::{Grid, Heading, Pos};
use crate::read::MapSource;
use crate::testing::{damaged, maps, seeded, word_edges};

/// Few walls give long legs, many give short ones.
const PALETTES: &[&str] = &[
    " ",
    "    #",
    "              #",
    " .",
    "...........#",
    concat!(
        "#",
        "                                        ",
        "                                        ",
        "                                        "
    ),
];

fn maze(text: &str) -> Maze {
    Maze::from_signs(Grid::from_art(text))
}

fn snakes() -> impl Strategy<Value = Snake> {
    (any::<bool>(), 0..4usize)
        .prop_map(|(left, way)| Snake::new(if left { Hand::Left } else { Hand::Right }, Heading::ALL[way]))
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_arrows_form_one_path_from_the_start_to_a_stuck_head(text in maps(1..40usize, 1..20usize, b'o', PALETTES), snake in snakes()) {
        let maze = maze(&text);
        let solution = maze.solve(snake);
        let mut answer = Grid::from_art(&solution.to_string());
        let (mut at, mut length) = (maze.start(), 1);
        while let Some(heading) = Heading::of_arrow(answer[at]) {
            prop_assert_ne!(maze.map.grid[at], b'#');
            answer[at] = b'*';
            (at, length) = (at.toward(heading), length + 1);
        }
        prop_assert_eq!((answer[at], at, length), (b'o', solution.head, solution.length));
        prop_assert!(Heading::ALL.iter().all(|&way| !matches!(answer.get(at.toward(way)), Some(b' ' | b'.'))));
        let changed = answer.cells().iter().zip(maze.map.grid.cells()).filter(|(after, before)| after != before).count();
        prop_assert_eq!(changed, if length == 1 { 0 } else { length });
    }

    #[test]
    fn every_tuned_path_agrees_with_the_plain_solver(text in maps(word_edges(), 1..90usize, b'o', PALETTES), snake in snakes()) {
        let maze = maze(&text);
        let path: Vec<Pos> = maze.path(snake).collect();
        let expected = (maze.filled(snake).to_string(), path.len(), path[path.len() - 1]);
        for (level, threads) in levels().into_iter().zip([2, 1, 2, 1]) {
            let solution = maze.solve_on(level, threads, snake);
            prop_assert_eq!(&(solution.to_string(), solution.length, solution.head), &expected);
        }
    }

    #[test]
    fn streaming_gives_the_same_notes_and_refusals(bytes in damaged(maps(word_edges(), 1..6usize, b'o', PALETTES)), strict: bool, snake in snakes()) {
        let (source, options) = (MapSource::from_reader(&bytes[..], 1 << 20).unwrap(), ReadOptions::new().strict(strict));
        let plain = crate::read::forgiving::read(&source, &snake.legend(), &options).map(|map| Maze { map });
        prop_assert_eq!(
            solve_source(&source, &options, snake).map(|(solution, notes)| (solution.to_string(), notes)).map_err(|error| error.to_string()),
            plain.map(|maze| (maze.filled(snake).to_string(), maze.map.notes)).map_err(|error| error.to_string())
        );
    }

    #[test]
    fn a_pocket_is_open_until_the_step_that_seals_it(text in maps(1..12usize, 1..12usize, b'o', &PALETTES[1..3]), snake in snakes()) {
        let maze = maze(&text);
        let (explanation, path) = (maze.explain(snake), maze.path(snake).collect::<Vec<_>>());
        let open_after = |steps: usize| {
            let mut open = Grid::filled(maze.map.grid.size(), false);
            let is_free = |to: Pos| maze.map.grid[to] != b'#' && !path[..steps].contains(&to);
            (open.flood(path[steps], &Heading::ALL, |from, way| is_free(from.toward(way))), open)
        };
        prop_assert_eq!(explanation.reachable, open_after(0).0);
        for pocket in explanation.pockets {
            prop_assert!(open_after(pocket.sealed_by_step - 1).1[pocket.first]);
            prop_assert!(!open_after(pocket.sealed_by_step).1[pocket.first]);
        }
    }
}

#[test]
fn an_answer_may_show_the_start_as_o_and_end_lines_as_it_likes() {
    let maze = maze("o # /  # /##  ");
    for answer in [">v#\no<#\n##", "ov#  \r\no<# \t\r\n##  \r\n\r\n"] {
        assert_eq!(maze.check(Snake::default(), answer), Ok(()));
    }
}

#[test]
fn a_wrong_answer_gets_the_first_place_where_it_leaves_the_path() {
    let maze = maze("o # /  # /##  ");
    let verdict = |answer| maze.check(Snake::default(), answer).unwrap_err().to_string();
    assert_eq!(verdict(""), "at 1,1, after 0 steps, the snake goes east (`>`), but the answer has nothing");
    assert_eq!(verdict(">v?\n^<#\n##"), "at 2,1, after 3 steps, the snake is stuck (`o`), but the answer has `^`");
    assert_eq!(
        verdict(">v#\no<#\n#é"),
        "the snake is right, but at 3,2, off its path, the maze has `#` and the answer `é` (U+00E9)"
    );
    assert_eq!(
        verdict(">v#\no<#\n##\n\n x"),
        "the snake is right, but at 5,2, off its path, the maze has nothing and the answer `x`"
    );
}

#[test]
fn bends_are_changes_of_direction_between_steps() {
    assert_eq!(maze("o/ / ").explain(Snake::default()).bends, 0);
    assert_eq!(maze("o /  ").explain(Snake::default()).bends, 2);
}
