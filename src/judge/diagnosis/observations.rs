//! What a program that reads a map has been seen to do, and trying it on more maps.

use std::collections::HashSet;

use super::inquiry::{Inquiry, Stop};
use crate::grid::{Grid, Size};
use crate::judge::ending::Verdict;
use crate::judge::part::{Part, Surroundings};
use crate::judge::trial::{Evidence, Trial};
use crate::problem::Problem;
use crate::problem::case::Case;
use crate::problem::suite::{LARGEST, Suite};

/// So many small maps are tried on every program.
pub(super) const FIRST_PROBES: usize = 40;
const MOST_RECALLED: usize = 500;
const SMALL: Size = Size::new(30, 30);

/// What the program did on a map.
#[derive(Clone)]
pub(super) struct Seen {
    pub map: Grid<u8>,
    pub verdict: Verdict,
    pub output: String,
    pub expected: String,
}

impl Seen {
    fn of(trial: &Trial) -> Option<Self> {
        let Evidence::Answer { got, expected, .. } = &trial.evidence else { return None };
        Some(Self {
            map: trial.map()?.clone(),
            verdict: trial.verdict,
            output: got.clone(),
            expected: expected.clone(),
        })
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub fn has_answered(&self) -> bool {
        matches!(self.verdict, Verdict::Accepted | Verdict::WrongAnswer)
    }

    /// A part of its output, unless it crashed or was stopped.
    pub fn answer(&self, part: Part, problem: &Problem) -> Option<&str> {
        part.of(problem, &self.map, &self.output).filter(|_| self.has_answered())
    }

    pub fn surroundings(&self, part: Part, problem: &Problem) -> Option<Surroundings> {
        part.surroundings(problem, &self.map, &self.output)
    }
}

pub(super) struct Observations<'a> {
    inquiry: &'a Inquiry<'a>,
    pub problem: &'a Problem,
    /// The largest map that the program may be given.
    pub most: Size,
    pub probes: Vec<Grid<u8>>,
    /// Each map once. The first is the failure's.
    pub seen: Vec<Seen>,
}

impl<'a> Observations<'a> {
    /// Starts from the failure, the cases that `passed`, any `others` that are remembered, and the first probes.
    pub fn new(inquiry: &'a Inquiry, suite: &'a Suite, passed: &[usize], others: Vec<&Trial>) -> Result<Self, Stop> {
        let (problem, most) = (suite.problem, suite.most());
        let others = others.into_iter().filter(|trial| trial.size().is_some_and(|size| size.fits_in(LARGEST)));
        let mut seen: Vec<Seen> = [inquiry.failure].into_iter().chain(others).filter_map(Seen::of).collect();
        for number in passed.iter().take(MOST_RECALLED) {
            let map = suite.case(number - 1)?.map;
            if map.size().fits_in(LARGEST) {
                let expected = problem.answer(&map)?;
                seen.push(Seen { map, verdict: Verdict::Accepted, output: expected.clone(), expected });
            }
        }
        let mut distinct = HashSet::new();
        seen.retain(|seen| distinct.insert(seen.map.clone()));

        let mut observations = Self { inquiry, problem, most, probes: problem.probes(most)?, seen };
        observations.try_maps(observations.probes.iter().take(FIRST_PROBES).cloned().collect())?;
        Ok(observations)
    }

    pub fn failure(&self) -> &Seen {
        &self.seen[0]
    }

    pub fn small(&self) -> impl Iterator<Item = &Seen> + Clone {
        self.seen.iter().filter(|seen| seen.map.size().fits_in(SMALL))
    }

    pub fn failed(&self) -> impl Iterator<Item = &Seen> + Clone {
        self.seen.iter().filter(|seen| !seen.passed())
    }

    /// What the program does on each map that is not too large, those that it has met before too.
    pub fn try_maps(&mut self, mut maps: Vec<Grid<u8>>) -> Result<Vec<Seen>, Stop> {
        let mut wanted = HashSet::new();
        maps.retain(|map| map.size().fits_in(self.most) && wanted.insert(map.clone()));
        maps.retain(|map| self.seen.iter().all(|seen| seen.map != *map));
        let problem = self.problem;
        let trials = self.inquiry.try_all(maps.len(), &|judge, nth, runner| {
            judge.try_map(problem, nth, Case::new("probe", maps[nth].clone()), runner)
        })?;
        self.seen.extend(trials.iter().filter_map(Seen::of));
        Ok(self.seen.iter().filter(|seen| wanted.contains(&seen.map)).cloned().collect())
    }
}
