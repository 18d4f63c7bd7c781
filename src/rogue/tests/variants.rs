//! Every combination of rules, against a reading of them that shares no code with the crate's.

use std::collections::HashMap;

use super::super::separate::{differ, gold, separating};
use super::*;
use crate::Style;
use crate::grid::Direction;
use crate::read::quick::Rows;

type Point = (i64, i64);

struct Reading {
    rules: Rules,
    signs: HashMap<Point, u8>,
    watchers: HashMap<Point, Vec<Point>>,
}

impl Reading {
    fn new(text: &str, rules: Rules) -> Self {
        let rows = (0..).zip(text.lines());
        let cells: Vec<(Point, u8)> = rows.flat_map(|(r, line)| (0..).map(move |c| (r, c)).zip(line.bytes())).collect();
        let mut reading = Self { rules, signs: cells.iter().copied().collect(), watchers: HashMap::new() };
        let sight = rules.sight as i64;
        for &(monster, _) in cells.iter().filter(|(_, sign)| !b". $@#".contains(sign)) {
            for (down, right) in (-sight..=sight).flat_map(|down| (-sight..=sight).map(move |right| (down, right))) {
                let is_near = rules.sight_shape == SightShape::Square || down.abs() + right.abs() <= sight;
                if (down, right) != (0, 0) && is_near && !(rules.walls_hide && reading.is_hidden(monster, down, right))
                {
                    reading.watchers.entry((monster.0 + down, monster.1 + right)).or_default().push(monster);
                }
            }
        }
        reading
    }

    /// Looks at points along the line, so many that one falls between any two of the borders that it crosses.
    fn is_hidden(&self, from: Point, down: i64, right: i64) -> bool {
        let parts = 4 * down.abs().max(1) * right.abs().max(1);
        let cell = |length: i64, part: i64| (2 * length * part + parts).div_euclid(2 * parts);
        let crossed = (1..parts).step_by(2).map(|part| (cell(down, part), cell(right, part)));
        crossed.filter(|&at| at != (down, right)).any(|at| self.is_wall((from.0 + at.0, from.1 + at.1)))
    }

    fn is_wall(&self, at: Point) -> bool {
        self.signs.get(&at) == Some(&b'#')
    }

    fn watchers(&self, at: Point) -> &[Point] {
        self.watchers.get(&at).map_or(&[], Vec::as_slice)
    }

    fn is_safe(&self, from: Point, to: Point) -> bool {
        let walls = usize::from(self.is_wall((from.0, to.1))) + usize::from(self.is_wall((to.0, from.1)));
        let fits = match self.rules.corners {
            Corners::Squeeze => true,
            Corners::Cut => walls < 2,
            Corners::Never => walls == 0,
        };
        let (before, after) = (self.watchers(from), self.watchers(to));
        let wakes = match self.rules.wake {
            Wake::SecondTurn => before.iter().any(|monster| after.contains(monster)),
            Wake::FirstTurn => before.len() + after.len() > 0,
        };
        let is_free = self.signs.get(&to).is_some_and(|sign| b". $@".contains(sign));
        is_free && !wakes && (from.0 == to.0 || from.1 == to.1 || self.rules.moves == Moves::Eight && fits)
    }

    /// The fewest turns to each cell that can be reached.
    fn turns(&self, from: Point) -> HashMap<Point, usize> {
        let (mut turns, mut queue) = (HashMap::from([(from, 0)]), VecDeque::from([from]));
        while let Some(at) = queue.pop_front() {
            for next in (0..9).map(|way| (at.0 + way / 3 - 1, at.1 + way % 3 - 1)) {
                if !turns.contains_key(&next) && self.is_safe(at, next) {
                    turns.insert(next, turns[&at] + 1);
                    queue.push_back(next);
                }
            }
        }
        turns
    }
}

fn point(pos: Pos) -> Point {
    (pos.row as i64, pos.col as i64)
}

