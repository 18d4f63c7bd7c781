//! How a program is started.

use std::ffi::OsString;
use std::path::PathBuf;

use super::walls::Walls;

#[derive(Default)]
#[cfg_attr(windows, expect(dead_code, reason = "Windows has no warm runs and no walls"))]
pub(super) struct Setup {
    /// The program and its arguments.
    pub words: Vec<OsString>,
    /// The same for a runtime that serves many cases, if there is one. `warm/README.md` says how.
    pub warm_words: Option<Vec<OsString>>,
    pub warm_cases: usize,
    pub environment: Vec<(OsString, OsString)>,
    /// The bytes of stack to allow; 0 leaves that as it is.
    pub stack: u64,
    /// Where each job gets a scratch folder.
    pub scratch_in: Option<PathBuf>,
    /// The folder to run in. Without it that is the scratch folder, or else the working folder.
    pub starts_in: Option<PathBuf>,
    /// A job may write to its scratch folder besides.
    pub walls: Option<Walls>,
}
