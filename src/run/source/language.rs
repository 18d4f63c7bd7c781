//! What the judge must know of a language. `known.rs` has a row for each.

use std::path::Path;

use super::caller::Caller;
use super::hosted::Hosted;
use super::names::{Names, Words};
use super::packages::Packages;
use super::tokens::tokens;

/// In a command's words, these names stand for:
///
/// | | |
/// |---|---|
/// | `{tool}` | the compiler or interpreter |
/// | `{source}`, `{file}` | the source as it is to be named in messages, and as a whole path |
/// | `{folder}`, `{program}`, `{driver}` | a folder for what is built; in it the built program, and a warm runtime's driver |
/// | `{memory}`, `{stack}` | the bytes of memory and of stack that a runtime may use; `{stack_kib}` in KiB |
pub(crate) struct Language {
    pub name: &'static str,
    pub(super) extensions: &'static [&'static str],
    /// The first of these that is installed is the tool.
    pub(super) tools: Words,
    pub(super) install: &'static str,
    /// Prints the tool's real path, or that of its installation. A version manager's wrapper can take ten times as long
    /// to start, and needs files that a sandbox hides.
    pub(super) locate: Words,
    /// The other programs on the PATH that the tool runs.
    pub(super) helpers: Words,
    /// The variables that list folders of libraries for it.
    pub(super) search_paths: Words,
    /// Prints what else it needs in a sandbox, a line each: a folder, another tool, or a variable as `NAME=VALUE`.
    pub(super) needs: Words,
    /// The variable that names its cache of built libraries.
    pub(super) cache_variable: Option<&'static str>,
    pub(super) packages: &'static Packages,
    /// Gives the source a form that the tool takes, and may add names.
    pub(super) prepare: Option<Prepare>,
    pub start: Start,
    /// Builds the source, or checks its syntax.
    pub(super) build: Words,
    /// More words for that. Each list is tried in turn, until one builds the source.
    pub(super) dialects: &'static [Words],
    /// The flag for one more folder of headers, which hides none of the system's.
    pub(super) header_flag: Option<&'static str>,
    /// Builds a Cargo package's library, whose root and name are `{library}` and `{crate}`.
    pub(super) build_library: Words,
    /// The names and texts of files that those words name in the `{folder}`.
    pub(super) support: &'static [(&'static str, &'static str)],
    /// A right program. If it cannot be built either, the tool is to blame.
    pub(super) sample: &'static str,
    pub(super) run: Words,
    pub(super) environment: &'static [(&'static str, &'static str)],
    /// The name and source of a warm runtime's driver, and the command for it.
    pub(super) warm: Option<(&'static str, &'static str, Words)>,
    /// The most cases for one warm runtime.
    pub(super) warm_cases: usize,
    pub(super) second_look: SecondLook,
    /// How to call a function in it, if the judge can.
    pub caller: Option<&'static Caller>,
    /// More words for the compiler, for a function or a wrapped entry.
    pub(super) golf_flags: Words,
    /// Prints the make or the version of the tool, where that matters.
    pub(super) identify: Words,
    /// The site's versions of the language, the oldest first.
    pub(super) hosted: &'static [Hosted],
}

pub(super) type Prepare = fn(&Path, &mut Names) -> std::io::Result<Result<(), &'static str>>;

/// Where a program starts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Start {
    /// At the top of a file, which loads any others.
    Top,
    /// At `main`, in a file that names the others.
    Main,
    /// At `main`, and the compiler must be given the other files.
    LinkedMain,
}

/// How to learn more of a failure.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SecondLook {
    None,
    /// Build it again: with sanitizers, and with warnings and no variable unset.
    Sanitizers,
    /// A recursion without end fills the memory before the stack. With a small stack the runtime names it.
    SmallStack,
    /// The same for a runtime that counts calls instead: this command allows no more than `{calls}` at once,
    /// and no fewer.
    FewCalls(Words),
}

impl Language {
    /// Whether an interpreter or a virtual machine must start before a program does.
    pub fn has_runtime(&self) -> bool {
        self.run != ["{program}"]
    }

    /// Whether a program can start in a file with this text.
    pub fn can_start_in(&self, code: &str) -> bool {
        self.start == Start::Top || tokens(code).windows(2).any(|pair| pair == ["main", "("])
    }
}
