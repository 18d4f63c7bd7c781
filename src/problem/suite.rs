//! The cases of a run, in order: published, crafted, generated from tiny to large, those that overflow a byte,
//! and last the extremes of size.

use super::Problem;
use super::case::Case;
use crate::grid::{Orientation, Size};
use crate::halt::Halt;
use crate::random::Random;

pub const USUAL_CASES: usize = 500;
pub const USUAL_SEED: u64 = 1;
/// The largest side of a case, unless a smaller cap is given.
pub(crate) const LARGEST: Size = Size::new(150, 150);
/// How often the generator is asked for one case, each time at a larger size.
const MOST_DRAWS: usize = 1_000;

/// A list of cases. Generated ones are made when they are asked for, each from a random stream of its own.
pub struct Suite<'a> {
    pub problem: &'a Problem,
    opening: Vec<Case>,
    generated: usize,
    closing: Vec<Case>,
    seed: u64,
    most: Size,
    is_own: bool,
}

impl<'a> Suite<'a> {
    /// `total` cases of at most the size `most`; none if the problem makes up no map of that size.
    pub fn standard(problem: &'a Problem, total: usize, seed: u64, most: Size) -> Result<Option<Self>, Halt> {
        let capped = most.capped(LARGEST);
        if problem.random_map(capped, &mut Random::new(seed, 0))?.is_none() {
            return Ok(None);
        }
        let fits = |case: &Case| case.map.size().fits_in(most);
        let known = [problem.published.clone(), problem.crafted_in(&Orientation::all())?].concat();
        let opening: Vec<Case> = known.into_iter().filter(fits).take(total).collect();
        let rest = total - opening.len();
        let mut closing = [problem.overflowing()?, problem.extremes(capped)?].concat();
        closing.retain(fits);
        // The extremes come last, and are the last to give way.
        closing.drain(..closing.len().saturating_sub(rest / 4));
        let generated = rest - closing.len();
        Ok(Some(Self { problem, opening, generated, closing, seed, most: capped, is_own: false }))
    }

    /// A user's own cases.
    pub fn of(problem: &'a Problem, cases: Vec<Case>) -> Self {
        Self { problem, opening: cases, generated: 0, closing: Vec::new(), seed: 0, most: LARGEST, is_own: true }
    }

    /// Far fewer cases than a run of the judge, of the same kinds, for a contest system that is slow to start each.
    pub fn compact(problem: &'a Problem, seed: u64) -> Result<Self, Halt> {
        let [unchanged, .., fully_mirrored] = Orientation::all();
        let opening = [problem.published.clone(), problem.crafted_in(&[unchanged, fully_mirrored])?].concat();
        let closing = [problem.overflowing()?, problem.extremes(LARGEST)?].concat();
        let generated = if problem.generator.is_some() { 16 } else { 0 };
        Ok(Self { problem, opening, generated, closing, seed, most: LARGEST, is_own: false })
    }

    pub fn cases(&self) -> usize {
        self.opening.len() + self.generated + self.closing.len()
    }

    /// The largest size of any map that is made up.
    pub fn most(&self) -> Size {
        self.most
    }

    /// Whether these are a user's own cases, so that a failure should be shown on a part of one of them.
    pub fn is_own(&self) -> bool {
        self.is_own
    }

    /// Whether no earlier case has its name. A user's own cases are all of one kind.
    pub fn is_first_of_its_kind(&self, index: usize) -> bool {
        match self.opening.get(index) {
            Some(_) if self.is_own => index == 0,
            Some(case) => self.opening[..index].iter().all(|earlier| earlier.name != case.name),
            None => index == self.opening.len(),
        }
    }

    /// Whether a case is one of the extremes of size, or one of the few largest before them.
    pub fn is_among_largest(&self, index: usize) -> bool {
        const FEW: usize = 3;
        if self.generated > 0 {
            return index + FEW >= self.opening.len() + self.generated;
        }
        let rank = |index: usize| (self.opening[index].map.size().cells(), index);
        (0..self.opening.len()).filter(|&other| rank(other) > rank(index)).nth(FEW - 1).is_none()
    }

    pub fn case(&self, index: usize) -> Result<Case, Halt> {
        match index.checked_sub(self.opening.len()) {
            None => Ok(self.opening[index].clone()),
            Some(nth) if nth < self.generated => self.generate(nth),
            Some(nth) => Ok(self.closing[nth - self.generated].clone()),
        }
    }

    /// A few small cases, to find out how an entry takes its map. On the tiny ones even a wrong entry may be right.
    pub fn few(&self) -> Result<Vec<Case>, Halt> {
        const OWN: usize = 12;
        const CRAFTED: usize = 4;
        let fits = |case: &&Case| case.map.size().fits_in(self.most);
        if self.is_own && self.opening.iter().any(|case| fits(&case)) {
            return Ok(self.opening.iter().filter(fits).take(OWN).cloned().collect());
        }
        let crafted = self.problem.valid_cases(self.problem.crafted().to_vec())?;
        Ok(self.problem.published.iter().chain(crafted.iter().take(CRAFTED)).filter(fits).cloned().collect())
    }

    /// Sides grow with the fifth power of the way through the run, so that most cases are small enough to read.
    fn generate(&self, nth: usize) -> Result<Case, Halt> {
        let mut random = Random::new(self.seed, 1 + nth as u64);
        let part = (nth + 1) as f64 / self.generated as f64;
        let side = 4 + (10.0 * part + 136.0 * part * part * part * part * part) as usize;
        let mut size = match random.below(6) {
            0 => Size::new(side, random.within(1..=side / 8 + 3)),
            1 => Size::new(random.within(1..=side / 8 + 3), side),
            _ => Size::new(random.within(side * 2 / 3..=side), random.within(side * 2 / 3..=side)),
        };
        for _ in 0..MOST_DRAWS {
            size = size.capped(self.most);
            if let Some(map) = self.problem.random_map(size, &mut random)? {
                return Ok(Case::new("generated", map));
            }
            size = Size::new(size.width + 1, size.height + 1);
        }
        Err(Halt::cannot(format!("the problem's generator gave no map in {MOST_DRAWS} tries"), ""))
    }
}
