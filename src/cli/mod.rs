//! The command line: arguments in, text out. Each verb has a file.

mod about;
mod check;
mod commands;
mod console;
mod error;
mod explain;
mod export;
mod files;
mod generate;
mod input;
mod judge;
mod lint;
mod play;
mod referee;
mod show;
mod solve;
mod values;

use std::process::ExitCode;

use clap::Parser;

use self::commands::Cli;
use self::console::Console;
use self::error::Error;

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
    // Looked for by hand, so that a mistake in the other arguments is reported as JSON too.
    let wants_json = std::env::args_os().take_while(|argument| argument != "--").any(|argument| argument == "--json");
    let mut console = Console::new(wants_json);
    let outcome = match Cli::try_parse() {
        Ok(cli) => cli.run(&mut console),
        Err(help) if !help.use_stderr() => console.print(&help.render().ansi().to_string()).map(|()| Status::Done),
        Err(error) => Err(judge::missing_dashes(&error).unwrap_or(Error::Arguments(error))),
    };
    ExitCode::from(outcome.map_or_else(|error| error.report(&console), |status| status as u8))
}
