//! Outputs that are wrong in the same plain way on every map.

use std::collections::HashSet;

use super::cause::Diagnosis;
use super::inquiry::Stop;
use super::observations::{Observations, Seen};
use crate::halt::Halt;
use crate::judge::part::Part;
use crate::problem::Problem;

/// With fewer different right answers than this, a pattern could be chance.
const LEAST_ANSWERS: usize = 4;
/// A single wrong output may have the right answer in it by chance.
const LEAST_LABELLED: usize = 3;

/// The small maps that it answered, if that is all of them and their right answers vary.
fn answered<'a>(known: &'a Observations) -> Option<Vec<&'a Seen>> {
    let answers: HashSet<&str> = known.small().map(|seen| &seen.expected[..]).collect();
    (answers.len() >= LEAST_ANSWERS && known.small().all(Seen::has_answered)).then(|| known.small().collect())
}

pub(super) fn constant(known: &mut Observations) -> Result<Option<Diagnosis>, Stop> {
    let output = known.failure().output.trim_end();
    let all = answered(known).filter(|all| all.iter().all(|seen| seen.output.trim_end() == output));
    Ok(all.map(|all| Diagnosis::Constant { output: output.into(), maps: all.len() }))
}

pub(super) fn offset(known: &mut Observations) -> Result<Option<Diagnosis>, Stop> {
    let number = |text: &str| text.trim_end().parse::<i64>().ok();
    let excess_in = |seen: &Seen| number(&seen.output)?.checked_sub(number(&seen.expected)?);
    let Some(excess) = excess_in(known.failure()).filter(|&excess| excess != 0) else { return Ok(None) };
    let all = answered(known).filter(|all| all.iter().all(|seen| excess_in(seen) == Some(excess)));
    Ok(all.map(|all| Diagnosis::Offset { excess, maps: all.len(), except: None }))
}

pub(super) fn label(known: &mut Observations) -> Result<Option<Diagnosis>, Stop> {
    let Some(all) = answered(known) else { return Ok(None) };
    let (problem, failure) = (known.problem, known.failure());
    if known.failed().count() < LEAST_LABELLED {
        return Ok(None);
    }
    for part in Part::inner() {
        if let Some(around) = failure.surroundings(part, problem)
            && is_right_in(part, problem, &[failure])?
            && is_right_in(part, problem, &all)?
        {
            return Ok(Some(Diagnosis::Label { around, maps: all.len() }));
        }
    }
    Ok(None)
}

/// Whether that part of each output is the right answer.
fn is_right_in(part: Part, problem: &Problem, all: &[&Seen]) -> Result<bool, Halt> {
    for seen in all {
        let Some(answer) = seen.answer(part, problem) else { return Ok(false) };
        if !problem.accepts(&seen.map, answer)? {
            return Ok(false);
        }
    }
    Ok(true)
}
