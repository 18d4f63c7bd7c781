//! Builds sources with the tool for their language, and tells a source's faults from the machine's.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::build::{Build, no_function};
use super::built::Built;
use super::gcc_header::{HEADER, is_included_first};
use super::given::Source;
use super::hosted::Hosted;
use super::java;
use super::known::LANGUAGES;
use super::language::Language;
use super::precompiled;
use super::sample;
use super::toolchain::Toolchain;
use crate::golf::{Loaded, NotLoaded};
use crate::halt::Halt;
use crate::judge::{BuildFailure, Limits};
use crate::run::family;
use crate::run::program::Program;
use crate::run::sandbox::Sandbox;
use crate::run::scratch::Scratch;
use crate::run::walls::Denial;

/// The least processor time for loading a file with a function.
const LOADING: Duration = Duration::from_secs(2);
/// The system's words, which every compiler passes on.
const FULL_DISK: [&str; 2] = ["No space left on device", "Disk quota exceeded"];

/// Builds programs in one language, confined or not.
pub(crate) struct Builder {
    pub(super) toolchain: Arc<Toolchain>,
    pub(super) sandbox: Option<Sandbox>,
    pub(super) limits: Limits,
    /// What the walls refuse the language's sample, which does without it.
    pub(super) harmless: Vec<Denial>,
    /// Whether the tool can build that sample. If not, no source is to blame.
    sample_build: OnceLock<Result<(), Halt>>,
    /// Only for a builder of many sources. It is filled when the first needs it.
    precompiled: Option<OnceLock<Result<Arc<Scratch>, Halt>>>,
}

impl Builder {
    /// `with` is the compiler or interpreter, if it is not the usual one. `limits` are those of a case.
    pub fn new(
        language: &'static Language,
        with: Option<&OsStr>,
        sandbox: Option<&Sandbox>,
        limits: Limits,
    ) -> Result<Self, Halt> {
        let toolchain = Arc::new(Toolchain::find(language, with, sandbox)?);
        let (harmless, sample_build) = match sandbox {
            Some(_) => (sample::run_confined(&toolchain, limits)?, OnceLock::from(Ok(()))),
            None => (Vec::new(), OnceLock::new()),
        };
        Ok(Self { toolchain, sandbox: sandbox.cloned(), limits, harmless, sample_build, precompiled: None })
    }

    /// If there will be many builds, it pays to do their common part once.
    pub fn for_many(self, are_many: bool) -> Self {
        Self { precompiled: are_many.then(OnceLock::new), ..self }
    }

