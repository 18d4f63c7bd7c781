//! The causes for a program that reads a map, in the order in which they are looked for.

use std::collections::HashSet;

use super::inquiry::{Inquiry, Stop};
use super::{Diagnosis, form, growth, reading, shape, threshold};
use crate::grid::{Grid, Size};
use crate::judge::{Answers, Ending, Evidence, Exam, Trial, Verdict};
use crate::problem::Batch;
use crate::problem::suite::{Case, LARGEST, probes};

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
}

impl Seen {
    fn of(trial: &Trial) -> Option<Self> {
        let Evidence::Answer { map, got, .. } = &trial.evidence else { return None };
        Some(Self { map: map.clone(), verdict: trial.verdict, output: got.clone() })
    }

    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub fn is_small(&self) -> bool {
        self.map.size().fits_in(SMALL)
    }
}

/// An inquiry, and all that it has seen.
pub(super) struct Lab<'a, P> {
    pub puzzle: &'a P,
    pub exam: &'a Answers<'a, P>,
    pub inquiry: &'a Inquiry<'a>,
    pub probes: Vec<Grid<u8>>,
    /// Each map once. The first is the failure's.
    pub seen: Vec<Seen>,
}

impl<P: Batch> Lab<'_, P> {
    /// What the program does on each map, those that it has met before too.
    pub fn try_maps(&mut self, maps: impl IntoIterator<Item = Grid<u8>>) -> Result<Vec<Seen>, Stop> {
        let mut maps: Vec<Grid<u8>> = maps.into_iter().filter(|map| map.size().fits_in(self.exam.0.most())).collect();
        let mut distinct = HashSet::new();
        maps.retain(|map| distinct.insert(map.clone()));
        let new = maps.iter().filter(|map| !self.has_seen(map));
        let cases: Vec<Case> = new.map(|map| Case { name: "probe".into(), map: map.clone() }).collect();
        let are_small = cases.iter().all(|case| case.map.size().fits_in(SMALL));
        self.seen.extend(self.inquiry.try_all(self.exam, &cases, are_small)?.iter().filter_map(Seen::of));
        Ok(self.seen.iter().filter(|seen| distinct.contains(&seen.map)).cloned().collect())
    }

    pub fn has_seen(&self, map: &Grid<u8>) -> bool {
        self.seen.iter().any(|seen| seen.map == *map)
    }

    pub fn small(&self) -> impl Iterator<Item = &Seen> + Clone {
        self.seen.iter().filter(|seen| seen.is_small())
    }
}

pub(in crate::judge) fn of_answers<P: Batch>(exam: &Answers<P>, inquiry: &Inquiry) -> Result<Option<Diagnosis>, Stop> {
    let (puzzle, failure) = (exam.0.puzzle, inquiry.failure);
    if failure.verdict == Verdict::TimeLimit {
        return if failure.ending == Ending::Cpu { growth::diagnose(exam, inquiry) } else { Ok(None) };
    }
    let passed = inquiry.passed.iter().take(MOST_RECALLED).map(|&number| exam.case(number).map);
    let passed = passed.filter(|map| map.size().fits_in(LARGEST));
    let passed = passed.map(|map| Seen { output: puzzle.answer(&map), map, verdict: Verdict::Accepted });
    let others = inquiry.others.iter().filter(|trial| trial.size().is_some_and(|size| size.fits_in(LARGEST)));
    let mut seen: Vec<Seen> =
        [&failure].into_iter().chain(others).filter_map(|trial| Seen::of(trial)).chain(passed).collect();
    let mut distinct = HashSet::new();
    seen.retain(|seen| distinct.insert(seen.map.clone()));

    let mut lab = Lab { puzzle, exam, inquiry, probes: probes(puzzle, exam.0.most()), seen };
    lab.try_maps(lab.probes.iter().take(FIRST_PROBES).cloned().collect::<Vec<_>>())?;
    type Look<P> = fn(&mut Lab<P>) -> Result<Option<Diagnosis>, Stop>;
    let of_output: [Look<P>; 4] = [form::constant, form::label, reading::diagnose, form::offset];
    let of_maps: [Look<P>; 3] = [shape::swapped, shape::edges, threshold::diagnose];
    let looks = of_output.into_iter().filter(|_| failure.verdict == Verdict::WrongAnswer).chain(of_maps);
    looks.map(|look| look(&mut lab)).find_map(Result::transpose).transpose()
}
