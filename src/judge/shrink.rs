//! Makes a failing map smaller while it stays valid and still fails.

use std::collections::{BTreeSet, HashSet};
use std::hash::BuildHasher;
use std::ops::Range;

use super::budget::Budget;
use crate::grid::{Grid, Orientation, Pos, Size};
use crate::halt::Halt;
use crate::problem::Problem;
use crate::random::Random;

/// A map of at most this many cells can be taken in at a glance, so the slower ways of shrinking stop there.
pub(super) const SMALL: usize = 30;
/// On a map of more cells than this, thin cuts could use up the budget, so the few bold steps come first.
const LARGE: usize = 400;
/// A bold cut takes out a band of about one in so many lines, or more.
const BOLD_PARTS: usize = 8;
const UNRELATED_TRIES: usize = 250;
const MOST_PLACES: usize = 40;
/// Only rows are ever cut. These make rows of the lines to be cut, and then turn them back.
const ROWS: Orientation = Orientation::UNCHANGED;
const COLUMNS: Orientation = Orientation::TRANSPOSED;

/// Whether the entry fails a map in the same way, and how many runs it counts as to find that out.
pub(super) struct Outcome {
    pub fails: bool,
    pub cost: usize,
}

type Test<'a> = &'a mut dyn FnMut(&Grid<u8>) -> Result<Outcome, Halt>;

/// Tests ever simpler maps, beginning with any `first_try`; the last that fails is the result. Maps of up to an
/// `unrelated` size are tried too.
pub(super) fn shrink(
    problem: &Problem,
    map: Grid<u8>,
    first_try: Option<Grid<u8>>,
    unrelated: Option<Size>,
    budget: Budget,
    test: Test,
) -> Result<(), Halt> {
    let mut shrinker = Shrinker { problem, map, test, tried: HashSet::new(), budget };
    let mut random = Random::new(0, 0);
    if let Some(first_try) = first_try {
        shrinker.offer(first_try)?;
    }
    while shrinker.map.size().cells() > LARGE && (shrinker.cut_lines(BOLD_PARTS)? || shrinker.clear_signs()?) {}
    loop {
        while shrinker.cut_lines(usize::MAX)? || shrinker.clear()? {}
        let is_done = shrinker.map.size().cells() <= SMALL || shrinker.budget.is_spent();
        if is_done || !(shrinker.move_unique_signs()? || shrinker.try_unrelated(unrelated, &mut random)?) {
            return Ok(());
        }
    }
}

struct Shrinker<'a, 'b> {
    problem: &'a Problem,
    map: Grid<u8>,
    test: Test<'b>,
    /// Fingerprints of the maps that were tried.
    tried: HashSet<u64>,
    budget: Budget,
}

impl Shrinker<'_, '_> {
    /// The order of simplicity: by cells, and then by those that are not blank.
    fn complexity(&self, map: &Grid<u8>) -> (usize, usize) {
        (map.size().cells(), map.find(|sign| sign != self.problem.form.blank).count())
    }

    /// Takes a candidate if it is valid or can be made so, is simpler, is new, and fails.
    fn offer(&mut self, candidate: Grid<u8>) -> Result<bool, Halt> {
        if self.budget.is_spent() {
            return Ok(false);
        }
        let Some(candidate) = self.problem.validated(candidate)? else { return Ok(false) };
        let fingerprint = self.tried.hasher().hash_one(&candidate);
        if self.complexity(&candidate) >= self.complexity(&self.map) || !self.tried.insert(fingerprint) {
            return Ok(false);
        }
        let Outcome { fails, cost } = (self.test)(&candidate)?;
        self.budget.spend(cost);
        if fails {
            self.map = candidate;
        }
        Ok(fails)
    }

    fn cut_lines(&mut self, most_parts: usize) -> Result<bool, Halt> {
        let (rows, columns) = (self.cut(ROWS, most_parts)?, self.cut(COLUMNS, most_parts)?);
        Ok(rows || columns)
    }

