//! The maps that a problem makes up. Without a generator there are none.

use std::collections::HashSet;

use super::Problem;
use super::case::Case;
use crate::grid::{Grid, Orientation, Size};
use crate::halt::Halt;
use crate::random::Random;

impl Problem {
    pub fn random_map(&self, size: Size, random: &mut Random) -> Result<Option<Grid<u8>>, Halt> {
        self.generator.as_ref().map_or(Ok(None), |generator| generator.random.draw(size, random))
    }

    pub fn probe(&self, size: Size, random: &mut Random) -> Result<Option<Grid<u8>>, Halt> {
        self.generator.as_ref().map_or(Ok(None), |generator| generator.probes.draw(size, random))
    }

    pub fn laborious_map(&self, size: Size, random: &mut Random) -> Result<Option<Grid<u8>>, Halt> {
        self.generator.as_ref().map_or(Ok(None), |generator| generator.laborious.draw(size, random))
    }

    pub fn probe_side(&self) -> usize {
        self.generator.as_ref().map_or(2, |generator| generator.probe_side)
    }

    pub fn crafted(&self) -> &[Case] {
        self.generator.as_ref().map_or(&[], |generator| &generator.crafted)
    }

    /// Every crafted map in each of some orientations, without repeats.
    pub(super) fn crafted_in(&self, ways: &[Orientation]) -> Result<Vec<Case>, Halt> {
        let mut cases = Vec::new();
        for &way in ways {
            cases.extend(self.crafted().iter().map(|case| Case::new(&case.name, case.map.oriented(way))));
        }
        cases.extend(self.generator.iter().flat_map(|generator| generator.every_value.clone()));
        let (mut valid, mut seen) = (self.valid_cases(cases)?, HashSet::new());
        valid.retain(|case| seen.insert(case.map.clone()));
        Ok(valid)
    }

    pub(super) fn overflowing(&self) -> Result<Vec<Case>, Halt> {
        self.valid_cases(self.generator.iter().flat_map(|generator| generator.overflowing.clone()))
    }

    /// The valid maps at the limits of a size, the fullest last.
    pub fn extremes(&self, most: Size) -> Result<Vec<Case>, Halt> {
        let Some(generator) = &self.generator else { return Ok(Vec::new()) };
        self.valid_cases(generator.extremes.ask(most, 4 * most.cells())?)
    }

    /// Small maps of at most the size `most`, on which misreadings differ. They are always the same, and the first are
    /// varied.
    pub fn probes(&self, most: Size) -> Result<Vec<Grid<u8>>, Halt> {
        const DRAWN: usize = 300;
        let (mut random, longest) = (Random::new(0, 1), self.probe_side());
        let mut maps = Vec::new();
        for nth in 0..DRAWN {
            let shortest = if nth % 6 == 0 { 1 } else { longest / 2 };
            let size = Size::new(random.within(shortest..=longest), random.within(shortest..=longest));
            maps.extend(self.probe(size.capped(most), &mut random)?);
        }
        maps.extend(self.crafted_in(&Orientation::all())?.into_iter().map(|case| case.map));
        let mut seen = HashSet::new();
        maps.retain(|map| map.size().fits_in(most) && seen.insert(map.clone()));
        Ok(maps)
    }
}
