//! A package's tests, from the judge's own cases.

use std::collections::HashSet;

use crate::grid::Pos;
use crate::puzzle::suite::Suite;
use crate::puzzle::{Batch, Dialogue, Interactive};
use crate::random::Random;

/// How often each hidden cell is played, so that a player that relies on luck is caught.
const ROUNDS: usize = 5;

pub(crate) struct Data {
    pub samples: Vec<Test>,
    pub secret: Vec<Test>,
    pub seed: u64,
}

pub(crate) struct Test {
    pub name: String,
    pub input: String,
    pub answer: String,
    /// A sample game: `>` starts each line of the player, and `<` each reply.
    pub interaction: Option<String>,
}

impl Data {
    pub fn of_batch<P: Batch>(puzzle: &P, seed: u64) -> Self {
        let (suite, mut seen) = (Suite::compact(puzzle, seed), HashSet::new());
        let mut data = Self { samples: Vec::new(), secret: Vec::new(), seed };
        for (number, case) in (1..).zip((0..suite.cases()).map(|index| suite.case(index))) {
            if seen.insert(case.map.clone()) {
                let tests = if P::SAMPLES.contains(&number) { &mut data.samples } else { &mut data.secret };
                let name = format!("{:02}-{}", tests.len() + 1, case.name.replace(' ', "-"));
                tests.push(Test {
                    name,
                    input: puzzle.input(&case.map),
                    answer: puzzle.answer(&case.map),
                    interaction: None,
                });
            }
        }
        data
    }

    /// The seed can only set the order of the games: there are no others.
    pub fn of_interactive(puzzle: &impl Interactive, seed: u64) -> Self {
        let test = |number: usize, secret: Pos, round: usize| Test {
            name: format!("{number:02}"),
            input: format!("{} {} {round}\n", secret.row + 1, secret.col + 1),
            answer: String::new(),
            interaction: None,
        };
        let (mut secrets, mut random) = (puzzle.secrets(), Random::new(seed, 0));
        let mut referee = puzzle.open(secrets[0]);
        let exchange = |line: String| format!(">{line}\n<{}\n", referee.reply(&line).unwrap_or_default());
        let interaction = Some(puzzle.own_lines(secrets[0]).into_iter().map(exchange).collect());
        let samples = vec![Test { interaction, ..test(1, secrets[0], 0) }];

        let mut secret = Vec::new();
        for round in 1..=ROUNDS {
            (1..secrets.len()).rev().for_each(|last| secrets.swap(last, random.below(last + 1)));
            secrets.iter().for_each(|&cell| secret.push(test(secret.len() + 1, cell, round)));
        }
        Self { samples, secret, seed }
    }

    pub fn is_interactive(&self) -> bool {
        self.samples.iter().any(|sample| sample.interaction.is_some())
    }
}
