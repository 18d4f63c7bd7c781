//! Bad input or usage, and how it is shown.

use std::fmt::Display;
use std::io;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use clap::error::{ContextKind, ContextValue};
use serde::Serialize;

use crate::halt::Halt;
use crate::run::cause;
use crate::text::escaped;
use crate::{Place, ReadError};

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

    pub fn json(&self) -> ErrorJson {
        let (message, place) = match self {
            Self::Signal(_) | Self::Shown => (String::new(), None),
            Self::Arguments(error) => {
                let text = error.to_string();
                let first_paragraph = text.trim_start_matches("error: ").split("\n\n").next().unwrap_or_default();
                (first_paragraph.split_whitespace().collect::<Vec<_>>().join(" "), None)
            }
            Self::Plain { message, .. } => (message.clone(), None),
            Self::Read { name, error } => (format!("{name}: {}", error.message()), error.place()),
        };
        let (line, column) = place.map(|place| (place.line, place.column)).unzip();
        ErrorJson { message, line, column, help: self.help().map(String::from) }
    }

    fn help(&self) -> Option<&str> {
        match self {
            Self::Plain { help, .. } => help.as_deref(),
            Self::Read { error, .. } => error.help(),
            _ => None,
        }
    }

    /// The cause, the line with a mark under the place, and the way to mend it.
    pub fn rendered(&self) -> String {
        let titled = |message: String| Group::with_title(Level::ERROR.primary_title(message));
        let groups = match self {
            Self::Arguments(error) => return error.render().ansi().to_string(),
            Self::Signal(_) | Self::Shown => return String::new(),
            Self::Plain { message, .. } => vec![titled(message.clone())],
            Self::Read { name, error } => match error.place() {
                None => vec![titled(format!("{name}: {}", error.message()))],
                Some(place) => located(titled(error.message().into()), name, place, error),
            },
        };
        let help = self.help().map(|help| vec![Group::with_title(Level::HELP.primary_title(help))]);
        [groups].iter().chain(&help).map(|report| Renderer::styled().render(report) + "\n").collect()
    }
}

fn located<'a>(title: Group<'a>, name: &'a str, Place { line, column }: Place, error: &'a ReadError) -> Vec<Group<'a>> {
    let origin = Origin::path(name).line(line).char_column(column);
    let Some(excerpt) = error.excerpt() else { return vec![title.element(origin)] };
    let snippet =
        Snippet::source(&excerpt.text).line_start(line).annotation(AnnotationKind::Primary.span(excerpt.mark.clone()));
    // A snippet names the column of its mark, which is not the true one in a window on a long line.
    if excerpt.text[..excerpt.mark.start].chars().count() + 1 == column {
        vec![title.element(snippet.path(name))]
    } else {
        vec![title.element(origin), Group::with_level(Level::ERROR).element(snippet)]
    }
}

#[derive(Serialize)]
pub(super) struct ErrorJson {
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    help: Option<String>,
}

/// clap repeats what was typed, which may come from a file's name.
impl From<clap::Error> for Error {
    fn from(mut error: clap::Error) -> Self {
        for kind in [ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::InvalidSubcommand] {
            if let Some(ContextValue::String(typed)) = error.get(kind).cloned()
                && escaped(&typed) != typed
            {
                error.insert(kind, ContextValue::String(escaped(&typed)));
                error.remove(ContextKind::Suggested);
            }
        }
        Self::Arguments(error)
    }
}

impl From<Halt> for Error {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Interrupted(signal) => Self::Signal(signal),
            Halt::Cancelled => Self::new("the run was cancelled"),
            Halt::Cannot { message, help } => Self::Plain { message, help },
        }
    }
}
