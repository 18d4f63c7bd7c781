use std::collections::{HashSet, VecDeque};

use proptest::prelude::*;

use super::signs::is_monster;
use super::solve::solve_source;
use super::*;
use crate::ReadOptions;
use crate::grid::bits::levels;
use crate::grid::{Grid, Orientation, Pos};
use crate::read::MapSource;
use crate::testing::{damaged, maps, seeded, word_edges};

mod variants;

const PALETTES: &[&str] =
    &["......$", "....##$", "..##$", "........$$#a", "....$#a", "...$$Z*&", ".............$$#####z", "  $#q", ".$##"];

fn dungeon(text: &str) -> Dungeon {
    Dungeon::from_signs(Grid::from_art(text), Rules::new())
}

fn all_rules() -> Vec<Rules> {
    let mut all: Vec<Rules> = (0..=Rules::MAX_SIGHT).map(|sight| Rules::new().sight(sight)).collect();
    type Change = fn(Rules) -> Rules;
    let changes: [&[Change]; 5] = [
        &[|rules| rules.moves(Moves::Four)],
        &[|rules| rules.corners(Corners::Cut), |rules| rules.corners(Corners::Never)],
        &[|rules| rules.sight_shape(SightShape::Diamond)],
        &[|rules| rules.walls_hide(true)],
        &[|rules| rules.wake(Wake::FirstTurn)],
    ];
    for values in changes {
        let changed: Vec<Rules> = values.iter().flat_map(|change| all.iter().copied().map(change)).collect();
        all.extend(changed);
    }
    all
}

/// The standard rules, those with a short sight, and all others, each a third of the time.
fn any_rules() -> impl Strategy<Value = Rules> {
    let among = |most| proptest::sample::select(Vec::from_iter(all_rules().into_iter().filter(|r| r.sight <= most)));
    prop_oneof![Just(Rules::new()), among(2), among(Rules::MAX_SIGHT)]
}

/// The statement, turn by turn, with no use of the crate's rules: the most gold, and the fewest turns that take it.
fn literal_search(text: &str) -> (usize, usize) {
    let cells = || {
        (0..).zip(text.lines()).flat_map(|(row, line)| (0..).zip(line.bytes()).map(move |(col, sign)| (row, col, sign)))
    };
    let find = |test: fn(u8) -> bool| -> Vec<(i32, i32)> {
        cells().filter(|cell| test(cell.2)).map(|cell| (cell.0, cell.1)).collect()
    };
    let (floor, gold) = (find(|sign| b". $@".contains(&sign)), find(|sign| sign == b'$'));
    let monsters = find(|sign| !b". $@#".contains(&sign));
    let near = |a: (i32, i32), b: (i32, i32)| a != b && (a.0 - b.0).abs() <= 1 && (a.1 - b.1).abs() <= 1;
    let stirred_at = |at| monsters.iter().map(|&monster| near(monster, at)).collect::<Vec<bool>>();

    let start = find(|sign| sign == b'@')[0];
    let mut queue = VecDeque::from([(start, 0u32, stirred_at(start), 0)]);
    let (mut seen, mut best) = (HashSet::new(), (0, 0));
    while let Some((at, taken, stirred, turns)) = queue.pop_front() {
        if taken.count_ones() as usize > best.0 {
            best = (taken.count_ones() as usize, turns);
        }
        for &next in floor.iter().filter(|&&next| near(at, next)) {
            let now = stirred_at(next);
            let taken = gold.iter().position(|&piece| piece == next).map_or(taken, |piece| taken | 1 << piece);
            if !stirred.iter().zip(&now).any(|(before, now)| *before && *now) && seen.insert((next, taken)) {
                queue.push_back((next, taken, now, turns + 1));
            }
        }
    }
    best
}

