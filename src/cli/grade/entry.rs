//! Finds a student's entry by trying the files that could be it.

use super::bench::{Bench, Judged, Tried};
use crate::class::{Candidate, SourceFile};
use crate::grade::DOES_NOT_SEARCH;
use crate::halt::Halt;
use crate::report::class::review;

/// The files that get the skills' cases, and those of them that tie and so get the judge's whole run too.
const MOST_TRIED: usize = 12;
const MOST_TIED: usize = 3;

/// A file that could be the entry, and what is known of it so far.
struct Contender<'a> {
    candidate: Candidate,
    file: &'a SourceFile,
    tried: Option<Tried<'a>>,
    /// Why it cannot be run here.
    halt: Option<Halt>,
    /// By the skills' cases. None if it was not run.
    score: Option<u32>,
    judged: Option<Judged>,
}

impl Contender<'_> {
    fn may_search(&self) -> bool {
        self.score.is_none_or(|score| score > DOES_NOT_SEARCH)
    }
}

/// The result of the best of the student's files.
pub(super) fn judge_best(bench: &Bench) -> Result<Judged, Halt> {
    let mut contenders = try_all(bench)?;
    let best = contenders.iter().filter_map(|it| it.score).max().filter(|&best| best > DOES_NOT_SEARCH);
    let finalists: Vec<&mut Contender> = match best {
        Some(_) => contenders.iter_mut().filter(|it| it.score == best).take(MOST_TIED).collect(),
        // A stub's few points would hide why the likeliest file fails.
        None => vec![&mut contenders[0]],
    };
    for finalist in finalists {
        match finalist.tried.take() {
            Some(tried) => finalist.judged = Some(bench.conclude(tried)?),
            None => return Err(finalist.halt.take().expect("the likeliest file is always tried")),
        }
    }
    let final_score = |nth: &usize| contenders[*nth].judged.as_ref().map(|judged| bench.score(&judged.passed));
    let first_of_best = (0..contenders.len()).rev().max_by_key(final_score).unwrap_or(0);
    let winner = contenders.remove(first_of_best);
    Ok(explained(winner, &contenders, best.is_some()))
}

/// From the likeliest. A test or a module is tried only while no file has passed all the skills.
fn try_all<'a>(bench: &'a Bench) -> Result<Vec<Contender<'a>>, Halt> {
    let (mut contenders, mut has_flawless) = (Vec::new(), false);
    for (nth, &candidate) in bench.student.candidates.iter().enumerate() {
        let file = &bench.student.sources[candidate.nth];
        let mut contender = Contender { candidate, file, tried: None, halt: None, score: None, judged: None };
        let is_worth_trying = candidate.is_program || candidate.has_main && !has_flawless;
        if nth == 0 || is_worth_trying && nth < MOST_TRIED && bench.has_time() {
            match bench.try_out(candidate) {
                Ok(tried) => {
                    has_flawless |= tried.is_flawless();
                    contender.score = tried.passed().map(|passed| bench.score(passed));
                    contender.tried = Some(tried);
                }
                Err(halt @ Halt::Cannot { .. }) => contender.halt = Some(halt),
                Err(halt) => return Err(halt),
            }
        }
        contenders.push(contender);
    }
    Ok(contenders)
}

/// The winner's result, which says that there was a choice. That is a person's to make if another program ties, or if the
/// winner is flawed and another is more than a stub.
fn explained(winner: Contender, others: &[Contender], searches: bool) -> Judged {
    let mut judged = winner.judged.expect("the winner is a finalist");
    let is_right = judged.is_right();
    let programs =
        Vec::from_iter(others.iter().filter(|it| it.candidate.is_program && it.file.code != winner.file.code));
    let is_rival = |other: &&Contender| match &other.judged {
        Some(theirs) if theirs.passed == judged.passed => !other.candidate.is_repeated,
        _ => !is_right && (other.may_search() || !searches),
    };
    let rivals = Vec::from_iter(programs.iter().copied().filter(is_rival));
    let paths = |some: &[&Contender]| Vec::from_iter(some.iter().map(|other| other.file.path.clone()));

    judged.notes.extend(review::choice_note(&winner.file.path, &paths(&programs), searches));
    judged.review.extend(review::of_rivals(&winner.file.path, &paths(&rivals)));
    for rival in rivals {
        if let Some(Halt::Cannot { message, .. }) = &rival.halt {
            judged.review.push(review::of_unjudged_rival(&rival.file.path, message));
            judged.is_provisional = true;
        }
    }
    judged
}
