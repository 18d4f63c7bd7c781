//! A program that counts one thing more than once.

use super::cause::Diagnosis;
use super::inquiry::{Inquiry, Stop};
use crate::grid::{Grid, Size};
use crate::judge::trial::{Evidence, Trial};
use crate::problem::case::Case;
use crate::problem::suite::Suite;

/// A search that comes to a cell again and again takes far too long on a larger map.
const LARGEST: Size = Size::new(6, 6);
const TRIED: usize = 24;
const LEAST_RECOUNTS: usize = 3;

/// It prints more than 1 for maps with a single such thing, and 0 for the same maps without it.
pub(super) fn diagnose(inquiry: &Inquiry, suite: &Suite) -> Result<Option<Diagnosis>, Stop> {
    let problem = suite.problem;
    let is_too_high = numbers(inquiry.failure).is_some_and(|(got, expected)| got > expected);
    let Some(counted) = problem.facts.counted.as_ref().filter(|_| is_too_high) else { return Ok(None) };
    let without = |map: &Grid<u8>| map.map(|sign| if sign == counted.sign { problem.form.blank } else { sign });
    let with_one = |map: &Grid<u8>| {
        let mut single = without(map);
        single[map.find(|sign| sign == counted.sign).last()?] = counted.sign;
        Some(single)
    };
    let printed_for = |maps: &[Grid<u8>]| {
        let trials = inquiry.try_all(maps.len(), &|judge, nth, runner| {
            judge.try_map(problem, nth, Case::new("probe", maps[nth].clone()), runner)
        })?;
        Ok::<Vec<Option<i64>>, Stop>(trials.iter().map(|trial| Some(numbers(trial)?.0)).collect())
    };

    let probes = problem.probes(suite.most().capped(LARGEST))?;
    let singles: Vec<Grid<u8>> =
        inquiry.failure.map().into_iter().chain(&probes).filter_map(with_one).take(TRIED).collect();
    let printed = printed_for(&singles)?;
    let recounted = singles.iter().zip(&printed).filter(|(_, printed)| **printed > Some(1));
    let emptied: Vec<Grid<u8>> = recounted.map(|(map, _)| without(map)).collect();
    if emptied.len() < LEAST_RECOUNTS || printed_for(&emptied)?.iter().any(|&printed| printed != Some(0)) {
        return Ok(None);
    }
    let most = printed.into_iter().flatten().max().unwrap_or_default();
    Ok(Some(Diagnosis::Recount { noun: counted.noun.clone(), maps: emptied.len(), most }))
}

/// What it printed and what is right, if it answered with a number.
fn numbers(trial: &Trial) -> Option<(i64, i64)> {
    let Evidence::Answer { got, expected, .. } = &trial.evidence else { return None };
    got.trim().parse().ok().zip(expected.trim().parse().ok()).filter(|_| trial.has_answered())
}
