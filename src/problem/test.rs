//! An input with its answer, as a statement shows it and a package holds it.

use super::Problem;
use super::case::Case;
use super::interactive::{Interactive, Secret};
use crate::halt::Halt;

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
    pub fn of_map(problem: &Problem, number: usize, Case { name, map }: &Case) -> Result<Self, Halt> {
        let name = format!("{number:02}-{}", name.replace(' ', "-"));
        Ok(Self { name, input: problem.input(map), answer: problem.answer(map)?, interaction: None, worked: None })
    }

    pub fn of_game(number: usize, secret: &Secret, round: usize) -> Self {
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
