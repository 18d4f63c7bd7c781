//! The snake's verbs.

mod check;
mod explain;
pub(super) mod flags;
mod generate;
mod judge;
mod show;
mod solve;

use self::flags::SnakeFlags;
use super::Outcome;
use super::about::{Example, Under, Unlisted};
use super::console::Console;
use super::export::Export;
use super::grade::GradeMaps;
use super::misreadings::List;
use super::starter::{Starter, starters};
use crate::problem::test::Test;
use crate::snake::problem::{OuterWall, answer, published};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub(super) enum Verb {
    /// State the task under these rules, with samples, limits and how to practise
    #[command(after_help = "Example:\n  gridwalk snake rules")]
    Rules(SnakeFlags),
    /// Print a program to start from, which reads the input and gives a wrong answer
    #[command(after_help = "Example:\n  gridwalk snake starter c++ > solution.cpp")]
    Starter(Under<Starter, Unlisted<SnakeFlags>>),
    /// Test a program or a function, and shrink the first case that it fails
    #[command(
        after_help = "Give it a source file, as in `gridwalk snake judge sol.cpp`, or a command after `--`.\n\nExample:\n  gridwalk snake judge -- gridwalk snake solve"
    )]
    Judge(Box<judge::Judge>),
    /// Print the maze with the snake drawn in
    #[command(after_help = "Limit: 2^30 cells.\n\nExample:\n  gridwalk snake example 2 | gridwalk snake solve")]
    Solve(solve::Solve),
    /// Say whether a filled maze is right, and if not, where it first goes wrong
    #[command(after_help = "Limit: 2^30 cells.\n\nExample:\n  gridwalk snake example 2 > maze.txt\n  \
        gridwalk snake example 2 --answer | gridwalk snake check maze.txt -")]
    Check(check::Check),
    /// Say how far the snake gets, and which step seals off each pocket that it misses
    #[command(
        after_help = "Limit: 67,108,864 cells (8192x8192).\n\nExample:\n  gridwalk snake example | gridwalk snake explain"
    )]
    Explain(explain::Explain),
    /// Draw the snake in the terminal, or to a picture or a page
    #[command(after_help = "Example:\n  gridwalk snake example | gridwalk snake show -o snake.gif")]
    Show(show::Show),
    /// Print one of the 4 published cases
    #[command(after_help = "Example:\n  gridwalk snake example 4")]
    Example(Under<Example, SnakeFlags>),
    /// Print a random maze that keeps the statement's promises
    #[command(after_help = "Example:\n  gridwalk snake gen --size 30x12 --style rooms --seed 7")]
    Gen(generate::Generate),
    /// List the wrong readings of the rules that the judge can name
    #[command(after_help = "Example:\n  gridwalk snake misreadings")]
    Misreadings(Under<List, SnakeFlags>),
    /// Mark a class, with each program in a sandbox, and write feedback for every student
    #[command(after_help = "Example:\n  mkdir -p class/ada\n  gridwalk snake grade class -o marks")]
    Grade(Box<Under<GradeMaps, SnakeFlags>>),
    /// Write a problem package for a contest system
    #[command(after_help = "Example:\n  gridwalk snake export snake --format 2025-09")]
    Export(Under<Export, SnakeFlags>),
}

impl Verb {
    pub fn run(self, console: &mut Console) -> Outcome {
        match self {
            Self::Solve(verb) => verb.run(console),
            Self::Check(verb) => verb.run(console),
            Self::Explain(verb) => verb.run(console),
            Self::Gen(verb) => verb.run(console),
            Self::Judge(verb) => verb.run(console),
            Self::Grade(under) => {
                let Under { verb, rules } = *under;
                verb.run(&rules.problem(console), rules.line("judge"), console)
            }
            Self::Misreadings(Under { verb, rules }) => verb.of_maps(&rules.problem(console), console),
            Self::Show(verb) => verb.run(console),
            Self::Export(Under { verb, rules }) => verb.of_maps(&rules.problem(console), &rules.line("judge"), console),
            Self::Rules(rules) => {
                let problem = rules.problem(console);
                super::rules::print(&problem.texts, &Test::samples(&problem)?, &rules.line("judge").into(), console)
            }
            Self::Starter(Under { verb, .. }) => verb.run(starters!("snake"), console),
            Self::Example(Under { verb, rules }) => {
                let cases = published(rules.snake(), OuterWall::Drawn);
                verb.run(cases.len(), console, |index, _| {
                    [cases[index].map.to_string(), answer(rules.snake(), &cases[index].map)]
                })
            }
        }
    }
}
