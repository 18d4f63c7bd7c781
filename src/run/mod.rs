//! All that knows processes: building an entry, running it under limits, and the signals that gridwalk itself gets.

mod program;
pub(crate) mod signals;
mod source;
mod start;
#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod unsupported;

use std::io;

pub(crate) use self::program::Program;
pub(crate) use self::source::{BuildFailure, Built, Language, Source, Wrapping};
pub(crate) use self::system::{KEEPER, keep};
#[cfg(unix)]
use self::unix as system;
#[cfg(not(unix))]
use self::unsupported as system;
use crate::judge::Halt;

impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        let message = format!("cannot run the program: {}", cause(&error));
        Self::Cannot { message, help: system::remedy(&error).map(String::from) }
    }
}

/// What went wrong, without the system's error number.
pub(crate) fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    crate::text::escaped(text.split(" (os error").next().unwrap_or_default())
}
