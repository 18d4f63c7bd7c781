//! All that knows processes: running an entry under limits, and the signals that gridwalk itself gets.

mod function;
#[cfg(unix)]
mod group;
pub(crate) mod signals;
#[cfg(unix)]
mod watch;

use std::ffi::OsString;
use std::io;

pub(crate) use self::function::{Argument, Function};
use crate::judge::{Halt, Request, Run, Runner};

/// A program and its arguments, started anew for each case.
pub(crate) struct Program(pub Vec<OsString>);

impl Runner for Program {
    fn run(&self, request: Request) -> Result<Run, Halt> {
        cfg_select! {
            unix => watch::run(&self.0, request),
            _ => Err(Halt::Cannot { message: "the judge needs a Unix system".into(), help: None }),
        }
    }
}

impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        Self::Cannot { message: format!("cannot watch the program: {}", cause(&error)), help: None }
    }
}

/// What went wrong, without the system's error number.
pub(crate) fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    crate::text::escaped(text.split(" (os error").next().unwrap_or_default())
}
