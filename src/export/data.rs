//! A package's tests, from the judge's own cases.

use std::collections::HashSet;

use crate::halt::Halt;
use crate::problem::Problem;
use crate::problem::case::Case;
use crate::problem::interactive::{Interactive, Secret};
use crate::problem::suite::Suite;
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

pub(crate) struct Test {
    pub name: String,
    pub input: String,
    pub answer: String,
    /// A sample game: `>` starts each line of the player, and `<` each reply.
    pub interaction: Option<String>,
}

impl Data {
    pub fn of_maps(problem: &Problem, seed: u64) -> Result<Self, Halt> {
        let mut seen = HashSet::new();
        let mut tests = |cases: &[Case]| {
            let new = cases.iter().filter(|case| seen.insert(case.map.clone()));
            let test = |(number, Case { name, map }): (usize, &Case)| {
                let name = format!("{number:02}-{}", name.replace(' ', "-"));
                Ok(Test { name, input: problem.input(map), answer: problem.answer(map)?, interaction: None })
            };
            (1..).zip(new).map(test).collect::<Result<Vec<Test>, Halt>>()
        };
        let suite = Suite::compact(problem, seed)?;
        let secret = (0..suite.cases()).map(|index| suite.case(index)).collect::<Result<Vec<Case>, Halt>>()?;
        Ok(Self { samples: tests(&problem.samples)?, secret: tests(&secret)?, seed })
    }

    /// The seed can only set the order of the games: there are no others.
    pub fn of_games(problem: &dyn Interactive, seed: u64) -> Self {
        // No program prints this. A system that ignores the interactor compares with it, and so accepts nothing.
        // One test has it, since BAPCtools warns of each.
        let mut chance = Random::new(seed, 1);
        let answer =
            format!("only-the-interactor-can-judge-this-{:08x}{:08x}\n", chance.below(1 << 31), chance.below(1 << 31));
        let test = |number: usize, secret: &Secret, round: usize| Test {
            name: format!("{number:02}"),
            input: secret.numbers().map(|number| format!("{number} ")).collect::<String>() + &format!("{round}\n"),
            answer: if round > 0 && number == 1 { answer.clone() } else { String::new() },
            interaction: None,
        };
        let (mut secrets, mut random) = (problem.secrets(), Random::new(seed, 0));
        let mut referee = problem.open(&secrets[0]);
        let exchange = |line: String| format!(">{line}\n<{}\n", referee.reply(&line).unwrap_or_default());
        let interaction = Some(problem.own_game(&secrets[0]).lines.into_iter().map(exchange).collect());
        let samples = vec![Test { interaction, ..test(1, &secrets[0], 0) }];

        let mut secret = Vec::new();
        for round in 1..=(GAMES / secrets.len()).clamp(1, ROUNDS) {
            (1..secrets.len()).rev().for_each(|last| secrets.swap(last, random.below(last + 1)));
            secrets.iter().for_each(|hidden| secret.push(test(secret.len() + 1, hidden, round)));
        }
        Self { samples, secret, seed }
    }

    pub fn is_interactive(&self) -> bool {
        self.samples.iter().any(|sample| sample.interaction.is_some())
    }
}
