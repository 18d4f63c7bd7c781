//! `PUZZLE grade`: a class's marks on one of the puzzles.

use std::env;
use std::path::MAIN_SEPARATOR;

use super::Grade;
use super::marker::Task;
use crate::class::digest;
use crate::cli::console::Console;
use crate::cli::line::CommandLine;
use crate::cli::{Outcome, values};
use crate::export::gradescope::SEED_VARIABLE;
use crate::grade::{GameRubric, MapRubric};
use crate::judge::{Feed, Games, TestSet};
use crate::problem::Problem;
use crate::problem::misreading::Misreading;
use crate::problem::suite::{LARGEST, Suite, USUAL_CASES, USUAL_SEED};
use crate::problem::texts::Texts;

#[derive(clap::Args)]
struct GradePuzzle {
    #[command(flatten)]
    grade: Grade,
    /// The seed of the generated cases. Students are not told it
    #[arg(long, value_name = "N", default_value_t = USUAL_SEED)]
    seed: u64,
}

#[derive(clap::Args)]
pub(in crate::cli) struct GradeMaps {
    #[command(flatten)]
    puzzle: GradePuzzle,
    /// Give a program the map as it is, after a line `ROWS COLUMNS`, as a JSON list of rows, or each row as an argument
    #[arg(long, value_name = "HOW", default_value = "text", value_parser = values::one_of::<Feed>())]
    feed: Feed,
}

// The games are the same under any seed.
#[derive(clap::Args)]
#[command(mut_arg("seed", |flag| flag.hide(true)))]
pub(in crate::cli) struct GradeGames {
    #[command(flatten)]
    puzzle: GradePuzzle,
}

impl GradeMaps {
    /// `line` is the judge's under the same rules.
    pub fn run(self, problem: &Problem, mut line: CommandLine, console: &mut Console) -> Outcome {
        let (grade, seed) = (&self.puzzle.grade, self.puzzle.seed());
        line.choice("--feed", self.feed, Feed::Text);
        let suite = Suite::standard(problem, USUAL_CASES, seed, LARGEST)?.expect("the largest size has room for a map");
        let rubric = MapRubric::new(problem, seed)?;
        let mut assessment = grade.assessment(&rubric, TestSet::Maps(&suite));
        assessment.judge.feed = self.feed;
        let marker = grade.marker(self.puzzle.task(&problem.texts, line), assessment, grade.sandbox(&[])?)?;
        grade.run(&marker, problem.misreadings(), console)
    }
}

impl GradeGames {
    /// `line` is the judge's under the same rules.
    pub fn run(self, games: &Games, catalogue: &[Misreading], line: CommandLine, console: &mut Console) -> Outcome {
        let (grade, rubric, texts) = (&self.puzzle.grade, GameRubric::new(games.problem), games.problem.texts());
        let assessment = grade.assessment(&rubric, TestSet::Games(games));
        let marker = grade.marker(self.puzzle.task(&texts, line), assessment, grade.sandbox(&[])?)?;
        grade.run(&marker, catalogue, console)
    }
}

impl GradePuzzle {
    fn seed(&self) -> u64 {
        let hidden = env::var(SEED_VARIABLE).ok().filter(|_| self.grade.gradescope);
        hidden.and_then(|seed| seed.parse().ok()).unwrap_or(self.seed)
    }

    fn task<'a>(&self, texts: &'a Texts, line: CommandLine) -> Task<'a> {
        let mut at_home = line.elsewhere("gridwalk", "judge");
        // The teacher's folders are nothing to a student.
        if let Some(board) = at_home.replace("--board", "") {
            at_home.replace("--board", board.rsplit(['/', MAIN_SEPARATOR]).next().unwrap_or_default());
        }
        let (mut command, limits) = (at_home.clone(), self.grade.limits.unusual());
        limits.repeat(command.value("--seed", Some(self.seed()).filter(|&seed| seed != USUAL_SEED)));
        limits.repeat(at_home.flag("--no-diagnosis", self.grade.no_diagnosis));
        Task {
            name: &texts.name,
            command,
            at_home: Some(at_home),
            statement: digest([texts.statement.as_bytes()]),
            feedback: String::new(),
            private: Vec::new(),
        }
    }
}
