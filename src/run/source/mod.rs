//! From a source file to a program, built once.

mod build;
mod c;
mod caller;
mod given;
mod java;
mod known;
mod language;
mod names;
mod second_look;
mod tokens;

use std::ffi::OsStr;
use std::fs;
use std::path::{self, PathBuf};
use std::time::Duration;

use self::build::{Build, no_function};
pub(crate) use self::given::{Source, Wrapping};
pub(crate) use self::language::{Language, Start};
use super::program::Program;
use super::start;
use crate::golf::Loaded;
use crate::judge::{Halt, Limits};
use crate::text::escaped;

/// The least processor time for loading a file with a function.
const LOADING: Duration = Duration::from_secs(2);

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

impl Built {
    /// `limits` are those of a case.
    pub fn new(source: &Source, limits: Limits) -> Result<Result<Self, BuildFailure>, Halt> {
        let language = source.language;
        let mut build = Build::new(source.clone(), &find_tool(language, source.with.as_deref())?, limits)?;
        build.locate()?;
        let Err(failure) = build.make(&[])? else { return Self::of(build).map(Ok) };
        let sample = Source { sandbox: source.sandbox.clone(), ..Source::plain(PathBuf::new(), language, None) };
        let mut trial = Build::new(sample, build.names.path("tool"), limits)?;
        trial.source.path = trial.folder.path().join("sample").with_extension(language.extensions[0]);
        fs::write(&trial.source.path, language.sample)?;
        trial.make(&[])?.map_or_else(|words| Err(trial.unfit(&words.words)), |()| Ok(Err(failure)))
    }

    fn of(build: Build) -> Result<Self, Halt> {
        let program = Program::new(build.setup(build.limits.memory));
        let loaded = match build.source.is_function {
            false => None,
            true => match Loaded::of(&program.run_once(Limits { cpu: build.limits.cpu.max(LOADING), ..build.limits })?)
            {
                Ok(None) => return Err(no_function(&build.source.path)),
                found => found.ok().flatten(),
            },
        };
        Ok(Self { program, loaded, build })
    }
}

fn find_tool(language: &Language, with: Option<&OsStr>) -> Result<PathBuf, Halt> {
    let Language { name, tools, install, .. } = language;
    let found = with.map_or_else(|| tools.iter().find_map(|tool| start::find(tool.as_ref())), start::find);
    let wanted = with.map_or(tools[0].into(), |tool| escaped(&tool.to_string_lossy()));
    let help = format!("install {install}, or name the one that you have with --with PROGRAM");
    if found.is_none() && wanted.contains(" -") {
        let help = "to pass flags, build it yourself, and give the command that runs it after `--`";
        return Err(Halt::cannot(format!("--with takes a program's name alone, not `{wanted}`"), help));
    }
    let found = found.ok_or_else(|| Halt::cannot(format!("{name} needs `{wanted}`, which is not installed"), help))?;
    Ok(path::absolute(found)?)
}