fn without(dungeon: &Dungeon, monsters: impl IntoIterator<Item = Pos>) -> Dungeon {
    let mut grid = dungeon.map.grid.clone();
    monsters.into_iter().for_each(|monster| grid[monster] = b'.');
    Dungeon::from_signs(grid, dungeon.rules)
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn answers_and_routes_are_those_of_a_literal_search(text in maps(1..7usize, 1..6usize, b'@', &PALETTES[1..8])) {
        prop_assume!(text.matches('$').count() <= 9);
        let dungeon = dungeon(&text);
        let (gold, turns) = literal_search(&text);
        let explanation = dungeon.explain();
        prop_assert_eq!((dungeon.solve().gold, dungeon.reach().gold(), explanation.gold), (gold, gold, gold));
        prop_assert_eq!((explanation.route.moves().len(), explanation.lower_bound), (turns, turns));
        prop_assert_eq!(dungeon.check_route(&explanation.route), Ok(()));
    }

    #[test]
    fn turning_or_mirroring_a_dungeon_keeps_its_answer(text in maps(1..20usize, 1..20usize, b'@', PALETTES), way in 1..8usize, rules in any_rules()) {
        let dungeon = dungeon(&text).with_rules(rules);
        prop_assert_eq!(Dungeon::from_signs(dungeon.map.grid.oriented(Orientation::all()[way]), dungeon.rules).solve(), dungeon.solve());
    }

    #[test]
    fn every_tuned_path_agrees_with_the_plain_solver(text in maps(word_edges(), 1..90usize, b'@', PALETTES)) {
        let dungeon = dungeon(&text);
        let expected = Solution { gold: dungeon.reach().gold(), total_gold: text.matches('$').count() };
        for level in levels() {
            prop_assert_eq!([dungeon.solve_on(level, 1), dungeon.solve_on(level, 2)], [expected; 2]);
        }
    }

    #[test]
    fn streaming_gives_the_same_notes_and_refusals(bytes in damaged(maps(word_edges(), 1..6usize, b'@', PALETTES)), strict: bool, rules in any_rules()) {
        let (source, options) = (MapSource::from_reader(&bytes[..], 1 << 20).unwrap(), ReadOptions::new().strict(strict));
        let plain = crate::read::forgiving::read(&source, &rules.legend(), &options).map(|map| Dungeon { map, rules });
        prop_assert_eq!(
            solve_source(&source, &options, rules).map(|(solution, notes)| (solution.gold, notes)).map_err(|error| error.to_string()),
            plain.map(|dungeon| (dungeon.reach().gold(), dungeon.map.notes)).map_err(|error| error.to_string())
        );
    }

    #[test]
    fn blockers_free_their_piece_and_none_is_spare(text in maps(1..14usize, 1..14usize, b'@', &PALETTES[3..8]), rules in any_rules()) {
        let dungeon = dungeon(&text).with_rules(rules);
        let (missed, reach) = (dungeon.missed(), dungeon.reach());
        let emptied = without(&dungeon, dungeon.map.grid.find(is_monster)).reach();
        let expected = |piece| (piece, if emptied.contains(piece) { Reason::Guarded } else { Reason::Walled });
        prop_assert_eq!(missed.pieces(), dungeon.pieces().filter(|&piece| !reach.contains(piece)).map(expected).collect::<Vec<_>>());
        for &(piece, reason) in missed.pieces() {
            let blockers = missed.blockers(piece);
            prop_assert_eq!(without(&dungeon, blockers.clone()).reach().contains(piece), reason == Reason::Guarded);
            for &spare in &blockers {
                prop_assert!(!without(&dungeon, blockers.iter().copied().filter(|&other| other != spare)).reach().contains(piece));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn long_routes_are_safe_and_near_their_bound(text in maps(15..40usize, 15..40usize, b'@', &["...........$##", "...........................$$####a"])) {
        let dungeon = dungeon(&text);
        let explanation = dungeon.explain();
        let turns = explanation.route.moves().len();
        prop_assert_eq!(dungeon.check_route(&explanation.route), Ok(()));
        prop_assert!(explanation.lower_bound <= turns && turns * 10 <= explanation.lower_bound * 13);
    }

    #[test]
    #[cfg(feature = "cli")]
    fn blockers_on_large_maps_free_their_piece(text in maps(101..110usize, 101..110usize, b'@', &PALETTES[4..6])) {
        let dungeon = dungeon(&text);
        let missed = dungeon.missed();
        for (piece, cause) in missed.causes().filter(|(_, cause)| cause.reason() == Reason::Guarded).step_by(500) {
            let blockers = missed.blockers(piece);
            prop_assert!(cause.blockers.iter().all(|(monster, _)| blockers.contains(monster)));
            prop_assert_eq!(cause.to_string().ends_with("others"), blockers.len() > 4);
            prop_assert!(without(&dungeon, blockers).reach().contains(piece));
        }
    }
}

#[test]
fn a_wrong_route_gets_its_turn_and_cause() {
    let dungeon = dungeon("@.#$/..../.g.$");
    let verdict = |route: &str| dungeon.check_route(&route.parse().unwrap()).unwrap_err().to_string();
    assert_eq!(verdict("N"), "turn 1: the step N from 1,1 hits the wall around the map");
    assert_eq!(verdict("E E"), "turn 2: the step E from 1,2 hits the wall at 1,3");
    assert_eq!(verdict("S SE"), "turn 2: the step SE from 2,1 walks into the monster at 3,2");
    assert_eq!(verdict("SE E"), "turn 2: the step E from 2,2 wakes the monster at 3,2");
    assert_eq!(
        verdict("E SE NE"),
        "the route is safe, but ends at 1,4 after 3 turns and leaves 1 piece of safe gold, at 3,4"
    );
}

#[test]
fn an_answer_is_the_number_and_trailing_white_space_only() {
    let dungeon = dungeon("@$");
    assert!(["1", "1 \r\n\n"].iter().all(|answer| dungeon.check(answer).is_ok()));
    assert!(["", "2", "01", "+1", "1.0", " 1", "\n1", "1 1"].iter().all(|answer| dungeon.check(answer).is_err()));
}

#[test]
fn a_route_names_the_word_that_is_no_move() {
    assert_eq!("north, South-East\n; back\nnw".parse::<Route>().unwrap().to_string(), "N SE NW");
    assert_eq!("N\nE  ES".parse::<Route>().unwrap_err().to_string(), "line 2, column 4: `ES` is not a move");
}
