//! All that knows processes: building an entry, running it under limits, and the signals that gridwalk itself gets.

#[cfg(target_os = "linux")]
mod linux;
mod program;
mod sandbox;
pub(crate) mod signals;
mod source;
mod start;
#[cfg(not(target_os = "linux"))]
mod unconfined;
#[cfg(unix)]
mod unix;
#[cfg(not(unix))]
mod unsupported;

use std::io;
use std::process::ExitCode;

#[cfg(target_os = "linux")]
use self::linux as confinement;
pub(crate) use self::program::Program;
pub(crate) use self::sandbox::Sandbox;
pub(crate) use self::source::{BuildFailure, Built, Language, Source, Start, Wrapping};
#[cfg(not(target_os = "linux"))]
use self::unconfined as confinement;
#[cfg(unix)]
use self::unix as system;
#[cfg(not(unix))]
use self::unsupported as system;
use crate::judge::Halt;

/// The first arguments with which gridwalk starts itself as a helper.
const KEEP: &str = "__keep";
const CONFINE: &str = "__confine";

/// Does a helper's work, if this process was started as one.
pub(crate) fn help() -> Option<ExitCode> {
    match std::env::args_os().nth(1)?.to_str()? {
        KEEP => Some(system::keep()),
        CONFINE => Some(confinement::confine()),
        _ => None,
    }
}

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
