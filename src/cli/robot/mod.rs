//! The robot's verbs.

mod board;
mod explain;
mod judge;
mod play;
mod referee;
mod show;
mod solve;

use super::Outcome;
use super::about::{self, Example};
use super::console::Console;
use super::export::Export;
use crate::puzzle::Interactive;
use crate::robot::cases::RobotCases;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub(super) enum Verb {
    /// Play the game on standard input and output
    #[command(after_help = "Example:\n  gridwalk robot judge -- gridwalk robot solve")]
    Solve(solve::Solve),
    /// Be the robot: read commands, print replies, and give the verdict on standard error
    #[command(after_help = "Example:\n  gridwalk robot example | gridwalk robot referee --special 2,3")]
    Referee(referee::Referee),
    /// Draw the walk, and say how many actions always win and why not fewer
    #[command(after_help = "Example:\n  gridwalk robot explain --size 5x4")]
    Explain(explain::Explain),
    /// Test a program against every special cell
    #[command(
        after_help = "Give it a source file, as in `gridwalk robot judge sol.cpp`, or a command after `--`.\n\nExample:\n  gridwalk robot judge --special 2,2 -- gridwalk robot solve"
    )]
    Judge(Box<judge::Judge>),
    /// Draw a game in the terminal, or to a picture or a page
    #[command(after_help = "Example:\n  gridwalk robot show --special 3,1 -o game.gif")]
    Show(show::Show),
    /// Play the game yourself, in the terminal
    #[command(after_help = "Example:\n  gridwalk robot play --size 4x4")]
    Play(play::Play),
    /// Write a problem package for a contest system
    #[command(after_help = "Example:\n  gridwalk robot export robot.zip")]
    Export(Export),
    /// State the puzzle
    #[command(after_help = "Example:\n  gridwalk robot rules")]
    Rules,
    /// Print the commands of the published sample game, whose special cell is 2,3
    #[command(after_help = "Example:\n  gridwalk robot example | gridwalk robot show --commands -")]
    Example(Example),
}

impl Verb {
    pub fn run(self, console: &mut Console) -> Outcome {
        match self {
            Self::Solve(verb) => verb.run(console),
            Self::Referee(verb) => verb.run(console),
            Self::Explain(verb) => verb.run(console),
            Self::Judge(verb) => verb.run(console),
            Self::Show(verb) => verb.run(console),
            Self::Play(verb) => verb.run(console),
            Self::Export(verb) => verb.interactive(&RobotCases::standard(), console),
            Self::Rules => about::rules(&RobotCases::PROBLEM, console),
            Self::Example(verb) => verb.run(&[crate::robot::cases::SAMPLE], console),
        }
    }
}
