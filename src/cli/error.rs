//! Bad input or usage, and how it is shown.

use std::fmt::Display;
use std::io;

use anstyle::{AnsiColor, Style};
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::console::Console;
use crate::judge::JudgeError;
use crate::robot::SetupError;
use crate::{Place, ReadError};

const BAD_INPUT: u8 = 2;
const ALARM: Style = AnsiColor::Red.on_default().bold();
const MARGIN: Style = AnsiColor::Blue.on_default().bold();

pub(super) enum Error {
    Arguments(clap::Error),
    Plain {
        message: String,
        help: Option<String>,
    },
    /// `name` is the file's, safe to print.
    Read {
        name: String,
        error: ReadError,
    },
    Signal(i32),
    /// Errors that have been shown already.
    Shown,
}

impl Error {
    pub fn new(message: impl Display) -> Self {
        Self::Plain { message: message.to_string(), help: None }
    }

    pub fn with_help(message: impl Display, help: impl Display) -> Self {
        Self::Plain { message: message.to_string(), help: Some(help.to_string()) }
    }

    pub fn cannot_write(name: &str, error: &io::Error) -> Self {
        Self::new(format!("cannot write {name}: {}", cause(error)))
    }

    /// Shows the error, as JSON too if that was asked for, and returns the exit status.
    pub fn report(self, console: &Console) -> u8 {
        let (message, place) = match &self {
            Self::Signal(signal) => return 128 + *signal as u8,
            Self::Shown => return BAD_INPUT,
            Self::Arguments(error) => {
                let text = error.to_string();
                let first_paragraph = text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
                (first_paragraph.split_whitespace().collect::<Vec<_>>().join(" "), None)
            }
            Self::Plain { message, .. } => (message.clone(), None),
            Self::Read { name, error } => (format!("{name}: {}", error.message()), error.place()),
        };
        console.say(self.rendered().trim_end());
        if console.json {
            let mut error = json!({ "message": message });
            if let Some(place) = place {
                (error["line"], error["column"]) = (place.line.into(), place.column.into());
            }
            if let Some(help) = self.help() {
                error["help"] = help.into();
            }
            let _ = console.write(|out| writeln!(out, "{}", json!({ "error": error })));
        }
        BAD_INPUT
    }

    fn help(&self) -> Option<&str> {
        match self {
            Self::Plain { help, .. } => help.as_deref(),
            Self::Read { error, .. } => error.help(),
            _ => None,
        }
    }

    /// The cause, the line with a mark under the place, and the way to mend it, as rustc lays them out.
    fn rendered(&self) -> String {
        let mut text = match self {
            Self::Arguments(error) => return error.render().ansi().to_string(),
            Self::Signal(_) | Self::Shown => return String::new(),
            Self::Plain { message, .. } => format!("{ALARM}error{ALARM:#}: {message}\n"),
            Self::Read { name, error } => match error.place() {
                Some(place) => format!("{ALARM}error{ALARM:#}: {}\n{}", error.message(), located(name, place, error)),
                None => format!("{ALARM}error{ALARM:#}: {name}: {}\n", error.message()),
            },
        };
        text.extend(self.help().map(|help| format!("{MARGIN}help{MARGIN:#}: {help}\n")));
        text
    }
}

/// The place, and its line with a mark. The line may be a window, so the column is not that of the mark.
fn located(name: &str, Place { line, column }: Place, error: &ReadError) -> String {
    let indent = " ".repeat(line.to_string().len());
    let mut text = format!("{indent}{MARGIN}-->{MARGIN:#} {name}:{line}:{column}\n");
    if let Some(excerpt) = error.excerpt() {
        let bar = format!("{indent} {MARGIN}|{MARGIN:#}");
        let before = " ".repeat(excerpt.text[..excerpt.mark.start].width());
        let mark = "^".repeat(excerpt.text[excerpt.mark.clone()].width().max(1));
        text += &format!("{bar}\n{MARGIN}{line} |{MARGIN:#} {}\n{bar} {before}{ALARM}{mark}{ALARM:#}\n", excerpt.text);
    }
    text
}

/// What went wrong, without the system's error number.
pub(super) fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    crate::text::escaped(text.split(" (os error").next().unwrap_or_default())
}

impl From<SetupError> for Error {
    fn from(error: SetupError) -> Self {
        Self::new(error)
    }
}

impl From<JudgeError> for Error {
    fn from(error: JudgeError) -> Self {
        match &error {
            JudgeError::Interrupted(signal) => Self::Signal(*signal),
            JudgeError::Start { program, source } => Self::with_help(
                format!("cannot start {}: {}", crate::text::quoted(program), cause(source)),
                "after `--` give the program and its arguments as separate words, as in `-- python3 entry.py` or `-- ./entry`",
            ),
            _ => Self::new(error),
        }
    }
}
