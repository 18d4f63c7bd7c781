//! The cause for a program that talks with a referee, from a game for each secret.

use std::collections::BTreeSet;

use super::cause::Diagnosis;
use super::inquiry::{Inquiry, Stop};
use crate::judge::trial::Trial;
use crate::problem::interactive::{Interactive, Played, Secret};

const MOST_SECRETS: usize = 64;
/// The games that are played again for the secrets that were lost, to see whether luck has a part in it.
const REPLAYS: usize = 32;

pub(super) fn diagnose(inquiry: &Inquiry, problem: &dyn Interactive) -> Result<Option<Diagnosis>, Stop> {
    let failure = inquiry.failure;
    let Some(first) = failure.played().filter(|_| failure.is_mistake()) else { return Ok(None) };
    let play = |secrets: Vec<&Secret>| {
        inquiry.try_all(secrets.len(), &|judge, nth, runner| judge.try_game(problem, nth, secrets[nth], runner))
    };
    let all = problem.secrets();
    let spread: BTreeSet<&Secret> =
        all.iter().step_by(all.len().div_ceil(MOST_SECRETS)).chain([&first.secret]).collect();
    let mut trials = play(spread.into_iter().collect())?;
    trials.push(failure.clone());
    trials.extend(play(secrets_of(&trials, false).iter().cycle().take(REPLAYS).collect())?);

    let (won, lost, games) = (secrets_of(&trials, true), secrets_of(&trials, false), trials.len());
    if !won.is_disjoint(&lost) {
        return Ok(Some(Diagnosis::Luck { games, secrets: won.intersection(&lost).cloned().collect() }));
    }
    // What a program said before it crashed shows nothing of how it read the rules.
    let played: Vec<Played> = trials.iter().filter_map(Trial::played).collect();
    let misreadings = if trials.iter().all(Trial::has_answered) { problem.misreadings_in(&played) } else { Vec::new() };
    let has_won_others = !won.is_empty();
    let is_worth_saying = has_won_others || !misreadings.is_empty();
    let secrets = lost.into_iter().collect();
    Ok(is_worth_saying.then_some(Diagnosis::LostGames { games, secrets, has_won_others, misreadings }))
}

fn secrets_of(trials: &[Trial], passed: bool) -> BTreeSet<Secret> {
    trials.iter().filter(|trial| trial.passed() == passed).filter_map(Trial::played).map(|game| game.secret).collect()
}
