//! A language's compiler or interpreter on this machine, and what it needs in order to work behind walls.

use std::env;
use std::env::consts::EXE_EXTENSION;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use super::hosted::Hosted;
use super::language::{Language, Start};
use super::names::Names;
use super::names::Words;
use crate::halt::Halt;
use crate::judge::{Ending, Limits, Run};
use crate::run::program::Program;
use crate::run::scratch::Scratch;
use crate::run::setup::Setup;
use crate::run::walls::{Walls, search_path};
use crate::run::{Sandbox, start};
use crate::text::{clipped, escaped};

pub(super) const BUILD_LIMITS: Limits = Limits { cpu: Duration::from_secs(30), memory: 2 << 30, output: 1 << 20 };

pub(super) struct Toolchain {
    pub language: &'static Language,
    pub tool: PathBuf,
    pub confinement: Option<Confinement>,
}

pub(super) struct Confinement {
    /// They lack only an entry's own files.
    pub walls: Walls,
    /// What tells the tool where its libraries are.
    pub variables: Vec<(OsString, OsString)>,
    /// The tool's cache of built libraries. The language's sample fills it, and entries only read it.
    pub cache: Option<Scratch>,
}

impl Toolchain {
    /// `with` is the tool, if it is not the usual one.
    pub fn find(language: &'static Language, with: Option<&OsStr>, sandbox: Option<&Sandbox>) -> Result<Self, Halt> {
        let is_confined = sandbox.is_some();
        let mut toolchain = Self { language, tool: find_tool(language, with, is_confined)?, confinement: None };
        // A compiler starts once, so its wrapper matters only to a sandbox.
        if language.start == Start::Top || is_confined {
            toolchain.locate(is_confined)?;
        }
        toolchain.confinement = sandbox.map(|sandbox| toolchain.confined(sandbox)).transpose()?;
        Ok(toolchain)
    }

    pub fn unconfined(&self) -> Self {
        Self { language: self.language, tool: self.tool.clone(), confinement: None }
    }

    pub fn identity(&self) -> Result<String, Halt> {
        self.ask(self.language.identify, self.confinement.is_some())
    }

    /// The versions on Try It Online of this make of tool.
    pub fn hosted(&self) -> Result<Vec<&'static Hosted>, Halt> {
        let identity = self.identity()?;
        Ok(self.language.hosted.iter().filter(|hosted| identity.contains(hosted.make)).collect())
    }

    fn locate(&mut self, is_confined: bool) -> Result<(), Halt> {
        let tool = |line: &str| match Path::new(line) {
            root if root.is_dir() => root.join("bin").join(self.language.tools[0]).with_extension(EXE_EXTENSION),
            file => file.into(),
        };
        let printed = self.ask(self.language.locate, is_confined)?;
        if let Some(real) = printed.lines().map(tool).rfind(|path| path.is_absolute() && path.is_file()) {
            self.tool = real;
        }
        Ok(())
    }

    fn confined(&self, sandbox: &Sandbox) -> Result<Confinement, Halt> {
        let Language { helpers, search_paths, needs, cache_variable, .. } = *self.language;
        let helpers = helpers.iter().filter_map(|name| on_absolute_path(name.as_ref()));
        let mut tools: Vec<PathBuf> = helpers.chain([self.tool.clone()]).collect();
        let mut libraries: Vec<PathBuf> = tools.iter().flat_map(|tool| loaded_by(tool)).collect();
        let mut variables: Vec<(OsString, OsString)> = Vec::new();

        for (name, folders) in search_paths.iter().filter_map(|name| Some((name, search_path(name)?))) {
            libraries.extend(env::split_paths(&folders));
            variables.push((name.into(), folders));
        }
        for line in self.ask(needs, true)?.lines() {
            match Path::new(line) {
                path if path.is_relative() => {
                    variables.extend(line.split_once('=').map(|(name, value)| (name.into(), value.into())))
                }
                path if path.is_dir() => libraries.push(path.into()),
                path => tools.push(path.into()),
            }
        }
        let mut walls = sandbox.walls(&tools, &libraries)?;

        let cache = cache_variable.map(|_| Scratch::new("gridwalk-cache-", &env::temp_dir())).transpose()?;
        if let Some((name, cache)) = cache_variable.zip(cache.as_ref()) {
            variables.push((name.into(), cache.path().into()));
            walls.own.push(cache.path().into());
        }
        Ok(Confinement { walls, variables, cache })
    }

    /// What the tool prints about itself. It runs with the user's rights, and a version manager runs what the working
    /// folder's settings name. So for an entry that is to be confined, it is asked in the root folder.
    fn ask(&self, words: Words, is_confined: bool) -> Result<String, Halt> {
        if words.is_empty() {
            return Ok(String::new());
        }
        start::check(self.tool.as_os_str())?;
        let words = Names::default().set("tool", &self.tool).fill_all(words);
        let setup = Setup { words, starts_in: is_confined.then(|| "/".into()), ..Setup::default() };
        let Run { ending, output, stderr, .. } = Program::new(setup).run_once(BUILD_LIMITS)?;
        if ending == Ending::Done { Ok(String::from_utf8_lossy(&output).into()) } else { Err(self.unfit(&stderr)) }
    }

    pub fn name(&self) -> String {
        escaped(&self.tool.file_name().unwrap_or_default().to_string_lossy())
    }

    /// `words` are the tool's on the language's sample.
    pub fn unfit(&self, words: &str) -> Halt {
        let (Language { name, install, .. }, tool, said) = (self.language, self.name(), gist(words));
        let message = format!("`{tool}` is too old or incomplete, as it fails on the simplest {name} program{said}");
        Halt::cannot(message, format!("install {install}, or give `judge` another with --with PROGRAM"))
    }
}

