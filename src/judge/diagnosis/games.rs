//! The cause for a program that talks with a referee, from a game for each secret.

use std::collections::BTreeSet;

use super::inquiry::{Inquiry, Stop};
use super::{Cause, Diagnosis};
use crate::grid::Pos;
use crate::judge::{Games, Trial, Verdict};
use crate::problem::Interactive;
use crate::text::{count, list};

const MOST_SECRETS: usize = 64;
const MOST_LISTED: usize = 12;
/// The games that are played again for the secrets that were lost, to see whether luck has a part in it.
const REPLAYS: usize = 32;

pub(in crate::judge) fn of_games<P: Interactive>(
    exam: &Games<P>,
    inquiry: &Inquiry,
) -> Result<Option<Diagnosis>, Stop> {
    let failure = inquiry.failure;
    let Some(first) = failure.played().filter(|_| failure.is_mistake()) else { return Ok(None) };
    let all = exam.puzzle.secrets();
    let spread = all.iter().copied().step_by(all.len().div_ceil(MOST_SECRETS));
    let secrets = Vec::from_iter(spread.chain([first.secret]).collect::<BTreeSet<Pos>>());
    let are_small = all.len() <= MOST_SECRETS;
    let mut trials = inquiry.try_all(exam, &secrets, are_small)?;
    trials.push(failure.clone());
    let replays: Vec<Pos> = secrets_of(&trials, false).into_iter().collect::<Vec<_>>().repeat(REPLAYS);
    trials.extend(inquiry.try_all(exam, &replays[..REPLAYS], are_small)?);

    let (won, lost, games) = (secrets_of(&trials, true), secrets_of(&trials, false), count(trials.len(), "game"));
    if !won.is_disjoint(&lost) {
        let cells = list(&won & &lost, MOST_LISTED);
        let sentence =
            format!("In {games}, your program both won and lost with the special cell at {cells}: it relies on luck.");
        return Ok(Some(Diagnosis::of(Cause::LostGames, [sentence])));
    }
    let support = match won.is_empty() {
        true => format!("It lost all {games} tried, wherever the special cell was."),
        false => format!(
            "In {games} it lost whenever the special cell was at {}, and never otherwise.",
            list(lost, MOST_LISTED)
        ),
    };
    let has_crashed = trials.iter().any(|trial| !matches!(trial.verdict, Verdict::Accepted | Verdict::WrongAnswer));
    let misreadings = exam.puzzle.misreadings_in(&trials.iter().filter_map(Trial::played).collect::<Vec<_>>());
    Ok(match misreadings.is_empty() || has_crashed {
        true => (!won.is_empty()).then(|| Diagnosis::of(Cause::LostGames, [support])),
        false => Some(Diagnosis::of_misreadings(misreadings, support)),
    })
}

fn secrets_of(trials: &[Trial], passed: bool) -> BTreeSet<Pos> {
    trials.iter().filter(|trial| trial.passed() == passed).filter_map(Trial::played).map(|game| game.secret).collect()
}
