//! Generated puzzles against the definitions, worked out anew through the public interface.

use std::collections::HashSet;

use pathfinding::prelude::{bfs, dijkstra};

use super::*;
use crate::Cell;
use crate::rogue::{Corners, Moves, SightShape};
use crate::text::Named;

fn par(dungeon: &Dungeon) -> Option<usize> {
    let pieces: Vec<Pos> = dungeon.pieces().collect();
    let taken = |at: Pos| pieces.iter().position(|&piece| piece == at).map_or(0, |nth| 1 << nth);
    let steps = |&(at, has): &(Pos, usize)| dungeon.steps(at).map(move |(_, to)| (to, has | taken(to)));
    bfs(&(dungeon.start(), 0), steps, |&(_, has)| has + 1 == 1 << pieces.len()).map(|walk| walk.len() - 1)
}

fn difficulty(dungeon: &Dungeon) -> Option<Difficulty> {
    let (rules, is_watched) = (dungeon.rules(), |cell| dungeon.watchers(cell).next().is_some());
    let detour = par(dungeon)? - par(&dungeon.clone().with_rules(rules.sight(0)))?;
    let steps = |&at: &Pos| dungeon.steps(at).map(move |(_, to)| (to, usize::from(is_watched(at) && is_watched(to))));
    let crossings =
        dungeon.pieces().map(|piece| dijkstra(&dungeon.start(), steps, |&at| at == piece).unwrap().1).max()?;
    let needs_watched_cell = par(&dungeon.clone().with_rules(rules.wake(Wake::FirstTurn))).is_none();
    match (crossings, detour) {
        _ if is_watched(dungeon.start()) || !(3..=8).contains(&dungeon.pieces().count()) => None,
        (0, 2..) if needs_watched_cell => Some(Difficulty::Easy),
        (1 | 2, 5..) => Some(Difficulty::Medium),
        (3.., 10..) => Some(Difficulty::Hard),
        _ => None,
    }
}

fn check(size: Size, wanted: Difficulty, rules: Rules, seed: u64) -> String {
    let puzzle = Dungeon::generate_puzzle(size.width, size.height, wanted, rules, seed);
    let puzzle = puzzle.unwrap_or_else(|error| panic!("{size} {wanted} {rules:?}: {error}"));
    assert_eq!([difficulty(&puzzle), puzzle.difficulty()], [Some(wanted); 2], "{puzzle}");
    for monster in size.positions().filter(|&pos| puzzle.cell(pos) == Cell::Monster) {
        let mut without = puzzle.clone();
        without.set(monster, Cell::Floor).unwrap();
        assert_eq!(without.difficulty(), difficulty(&without), "{without}");
        assert!(par(&without) < par(&puzzle) || difficulty(&without) != Some(wanted), "{monster} is idle in\n{puzzle}");
    }
    assert_eq!(puzzle.to_string().parse::<Dungeon>().unwrap().with_rules(rules), puzzle);
    puzzle.to_string()
}

#[test]
fn puzzles_have_their_difficulty_no_idle_monster_and_walls_of_their_own() {
    for wanted in Difficulty::all() {
        let walls = |seed| check(wanted.usual_size(), wanted, Rules::new(), seed).replace(|sign| sign != '#', ".");
        assert!((0..30).map(walls).collect::<HashSet<_>>().len() >= 27);
    }
}

#[test]
fn so_they_do_at_other_sizes_and_under_other_rules() {
    let standard = Rules::new();
    for wanted in Difficulty::all() {
        for rules in
            [standard.moves(Moves::Four), standard.corners(Corners::Never), standard.sight_shape(SightShape::Diamond)]
        {
            check(wanted.usual_size(), wanted, rules, 1);
        }
        check(Size::new(16, 12), wanted, standard.sight(2).walls_hide(true), 1);
        check(Size::new(24, 5), wanted, standard, 1);
    }
}

#[test]
fn where_there_is_none_the_error_says_why() {
    let error = |width, height, rules| Dungeon::generate_puzzle(width, height, Difficulty::Hard, rules, 1).unwrap_err();
    assert_eq!(
        [Rules::new().sight(0), Rules::new().wake(Wake::FirstTurn)].map(|rules| error(12, 9, rules)),
        [PuzzleError::Rules; 2]
    );
    assert_eq!(
        [(0, 9), (1, 9), (3, 3)].map(|(width, height)| error(width, height, Rules::new())),
        [PuzzleError::NotFound; 3]
    );
    assert_eq!(error(usize::MAX, 9, Rules::new()), PuzzleError::TooLarge);
}
