//! Why a question has no answer.

use crate::ReadError;
use crate::halt::Halt;

#[derive(serde::Serialize)]
pub(super) struct ErrorJson {
    pub message: String,
    help: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
}

impl ErrorJson {
    pub fn of(message: impl ToString) -> Self {
        Self { message: message.to_string(), help: None, line: None, column: None }
    }
}

impl From<ReadError> for ErrorJson {
    fn from(error: ReadError) -> Self {
        let (line, column) = error.place().map(|place| (place.line, place.column)).unzip();
        Self { help: error.help_without_flags().map(String::from), line, column, ..Self::of(&error) }
    }
}

impl From<Halt> for ErrorJson {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Cannot { message, help } => Self { help, ..Self::of(message) },
            Halt::Interrupted(_) | Halt::Cancelled => Self::of("the judge stopped"),
        }
    }
}
