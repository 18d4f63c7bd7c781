//! From a source file to a program: built once, in a folder of its own and under limits.

mod java;
mod language;
mod names;
mod second_look;

use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use tempfile::TempDir;

pub(crate) use self::language::Language;
use self::language::Words;
use self::names::Names;
use super::program::{Program, Setup};
use super::{cause, start, system};
use crate::judge::{Ending, Halt, Limits, Run};
use crate::text::{clipped, escaped};

const BUILD_LIMITS: Limits = Limits { cpu: Duration::from_secs(30), memory: 2 << 30, output: 1 << 20 };

pub(crate) struct Built {
    /// It comes first, so that its processes end before their folder goes.
    pub program: Program,
    build: Build,
}

pub(crate) struct BuildFailure {
    pub message: String,
    /// What the compiler said.
    pub words: String,
}

impl Built {
    /// `with` names the compiler or interpreter. `limits` are those of a case.
    pub fn new(
        source: &Path,
        language: &'static Language,
        with: Option<&OsStr>,
        limits: Limits,
    ) -> Result<Result<Self, BuildFailure>, Halt> {
        let mut build = Build::new(language, &find_tool(language, with)?, limits)?;
        build.locate()?;
        let Err(failure) = build.make(source, &[])? else {
            return Ok(Ok(Self { program: Program::new(build.setup(limits.memory)), build }));
        };
        let mut trial = Build::new(language, build.names.path("tool"), limits)?;
        let sample = trial.folder.path().join("sample").with_extension(language.extensions[0]);
        fs::write(&sample, language.sample)?;
        trial.make(&sample, &[])?.map_or_else(|words| Err(trial.unfit(&words.words)), |()| Ok(Err(failure)))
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

struct Build {
    language: &'static Language,
    names: Names,
    /// The source, as the user named it.
    source: PathBuf,
    limits: Limits,
    folder: TempDir,
}

impl Build {
    fn new(language: &'static Language, tool: &Path, limits: Limits) -> Result<Self, Halt> {
        let no_folder = |error: io::Error| {
            Halt::cannot(
                format!("cannot make a folder to build in: {}", cause(&error)),
                "set TMPDIR to one that can be written",
            )
        };
        let folder = TempDir::with_prefix("gridwalk-").map_err(no_folder)?;
        let mut names = Names::default();
        names
            .set("tool", tool)
            .set("folder", folder.path())
            .set("memory", (limits.memory.max(32 << 20) >> 20 << 20).to_string());
        names.set_stack(8 << 20);
        if let Some((name, driver, _)) = language.warm {
            fs::write(names.set("driver", folder.path().join(name)).path("driver"), driver).map_err(no_folder)?;
        }
        Ok(Self { language, names, source: PathBuf::new(), limits, folder })
    }

    fn locate(&mut self) -> Result<(), Halt> {
        if !self.language.locate.is_empty() {
            let Run { ending, output, stderr, .. } = self.call(self.language.locate, &[])?;
            if ending != Ending::Done {
                return Err(self.unfit(&stderr));
            }
            if let Some(real) = String::from_utf8_lossy(&output)
                .lines()
                .map(Path::new)
                .rfind(|path| path.is_absolute() && path.is_file())
            {
                self.names.set("tool", real);
            }
        }
        Ok(())
    }

    /// Builds a source, with some more words for the compiler.
    fn make(&mut self, source: &Path, extra: Words) -> Result<Result<(), BuildFailure>, Halt> {
        // A name that starts with a hyphen or an at sign would be taken for an option.
        let is_plain = source.is_absolute() || source.to_string_lossy().starts_with(char::is_alphanumeric);
        self.source =
            if is_plain { source.into() } else { Path::new(".").join(source.strip_prefix(".").unwrap_or(source)) };
        self.names.set("source", &self.source).set("file", path::absolute(source)?);
        let prepared = self.language.prepare.map_or(Ok(Ok(())), |prepare| prepare(source, &mut self.names))?;

        let run = self.call(self.language.build, extra)?;
        let name = escaped(&source.to_string_lossy());
        let message = match (&run.ending, run.ending.verdict(BUILD_LIMITS, false), prepared) {
            (_, None, Ok(())) => return Ok(Ok(())),
            (_, None, Err(lack)) => format!("{name} cannot be run: {lack}"),
            (Ending::Failed(_), ..) => format!("`{}` refuses {name}", self.tool_name()),
            (_, Some((_, why)), _) => {
                format!("{name} was not built: {}", why.replacen("the program", "the compiler", 1))
            }
        };
        Ok(Err(BuildFailure {
            message,
            words: self.with_users_name(&(String::from_utf8_lossy(&run.output) + &*run.stderr)),
        }))
    }

    /// Runs a tool in the working folder, where a version manager finds its settings.
    fn call(&self, words: Words, extra: Words) -> Result<Run, Halt> {
        let words = [self.names.fill_all(words), self.names.fill_all(extra)].concat();
        let mut environment = self.environment(&self.names);
        environment.push(("TMPDIR".into(), self.folder.path().into()));
        start::check(&words[0])?;
        Program::new(Setup { words, environment, ..Setup::default() }).run_once(BUILD_LIMITS)
    }

    fn environment(&self, names: &Names) -> Vec<(OsString, OsString)> {
        self.language.environment.iter().map(|(name, value)| (name.into(), names.fill(value))).collect()
    }

    fn setup(&self, stack: u64) -> Setup {
        let mut names = self.names.clone();
        names.set_stack(system::grant_stack(stack));
        Setup {
            words: names.fill_all(self.language.run),
            warm_words: self.language.warm.map(|(.., words)| names.fill_all(words)),
            warm_cases: self.language.warm_cases,
            environment: self.environment(&names),
            stack,
            scratch_in: Some(self.folder.path().into()),
        }
    }

    /// A tool's words about a copy of the source, made to name the user's file.
    fn with_users_name(&self, words: &str) -> String {
        // A tool may give the path from the working folder, so only its end is looked for.
        let end = self.folder.path().parent().and_then(|outer| self.names.path("source").strip_prefix(outer).ok());
        let end = end.filter(|_| self.names.path("source") != self.source).map(Path::to_string_lossy);
        let renamed = |line: &str| match end.as_ref().and_then(|end| line.split_once(&**end)) {
            Some((_, after)) => format!("{}{after}\n", self.source.display()),
            None => format!("{line}\n"),
        };
        words.lines().map(renamed).collect()
    }

    fn tool_name(&self) -> String {
        escaped(&self.names.path("tool").file_name().unwrap_or_default().to_string_lossy())
    }

    fn unfit(&self, words: &str) -> Halt {
        let (Language { name, install, .. }, tool) = (self.language, self.tool_name());
        let said = words.lines().find(|line| line.to_lowercase().contains("error")).or(words.lines().next());
        let said = said.map(|line| format!(": {}", clipped(line.trim(), 200))).unwrap_or_default();
        let message = format!("`{tool}` is too old or incomplete, as it fails on the simplest {name} program{said}");
        Halt::cannot(message, format!("install {install}, or name another with --with PROGRAM"))
    }
}