    /// Cuts out bands of rows or of columns, ever thinner, until about `most_parts` of them make up the map.
    fn cut(&mut self, way: Orientation, most_parts: usize) -> Result<bool, Halt> {
        let mut turned = self.map.oriented(way);
        let mut improved = false;
        let lines = turned.size().height;
        for thickness in halvings(lines / 2).take_while(|&thickness| thickness >= lines / most_parts) {
            let mut end = turned.size().height;
            while end >= thickness && thickness < turned.size().height && !self.budget.is_spent() {
                if self.offer(self.without_rows(&turned, end - thickness..end).oriented(way))? {
                    (turned, improved) = (self.map.oriented(way), true);
                }
                end -= thickness;
            }
        }
        Ok(improved)
    }

    /// The map without some of its rows. A unique sign in them moves to the row that takes their place.
    fn without_rows(&self, map: &Grid<u8>, rows: Range<usize>) -> Grid<u8> {
        let mut rest = map.without_rows(rows.clone());
        let row = rows.start.min(rest.size().height - 1);
        for place in self.unique_places(map).into_iter().filter(|place| rows.contains(&place.row)) {
            rest[Pos::new(row, place.col)] = map[place];
        }
        rest
    }

    fn unique_places(&self, map: &Grid<u8>) -> Vec<Pos> {
        map.find(|sign| self.problem.form.unique.contains(&sign)).collect()
    }

    /// The cells that could be made blank.
    fn filled(&self) -> Vec<Pos> {
        let form = &self.problem.form;
        self.map.find(|sign| sign != form.blank && !form.unique.contains(&sign)).collect()
    }

    fn offer_without(&mut self, cells: &[Pos]) -> Result<bool, Halt> {
        let mut candidate = self.map.clone();
        cells.iter().for_each(|&pos| candidate[pos] = self.problem.form.blank);
        self.offer(candidate)
    }

    /// Makes all cells with one sign blank, for each sign in turn.
    fn clear_signs(&mut self) -> Result<bool, Halt> {
        let signs: BTreeSet<u8> = self.filled().into_iter().map(|pos| self.map[pos]).collect();
        let mut improved = false;
        for sign in signs {
            let cells: Vec<Pos> = self.map.find(|other| other == sign).collect();
            improved |= self.offer_without(&cells)?;
        }
        Ok(improved)
    }

    /// Makes groups of cells blank, ever smaller.
    fn clear(&mut self) -> Result<bool, Halt> {
        let mut improved = false;
        for count in halvings(self.filled().len()) {
            for group in self.filled().chunks(count) {
                if self.budget.is_spent() {
                    return Ok(improved);
                }
                improved |= self.offer_without(group)?;
            }
        }
        Ok(improved)
    }

    fn move_unique_signs(&mut self) -> Result<bool, Halt> {
        for place in self.unique_places(&self.map) {
            if self.move_sign(place)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Moves a sign to a blank cell near it, and cuts out the row or column that it leaves.
    fn move_sign(&mut self, old: Pos) -> Result<bool, Halt> {
        let mut places: Vec<Pos> = self.map.find(|sign| sign == self.problem.form.blank).collect();
        places.sort_by_key(|place| place.straight_moves(old));
        for new in places.into_iter().take(MOST_PLACES) {
            let mut moved = self.map.clone();
            (moved[old], moved[new]) = (moved[new], moved[old]);
            for (way, left, entered) in [(ROWS, old.row, new.row), (COLUMNS, old.col, new.col)] {
                if left != entered
                    && self.offer(self.without_rows(&moved.oriented(way), left..left + 1).oriented(way))?
                {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Tries maps of up to a size that have nothing to do with this one.
    fn try_unrelated(&mut self, most: Option<Size>, random: &mut Random) -> Result<bool, Halt> {
        let Some(most) = most else { return Ok(false) };
        for nth in 0..UNRELATED_TRIES {
            // The first half of the tries would be small enough at once; the others would have to shrink.
            let cells = if nth < UNRELATED_TRIES / 2 { SMALL } else { (self.map.size().cells() - 1).min(400) };
            let short = random.within((cells.isqrt() - 2).max(1)..=cells.isqrt());
            let size =
                if random.chance(0.5) { Size::new(short, cells / short) } else { Size::new(cells / short, short) };
            if let Some(candidate) = self.problem.random_map(size.capped(most), random)?
                && self.offer(candidate)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// `first`, half of that, and so on down to 1.
pub(super) fn halvings(first: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(first), |&size| Some(size / 2)).take_while(|&size| size > 0)
}
