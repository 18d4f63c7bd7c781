//! A package's tests, from the judge's own cases.

use std::collections::HashSet;

use crate::grid::Pos;
use crate::problem::suite::{Case, Suite};
use crate::problem::{Batch, Dialogue, Interactive};
use crate::random::Random;

/// How often each hidden cell is played, so that a player that relies on luck is caught.
const ROUNDS: usize = 5;
/// On a large board there are fewer rounds, down to one, so as to stay near this many games.
const GAMES: usize = 200;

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
        let mut tests = |cases: Vec<Case>| {
            let new = cases.into_iter().filter(|case| seen.insert(case.map.clone()));
            let test = |(number, Case { name, map })| Test {
                name: format!("{number:02}-{}", name.replace(' ', "-")),
                input: puzzle.input(&map),
                answer: puzzle.answer(&map),
                interaction: None,
            };
            (1usize..).zip(new).map(test).collect()
        };
        Self {
            samples: tests(puzzle.samples()),
            secret: tests((0..suite.cases()).map(|index| suite.case(index)).collect()),
            seed,
        }
    }

    /// The seed can only set the order of the games: there are no others.
    pub fn of_interactive(puzzle: &impl Interactive, seed: u64) -> Self {
        // No program prints this. A system that ignores the interactor compares with it, and so accepts nothing.
        // One test has it, since BAPCtools warns of each.
        let mut chance = Random::new(seed, 1);
        let answer =
            format!("only-the-interactor-can-judge-this-{:08x}{:08x}\n", chance.below(1 << 31), chance.below(1 << 31));
        let test = |number: usize, secret: Pos, round: usize| Test {
            name: format!("{number:02}"),
            input: format!("{} {} {round}\n", secret.row + 1, secret.col + 1),
            answer: if round > 0 && number == 1 { answer.clone() } else { String::new() },
            interaction: None,
        };
        let (mut secrets, mut random) = (puzzle.secrets(), Random::new(seed, 0));
        let mut referee = puzzle.open(secrets[0]);
        let exchange = |line: String| format!(">{line}\n<{}\n", referee.reply(&line).unwrap_or_default());
        let interaction = Some(puzzle.own_lines(secrets[0]).into_iter().map(exchange).collect());
        let samples = vec![Test { interaction, ..test(1, secrets[0], 0) }];

        let mut secret = Vec::new();
        for round in 1..=(GAMES / secrets.len()).clamp(1, ROUNDS) {
            (1..secrets.len()).rev().for_each(|last| secrets.swap(last, random.below(last + 1)));
            secrets.iter().for_each(|&cell| secret.push(test(secret.len() + 1, cell, round)));
        }
        Self { samples, secret, seed }
    }

    pub fn is_interactive(&self) -> bool {
        self.samples.iter().any(|sample| sample.interaction.is_some())
    }
}
