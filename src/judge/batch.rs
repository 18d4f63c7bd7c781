//! Judges a program that reads a map and prints an answer.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::child::{self, Feed};
use super::shrink::{SMALL, shrink};
use super::{Evidence, Judge, JudgeError, Limits, Progress, Report, Trial, Verdict, pool};
use crate::grid::{Grid, Size};
use crate::puzzle::Batch;
use crate::puzzle::suite::{Case, Suite};

/// How much more of an output than the right answer's length is kept for the report.
const EXCESS_KEPT: usize = 1 << 14;

pub(crate) fn judge_batch<P: Batch>(judge: &Judge, puzzle: &P, suite: &Suite<P>) -> Result<Report, JudgeError> {
    let right_at = Mutex::new(HashSet::new());
    let try_case = |judge: &Judge, number: usize, case: Case, is_moot: &dyn Fn() -> bool| {
        let size = case.map.size();
        let trial = trial(judge, puzzle, number, case, is_moot)?;
        if trial.verdict == Verdict::Accepted {
            right_at.lock().unwrap_or_else(PoisonError::into_inner).insert(size);
        }
        Ok(trial)
    };
    let mut report =
        pool::run_all(judge, suite.len(), &|index, is_moot| try_case(judge, index + 1, suite.case(index), is_moot))?;

    if let [failure] = &mut report.failures[..]
        && !judge.keep_going
    {
        let Case { name, map } = suite.case(failure.case - 1);
        let (number, verdict, size) = (failure.case, failure.verdict, map.size());
        let retry = |judge: &Judge, map: &Grid<u8>| {
            try_case(judge, number, Case { name: name.clone(), map: map.clone() }, &|| false)
        };
        // Each time-out costs the whole limit, so the search uses a tenth of it and only its result gets the whole.
        let cpu = if verdict == Verdict::TimeLimit {
            (judge.limits.cpu / 10).max(Duration::from_millis(150))
        } else {
            judge.limits.cpu
        };
        let hasty = Judge { limits: Limits { cpu: cpu.min(judge.limits.cpu), ..judge.limits }, ..judge.clone() };
        let mut found = None;
        shrink(puzzle, map, suite.fresh_limit(), &mut |map| {
            let trial = retry(&hasty, map)?;
            let fails = trial.verdict == verdict;
            if fails {
                (judge.progress)(Progress::Shrinking(map.size()));
                found = Some((map.clone(), trial));
            }
            Ok(fails)
        })?;
        if let Some((map, trial)) = found {
            let confirmed = if hasty.limits.cpu < judge.limits.cpu { retry(judge, &map)? } else { trial };
            if confirmed.verdict == verdict {
                *failure = Trial { shrunk_from: Some(size), ..confirmed };
            }
        }
    }
    report.right_up_to = right_up_to(&report.failures, &right_at.into_inner().unwrap_or_else(PoisonError::into_inner));
    Ok(report)
}

fn trial(
    judge: &Judge,
    puzzle: &impl Batch,
    number: usize,
    case: Case,
    is_moot: &dyn Fn() -> bool,
) -> Result<Trial, JudgeError> {
    let Case { name, map } = case;
    let (input, mut output) = (puzzle.input(&map), Vec::new());
    let mut listen = |piece: &[u8], _: &mut Feed| {
        output.extend_from_slice(piece);
        ControlFlow::Continue(())
    };
    let run = child::run(judge, Feed::all(&input), &mut listen, is_moot)?;
    let mut got = String::from_utf8_lossy(&output).into_owned();
    let (mut fault, checked) = (None, puzzle.check(&map, &got));
    let (verdict, message) = match (run.ending.verdict(judge), checked) {
        (Some((Verdict::RuntimeError, message)), Ok(())) => (
            Verdict::RuntimeError,
            format!("{message}, after a right answer; --allow-error-exit judges the output alone"),
        ),
        (Some(failure), _) => failure,
        (None, Ok(())) => (Verdict::Accepted, String::new()),
        (None, Err((message, place))) => {
            fault = place;
            (Verdict::WrongAnswer, message)
        }
    };
    let expected = puzzle.answer(&map);
    got = got[..got.floor_char_boundary(expected.len() + EXCESS_KEPT)].into();
    let evidence = Evidence::Answer { map, input, expected, got, fault };
    let child::Run { stderr, cpu, memory, .. } = run;
    Ok(Trial {
        case: number,
        name,
        verdict,
        message,
        evidence,
        stderr,
        cpu,
        memory,
        notes: Vec::new(),
        shrunk_from: None,
    })
}

/// The most nearly square size that passed and is smaller than every failure, if those are all large and none is a wrong answer.
fn right_up_to(failures: &[Trial], passed: &HashSet<Size>) -> Option<Size> {
    let large_size = |failure: &Trial| match &failure.evidence {
        Evidence::Answer { map, .. } if failure.verdict != Verdict::WrongAnswer && map.size().cells() > SMALL => {
            Some(map.size())
        }
        _ => None,
    };
    let smallest =
        failures.iter().map(large_size).collect::<Option<Vec<Size>>>()?.into_iter().map(Size::cells).min()?;
    let below = passed.iter().filter(|size| size.cells() < smallest);
    below.max_by_key(|size| (size.width.min(size.height), size.cells(), size.width)).copied()
}
