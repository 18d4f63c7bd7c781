//! The robot's verbs.

pub(super) mod board;
mod explain;
mod judge;
mod play;
mod referee;
mod show;
mod solve;

use self::board::BoardFlags;
use super::Outcome;
use super::about::{Example, Under};
use super::console::Console;
use super::export::Export;
use super::grade::GradeGames;
use super::misreadings::List;
use super::starter::{Starter, starters};
use crate::judge::Games;
use crate::problem::interactive::Interactive;
use crate::problem::test::Test;
use crate::robot::game::STANDARD_ACTIONS;
use crate::robot::misread::misreadings;
use crate::robot::problem::SAMPLE;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub(super) enum Verb {
    /// Play the game yourself, in the terminal
    #[command(after_help = "Example:\n  gridwalk robot play --size 4x4")]
    Play(play::Play),
    /// State the task under these rules, with samples, limits and how to practise
    #[command(after_help = "Example:\n  gridwalk robot rules")]
    Rules(BoardFlags),
    /// Print a program to start from, which talks with the robot and loses
    #[command(after_help = "Example:\n  gridwalk robot starter java > Main.java")]
    Starter(Under<Starter, BoardFlags>),
    /// Test a program against every special cell
    #[command(
        after_help = "Give it a source file, as in `gridwalk robot judge sol.cpp`, or a command after `--`.\n\nExample:\n  gridwalk robot judge --special 2,2 -- gridwalk robot solve"
    )]
    Judge(Box<judge::Judge>),
    /// Play the game on standard input and output
    #[command(after_help = "Example:\n  gridwalk robot judge -- gridwalk robot solve")]
    Solve(solve::Solve),
    /// Be the robot: read commands, print replies, and give the verdict on standard error
    #[command(after_help = "Example:\n  gridwalk robot example | gridwalk robot referee --special 2,3")]
    Referee(referee::Referee),
    /// Draw the walk, and say how many actions always win and why not fewer
    #[command(after_help = "Example:\n  gridwalk robot explain --size 5x4")]
    Explain(explain::Explain),
    /// Draw a game in the terminal, or to a picture or a page
    #[command(after_help = "Example:\n  gridwalk robot show --special 3,1 -o game.gif")]
    Show(show::Show),
    /// Print the commands of the published sample game, whose special cell is 2,3, or of gridwalk's own on another board
    #[command(after_help = "Example:\n  gridwalk robot example | gridwalk robot show --commands -")]
    Example(Under<Example, BoardFlags>),
    /// List the ways of losing that the judge can name
    #[command(after_help = "Example:\n  gridwalk robot misreadings")]
    Misreadings(List),
    /// Mark a class, with each program in a sandbox, and write feedback for every student
    #[command(after_help = "Example:\n  mkdir -p class/ada\n  gridwalk robot grade class -o marks")]
    Grade(Box<Under<GradeGames, BoardFlags>>),
    /// Write a problem package for a contest system
    #[command(after_help = "Example:\n  gridwalk robot export robot.zip")]
    Export(Under<Export, BoardFlags>),
}

impl Verb {
    pub fn run(self, console: &mut Console) -> Outcome {
        match self {
            Self::Solve(verb) => verb.run(console),
            Self::Referee(verb) => verb.run(console),
            Self::Explain(verb) => verb.run(console),
            Self::Judge(verb) => verb.run(console),
            Self::Grade(under) => {
                let Under { verb, rules } = *under;
                let game = rules.winnable(rules.agreed(console)?)?;
                verb.run(&Games::standard(&game), &misreadings(), rules.line("judge"), console)
            }
            Self::Misreadings(verb) => verb.run(misreadings(), console),
            Self::Show(verb) => verb.run(console),
            Self::Play(verb) => verb.run(console),
            Self::Export(Under { verb, rules }) => {
                let game = rules.winnable(rules.agreed(console)?)?;
                verb.of_games(&game, &rules.line("judge"), console)
            }
            Self::Rules(rules) => {
                let game = rules.winnable(rules.planned(console)?)?;
                super::rules::print(&game.texts(), &[Test::sample_game(&game)], &rules.practice(&game), console)
            }
            Self::Starter(Under { verb, rules }) => {
                let game = rules.winnable(rules.planned(console)?)?;
                let [usual, own] = [STANDARD_ACTIONS, game.actions()].map(|actions| format!("COMMANDS = {actions}"));
                verb.run(starters!("robot").map(|source| source.replace(&usual, &own)), console)
            }
            Self::Example(Under { verb, rules }) => {
                let game = rules.winnable(rules.planned(console)?)?;
                verb.run(1, console, |_, _| {
                    if game.is_standard() {
                        return SAMPLE.map(String::from);
                    }
                    let lines = game.own_lines(game.sample_special());
                    let (replies, _) = game.replies(game.sample_special(), &lines);
                    let replies: Vec<String> = replies.iter().map(ToString::to_string).collect();
                    [lines.join("\n"), replies.join("\n")]
                })
            }
        }
    }
}
