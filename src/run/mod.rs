//! All that knows processes: building an entry, running it under limits, and the signals that gridwalk itself gets.
//!
//! `unix/` and `windows/` each have a `Job` that runs cases, and `system/` says what its processes use.

#[cfg_attr(not(target_os = "linux"), path = "unconfined.rs")]
mod confine;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod family;
mod meter;
mod program;
mod sandbox;
mod scratch;
mod setup;
pub(crate) mod signals;
mod source;
mod start;
mod streams;
mod system;
mod walls;

use std::io;

pub(crate) use self::family::{END_OF_INPUT, serve_as_helper};
pub(crate) use self::program::Program;
pub(crate) use self::sandbox::Sandbox;
pub(crate) use self::scratch::private_folder;
pub(crate) use self::source::{
    Blame, Builder, Builders, Built, Hosted, Language, Source, Start, Wrapping, header_folders_near, is_test,
};
pub(crate) use self::start::check_source_as_command;
use crate::halt::Halt;

impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        let message = format!("cannot run the program: {}", cause(&error));
        Self::Cannot { message, help: family::remedy(&error).map(String::from) }
    }
}

/// What went wrong, without the system's error number.
pub(crate) fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    crate::text::escaped(text.split(" (os error").next().unwrap_or_default())
}
