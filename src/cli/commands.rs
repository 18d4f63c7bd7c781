//! The tree of puzzles and verbs, with their help.

use clap::{CommandFactory, Parser, Subcommand};

use super::console::Console;
use super::{Outcome, Status, about, check, explain, export, generate, judge, lint, play, referee, show, solve};
use crate::puzzle::{Batch, Interactive};
use crate::robot::cases::RobotCases;
use crate::rogue::cases::RogueCases;
use crate::snake::cases::SnakeCases;

/// Solve, explain, draw and judge three grid puzzles
#[derive(Parser)]
#[command(name = "gridwalk", bin_name = "gridwalk", version, max_term_width = 100)]
#[command(after_help = "Try:\n  gridwalk rogue example 8 | gridwalk rogue explain\n  gridwalk snake --help\n\n\
    Exit status: 0 done or right; 1 a wrong answer, a lost game or a lint finding; 2 bad input or usage.")]
pub(super) struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// An interactive game: step onto a hidden cell on exactly the tenth action
    #[command(subcommand)]
    Robot(Robot),
    /// Fill a maze with a wall-following snake until it is stuck
    #[command(subcommand)]
    Snake(Snake),
    /// Count the gold that can be collected without waking a monster
    #[command(subcommand)]
    Rogue(Rogue),
    /// Print a script that completes gridwalk's commands in a shell
    #[command(after_help = "Example:\n  source <(gridwalk completions bash)")]
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    #[command(after_help = "Example:\n  gridwalk man > gridwalk.1")]
    Man,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Robot {
    /// Play the game on standard input and output
    #[command(after_help = "Example:\n  gridwalk robot judge -- gridwalk robot solve")]
    Solve(solve::Robot),
    /// Be the robot: read commands, print replies, and give the verdict on standard error
    #[command(after_help = "Example:\n  gridwalk robot example | gridwalk robot referee --special 2,3")]
    Referee(referee::Robot),
    /// Draw the walk, and say how many actions always win and why not fewer
    #[command(after_help = "Example:\n  gridwalk robot explain --size 5x4")]
    Explain(explain::robot::Robot),
    /// Test a program against every special cell
    #[command(after_help = "Example:\n  gridwalk robot judge --special 2,2 -- gridwalk robot solve")]
    Judge(Box<judge::Robot>),
    /// Draw a game in the terminal, or to a picture or a page
    #[command(after_help = "Example:\n  gridwalk robot show --special 3,1 -o game.gif")]
    Show(show::Robot),
    /// Play the game yourself, in the terminal
    #[command(after_help = "Example:\n  gridwalk robot play --size 4x4")]
    Play(play::Robot),
    /// Write a problem package for a contest system
    #[command(after_help = "Example:\n  gridwalk robot export robot.zip")]
    Export(export::Export),
    /// State the puzzle
    #[command(after_help = "Example:\n  gridwalk robot rules")]
    Rules,
    /// Print the commands of the published sample game, whose special cell is 2,3
    #[command(after_help = "Example:\n  gridwalk robot example | gridwalk robot show --commands -")]
    Example(about::Example),
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Snake {
    /// Print the maze with the snake drawn in
    #[command(after_help = "Limit: 2^30 cells.\n\nExample:\n  gridwalk snake example 2 | gridwalk snake solve")]
    Solve(solve::Snake),
    /// Say whether a filled maze is right, and if not, where it first goes wrong
    #[command(after_help = "Limit: 2^30 cells.\n\nExample:\n  gridwalk snake example 2 > maze.txt\n  \
        gridwalk snake example 2 --answer | gridwalk snake check maze.txt -")]
    Check(check::Snake),
    /// Say how far the snake gets, and which step seals off each pocket that it misses
    #[command(
        after_help = "Limit: 67,108,864 cells (8192x8192).\n\nExample:\n  gridwalk snake example | gridwalk snake explain"
    )]
    Explain(explain::snake::Snake),
    /// Print a random maze that keeps the statement's promises
    #[command(after_help = "Example:\n  gridwalk snake gen --size 30x12 --style rooms --seed 7")]
    Gen(generate::Snake),
    /// Test a program or a function, and shrink the first case that it fails
    #[command(after_help = "Example:\n  gridwalk snake judge -- gridwalk snake solve")]
    Judge(Box<judge::Snake>),
    /// Draw the snake in the terminal, or to a picture or a page
    #[command(after_help = "Example:\n  gridwalk snake example | gridwalk snake show -o snake.gif")]
    Show(show::Snake),
    /// Write a problem package for a contest system
    #[command(after_help = "Example:\n  gridwalk snake export snake --format 2025-09")]
    Export(export::Export),
    /// State the puzzle
    #[command(after_help = "Example:\n  gridwalk snake rules")]
    Rules,
    /// Print one of the 4 published cases
    #[command(after_help = "Example:\n  gridwalk snake example 4")]
    Example(about::Example),
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Rogue {
    /// Print how much gold can be collected
    #[command(after_help = "Limit: 2^30 cells.\n\nExample:\n  gridwalk rogue example 8 | gridwalk rogue solve")]
    Solve(solve::Rogue),
    /// Say whether an answer or a route is right, and if not, why
    #[command(
        after_help = "Limit: 2^30 cells, and 2^25 letters of route.\n\nExample:\n  gridwalk rogue example 8 | gridwalk rogue check - 3"
    )]
    Check(check::Rogue),
    /// Give a route that takes all the safe gold, and the reason for each piece that is missed
    #[command(
        after_help = "Limit: 4,194,304 cells (2048x2048).\n\nExample:\n  gridwalk rogue example 8 | gridwalk rogue explain"
    )]
    Explain(explain::rogue::Rogue),
    /// Print `file:line:col: reason` for each piece out of reach, and exit with 1 if there is any
    #[command(
        after_help = "Limit: 67,108,864 cells (8192x8192) a map.\n\nExample:\n  gridwalk rogue example 2 | gridwalk rogue lint --allow guarded -"
    )]
    Lint(lint::Rogue),
    /// Print a random dungeon that keeps the statement's promise
    #[command(after_help = "Example:\n  gridwalk rogue gen --size 40x16 --style cave --monsters 3% --seed 7")]
    Gen(generate::Rogue),
    /// Test a program or a function, and shrink the first case that it fails
    #[command(after_help = "Example:\n  gridwalk rogue judge -- gridwalk rogue solve")]
    Judge(Box<judge::Rogue>),
    /// Draw the dungeon and a route in the terminal, or to a picture or a page
    #[command(after_help = "Example:\n  gridwalk rogue example 8 | gridwalk rogue show -o dungeon.html")]
    Show(show::Rogue),
    /// Collect the gold yourself, in the terminal
    #[command(after_help = "Limit: 262,144 cells (512x512).\n\nExample:\n  gridwalk rogue play --seed 7")]
    Play(play::Rogue),
    /// Write a problem package for a contest system
    #[command(after_help = "Example:\n  gridwalk rogue export rogue --seed 2027")]
    Export(export::Export),
    /// State the puzzle
    #[command(after_help = "Example:\n  gridwalk rogue rules")]
    Rules,
    /// Print one of the 11 published cases
    #[command(after_help = "Example:\n  gridwalk rogue example 8")]
    Example(about::Example),
}

