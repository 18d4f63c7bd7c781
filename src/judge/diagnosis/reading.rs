//! Finds the misreading, or the two, that give the program's answer on every map.
//!
//! The simplest hypothesis that fits what has been seen is put to the test: on maps where another differs from it, on
//! maps where each of its misreadings matters, and on larger ones, where a program that is only like it shows.

use super::cause::Diagnosis;
use super::inquiry::Stop;
use super::observations::{Observations, Seen};
use crate::grid::{Grid, Size};
use crate::halt::Halt;
use crate::judge::part::Part;
use crate::problem::Problem;
use crate::random::Random;

/// The maps that are tried for each misreading of a hypothesis, and the fewest that can show it.
const TELLING: usize = 20;
const LEAST_TELLING: usize = 3;
const LARGER: usize = 24;

/// The numbers of one or two misreadings.
type Hypothesis = Vec<usize>;

pub(super) fn diagnose(known: &mut Observations) -> Result<Option<Diagnosis>, Stop> {
    if known.small().all(Seen::passed) {
        return Ok(None);
    }
    let problem = known.problem;
    for part in Part::all() {
        let around = known.failure().surroundings(part, problem);
        if part != Part::Whole && around.is_none() {
            continue;
        }
        let Some(hypothesis) = survivor(known, part)? else { continue };
        let mut wrong = 0;
        for seen in known.small() {
            if let Some(answer) = seen.answer(part, problem) {
                wrong += usize::from(!problem.accepts(&seen.map, answer)?);
            }
        }
        let misreadings = hypothesis.iter().map(|&number| problem.misreadings()[number].clone()).collect();
        return Ok(Some(Diagnosis::Misreading { misreadings, maps: known.small().count(), wrong, around }));
    }
    Ok(None)
}

fn survivor(known: &mut Observations, part: Part) -> Result<Option<Hypothesis>, Stop> {
    let problem = known.problem;
    // A wrong answer rules out the most, and the failure has a large map unless it was shrunk.
    let mut small: Vec<&Seen> = known.small().collect();
    small.sort_by_key(|seen| seen.passed());
    let mut hypotheses = fitting(all_hypotheses(known)?, problem, part, &small)?;

    while let Some((leader, rivals)) = hypotheses.split_first() {
        let leader = leader.clone();
        let Some(maps) = telling_maps(known, &leader, rivals)? else {
            hypotheses.remove(0);
            continue;
        };
        let seen = known.try_maps(maps)?;
        let seen: Vec<&Seen> = seen.iter().chain([known.failure()]).collect();
        if fits(&leader, problem, part, &seen)? {
            return Ok(Some(leader));
        }
        hypotheses = fitting(hypotheses, problem, part, &seen)?;
    }
    Ok(None)
}

/// Each misreading that is a mistake under these rules, and then each pair of them.
fn all_hypotheses(known: &Observations) -> Result<Vec<Hypothesis>, Halt> {
    let numbers = known.problem.misreadings_shown_by(&known.probes)?;
    let mut hypotheses: Vec<Hypothesis> = numbers.iter().map(|&number| vec![number]).collect();
    if known.problem.wrong_solutions.as_ref().is_some_and(|solutions| solutions.can_be_paired) {
        for (nth, &first) in numbers.iter().enumerate() {
            hypotheses.extend(numbers[nth + 1..].iter().map(|&second| vec![first, second]));
        }
    }
    Ok(hypotheses)
}

fn fitting(hypotheses: Vec<Hypothesis>, problem: &Problem, part: Part, all: &[&Seen]) -> Result<Vec<Hypothesis>, Halt> {
    let mut left = Vec::new();
    for hypothesis in hypotheses {
        if fits(&hypothesis, problem, part, all)? {
            left.push(hypothesis);
        }
    }
    Ok(left)
}

/// Whether it gives that part of each output.
fn fits(hypothesis: &[usize], problem: &Problem, part: Part, all: &[&Seen]) -> Result<bool, Halt> {
    for seen in all {
        let Some(answer) = seen.answer(part, problem) else { return Ok(false) };
        if !problem.prints_with(hypothesis, &seen.map, answer)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The maps that put the leader to the test, unless there are too few to show each of its misreadings.
fn telling_maps(known: &Observations, leader: &[usize], rivals: &[Hypothesis]) -> Result<Option<Vec<Grid<u8>>>, Halt> {
    let problem = known.problem;
    // Two misreadings may undo each other, and then fit any right answers.
    let mut chosen = maps_between(problem, leader, &[], &known.probes, LEAST_TELLING)?;
    if chosen.len() < LEAST_TELLING {
        return Ok(None);
    }
    for dropped in leader {
        let rest: Hypothesis = leader.iter().copied().filter(|number| number != dropped).collect();
        let telling = maps_between(problem, leader, &rest, &known.probes, usize::MAX)?;
        if telling.len() < LEAST_TELLING {
            return Ok(None);
        }
        chosen.extend(telling.iter().rev().step_by(telling.len().div_ceil(TELLING)).cloned());
    }
    for rival in rivals {
        if maps_between(problem, leader, rival, &chosen, 1)?.is_empty() {
            chosen.extend(maps_between(problem, leader, rival, &known.probes, 1)?);
        }
    }
    let mut random = Random::new(0, 2);
    for _ in 0..LARGER {
        let size = Size::new(random.within(10..=24), random.within(10..=24));
        chosen.extend(problem.probe(size.capped(known.most), &mut random)?);
    }
    Ok(Some(chosen))
}

/// At `most` so many of the maps, on which two hypotheses have different answers.
fn maps_between(
    problem: &Problem,
    one: &[usize],
    other: &[usize],
    maps: &[Grid<u8>],
    most: usize,
) -> Result<Vec<Grid<u8>>, Halt> {
    let mut found = Vec::new();
    for map in maps {
        if found.len() < most && !problem.prints_with(other, map, &problem.outputs_with(one, map)?[0])? {
            found.push(map.clone());
        }
    }
    Ok(found)
}
