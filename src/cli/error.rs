//! Bad input or usage, and how it is shown.

use std::fmt::Display;
use std::io;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde_json::json;

use super::console::Console;
use crate::ReadError;
use crate::judge::JudgeError;
use crate::robot::SetupError;

const BAD_INPUT: u8 = 2;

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
        let titled = |title: String| Group::with_title(Level::ERROR.primary_title(title));
        let group = match self {
            Self::Arguments(error) => return error.render().ansi().to_string(),
            Self::Signal(_) | Self::Shown => return String::new(),
            Self::Plain { message, .. } => titled(message.clone()),
            Self::Read { name, error } => match error.place() {
                None => titled(format!("{name}: {}", error.message())),
                Some(place) => {
                    let origin = Origin::path(name.as_str()).line(place.line).char_column(place.column);
                    let line = error.excerpt().map(|excerpt| {
                        Snippet::source(&excerpt.text)
                            .line_start(place.line)
                            .annotation(AnnotationKind::Primary.span(excerpt.mark.clone()))
                    });
                    titled(error.message().into()).element(origin).elements(line)
                }
            },
        };
        Renderer::styled().render(&[group.elements(self.help().map(|help| Level::HELP.message(help)))])
    }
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
