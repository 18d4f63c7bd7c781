//! The rogue's verbs.

mod check;
mod explain;
mod explain_json;
pub(super) mod flags;
mod generate;
mod judge;
mod lint;
mod play;
mod show;
mod solve;

use self::flags::RuleFlags;
use super::Outcome;
use super::about::{Example, Under, Unlisted};
use super::console::Console;
use super::export::Export;
use super::grade::GradeMaps;
use super::misreadings::List;
use super::starter::{Starter, starters};
use crate::grid::Grid;
use crate::problem::test::Test;
use crate::rogue::Dungeon;
use crate::rogue::problem::PUBLISHED;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub(super) enum Verb {
    /// Collect the gold yourself, in the terminal
    #[command(after_help = "Limit: 262,144 cells (512x512).\n\nExample:\n  gridwalk rogue play --difficulty medium")]
    Play(play::Play),
    /// State the task under these rules, with samples, limits and how to practise
    #[command(after_help = "Example:\n  gridwalk rogue rules")]
    Rules(RuleFlags),
    /// Print a program to start from, which reads the input and gives a wrong answer
    #[command(after_help = "Example:\n  gridwalk rogue starter python > solution.py")]
    Starter(Under<Starter, Unlisted<RuleFlags>>),
    /// Test a program or a function, and shrink the first case that it fails
    #[command(
        after_help = "Give it a source file, as in `gridwalk rogue judge sol.cpp`, or a command after `--`.\n\nExample:\n  gridwalk rogue judge -- gridwalk rogue solve"
    )]
    Judge(Box<judge::Judge>),
    /// Print how much gold can be collected
    #[command(after_help = "Limit: 2^30 cells.\n\nExample:\n  gridwalk rogue example 8 | gridwalk rogue solve")]
    Solve(solve::Solve),
    /// Say whether an answer or a route is right, and if not, why
    #[command(
        after_help = "Limit: 2^30 cells, and 2^25 letters of route.\n\nExample:\n  gridwalk rogue example 8 | gridwalk rogue check - 3"
    )]
    Check(check::Check),
    /// Give a route that takes all the safe gold, and the reason for each piece that is missed
    #[command(
        after_help = "Limit: 4,194,304 cells (2048x2048).\n\nExample:\n  gridwalk rogue example 8 | gridwalk rogue explain"
    )]
    Explain(explain::Explain),
    /// Draw the dungeon and a route in the terminal, or to a picture or a page
    #[command(after_help = "Example:\n  gridwalk rogue example 8 | gridwalk rogue show -o dungeon.html")]
    Show(show::Show),
    /// Print one of the 11 published cases
    #[command(after_help = "Example:\n  gridwalk rogue example 8")]
    Example(Under<Example, RuleFlags>),
    /// Print a random dungeon, or a puzzle of some difficulty
    #[command(
        after_help = "Example:\n  gridwalk rogue gen --size 40x16 --style cave --monsters 3% --seed 7\n  gridwalk rogue gen --difficulty hard"
    )]
    Gen(generate::Generate),
    /// Print `file:line:col: reason` for each piece out of reach, and exit with 1 if there is any
    #[command(
        after_help = "Limit: 67,108,864 cells (8192x8192) a map.\n\nExample:\n  gridwalk rogue example 2 | gridwalk rogue lint --allow guarded -"
    )]
    Lint(lint::Lint),
    /// List the wrong readings of the rules that the judge can name
    #[command(after_help = "Example:\n  gridwalk rogue misreadings")]
    Misreadings(Under<List, RuleFlags>),
    /// Mark a class, with each program in a sandbox, and write feedback for every student
    #[command(after_help = "Example:\n  mkdir -p class/ada\n  gridwalk rogue grade class -o marks")]
    Grade(Box<Under<GradeMaps, RuleFlags>>),
    /// Write a problem package for a contest system
    #[command(after_help = "Example:\n  gridwalk rogue export rogue --seed 2027")]
    Export(Under<Export, RuleFlags>),
}

impl Verb {
    pub fn run(self, console: &mut Console) -> Outcome {
        match self {
            Self::Solve(verb) => verb.run(console),
            Self::Check(verb) => verb.run(console),
            Self::Explain(verb) => verb.run(console),
            Self::Lint(verb) => verb.run(console),
            Self::Gen(verb) => verb.run(console),
            Self::Judge(verb) => verb.run(console),
            Self::Grade(under) => {
                let Under { verb, rules } = *under;
                verb.run(&rules.problem(console)?, rules.line("judge"), console)
            }
            Self::Misreadings(Under { verb, rules }) => verb.of_maps(&rules.problem(console)?, console),
            Self::Show(verb) => verb.run(console),
            Self::Play(verb) => verb.run(console),
            Self::Export(Under { verb, rules }) => {
                verb.of_maps(&rules.problem(console)?, &rules.line("judge"), console)
            }
            Self::Rules(rules) => {
                let problem = rules.problem(console)?;
                super::rules::print(&problem.texts, &Test::samples(&problem)?, &rules.line("judge").into(), console)
            }
            Self::Starter(Under { verb, rules: Unlisted { rules } }) => {
                rules.rules(console)?;
                verb.run(starters!("rogue"), console)
            }
            Self::Example(Under { verb, rules }) => {
                let rules = rules.rules(console)?;
                verb.run(PUBLISHED.len(), console, |index, console| {
                    let dungeon = Dungeon::from_signs(Grid::from_art(PUBLISHED[index]), rules);
                    dungeon.notes().iter().for_each(|note| console.note(note.to_string()));
                    [dungeon.to_string(), dungeon.solve().gold.to_string()]
                })
            }
        }
    }
}
