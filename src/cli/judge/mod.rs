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
        let has = |wanted: &str| std::env::args_os().any(|word| word == wanted);
        let is_own_problem = std::env::args_os().nth(1).is_some_and(|verb| verb == "judge");
        let help = match Language::of(Path::new(&word)) {
            None if has("--like") => "put --like before each sample, and `--` before a program that is no source file",
            Some(_) if is_own_problem && !has("--against") => {
                "put --against before the program that you trust, or `--` before a command such as `python3 entry.py`"
            }
            _ => "name a source file alone, or put `--` before the program, as in `-- python3 entry.py`",
        };
        Error::with_help(format!("unexpected argument {}", crate::text::quoted(&word)), help)
    })
}
