//! Outputs that are wrong in the same plain way on every map.

use std::collections::HashSet;
use std::ops::Range;

use super::batch::{Lab, Seen};
use super::inquiry::Stop;
use super::{Cause, Diagnosis};
use crate::judge::Verdict;
use crate::problem::Batch;
use crate::text::{count, quoted};

/// With fewer different right answers than this, a pattern could be chance.
const LEAST_ANSWERS: usize = 4;

/// The small maps that it answered, if that is all of them and their right answers vary.
fn answered<'a, P: Batch>(lab: &'a Lab<P>) -> Option<Vec<&'a Seen>> {
    let answers: HashSet<String> = lab.small().map(|seen| lab.puzzle.answer(&seen.map)).collect();
    let is_answer = |seen: &Seen| matches!(seen.verdict, Verdict::Accepted | Verdict::WrongAnswer);
    (answers.len() >= LEAST_ANSWERS && lab.small().all(is_answer)).then(|| lab.small().collect())
}

fn on_all(seen: &[&Seen]) -> String {
    format!("on all {} tried", count(seen.len(), "small map"))
}

pub(super) fn constant<P: Batch>(lab: &mut Lab<P>) -> Result<Option<Diagnosis>, Stop> {
    let output = lab.seen[0].output.trim_end();
    let seen = answered(lab).filter(|seen| seen.iter().all(|seen| seen.output.trim_end() == output));
    Ok(seen.map(|seen| {
        let (what, advice) = match output {
            "" => ("nothing".into(), "Look at how it gives its answer."),
            _ => (quoted(output), "Look at how it reads the map."),
        };
        Diagnosis::of(Cause::Constant, [format!("Your program prints {what} {}.", on_all(&seen)), advice.into()])
    }))
}

pub(super) fn offset<P: Batch>(lab: &mut Lab<P>) -> Result<Option<Diagnosis>, Stop> {
    let number = |text: &str| text.trim_end().parse::<i64>().ok();
    let excess = |seen: &Seen| number(&seen.output)?.checked_sub(number(&lab.puzzle.answer(&seen.map))?);
    let Some(first) = excess(&lab.seen[0]).filter(|&excess| excess != 0) else { return Ok(None) };
    let seen = answered(lab).filter(|seen| seen.iter().all(|seen| excess(seen) == Some(first)));
    Ok(seen.map(|seen| {
        let (amount, way) = (first.unsigned_abs(), if first > 0 { "high" } else { "low" });
        let sentence = format!("Your program's answer is always {amount} too {way}: so it was {}.", on_all(&seen));
        Diagnosis::of(Cause::Offset(first), [sentence, "Look at the value that the count starts from.".into()])
    }))
}

/// Which part of an output is taken for the answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Whole,
    /// Of those that have an answer's form.
    Last,
    First,
}

impl Part {
    pub fn range(self, puzzle: &impl Batch, seen: &Seen) -> Option<Range<usize>> {
        match self {
            Self::Whole => Some(0..seen.output.len()),
            Self::Last => puzzle.answers_in(&seen.map, &seen.output).pop(),
            Self::First => puzzle.answers_in(&seen.map, &seen.output).into_iter().next(),
        }
    }

    pub fn of<'a>(self, puzzle: &impl Batch, seen: &'a Seen) -> Option<&'a str> {
        let is_answer = matches!(seen.verdict, Verdict::Accepted | Verdict::WrongAnswer);
        self.range(puzzle, seen).filter(|_| is_answer).map(|range| &seen.output[range])
    }

    /// What stands around this part, in words; nothing if it is the whole.
    pub fn surroundings(self, puzzle: &impl Batch, seen: &Seen) -> Option<String> {
        let range = self.range(puzzle, seen)?;
        let sides = [(&seen.output[..range.start], "before"), (seen.output[range.end..].trim_end(), "after")];
        let sides =
            sides.iter().filter(|(text, _)| !text.is_empty()).map(|(text, side)| format!("{} {side} it", quoted(text)));
        Some(sides.collect::<Vec<_>>().join(" and ")).filter(|words| !words.is_empty())
    }
}

pub(super) const ANSWER_ALONE: &str = "Print the answer alone. Prompts, labels and traces can go to standard error.";

pub(super) fn label<P: Batch>(lab: &mut Lab<P>) -> Result<Option<Diagnosis>, Stop> {
    let (puzzle, failure) = (lab.puzzle, &lab.seen[0]);
    let is_right =
        |part: Part, seen: &Seen| part.of(puzzle, seen).is_some_and(|answer| puzzle.check(&seen.map, answer).is_ok());
    let diagnosis = |part: Part| {
        let seen =
            answered(lab).filter(|seen| is_right(part, failure) && seen.iter().all(|seen| is_right(part, seen)))?;
        let around = part.surroundings(puzzle, failure)?;
        let sentence = format!("Your program finds the right answer {}, but here prints {around}.", on_all(&seen));
        Some(Diagnosis::of(Cause::Label, [sentence, ANSWER_ALONE.into()]))
    };
    Ok([Part::Last, Part::First].into_iter().find_map(diagnosis))
}
