//! Makes a failing map smaller while it keeps the promises and still fails.

use std::collections::HashSet;
use std::ops::Range;

use super::runner::Halt;
use crate::grid::{Grid, Orientation, Pos, Size};
use crate::problem::Batch;
use crate::random::Random;

/// A map of at most this many cells can be taken in at a glance, so the slower ways of shrinking stop there.
pub(super) const SMALL: usize = 30;
const FRESH_TRIES: usize = 250;
const MOST_STARTS: usize = 40;
/// Only rows are ever cut. These make rows of the lines to be cut, and then turn them back.
const ROWS: Orientation = Orientation::UNCHANGED;
const COLUMNS: Orientation = Orientation::TRANSPOSED;

/// Whether the entry fails a case in the same way.
pub type Fails<'a, C> = &'a mut dyn FnMut(&C) -> Result<bool, Halt>;

#[derive(Clone, Copy)]
pub struct Budget<'a> {
    /// The most cases to ask about.
    pub tries: usize,
    pub is_late: &'a dyn Fn() -> bool,
}

/// Asks `fails` about ever smaller maps; the last for which it says yes is the result. With a `fresh` size, maps up to
/// that size that have nothing to do with `map` are tried too.
pub(super) fn shrink<P: Batch>(
    puzzle: &P,
    map: Grid<u8>,
    fresh: Option<Size>,
    budget: Budget,
    fails: Fails<Grid<u8>>,
) -> Result<(), Halt> {
    let mut shrinker = Shrinker { puzzle, map, fails, tried: HashSet::new(), budget };
    let mut random = Random::new(0, 0);
    loop {
        while shrinker.cut_lines()? || shrinker.clear()? {}
        if shrinker.map.size().cells() <= SMALL
            || !(shrinker.move_start()? || shrinker.start_afresh(fresh, &mut random)?)
        {
            return Ok(());
        }
    }
}

struct Shrinker<'a, P> {
    puzzle: &'a P,
    map: Grid<u8>,
    fails: Fails<'a, Grid<u8>>,
    /// Fingerprints of the maps that were tried.
    tried: HashSet<u64>,
    budget: Budget<'a>,
}

impl<P: Batch> Shrinker<'_, P> {
    fn is_spent(&self) -> bool {
        self.tried.len() >= self.budget.tries || (self.budget.is_late)()
    }

    /// Takes a candidate if it is new, is simpler once mended, and fails.
    fn offer(&mut self, candidate: Grid<u8>) -> Result<bool, Halt> {
        let weight = |map: &Grid<u8>| (map.size().cells(), map.find(|sign| sign != P::LEGEND.floor).count());
        let Some(candidate) = self.puzzle.mend(candidate).filter(|map| weight(map) < weight(&self.map)) else {
            return Ok(false);
        };
        let fingerprint = std::hash::BuildHasher::hash_one(self.tried.hasher(), &candidate);
        let taken = !self.is_spent() && self.tried.insert(fingerprint) && (self.fails)(&candidate)?;
        if taken {
            self.map = candidate;
        }
        Ok(taken)
    }

    fn cut_lines(&mut self) -> Result<bool, Halt> {
        let (rows, columns) = (self.cut(ROWS)?, self.cut(COLUMNS)?);
        Ok(rows || columns)
    }

    /// Cuts out bands of rows or of columns, ever thinner.
    fn cut(&mut self, way: Orientation) -> Result<bool, Halt> {
        let mut turned = self.map.oriented(way);
        let mut improved = false;
        for thickness in halvings(turned.size().height / 2) {
            let mut end = turned.size().height;
            while end >= thickness && thickness < turned.size().height && !self.is_spent() {
                if self.offer(without_rows::<P>(&turned, end - thickness..end).oriented(way))? {
                    (turned, improved) = (self.map.oriented(way), true);
                }
                end -= thickness;
            }
        }
        Ok(improved)
    }

    /// Turns groups of cells to floor, ever smaller.
    fn clear(&mut self) -> Result<bool, Halt> {
        let filled =
            |map: &Grid<u8>| map.find(|sign| sign != P::LEGEND.floor && sign != P::LEGEND.start).collect::<Vec<Pos>>();
        let mut improved = false;
        for count in halvings(filled(&self.map).len()) {
            for group in filled(&self.map).chunks(count) {
                if self.is_spent() {
                    break;
                }
                let mut candidate = self.map.clone();
                group.iter().for_each(|&pos| candidate[pos] = P::LEGEND.floor);
                improved |= self.offer(candidate)?;
            }
        }
        Ok(improved)
    }

    /// Moves the start elsewhere, and cuts out the row or column that it leaves.
    fn move_start(&mut self) -> Result<bool, Halt> {
        let old = start::<P>(&self.map);
        let mut places: Vec<Pos> = self.map.find(|sign| sign == P::LEGEND.floor).collect();
        places.sort_by_key(|place| place.straight_moves(old));
        for place in places.into_iter().take(MOST_STARTS) {
            let mut moved = self.map.clone();
            (moved[old], moved[place]) = (P::LEGEND.floor, P::LEGEND.start);
            for (way, line, is_left) in
                [(ROWS, old.row, place.row != old.row), (COLUMNS, old.col, place.col != old.col)]
            {
                if is_left
                    && !self.is_spent()
                    && self.offer(without_rows::<P>(&moved.oriented(way), line..line + 1).oriented(way))?
                {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    fn start_afresh(&mut self, most: Option<Size>, random: &mut Random) -> Result<bool, Halt> {
        let Some(most) = most else { return Ok(false) };
        for nth in 0..FRESH_TRIES {
            // The first half of the tries would be small enough at once; the others would have to shrink.
            let cells = if nth < FRESH_TRIES / 2 { SMALL } else { (self.map.size().cells() - 1).min(400) };
            let short = random.within((cells.isqrt() - 2).max(1)..=cells.isqrt());
            let size =
                if random.chance(0.5) { Size::new(short, cells / short) } else { Size::new(cells / short, short) };
            if let Some(candidate) = self.puzzle.random(size.capped(most), random)
                && self.offer(candidate)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

/// `first`, half of that, and so on down to 1.
fn halvings(first: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(first), |&size| Some(size / 2)).take_while(|&size| size > 0)
}

fn start<P: Batch>(map: &Grid<u8>) -> Pos {
    map.find(|sign| sign == P::LEGEND.start).next().unwrap_or_default()
}

/// The map without some of its rows. If the start was in them, it moves to the row that takes their place.
fn without_rows<P: Batch>(map: &Grid<u8>, rows: Range<usize>) -> Grid<u8> {
    let (mut rest, start) = (map.without_rows(rows.clone()), start::<P>(map));
    let last = rest.size().height - 1;
    if rows.contains(&start.row) {
        rest[Pos::new(rows.start.min(last), start.col)] = P::LEGEND.start;
    }
    rest
}
