//! Chooses a skill's cases from random maps. Each is failed by a program that lacks the skill, and no two have the same
//! answer, so a program that does not search passes next to none.

use std::collections::HashSet;

use crate::grid::{Grid, Size};
use crate::halt::Halt;
use crate::problem::Problem;
use crate::problem::skill::MapSkill;
use crate::problem::suite::LARGEST;
use crate::random::Random;

const DRAWN: usize = 1200;
const LEAST_CASES: usize = 10;
const LARGE_SIDES: [usize; 6] = [40, 70, 100, 130, LARGEST.width, LARGEST.width];
const DRAWN_FOR_A_SIDE: usize = 10;

pub(super) struct Chooser<'a> {
    problem: &'a Problem,
    random: Random,
}

impl<'a> Chooser<'a> {
    pub fn new(problem: &'a Problem, seed: u64) -> Self {
        Self { problem, random: Random::new(seed, u64::MAX) }
    }

    /// None, if the rules leave nothing of the skill to get wrong.
    pub fn small(&mut self, skill: &MapSkill) -> Result<Vec<Grid<u8>>, Halt> {
        let mut pool = self.small_maps(skill)?;
        for shunned in self.misreadings(|id| skill.shuns(id)) {
            // Under other rules it may be no mistake.
            let failed = self.failed_by(shunned, &pool)?;
            if failed.len() >= LEAST_CASES {
                pool = failed;
            }
        }

        // The misreadings take turns to choose a map, for as long as they find one.
        let (mut choosers, mut answers, mut chosen) =
            (self.misreadings(|id| skill.has(id)), HashSet::new(), Vec::new());
        while chosen.len() < LEAST_CASES && !choosers.is_empty() {
            for misreading in std::mem::take(&mut choosers) {
                if let Some(map) = self.with_new_answer(&pool, &mut answers, Some(misreading))? {
                    chosen.push(map);
                    choosers.push(misreading);
                }
            }
        }
        // Any map shows a label or a prompt.
        while skill.skill.is_output_form()
            && chosen.len() < LEAST_CASES
            && let Some(map) = self.with_new_answer(&pool, &mut answers, None)?
        {
            chosen.push(map);
        }
        Ok(chosen)
    }

    pub fn large(&mut self, skill: &MapSkill) -> Result<Vec<Grid<u8>>, Halt> {
        let (mut answers, mut chosen) = (HashSet::new(), Vec::new());
        for side in LARGE_SIDES {
            let mut pool = Vec::new();
            for _ in 0..DRAWN_FOR_A_SIDE {
                pool.extend(self.problem.random_map(Size::new(side, side), &mut self.random)?);
            }
            for shunned in self.misreadings(|id| skill.shuns(id)) {
                pool = self.failed_by(shunned, &pool)?;
            }
            let mut distinct = Vec::new();
            while let Some(map) = self.with_new_answer(&pool, &mut answers, None)? {
                distinct.push(map);
            }
            // A large map asks little if the walk on it is short.
            let work = |map: &Grid<u8>| self.problem.counts(map).first().map(|&(_, count)| count);
            chosen.extend(distinct.into_iter().max_by_key(work));
        }
        Ok(chosen)
    }

    fn small_maps(&mut self, skill: &MapSkill) -> Result<Vec<Grid<u8>>, Halt> {
        let (sides, mut maps) = (self.problem.probe_side() / 2..=self.problem.probe_side(), Vec::new());
        for _ in 0..DRAWN {
            let size = Size::new(self.random.within(sides.clone()), self.random.within(sides.clone()));
            if let Some(map) = self.problem.probe(size, &mut self.random)? {
                maps.extend(self.problem.validated((skill.simplify)(map))?);
            }
        }
        Ok(maps)
    }

    /// The first map whose answer is none of those so far, and that any misreading fails. Its answer is then one of them.
    fn with_new_answer(
        &self,
        pool: &[Grid<u8>],
        answers: &mut HashSet<String>,
        misreading: Option<usize>,
    ) -> Result<Option<Grid<u8>>, Halt> {
        for map in pool {
            let answer = self.problem.answer(map)?;
            if !answers.contains(&answer)
                && misreading.map_or(Ok(true), |number| self.problem.fails_with(&[number], map))?
            {
                answers.insert(answer);
                return Ok(Some(map.clone()));
            }
        }
        Ok(None)
    }

    fn failed_by(&self, misreading: usize, pool: &[Grid<u8>]) -> Result<Vec<Grid<u8>>, Halt> {
        let mut failed = Vec::new();
        for map in pool {
            if self.problem.fails_with(&[misreading], map)? {
                failed.push(map.clone());
            }
        }
        Ok(failed)
    }

    /// The numbers of those with some ids.
    fn misreadings(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<usize> {
        let all = self.problem.misreadings();
        (0..all.len()).filter(|&number| is_wanted(&all[number].id)).collect()
    }
}
