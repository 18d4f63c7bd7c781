//! From a source file to a program, built once.

mod build;
mod c;
mod caller;
mod excuse;
mod given;
mod java;
mod known;
mod language;
mod names;
mod packages;
mod sample;
mod second_look;
mod tokens;
mod toolchain;

use std::collections::HashMap;
use std::ffi::OsStr;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use self::build::{Build, no_function};
pub(crate) use self::excuse::Blame;
pub(crate) use self::given::{Source, Wrapping};
pub(crate) use self::language::{Language, Start};
use self::toolchain::Toolchain;
use super::program::Program;
use super::walls::Denial;
use super::{Sandbox, family};
use crate::golf::Loaded;
use crate::judge::{Halt, Limits};

/// The least processor time for loading a file with a function.
const LOADING: Duration = Duration::from_secs(2);
/// The system's words, which every compiler passes on.
const FULL_DISK: [&str; 2] = ["No space left on device", "Disk quota exceeded"];

/// Builds programs in one language, confined or not.
pub(crate) struct Builder {
    toolchain: Arc<Toolchain>,
    sandbox: Option<Sandbox>,
    limits: Limits,
    /// What the walls refuse the language's sample, which does without it.
    harmless: Vec<Denial>,
    /// Whether the tool can build that sample. If not, no source is to blame.
    fitness: OnceLock<Result<(), Halt>>,
}

/// A builder for each language, made when it is first needed.
pub(crate) struct Builders {
    made: HashMap<&'static str, OnceLock<Result<Builder, Halt>>>,
    pub sandbox: Option<Sandbox>,
    limits: Limits,
}

pub(crate) struct Built {
    /// It comes first, so that its processes end before their folder goes.
    pub program: Program,
    /// What was found in a file with a function, unless it crashes as it is loaded.
    pub loaded: Option<Loaded>,
    build: Build,
}

pub(crate) struct BuildFailure {
    pub message: String,
    /// What the compiler said.
    pub words: String,
}

impl Builders {
    pub fn new(sandbox: Option<Sandbox>, limits: Limits) -> Self {
        let made = known::LANGUAGES.iter().map(|language| (language.name, OnceLock::new())).collect();
        Self { made, sandbox, limits }
    }

    pub fn of(&self, language: &'static Language) -> Result<&Builder, Halt> {
        let make = || Builder::new(language, None, self.sandbox.as_ref(), self.limits);
        self.made[language.name].get_or_init(make).as_ref().map_err(Halt::clone)
    }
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
        let (harmless, fitness) = match sandbox {
            Some(_) => (sample::run_confined(&toolchain, limits)?, OnceLock::from(Ok(()))),
            None => (Vec::new(), OnceLock::new()),
        };
        Ok(Self { toolchain, sandbox: sandbox.cloned(), limits, harmless, fitness })
    }

    pub fn build(&self, source: &Source) -> Result<Result<Built, BuildFailure>, Halt> {
        let mut build = Build::new(source.clone(), self.toolchain.clone(), self.limits)?;
        if let Err(failure) = build.make(&[])? {
            if let Some(full) = FULL_DISK.iter().find(|&&words| failure.words.contains(words)) {
                let help = format!("make room, or set {} to a folder that has some", family::TEMPORARY);
                return Err(Halt::cannot(format!("cannot build the program: {full}"), help));
            }
            self.fitness.get_or_init(|| sample::build(&self.toolchain, self.limits)).clone()?;
            return Ok(Err(failure));
        }
        let program = Program::new(build.setup(self.limits.memory));
        let mut loaded = None;
        if source.is_function {
            let run = program.run_once(Limits { cpu: self.limits.cpu.max(LOADING), ..self.limits })?;
            if let Ok(found) = Loaded::of(&run) {
                loaded = Some(found.ok_or_else(|| no_function(&source.path))?);
            }
        }
        Ok(Ok(Built { program, loaded, build }))
    }
}