/// A colon and the line of a tool's words that says most, if it said anything.
pub(super) fn gist(words: &str) -> String {
    let line = words.lines().find(|line| line.to_lowercase().contains("error")).or(words.lines().next());
    line.map(|line| format!(": {}", clipped(line.trim(), 200))).unwrap_or_default()
}

fn find_tool(language: &Language, with: Option<&OsStr>, is_confined: bool) -> Result<PathBuf, Halt> {
    let find = |tool: &OsStr| if is_confined { on_absolute_path(tool) } else { start::find(tool) };
    let Language { name, tools, install, .. } = language;
    let found = with.map_or_else(|| tools.iter().find_map(|tool| find(tool.as_ref())), find);
    let wanted = with.map_or(tools[0].into(), |tool| escaped(&tool.to_string_lossy()));
    let help = format!("install {install}, or give `judge` the one that you have with --with PROGRAM");
    if found.is_none() && wanted.contains(" -") {
        let help = "to pass flags, build it yourself, and give the command that runs it after `--`";
        return Err(Halt::cannot(format!("--with takes a program's name alone, not `{wanted}`"), help));
    }
    let found = found.ok_or_else(|| Halt::cannot(format!("{name} needs `{wanted}`, which is not installed"), help))?;
    Ok(path::absolute(found)?)
}

fn on_absolute_path(tool: &OsStr) -> Option<PathBuf> {
    which::which_in(tool, search_path("PATH"), env::current_dir().ok()?).ok()
}

/// The shared libraries of a program, wherever they are.
fn loaded_by(program: &Path) -> Vec<PathBuf> {
    let Some(ldd) = on_absolute_path("ldd".as_ref()) else { return Vec::new() };
    let setup = Setup { words: vec![ldd.into(), program.into()], starts_in: Some("/".into()), ..Setup::default() };
    let listed = Program::new(setup).run_once(BUILD_LIMITS).map(|run| run.output).unwrap_or_default();
    // Each line is `NAME => PATH (ADDRESS)`, or `PATH (ADDRESS)`.
    let path = |line: &str| Some(PathBuf::from(line.rsplit_once(" (0x")?.0.rsplit("=> ").next()?.trim()));
    String::from_utf8_lossy(&listed)
        .lines()
        .filter_map(path)
        .filter(|path| path.is_absolute() && path.is_file())
        .collect()
}