    pub fn hosted(&self) -> Result<Vec<&'static Hosted>, Halt> {
        self.toolchain.hosted()
    }

    /// If a source fails alone, those of the `candidates` that it needs become its `others`.
    pub fn build_with(&self, source: &mut Source, candidates: &[PathBuf]) -> Result<Result<Built, BuildFailure>, Halt> {
        let mut nearest = match self.build(source)? {
            Err(failure) if !candidates.is_empty() => failure,
            built => return Ok(built),
        };
        let choices = source.language.choices_of_parts(&source.path, candidates);
        for (nth, others) in choices.into_iter().enumerate() {
            let together = Source { others, ..source.clone() };
            match self.build(&together)? {
                Ok(built) => {
                    *source = together;
                    return Ok(Ok(built));
                }
                Err(failure) if nth == 0 && failure.complaints() < nearest.complaints() => {
                    (*source, nearest) = (together, failure);
                }
                // They mend nothing, so their own faults are no concern.
                Err(_) => {}
            }
        }
        Ok(Err(nearest))
    }

    /// A failure is the source's fault. The machine's is a halt.
    pub fn build(&self, source: &Source) -> Result<Result<Built, BuildFailure>, Halt> {
        let mut build = Build::new(source.clone(), self.toolchain.clone(), self.limits)?
            .with_precompiled(self.precompiled_for(source)?);
        if let Err(failure) = build.make(&[])? {
            self.check_machine(&failure)?;
            self.check_java(source)?;
            return Ok(Err(failure));
        }
        let program = Program::new(build.setup(self.limits.memory));
        let loaded = if source.is_function { self.load(source, &program)? } else { None };
        Ok(Ok(Built { program, loaded, build }))
    }

    fn precompiled_for(&self, source: &Source) -> Result<Option<Arc<Scratch>>, Halt> {
        let Some(slot) = &self.precompiled else { return Ok(None) };
        if source.language.name != "C++" || !is_included_first(&source.wrapped()?) {
            return Ok(None);
        }
        slot.get_or_init(|| precompiled::build(&self.toolchain, self.limits).map(Arc::new)).clone().map(Some)
    }

    /// Halts if the compiler is too old for a compact file.
    fn check_java(&self, source: &Source) -> Result<(), Halt> {
        if source.language.name != "Java" || !java::is_compact(&String::from_utf8_lossy(&source.wrapped()?)) {
            return Ok(());
        }
        match java::version_in(&self.toolchain.identity()?) {
            Some(version @ ..25) => Err(Halt::cannot(
                format!("a `main` outside any class needs Java 25, and this is Java {version}"),
                "install Java 25 or later, or put the code in a class, with a static `main`",
            )),
            _ => Ok(()),
        }
    }

    /// Halts if the disk is full, the compiler lacks GCC's header, or the tool cannot build a right program either.
    fn check_machine(&self, failure: &BuildFailure) -> Result<(), Halt> {
        let (language, include) = (self.toolchain.language, format!("#include <{HEADER}>"));
        if language.name == "C++" && language.packages.missing(&failure.words, &[include.as_bytes()]) == Some(HEADER) {
            let message = format!("`{}` has no {HEADER}, which only GCC's library has", self.toolchain.name());
            let help =
                "include the standard headers by name, or install GCC and give `judge` that, as with --with g++-15";
            return Err(Halt::cannot(message, help));
        }
        if let Some(full) = FULL_DISK.iter().find(|&&words| failure.words.contains(words)) {
            let help = format!("make room, or set {} to a folder that has some", family::TEMPORARY);
            return Err(Halt::cannot(format!("cannot build the program: {full}"), help));
        }
        self.sample_build.get_or_init(|| sample::build(&self.toolchain, self.limits)).clone()
    }

    fn load(&self, source: &Source, driver: &Program) -> Result<Option<Loaded>, Halt> {
        let run = driver.run_once(Limits { cpu: self.limits.cpu.max(LOADING), ..self.limits })?;
        match Loaded::of(&run) {
            Ok(loaded) => Ok(Some(loaded)),
            Err(NotLoaded::Crashed) => Ok(None),
            Err(NotLoaded::NoFunction) => Err(no_function(&source.path)),
        }
    }
}

/// A builder for each language, made when it is first needed.
pub(crate) struct Builders {
    by_language: HashMap<&'static str, Slot>,
    pub sandbox: Option<Sandbox>,
    limits: Limits,
    are_many: bool,
}

/// Empty until the language is needed. Then it holds the builder, or why this machine has none.
type Slot = OnceLock<Result<Builder, Halt>>;

impl Builders {
    /// `are_many` if there may be many builds in one language.
    pub fn new(sandbox: Option<Sandbox>, limits: Limits, are_many: bool) -> Self {
        let by_language = LANGUAGES.iter().map(|language| (language.name, Slot::new())).collect();
        Self { by_language, sandbox, limits, are_many }
    }

    pub fn of(&self, language: &'static Language) -> Result<&Builder, Halt> {
        let slot = &self.by_language[language.name];
        let new = || Ok(Builder::new(language, None, self.sandbox.as_ref(), self.limits)?.for_many(self.are_many));
        match slot.get_or_init(new) {
            Ok(builder) => Ok(builder),
            Err(halt) => Err(halt.clone()),
        }
    }
}
