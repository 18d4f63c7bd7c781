//! Finds the misreading, or the two, that give the program's answer on every map.
//!
//! The simplest candidate that fits what has been seen is put to the test: on maps where another candidate differs from
//! it, on maps where each of its misreadings matters, and on larger ones, where a program that is only like it shows.

use super::Diagnosis;
use super::batch::{Lab, Seen};
use super::form::{ANSWER_ALONE, Part};
use super::inquiry::Stop;
use crate::grid::{Grid, Size};
use crate::problem::Batch;
use crate::problem::misreading::{Catalogue, Reading};
use crate::random::Random;
use crate::text::{count, grouped};

/// The maps that are tried for each misreading of a candidate, and the fewest that can show it.
const TELLING: usize = 20;
const LEAST_TELLING: usize = 3;
const LARGER: usize = 24;

/// The numbers of one or two misreadings.
type Candidate = Vec<usize>;

pub(super) fn diagnose<P: Batch>(lab: &mut Lab<P>) -> Result<Option<Diagnosis>, Stop> {
    if !lab.small().any(|seen| !seen.passed()) {
        return Ok(None);
    }
    let catalogue = lab.puzzle.catalogue();
    for part in [Part::Whole, Part::Last, Part::First] {
        let around = part.surroundings(lab.puzzle, &lab.seen[0]);
        if part != Part::Whole && around.is_none() {
            continue;
        }
        if let Some(candidate) = survivor(lab, &catalogue, part)? {
            let misreadings: Vec<_> = candidate.iter().map(|&number| catalogue.entries[number].clone()).collect();
            let ids = misreadings.iter().map(|misreading| &misreading.id[..]).collect::<Vec<_>>().join(",");
            let is_wrong = |seen: &&Seen| {
                part.of(lab.puzzle, seen).is_some_and(|answer| lab.puzzle.check(&seen.map, answer).is_err())
            };
            let (maps, wrong) =
                (count(lab.small().count(), "small map"), grouped(lab.small().filter(is_wrong).count()));
            let support =
                format!("This reading, `{ids}`, gives your answer on all {maps} tried, {wrong} of them wrong.");
            let mut diagnosis = Diagnosis::of_misreadings(misreadings, support);
            diagnosis.sentences.extend(around.map(|around| format!("Besides, it prints {around}. {ANSWER_ALONE}")));
            return Ok(Some(diagnosis));
        }
    }
    Ok(None)
}

fn survivor<P: Batch>(
    lab: &mut Lab<P>,
    catalogue: &Catalogue<P::Reading>,
    part: Part,
) -> Result<Option<Candidate>, Stop> {
    let puzzle = lab.puzzle;
    let fits = |candidate: &Candidate, seen: &[&Seen]| {
        let reading = catalogue.reading(candidate);
        seen.iter().all(|seen| part.of(puzzle, seen).is_some_and(|answer| reading.prints(&seen.map, answer)))
    };
    let numbers = catalogue.shown_by(&lab.probes);
    let pairs = numbers
        .iter()
        .enumerate()
        .flat_map(|(nth, &first)| numbers[nth + 1..].iter().map(move |&second| vec![first, second]));
    let mut candidates: Vec<Candidate> = numbers.iter().map(|&number| vec![number]).chain(pairs).collect();
    // A wrong answer rules out the most, and the failure has a large map unless it was shrunk.
    let mut known: Vec<&Seen> = lab.small().collect();
    known.sort_by_key(|seen| seen.passed());
    candidates.retain(|candidate| fits(candidate, &known));

    while let Some(leader) = candidates.first().cloned() {
        let Some(maps) = trial_by(lab, catalogue, &leader, &candidates[1..]) else {
            candidates.remove(0);
            continue;
        };
        let seen = lab.try_maps(maps)?;
        let seen: Vec<&Seen> = seen.iter().chain(&lab.seen[..1]).collect();
        if fits(&leader, &seen) {
            return Ok(Some(leader));
        }
        candidates.retain(|candidate| fits(candidate, &seen));
    }
    Ok(None)
}

/// The maps that put a candidate to the test, unless there are too few to show each of its misreadings.
fn trial_by<P: Batch>(
    lab: &Lab<P>,
    catalogue: &Catalogue<P::Reading>,
    leader: &[usize],
    rivals: &[Candidate],
) -> Option<Vec<Grid<u8>>> {
    let reading = catalogue.reading(leader);
    let answers: Vec<String> = lab.probes.iter().map(|map| reading.outputs(map).swap_remove(0)).collect();
    let differs = |other: &P::Reading, nth: usize| !other.prints(&lab.probes[nth], &answers[nth]);
    let mut chosen: Vec<usize> = Vec::new();
    for dropped in leader {
        let rest = catalogue.reading(&Vec::from_iter(leader.iter().copied().filter(|number| number != dropped)));
        let telling: Vec<usize> = (0..answers.len()).rev().filter(|&nth| differs(&rest, nth)).collect();
        if telling.len() < LEAST_TELLING {
            return None;
        }
        chosen.extend(telling.iter().step_by(telling.len().div_ceil(TELLING)));
    }
    for rival in rivals.iter().map(|rival| catalogue.reading(rival)) {
        if !chosen.iter().any(|&nth| differs(&rival, nth)) {
            chosen.extend((0..answers.len()).find(|&nth| differs(&rival, nth)));
        }
    }
    let mut random = Random::new(0, 2);
    let larger = (0..LARGER).filter_map(|_| {
        let size = Size::new(random.within(10..=24), random.within(10..=24));
        lab.puzzle.probe(size.capped(lab.exam.0.most()), &mut random)
    });
    Some(chosen.iter().map(|&nth| lab.probes[nth].clone()).chain(larger).collect())
}
