//! Small dungeons on which two sets of rules give different answers, found by chance and then cut down.

use super::generate::place_start;
use super::signs::{GOLD, LEGEND};
use super::{Corners, Dungeon, Moves, Rules, SightShape, Wake};
use crate::grid::{Grid, Orientation, Pos, Size};
use crate::map::{Promise, WALL};
use crate::random::Random;

/// Enough for every two neighbouring rules that differ at all, which a test checks.
const MOST_TRIES: usize = 60_000;

impl Rules {
    /// The same rules, with each setting that has no effect as in the standard ones.
    pub(crate) fn effective(self) -> Self {
        let standard = Self::new();
        let seeing = if self.sight == 0 {
            Self { moves: self.moves, corners: self.corners, sight: 0, ..standard }
        } else {
            self
        };
        let corners = if self.moves == Moves::Four { standard.corners } else { self.corners };
        seeing.corners(corners).walls_hide(self.walls_hide && self.sight > 1)
    }

    /// How many settings are not the standard ones.
    pub(super) fn changes(self) -> usize {
        let (Self { moves, corners, sight, sight_shape, walls_hide, wake }, standard) = (self, Self::new());
        let one_each = [
            standard.moves(moves),
            standard.corners(corners),
            standard.sight(sight),
            standard.sight_shape(sight_shape),
            standard.walls_hide(walls_hide),
            standard.wake(wake),
        ];
        one_each.iter().filter(|&&rules| rules != standard).count()
    }

    /// The rules that differ in one setting, and in their effect, each with what that setting is about.
    pub(super) fn neighbours(self) -> impl Iterator<Item = (&'static str, Self)> {
        let moves = [Moves::Eight, Moves::Four].map(|moves| ("diagonal steps", self.moves(moves)));
        let corners = [Corners::Squeeze, Corners::Cut, Corners::Never]
            .map(|corners| ("the corners of walls", self.corners(corners)));
        let shapes =
            [SightShape::Square, SightShape::Diamond].map(|shape| ("the shape of the sight", self.sight_shape(shape)));
        let hiding = [("what walls hide", self.walls_hide(!self.walls_hide))];
        let wakes = [Wake::SecondTurn, Wake::FirstTurn].map(|wake| ("when a monster wakes", self.wake(wake)));
        let sights = (0..=Self::MAX_SIGHT).map(move |sight| ("how far a monster watches", self.sight(sight)));
        let all = moves.into_iter().chain(corners).chain(shapes).chain(hiding).chain(wakes).chain(sights);
        all.filter(move |(_, other)| other.effective() != self.effective())
    }
}

pub(super) fn gold(map: &Grid<u8>, rules: Rules) -> usize {
    Dungeon::from_signs(map.clone(), rules).reach().gold()
}

pub(super) fn differ(map: &Grid<u8>, a: Rules, b: Rules) -> bool {
    gold(map, a) != gold(map, b)
}

/// A dungeon that keeps the promise of `rules`, and has another answer under each of the `others`.
pub(super) fn separating(rules: Rules, others: &[Rules]) -> Option<Grid<u8>> {
    small_dungeon(rules, 0, |map| others.iter().all(|&other| differ(map, rules, other)))
}

/// One that keeps the promise and is wanted, and is no longer so if it is made any simpler.
pub(super) fn small_dungeon(rules: Rules, seed: u64, is_wanted: impl Fn(&Grid<u8>) -> bool) -> Option<Grid<u8>> {
    let suits = |map: &Grid<u8>| {
        let keeps_promise = map.find(|sign| sign == LEGEND.start).any(|start| rules.broken(map, start).is_none());
        keeps_promise && is_wanted(map)
    };
    let mut random = Random::new(seed, 0);
    let mut map = (0..MOST_TRIES).map(|_| candidate(rules, &mut random)).chain(touching_sights(rules)).find(suits)?;
    while let Some(simpler) = simplifications(&map).into_iter().find(suits) {
        map = simpler;
    }
    Some(map)
}

/// A few monsters, some walls, and gold everywhere else, so that any cell that only one reading reaches counts.
fn candidate(rules: Rules, random: &mut Random) -> Grid<u8> {
    let size = Size::new(random.within(rules.sight + 2..=2 * rules.sight + 4), random.within(2..=rules.sight + 4));
    let walls = random.pick(&[0.0, 0.1, 0.25, 0.45]);
    let mut map = Grid::from_fn(size, |_| if random.chance(walls) { WALL } else { GOLD });
    for _ in 0..random.within(1..=3) {
        // One that is no letter: BAPCtools swaps a sample's case, and expects the result to be refused.
        map[size.pos(random.below(size.cells()))] = b'&';
    }
    place_start(&mut map, Pos::new(random.below(size.height), 0), rules);
    map
}

/// Two monsters whose squares of sight meet at a corner, which is too rare by chance; with one piece, and with many.
fn touching_sights(rules: Rules) -> [Grid<u8>; 2] {
    let last = 2 * rules.sight + 1;
    let mut map = Grid::filled(Size::new(last + 1, last + 1), LEGEND.floor);
    for (row, col, sign) in [(0, 0, LEGEND.start), (0, last, b'&'), (last, 0, b'&'), (last, last, GOLD)] {
        map[Pos::new(row, col)] = sign;
    }
    let rich = map.map(|sign| if sign == LEGEND.floor { GOLD } else { sign });
    [map, rich]
}

/// The map without one of its rows or columns, or with floor on one more cell.
fn simplifications(map: &Grid<u8>) -> Vec<Grid<u8>> {
    let mut simpler = Vec::new();
    for way in [Orientation::UNCHANGED, Orientation::TRANSPOSED] {
        let turned = map.oriented(way);
        let rows = (0..turned.size().height).filter(|_| turned.size().height > 1);
        simpler.extend(rows.map(|row| turned.without_rows(row..row + 1).oriented(way)));
    }
    for pos in map.find(|sign| sign != LEGEND.floor && sign != LEGEND.start) {
        simpler.push_mut(map.clone())[pos] = LEGEND.floor;
    }
    simpler
}
