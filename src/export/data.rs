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
    /// How a sample's answer comes about, in Markdown.
    pub worked: Option<String>,
}

impl Test {
    fn of_map(problem: &Problem, number: usize, Case { name, map }: &Case) -> Result<Self, Halt> {
        let name = format!("{number:02}-{}", name.replace(' ', "-"));
        Ok(Self { name, input: problem.input(map), answer: problem.answer(map)?, interaction: None, worked: None })
    }

    fn of_game(number: usize, secret: &Secret, round: usize) -> Self {
        let input = secret.numbers().map(|number| format!("{number} ")).collect::<String>() + &format!("{round}\n");
        Self { name: format!("{number:02}"), input, answer: String::new(), interaction: None, worked: None }
    }

    /// The last of them is worked through.
    pub fn samples(problem: &Problem) -> Result<Vec<Self>, Halt> {
        let sample = |(number, case): (usize, &Case)| {
            let work = problem.facts.worked.as_ref().filter(|_| number == problem.samples.len());
            Ok(Self { worked: work.map(|work| work(&case.map)), ..Self::of_map(problem, number, case)? })
        };
        (1..).zip(&problem.samples).map(sample).collect()
    }

    pub fn sample_game(problem: &dyn Interactive) -> Self {
        let game = problem.own_game(&problem.secrets()[0]);
        let mut referee = problem.open(&game.secret);
        let exchange = |line: &String| format!(">{line}\n<{}\n", referee.reply(line).unwrap_or_default());
        let interaction = Some(game.lines.iter().map(exchange).collect());
        Self { interaction, worked: Some(problem.told(&game)), ..Self::of_game(1, &game.secret, 0) }
    }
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
