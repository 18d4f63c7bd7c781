//! The cases of a run, in order: published, crafted, generated from tiny to large, and last the extremes of size.

use std::collections::HashSet;

use super::Batch;
use crate::grid::{Grid, Orientation, Size};
use crate::random::Random;

pub const USUAL_CASES: usize = 500;
pub const USUAL_SEED: u64 = 1;
/// The largest side of a case, unless a smaller cap is given.
pub(crate) const LARGEST: Size = Size::new(150, 150);

#[derive(Clone, Debug)]
pub struct Case {
    /// What the case is, for a report.
    pub name: String,
    pub map: Grid<u8>,
}

/// A list of cases. Generated ones are made when they are asked for, each from a random stream of its own.
pub struct Suite<'a, P> {
    pub(crate) puzzle: &'a P,
    opening: Vec<Case>,
    generated: usize,
    closing: Vec<Case>,
    seed: u64,
    most: Size,
    is_own: bool,
}

impl<'a, P: Batch> Suite<'a, P> {
    /// `total` cases of at most the size `most`; none if no map of that size keeps the promises.
    pub fn standard(puzzle: &'a P, total: usize, seed: u64, most: Size) -> Option<Self> {
        let capped = most.capped(LARGEST);
        puzzle.random(capped, &mut Random::new(seed, 0))?;
        let fits = |case: &Case| case.map.size().fits_in(most);
        let opening: Vec<Case> =
            published(puzzle).chain(crafted(puzzle, Orientation::all())).filter(fits).take(total).collect();
        let rest = total - opening.len();
        let closing: Vec<Case> = extremes(puzzle, capped).filter(fits).take(rest / 4).collect();
        Some(Self { puzzle, opening, generated: rest - closing.len(), closing, seed, most: capped, is_own: false })
    }

    /// A user's own cases.
    pub fn of(puzzle: &'a P, cases: Vec<Case>) -> Self {
        Self { puzzle, opening: cases, generated: 0, closing: Vec::new(), seed: 0, most: LARGEST, is_own: true }
    }

    /// Far fewer cases than a run of the judge, of the same kinds, for a contest system that is slow to start each.
    pub fn compact(puzzle: &'a P, seed: u64) -> Self {
        let [unchanged, .., fully_mirrored] = Orientation::all();
        let opening = published(puzzle).chain(crafted(puzzle, [unchanged, fully_mirrored])).collect();
        Self {
            puzzle,
            opening,
            generated: 16,
            closing: extremes(puzzle, LARGEST).collect(),
            seed,
            most: LARGEST,
            is_own: false,
        }
    }

    pub fn cases(&self) -> usize {
        self.opening.len() + self.generated + self.closing.len()
    }

    /// The largest size of further cases that may be made up to find a smaller failure; none for a user's own cases.
    pub fn fresh_limit(&self) -> Option<Size> {
        (!self.is_own).then_some(self.most)
    }

    /// The largest size of any map that is made up.
    pub(crate) fn most(&self) -> Size {
        self.most
    }

    /// Whether a case is one of the extremes of size, or one of the few largest before them.
    pub(crate) fn is_among_largest(&self, index: usize) -> bool {
        const FEW: usize = 3;
        if self.generated > 0 {
            return index + FEW >= self.opening.len() + self.generated;
        }
        let rank = |index: usize| (self.opening[index].map.size().cells(), index);
        (0..self.opening.len()).filter(|&other| rank(other) > rank(index)).nth(FEW - 1).is_none()
    }

    pub fn case(&self, index: usize) -> Case {
        match index.checked_sub(self.opening.len()) {
            None => self.opening[index].clone(),
            Some(nth) if nth < self.generated => self.generate(nth),
            Some(nth) => self.closing[nth - self.generated].clone(),
        }
    }

    /// Sides grow with the fifth power of the way through the run, so that most cases are small enough to read.
    fn generate(&self, nth: usize) -> Case {
        let mut random = Random::new(self.seed, 1 + nth as u64);
        let part = (nth + 1) as f64 / self.generated as f64;
        let side = 4 + (10.0 * part + 136.0 * part * part * part * part * part) as usize;
        let mut size = match random.below(6) {
            0 => Size::new(side, random.within(1..=side / 8 + 3)),
            1 => Size::new(random.within(1..=side / 8 + 3), side),
            _ => Size::new(random.within(side * 2 / 3..=side), random.within(side * 2 / 3..=side)),
        };
        loop {
            size = size.capped(self.most);
            if let Some(map) = self.puzzle.random(size, &mut random) {
                return Case { name: "generated".into(), map };
            }
            size = Size::new(size.width + 1, size.height + 1);
        }
    }
}

pub(crate) fn published<P: Batch>(puzzle: &P) -> impl Iterator<Item = Case> {
    (1..).zip(P::PUBLISHED).map(|(number, case)| {
        let original = Grid::from_art(case.input);
        let map = puzzle.adapt(original.clone());
        Case { name: format!("{} case {number}", if map == original { "published" } else { "adapted published" }), map }
    })
}

/// Every crafted map in each of the given orientations, without repeats.
fn crafted(puzzle: &impl Batch, ways: impl IntoIterator<Item = Orientation>) -> impl Iterator<Item = Case> {
    let (maps, mut seen) = (puzzle.crafted(), HashSet::new());
    let turned = ways
        .into_iter()
        .flat_map(move |way| maps.clone().into_iter().map(move |(name, map)| (name, map.oriented(way))));
    turned.chain(puzzle.every_sign()).filter_map(move |(name, map)| {
        let map = puzzle.mend(map).filter(|map| seen.insert(map.clone()))?;
        Some(Case { name: name.into(), map })
    })
}

pub(crate) fn extremes(puzzle: &impl Batch, most: Size) -> impl Iterator<Item = Case> {
    puzzle.extremes(most).into_iter().filter_map(|(name, map)| Some(Case { name: name.into(), map: puzzle.mend(map)? }))
}

/// Small maps of at most the size `most`, on which misreadings differ. They are always the same, and the first are varied.
pub fn probes(puzzle: &impl Batch, most: Size) -> Vec<Grid<u8>> {
    const DRAWN: usize = 300;
    let (mut random, mut seen) = (Random::new(0, 1), HashSet::new());
    let longest = probe_side(puzzle);
    let drawn = (0..DRAWN).filter_map(|nth| {
        let shortest = if nth % 6 == 0 { 1 } else { longest / 2 };
        let size = Size::new(random.within(shortest..=longest), random.within(shortest..=longest));
        puzzle.probe(size.capped(most), &mut random)
    });
    let maps = drawn.chain(crafted(puzzle, Orientation::all()).map(|case| case.map));
    maps.filter(|map| map.size().fits_in(most) && seen.insert(map.clone())).collect()
}

/// The longest side that a small map needs for a misreading to show.
pub(crate) fn probe_side(puzzle: &impl Batch) -> usize {
    7 + 2 * puzzle.legend().promise.map_or(0, |promise| promise.reach())
}

/// The published cases with these numbers.
pub(crate) fn some_published(puzzle: &impl Batch, numbers: &[usize]) -> Vec<Case> {
    (1..).zip(published(puzzle)).filter(|(number, _)| numbers.contains(number)).map(|(_, case)| case).collect()
}
