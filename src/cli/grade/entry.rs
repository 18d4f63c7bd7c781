//! Finds a student's entry by trying the files that could be it.

use std::cmp::Reverse;

use super::bench::{Bench, Judged, Tried};
use crate::class::Candidate;
use crate::halt::Halt;
use crate::text::{count, escaped, list};

/// The most that a program gets which does not search.
pub(super) const DOES_NOT_SEARCH: u32 = 15;
/// The files that get the skills' cases, and those of them that tie and so get the judge's whole run too.
const MOST_TRIED: usize = 12;
const MOST_TIED: usize = 3;

/// How a file did. It has no score if it could not be built or run here, or was not tried.
struct Standing {
    candidate: Candidate,
    score: Option<u32>,
    is_tied: bool,
}

/// The result of the best of the student's files.
pub(super) fn judge_best(bench: &Bench) -> Result<Judged, Halt> {
    let all = &bench.student.candidates;
    let trials = try_all(bench, all)?;
    let score_of = |tried: &Result<Tried, Halt>| Some(bench.score(tried.as_ref().ok()?.passed()?));
    let standing = |(nth, &candidate): (usize, &Candidate)| Standing {
        candidate,
        score: trials.get(nth).and_then(score_of),
        is_tied: false,
    };
    let mut standings = Vec::from_iter(all.iter().enumerate().map(standing));

    // If none searches, the likeliest is the one to show: a stub's few points would hide why the real one fails.
    let best = standings.iter().filter_map(|it| it.score).max().filter(|&best| best > DOES_NOT_SEARCH);
    let is_finalist = |nth: usize| best.map_or(nth == 0, |best| standings[nth].score == Some(best));
    let finalists = trials.into_iter().enumerate().filter(|&(nth, _)| is_finalist(nth));
    let mut results = Vec::new();
    for (nth, tried) in finalists.take(MOST_TIED) {
        results.push((nth, bench.conclude(tried?)?));
    }
    results.sort_by_key(|(_, judged)| Reverse(bench.score(&judged.passed)));
    let (taken, mut judged) = results.remove(0);
    results.iter().for_each(|(nth, other)| standings[*nth].is_tied = other.passed == judged.passed);

    let taken = standings.remove(taken).candidate;
    explain(bench, taken, &standings, best.is_some(), &mut judged);
    Ok(judged)
}

/// In the order of the candidates. A test or a module is tried only if no program searches.
fn try_all<'a>(bench: &'a Bench, candidates: &[Candidate]) -> Result<Vec<Result<Tried<'a>, Halt>>, Halt> {
    let (mut trials, mut has_search) = (Vec::new(), false);
    for (nth, &candidate) in candidates.iter().enumerate().take(MOST_TRIED) {
        if nth > 0 && (!candidate.has_main || has_search && !candidate.is_program) {
            break;
        }
        let tried = match bench.try_out(candidate) {
            Err(halt @ (Halt::Interrupted(_) | Halt::Cancelled)) => return Err(halt),
            tried => tried,
        };
        has_search |= tried.as_ref().ok().and_then(Tried::passed).is_some_and(|it| bench.score(it) > DOES_NOT_SEARCH);
        trials.push(tried);
    }
    Ok(trials)
}

/// Says which file was taken. It is a person's to decide unless the others are stubs or copies, or this one alone is right.
fn explain(bench: &Bench, taken: Candidate, others: &[Standing], searches: bool, judged: &mut Judged) {
    let file = |candidate: Candidate| &bench.student.sources[candidate.nth];
    let names = |some: &[&Standing]| list(some.iter().map(|other| escaped(&file(other.candidate).path)), 3);
    let is_other_program =
        |other: &&Standing| other.candidate.is_program && file(other.candidate).code != file(taken).code;
    let programs = Vec::from_iter(others.iter().filter(is_other_program));
    if programs.is_empty() {
        return;
    }
    let name = escaped(&file(taken).path);
    let how = if searches { "did best" } else { "is the longest, and none works" };
    judged.notes.push(format!("took {name}, which {how}, and not {}", names(&programs)));

    let is_right = bench.score(&judged.passed) == 100;
    let is_rival = |other: &&Standing| match other.is_tied {
        true => !other.candidate.is_repeated,
        false => !is_right && (!searches || other.score.is_none_or(|score| score > DOES_NOT_SEARCH)),
    };
    let rivals = Vec::from_iter(programs.into_iter().filter(is_rival));
    if !rivals.is_empty() {
        let files = count(1 + rivals.len(), "file");
        judged.review.push(format!("{files} could be the entry: took {name}, not {}", names(&rivals)));
    }
}
