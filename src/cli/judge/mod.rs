//! What every `judge` shares.

mod entry;
mod folder;
mod gauge;
mod golf;
mod helpers;
mod limits;
mod maps;
mod own;
mod post;
mod run;
mod watch;

use std::path::Path;

use clap::error::{ContextKind, ErrorKind};

pub(super) use self::limits::LimitFlags;
pub(super) use self::maps::MapFlags;
pub(super) use self::own::OwnFlags;
pub(super) use self::run::{RunFlags, Task};
use super::Error;
use crate::run::Language;

/// A better error, if the word that was not expected looks like the program to judge.
pub(super) fn missing_dashes(error: &clap::Error) -> Option<Error> {
    let word = error.get(ContextKind::InvalidArg)?.to_string();
    let is_judging = std::env::args_os().skip(1).take(2).any(|verb| verb == "judge");
    (is_judging && error.kind() == ErrorKind::UnknownArgument && !word.starts_with('-')).then(|| {
        let help = match std::env::args_os().any(|word| word == "--like") && Language::of(Path::new(&word)).is_none() {
            true => "put --like before each sample, and `--` before a program that is no source file",
            false => "name a source file alone, or put `--` before the program, as in `-- python3 entry.py`",
        };
        Error::with_help(format!("unexpected argument {}", crate::text::quoted(&word)), help)
    })
}
