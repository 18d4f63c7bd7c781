//! Whether an entry's failure is the machine's doing: a package that is not installed, or a wall of the sandbox.

use super::build::Build;
use super::builder::Builder;
use super::built::Built;
use super::given::Source;
use crate::halt::Halt;
use crate::judge::{BuildFailure, Runner};
use crate::run::Sandbox;
use crate::run::program::Program;
use crate::run::setup::Setup;
use crate::run::walls::{Denial, DenialLog};
use crate::text::{escaped, quoted};

/// Runtimes look into these as they go, and do without.
const SYSTEM_FACTS: &[&str] = &["/proc", "/sys", "/etc", "/run", "/dev"];

/// What the walls had to do with a failure. The words go on from "to".
pub(crate) enum Blame {
    /// They refused it nothing that it may have needed.
    Entry,
    /// They kept it from gridwalk, or from the class's files.
    Trespass(String),
    Sandbox(String),
}

/// Runs a case with another runner, and gives its standard error.
type Rerun<'a> = &'a dyn Fn(&dyn Runner) -> Result<String, Halt>;

impl Builder {
    /// Halts if the `complaint` of a build or a run is that a package is missing which the `sources` ask for.
    pub fn check_packages(&self, complaint: &str, sources: &[&[u8]]) -> Result<(), Halt> {
        let Some(package) = self.toolchain.language.packages.missing(complaint, sources) else { return Ok(()) };
        let tool = escaped(&self.toolchain.tool.to_string_lossy());
        let lack = format!("it needs {}, which {tool} does not find", quoted(package));
        // Any other name comes from its standard error alone, and could be a secret test. A student is told no help.
        if sources.iter().any(|source| memchr::memmem::find(source, package.as_bytes()).is_some()) {
            return Err(Halt::cannot(lack, "install that if it can be had"));
        }
        Err(Halt::cannot("a library that it imports lacks a package", format!("{lack}: install that if it can be had")))
    }

    pub fn blame_for_build(&self, source: &Source, failure: &BuildFailure) -> Result<Blame, Halt> {
        // A compiler always says so, and to trace every failed build would take long.
        if !self.can_trace() || !failure.words.to_lowercase().contains("permission denied") {
            return Ok(Blame::Entry);
        }
        let mut build = Build::new(source.clone(), self.toolchain.clone(), self.limits)?;
        let log = build.trace()?;
        let _ = build.make(&[])?;
        Ok(self.blame(log.denials()?, &failure.words))
    }

    /// Traces a case that fails. What the walls refuse in a `passing` one too is not the cause.
    pub fn blame_for_run(&self, built: &Built, failing: Rerun, passing: Option<Rerun>) -> Result<Blame, Halt> {
        if !self.can_trace() {
            return Ok(Blame::Entry);
        }
        let traced = |rerun: Rerun| {
            let (setup, log) = (built.build.setup(self.limits.memory), DenialLog::new()?);
            let walls = setup.walls.clone().map(|walls| log.around(walls));
            let stderr = rerun(&Program::new(Setup { walls, ..setup }))?;
            Ok::<_, Halt>((log.denials()?, stderr))
        };
        let (mut denials, stderr) = traced(failing)?;
        if let Some(passing) = passing.filter(|_| !denials.is_empty()) {
            let (harmless, _) = traced(passing)?;
            denials.retain(|denial| !harmless.iter().any(|other| other.is_like(denial)));
        }
        Ok(self.blame(denials, &stderr))
    }

    fn can_trace(&self) -> bool {
        self.sandbox.as_ref().is_some_and(Sandbox::can_trace)
    }

    fn blame(&self, mut denials: Vec<Denial>, complaint: &str) -> Blame {
        let is_routine = |denial: &Denial| match denial {
            Denial::Read(path) if complaint.contains(&*path.to_string_lossy()) => false,
            Denial::Read(path) if SYSTEM_FACTS.iter().any(|folder| path.starts_with(folder)) => true,
            Denial::Other(_) => false,
            _ => self.harmless.contains(denial),
        };
        denials.retain(|denial| !is_routine(denial));
        // A runtime opens a few sockets to see whether it can. Any more are the program's.
        for probe in &self.harmless {
            if let Some(at) = denials.iter().position(|denial| denial == probe) {
                denials.remove(at);
            }
        }
        let is_trespass = |denial: &&Denial| self.sandbox.as_ref().is_some_and(|sandbox| sandbox.is_trespass(denial));
        match (denials.iter().find(is_trespass), denials.last()) {
            (Some(trespass), _) => Blame::Trespass(trespass.to_string()),
            (None, Some(last)) => Blame::Sandbox(last.to_string()),
            (None, None) => Blame::Entry,
        }
    }
}