impl Cli {
    pub fn run(self, console: &mut Console) -> Outcome {
        match self.command {
            None => console.print(&Self::command().render_help().ansi().to_string()).map(|()| Status::Done),
            Some(Command::Robot(verb)) => verb.run(console),
            Some(Command::Snake(verb)) => verb.run(console),
            Some(Command::Rogue(verb)) => verb.run(console),
            Some(Command::Completions { shell }) => about::completions(Self::command(), shell, console),
            Some(Command::Man) => about::manual(Self::command(), console),
        }
    }
}

impl Robot {
    fn run(self, console: &mut Console) -> Outcome {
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

impl Snake {
    fn run(self, console: &mut Console) -> Outcome {
        match self {
            Self::Solve(verb) => verb.run(console),
            Self::Check(verb) => verb.run(console),
            Self::Explain(verb) => verb.run(console),
            Self::Gen(verb) => verb.run(console),
            Self::Judge(verb) => verb.run(console),
            Self::Show(verb) => verb.run(console),
            Self::Export(verb) => verb.batch(&SnakeCases { outer_wall: true }, console),
            Self::Rules => about::rules(&SnakeCases::PROBLEM, console),
            Self::Example(verb) => verb.run(SnakeCases::PUBLISHED, console),
        }
    }
}

impl Rogue {
    fn run(self, console: &mut Console) -> Outcome {
        match self {
            Self::Solve(verb) => verb.run(console),
            Self::Check(verb) => verb.run(console),
            Self::Explain(verb) => verb.run(console),
            Self::Lint(verb) => verb.run(console),
            Self::Gen(verb) => verb.run(console),
            Self::Judge(verb) => verb.run(console),
            Self::Show(verb) => verb.run(console),
            Self::Play(verb) => verb.run(console),
            Self::Export(verb) => verb.batch(&RogueCases { floor: b'.' }, console),
            Self::Rules => about::rules(&RogueCases::PROBLEM, console),
            Self::Example(verb) => verb.run(RogueCases::PUBLISHED, console),
        }
    }
}
