//! Chooses a skill's cases from random maps. Each is failed by a program that lacks the skill, and no two have the same
//! answer, so a program that does not search passes next to none.

use std::collections::HashSet;

use crate::grid::{Grid, Size};
use crate::problem::Batch;
use crate::problem::misreading::{Catalogue, Reading};
use crate::problem::skill::{MapSkill, Skill};
use crate::problem::suite::{LARGEST, probe_side};
use crate::random::Random;

const DRAWN: usize = 1200;
const LEAST_CASES: usize = 10;
const LARGE_SIDES: [usize; 6] = [40, 70, 100, 130, LARGEST.width, LARGEST.width];

pub(super) struct Chooser<'a, P: Batch> {
    puzzle: &'a P,
    catalogue: Catalogue<P::Reading>,
    random: Random,
}

impl<'a, P: Batch> Chooser<'a, P> {
    pub fn new(puzzle: &'a P, seed: u64) -> Self {
        Self { puzzle, catalogue: puzzle.catalogue(), random: Random::new(seed, u64::MAX) }
    }

    /// None, if the rules leave nothing of the skill to get wrong.
    pub fn small(&mut self, skill: &MapSkill) -> Vec<Grid<u8>> {
        let longest = probe_side(self.puzzle);
        let maps: Vec<Grid<u8>> = (0..DRAWN)
            .filter_map(|_| {
                let size =
                    Size::new(self.random.within(longest / 2..=longest), self.random.within(longest / 2..=longest));
                self.puzzle.mend((skill.simplify)(self.puzzle.probe(size, &mut self.random)?))
            })
            .collect();
        let mut pool: Vec<(String, Grid<u8>)> = maps.into_iter().map(|map| (self.puzzle.answer(&map), map)).collect();
        for shunned in self.readings(|id| skill.shunned.split(' ').any(|own| own == id)) {
            // Under other rules it may be no mistake.
            let failed: Vec<_> = pool.iter().filter(|(_, map)| self.fails(&shunned, map)).cloned().collect();
            if failed.len() >= LEAST_CASES {
                pool = failed;
            }
        }

        let (mut readings, mut answers, mut chosen) = (self.readings(|id| skill.has(id)), HashSet::new(), Vec::new());
        while chosen.len() < LEAST_CASES && !readings.is_empty() {
            readings.retain(|reading| {
                let found = pool.iter().find(|(answer, map)| !answers.contains(answer) && self.fails(reading, map));
                answers.extend(found.map(|(answer, _)| answer));
                chosen.extend(found.map(|(_, map)| map.clone()));
                found.is_some()
            });
        }
        // Any map shows a label or a prompt.
        if skill.skill.name == Skill::FORM.name {
            let more = pool.iter().filter(|(answer, _)| answers.insert(answer)).map(|(_, map)| map.clone());
            chosen.extend(more.take(LEAST_CASES.saturating_sub(chosen.len())));
        }
        chosen
    }

    pub fn large(&mut self, skill: &MapSkill) -> Vec<Grid<u8>> {
        let (shunned, mut answers) =
            (self.readings(|id| skill.shunned.split(' ').any(|own| own == id)), HashSet::new());
        let large = |side| {
            let maps: Vec<_> =
                (0..6).filter_map(|_| self.puzzle.random(Size::new(side, side), &mut self.random)).collect();
            let maps = maps.into_iter().filter(|map| shunned.iter().all(|reading| self.fails(reading, map)));
            // A large map asks little if the walk on it is short.
            maps.filter(|map| answers.insert(self.puzzle.answer(map))).max_by_key(|map| self.puzzle.counts(map)[0].1)
        };
        LARGE_SIDES.into_iter().filter_map(large).collect()
    }

    fn readings(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<P::Reading> {
        let numbers = (0..self.catalogue.entries.len()).filter(|&number| is_wanted(&self.catalogue.entries[number].id));
        numbers.map(|number| self.catalogue.reading(&[number])).collect()
    }

    fn fails(&self, reading: &P::Reading, map: &Grid<u8>) -> bool {
        self.puzzle.check(map, &reading.outputs(map)[0]).is_err()
    }
}