/// With few monsters, for a far sight leaves no safe step among many.
fn sparse(size: (usize, usize), rules: Rules, seed: u64) -> String {
    let mut random = crate::random::Random::new(seed, 0);
    let monsters = random.pick(&[0.1, 0.4, 1.0]) / ((2 * rules.sight + 2) * (rules.sight + 2)) as f64;
    let walls = random.pick(&[0.05, 0.2, 0.35]);
    let size = crate::grid::Size::new(size.0, size.1);
    let mut grid = Grid::from_fn(size, |_| match (random.chance(monsters), random.chance(walls)) {
        (true, _) => b'g',
        (_, true) => b'#',
        _ => b'$',
    });
    grid[size.pos(random.below(size.cells()))] = b'@';
    grid.to_string()
}

#[test]
fn every_solver_agrees_with_the_reading_under_every_combination() {
    for (seed, rules) in (0..).zip(all_rules()) {
        for (width, height) in [(1, 20), (5, 3), (63, 6), (64, 19), (65, 2), (130, 21)] {
            let text = sparse((width, height), rules, seed);
            let (dungeon, reading) = (dungeon(&text).with_rules(rules), Reading::new(&text, rules));
            let gold = reading.turns(point(dungeon.start())).keys().filter(|at| reading.signs[at] == b'$').count();
            assert_eq!((dungeon.solve().gold, dungeon.reach().gold()), (gold, gold), "{rules:?}\n{text}");
            let source = MapSource::Borrowed(dungeon.map.grid.cells());
            for (level, threads) in levels().into_iter().zip([2, 1, 2, 1]).chain([(levels()[0], 1)]) {
                let swept = sweep::run(&Rows::of_grid(&source, dungeon.map.grid.size()), rules, level, threads);
                assert_eq!(swept.unwrap().solution.gold, gold, "{rules:?} on {threads} threads\n{text}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn what_a_game_asks_agrees_with_the_reading(size in (1..16usize, 1..12usize), rules in any_rules(), seed: u64, from: prop::sample::Index) {
        let text = sparse(size, rules, seed);
        let (dungeon, reading) = (dungeon(&text).with_rules(rules), Reading::new(&text, rules));
        let free: Vec<Pos> = dungeon.map.grid.find(|sign| b"$@".contains(&sign)).collect();
        let from = *from.get(&free);
        let (turns, reach) = (reading.turns(point(from)), dungeon.reach_from(from));
        for to in free {
            let route = dungeon.path(from, to);
            prop_assert_eq!(route.as_ref().map(|route| route.moves().len()), turns.get(&point(to)).copied());
            prop_assert_eq!(reach.contains(to), route.is_some());
            if let Some(route) = route {
                let walk = route.moves().iter().try_fold(from, |at, &way| dungeon.step(at, way));
                prop_assert_eq!((walk, route.cells(from).last()), (Ok(to), Some(to)));
            }
            prop_assert_eq!(Vec::from_iter(dungeon.watchers(to).map(point)), reading.watchers(point(to)));
            let around = Direction::ALL.into_iter().filter_map(|way| Some((way, to.neighbour(way)?)));
            let safe: Vec<_> = around.filter(|&(_, next)| reading.is_safe(point(to), point(next))).collect();
            prop_assert_eq!(Vec::from_iter(dungeon.steps(to)), safe);
        }
        prop_assert_eq!(dungeon.check_route(&dungeon.explain().route), Ok(()));
    }

    #[test]
    fn a_generated_dungeon_repeats_and_keeps_the_promise(size in (1..40usize, 1..40usize), rules in any_rules(), seed: u64) {
        let [dungeon, again] = [(); 2].map(|()| Dungeon::generate(size.0, size.1, Style::Cave, rules, seed).unwrap());
        prop_assert_eq!(dungeon.to_string(), again.to_string());
        prop_assert!(Reading::new(&dungeon.to_string(), rules).watchers(point(dungeon.start())).is_empty());
    }
}

#[test]
fn a_cell_changes_in_place_and_there_is_always_one_start() {
    let mut dungeon = dungeon("@.$");
    dungeon.set(Pos::new(0, 1), Cell::Wall).unwrap();
    assert_eq!(dungeon.solve().gold, 0);
    assert!(dungeon.set(Pos::new(0, 0), Cell::Floor).is_err() && dungeon.set(Pos::new(1, 0), Cell::Floor).is_err());
    dungeon.set(Pos::new(0, 1), Cell::Start).unwrap();
    assert_eq!((dungeon.to_string().as_str(), dungeon.start()), (".@$\n", Pos::new(0, 1)));
}

/// Whether two rules give the same answers although they allow other steps. Only a short diamond of sight does that.
fn are_alike(a: Rules, b: Rules) -> bool {
    let both = |holds: fn(Rules) -> bool| holds(a) && holds(b);
    let is_diamond = both(|rules| rules.sight_shape == SightShape::Diamond && rules.wake == Wake::SecondTurn);
    // No straight step wakes such a monster, and two of them replace any diagonal one that is allowed.
    let is_harmless =
        both(|rules| rules.sight == 1 && (rules.moves == Moves::Four || rules.corners != Corners::Squeeze))
            || both(|rules| rules.sight <= 1 && rules.moves == Moves::Four);
    // A step from a hidden cell to a watched one would have to pass the corner of the wall that hides it.
    let hides_nothing =
        both(|rules| rules.sight == 2 && (rules.moves == Moves::Four || rules.corners == Corners::Never))
            && a.walls_hide != b.walls_hide;
    is_diamond && (is_harmless || hides_nothing)
}

#[test]
fn each_variant_has_a_small_map_for_each_of_its_neighbours() {
    for rules in all_rules().into_iter().filter(|&rules| rules == rules.effective()) {
        for (_, other) in rules.neighbours() {
            match separating(rules, &[other]) {
                Some(map) => assert!(differ(&map, rules, other) && map.size().cells() <= 18 * 18, "{map}"),
                None => assert!(are_alike(rules, other), "{rules:?} and {other:?}"),
            }
        }
    }
}

#[test]
fn all_rules_have_small_samples_with_different_answers_in_which_each_change_matters() {
    for rules in all_rules().into_iter().filter(|&rules| rules == rules.effective()) {
        let rogue = problem::problem(rules, problem::Floor::Dot);
        let maps: Vec<&Grid<u8>> = rogue.samples.iter().map(|sample| &sample.map).collect();
        let answers: HashSet<usize> = maps.iter().map(|map| gold(map, rules)).collect();
        assert!(answers.len() >= 3 && answers.len() == maps.len(), "{rules:?}");
        for &map in &maps {
            assert!(rogue.validated(map.clone()).unwrap().is_some() && map.size().cells() <= 18 * 18, "{map}");
            assert!(rules == Rules::new() || differ(map, rules, Rules::new()), "{rules:?}\n{map}");
        }
        for map in &maps[..2] {
            assert!(!map.cells().iter().any(u8::is_ascii_alphabetic) && map.size().width != 5, "{rules:?}");
        }
        for (_, other) in rules.neighbours().filter(|(_, other)| other.changes() < rules.changes()) {
            let matters = maps.iter().any(|map| differ(map, rules, other));
            assert!(matters || are_alike(rules, other), "{rules:?} and {other:?}");
        }

        let last = maps[maps.len() - 1];
        let (text, taken) = (rogue.facts.worked.as_ref().unwrap()(last), gold(last, rules));
        let left = last.find(|sign| sign == b'$').count() - taken;
        let told = ["takes the piece", "- The piece at"].map(|words| text.matches(words).count());
        assert!(taken >= 2 && told == [taken, left], "{rules:?}\n{last}{text}");
        assert!(text.contains("guarded by") && text.contains("For example") && text.contains("walled off"), "{text}");
    }
}
