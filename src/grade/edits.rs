//! Small changes to a map, by chance.

use crate::grid::{Grid, Orientation, Pos, Size};
use crate::problem::Problem;
use crate::random::Random;

/// By how much a side may outgrow a probe's.
const GROWTH: usize = 3;
const MOST_SPRINKLED: usize = 8;

pub(super) struct Edits<'a> {
    unique: &'a [u8],
    /// To put into cells, each as often as it should be tried.
    signs: Vec<u8>,
    longest_side: usize,
}

impl<'a> Edits<'a> {
    /// They take their signs from some maps.
    pub fn new(problem: &'a Problem, maps: &[Grid<u8>]) -> Self {
        let unique = &problem.form.unique;
        let cells = maps.iter().flat_map(|map| map.cells()).copied();
        let signs = cells.filter(|sign| !unique.contains(sign)).collect();
        Self { unique, signs, longest_side: problem.probe_side() + GROWTH }
    }

    pub fn apply(&self, mut map: Grid<u8>, random: &mut Random) -> Grid<u8> {
        let turned = |map: &Grid<u8>| map.oriented(Orientation::TRANSPOSED);
        match random.below(8) {
            0 | 1 => self.move_a_sign(&mut map, random),
            2 => map = self.with_other_rows(&map, random),
            3 => map = turned(&self.with_other_rows(&turned(&map), random)),
            4 => self.sprinkle(&mut map, random.within(2..=MOST_SPRINKLED), random),
            _ => self.sprinkle(&mut map, 1, random),
        }
        map
    }

    /// A rare sign is moved as often as a common one.
    fn move_a_sign(&self, map: &mut Grid<u8>, random: &mut Random) {
        let mut present = map.cells().to_vec();
        present.sort_unstable();
        present.dedup();
        let moved = random.pick(&present);
        let (from, to) = (random.pick(&Vec::from_iter(map.find(|sign| sign == moved))), any_cell(map, random));
        (map[from], map[to]) = (map[to], map[from]);
    }

    /// Puts one sign into some cells.
    fn sprinkle(&self, map: &mut Grid<u8>, cells: usize, random: &mut Random) {
        let sign = random.pick(&self.signs);
        for _ in 0..cells {
            let cell = any_cell(map, random);
            if !self.unique.contains(&map[cell]) {
                map[cell] = sign;
            }
        }
    }

    /// With a row less, or with one more: a copy of its neighbour, or all of one sign.
    fn with_other_rows(&self, map: &Grid<u8>, random: &mut Random) -> Grid<u8> {
        let Size { width, height } = map.size();
        if height > 1 && (height >= self.longest_side || random.chance(0.3)) {
            let row = random.below(height);
            return map.without_rows(row..row + 1);
        }
        let (new, sign, is_copy) = (random.within(0..=height), random.pick(&self.signs), random.chance(0.5));
        Grid::from_fn(Size::new(width, height + 1), |Pos { row, col }| {
            let old = map[Pos::new(if row < new { row } else { row.saturating_sub(1) }, col)];
            if row != new || is_copy && !self.unique.contains(&old) { old } else { sign }
        })
    }
}

fn any_cell(map: &Grid<u8>, random: &mut Random) -> Pos {
    map.size().pos(random.below(map.size().cells()))
}
