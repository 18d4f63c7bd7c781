//! The command line: arguments in, text out. This file lists the puzzles, each of which has a folder with a file for
//! each verb. The other files are what their verbs share.

mod robot;
mod rogue;
mod snake;

mod about;
mod check;
mod console;
mod error;
mod explain;
mod export;
mod files;
#[cfg(any(test, fuzzing))]
pub(crate) mod fuzzing;
mod generate;
mod grade;
mod input;
mod judge;
mod line;
mod misreadings;
mod package;
mod play;
mod rules;
mod shell;
mod show;
mod starter;
mod values;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use self::console::Console;
use self::error::Error;

const FIRST_COMMANDS: &str = "\
Try:
  gridwalk rogue example 8 | gridwalk rogue explain       # see a puzzle solved
  gridwalk rogue play                                     # play it
  gridwalk rogue rules                                    # write a program for it
  gridwalk judge sol.cpp --against brute.py --like 1.in   # test a program for your own problem
  gridwalk grade class.zip --problem week3 -o marks       # mark a class on your own problem

A puzzle's --help lists its verbs, and each verb's has an example.
Exit status: 0 done or right; 1 a wrong answer, lost game or lint finding; 2 bad input, or no verdict.";

/// Find a small input on which a program fails: for your own grid problem, or for three puzzles that gridwalk also
/// solves, explains and draws
#[derive(Parser)]
#[command(name = "gridwalk", bin_name = "gridwalk", version, max_term_width = 100, after_help = FIRST_COMMANDS)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Test a program for your own problem, against a reference or on the problem's tests
    Judge(Box<judge::OwnFlags>),
    /// Mark a class on your own problem's tests, and write feedback for every student
    #[command(after_help = "Example:\n  gridwalk grade submissions.zip --problem week3 -o marks")]
    Grade(Box<grade::GradePackage>),
    /// Write a Gradescope autograder for your own problem
    #[command(after_help = "Example:\n  gridwalk export autograder.zip --problem week3 --format gradescope")]
    Export(export::ExportPackage),
    /// A puzzle: count the gold that can be collected without waking a monster
    #[command(subcommand)]
    Rogue(rogue::Verb),
    /// A puzzle: fill a maze with a wall-following snake until it is stuck
    #[command(subcommand)]
    Snake(snake::Verb),
    /// An interactive puzzle: step onto a hidden cell on exactly the tenth action
    #[command(subcommand)]
    Robot(robot::Verb),
    /// Print a script that completes gridwalk's commands in a shell
    #[command(after_help = "Example:\n  source <(gridwalk completions bash)")]
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    #[command(after_help = "Example:\n  gridwalk man > gridwalk.1")]
    Man,
}

impl Cli {
    fn run(self, console: &mut Console) -> Outcome {
        match self.command {
            None => console.print(&Self::command().render_help().ansi().to_string()).map(|()| Status::Done),
            Some(Command::Robot(verb)) => verb.run(console),
            Some(Command::Snake(verb)) => verb.run(console),
            Some(Command::Rogue(verb)) => verb.run(console),
            Some(Command::Judge(flags)) => flags.run(console),
            Some(Command::Grade(flags)) => flags.run(console),
            Some(Command::Export(flags)) => flags.run(console),
            Some(Command::Completions { shell }) => about::completions(Self::command(), shell, console),
            Some(Command::Man) => about::manual(Self::command(), console),
        }
    }
}

/// How a verb ends, if its input and usage were good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    Done = 0,
    /// A wrong answer, a lost game or a lint finding.
    Wrong = 1,
}

impl Status {
    fn of(right: bool) -> Self {
        if right { Self::Done } else { Self::Wrong }
    }
}

type Outcome = Result<Status, Error>;

/// Runs the command with the process's arguments.
pub fn main() -> ExitCode {
    if let Some(status) = crate::run::serve_as_helper() {
        return status;
    }
    // Looked for by hand, so that a mistake in the other arguments is reported as JSON too.
    let wants_json = std::env::args_os().take_while(|argument| argument != "--").any(|argument| argument == "--json");
    let mut console = Console::new(wants_json);
    let outcome = match Cli::try_parse() {
        Ok(cli) => cli.run(&mut console),
        Err(help) if !help.use_stderr() => console.print(&help.render().ansi().to_string()).map(|()| Status::Done),
        Err(error) => Err(judge::missing_dashes(&error).unwrap_or_else(|| error.into())),
    };
    ExitCode::from(outcome.map_or_else(|error| console.report(error), |status| status as u8))
}
