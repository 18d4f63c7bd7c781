//! A package's tests, from the judge's own cases.

use std::collections::HashSet;

use crate::halt::Halt;
use crate::problem::Problem;
use crate::problem::interactive::Interactive;
use crate::problem::suite::Suite;
use crate::problem::test::Test;
use crate::random::Random;

/// How often each secret is played, so that a player that relies on luck is caught.
const ROUNDS: usize = 5;
/// On a large board there are fewer rounds, down to one, so as to stay near this many games.
const GAMES: usize = 200;

pub(crate) struct Data {
    pub samples: Vec<Test>,
    pub secret: Vec<Test>,
    pub seed: u64,
}

impl Data {
    pub fn of_maps(problem: &Problem, seed: u64) -> Result<Self, Halt> {
        let suite = Suite::compact(problem, seed)?;
        let mut seen: HashSet<_> = problem.samples.iter().map(|sample| sample.map.clone()).collect();
        let mut secret = Vec::new();
        for index in 0..suite.cases() {
            let case = suite.case(index)?;
            if seen.insert(case.map.clone()) {
                secret.push(Test::of_map(problem, secret.len() + 1, &case)?);
            }
        }
        Ok(Self { samples: Test::samples(problem)?, secret, seed })
    }

    /// The seed can only set the order of the games: there are no others.
    pub fn of_games(problem: &dyn Interactive, seed: u64) -> Self {
        // No program prints this. A system that ignores the interactor compares with it, and so accepts nothing.
        // One test has it, since BAPCtools warns of each.
        let mut chance = Random::new(seed, 1);
        let answer =
            format!("only-the-interactor-can-judge-this-{:08x}{:08x}\n", chance.below(1 << 31), chance.below(1 << 31));
        let (mut secrets, mut random) = (problem.secrets(), Random::new(seed, 0));
        let mut secret = Vec::new();
        for round in 1..=(GAMES / secrets.len()).clamp(1, ROUNDS) {
            (1..secrets.len()).rev().for_each(|last| secrets.swap(last, random.below(last + 1)));
            secrets.iter().for_each(|hidden| secret.push(Test::of_game(secret.len() + 1, hidden, round)));
        }
        secret[0].answer = answer;
        Self { samples: vec![Test::sample_game(problem)], secret, seed }
    }

    pub fn is_interactive(&self) -> bool {
        self.samples.iter().any(|sample| sample.interaction.is_some())
    }
}
