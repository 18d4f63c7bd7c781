//! One build of a source: in a folder of its own, and under limits.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;
use std::{env, fs, io};

use super::gcc_header::is_included_first;
use super::given::Source;
use super::names::{Names, Words};
use super::project::{Library, cargo_library};
use super::toolchain::{BUILD_LIMITS, Toolchain};
use crate::halt::Halt;
use crate::judge::{BuildFailure, BuildFault, Ending, Limits, Run};
use crate::run::program::Program;
use crate::run::scratch::Scratch;
use crate::run::setup::Setup;
use crate::run::walls::{DenialLog, Walls};
use crate::run::{cause, family, start};
use crate::text::escaped;

pub(super) struct Build {
    pub source: Source,
    pub toolchain: Arc<Toolchain>,
    pub names: Names,
    /// Those of a case, and of the compiler.
    pub limits: Limits,
    pub build_limits: Limits,
    pub may_fill_cache: bool,
    pub folder: Scratch,
    /// A folder of headers that are compiled already.
    precompiled: Option<Arc<Scratch>>,
    walls: Option<Walls>,
}

impl Build {
    pub fn new(source: Source, toolchain: Arc<Toolchain>, limits: Limits) -> Result<Self, Halt> {
        let no_folder = |error: io::Error| {
            Halt::cannot(
                format!("cannot make a folder to build in: {}", cause(&error)),
                format!("set {} to one that can be written", family::TEMPORARY),
            )
        };
        let folder = Scratch::new("gridwalk-", &env::temp_dir()).map_err(no_folder)?;
        let mut names = Names::default();
        names
            .set("tool", &toolchain.tool)
            .set("folder", folder.path())
            .set("program", folder.path().join("entry").with_extension(EXE_EXTENSION))
            .set("memory", (limits.memory.max(32 << 20) >> 20 << 20).to_string());
        names.set_stack(8 << 20);
        if let Some((name, driver, _)) = source.language.warm {
            fs::write(names.set("driver", folder.path().join(name)).path("driver"), driver).map_err(no_folder)?;
        }
        for (name, text) in source.language.support {
            fs::write(folder.path().join(name), text).map_err(no_folder)?;
        }
        let mut walls = toolchain.confinement.as_ref().map(|confinement| confinement.walls.clone());
        if let Some(walls) = &mut walls {
            walls.own.extend(
                [&source.path].into_iter().chain(&source.others).chain(&source.readable).flat_map(path::absolute),
            );
            walls.own.push(folder.path().into());
        }
        let (build_limits, may_fill_cache, precompiled) = (BUILD_LIMITS, false, None);
        Ok(Self { source, toolchain, names, limits, build_limits, may_fill_cache, folder, precompiled, walls })
    }

    /// Another of the same source.
    pub fn again(&self) -> Result<Self, Halt> {
        Ok(Self::new(self.source.clone(), self.toolchain.clone(), self.limits)?
            .with_precompiled(self.precompiled.clone()))
    }

    pub fn with_precompiled(mut self, precompiled: Option<Arc<Scratch>>) -> Self {
        if let Some((walls, precompiled)) = self.walls.as_mut().zip(precompiled.as_ref()) {
            walls.own.push(precompiled.path().into());
        }
        Self { precompiled, ..self }
    }

    /// Has what the walls refuse logged from now on.
    pub fn trace(&mut self) -> io::Result<DenialLog> {
        let log = DenialLog::new()?;
        self.walls = self.walls.take().map(|walls| log.around(walls));
        Ok(log)
    }

    /// Builds the source in the first dialect that takes it, with some more words for the compiler. It gives what that said.
    pub fn make(&mut self, extra: &[&str]) -> Result<Result<String, BuildFailure>, Halt> {
        let mut dialects = self.source.dialect.map_or(self.source.language.dialects.to_vec(), |only| vec![only]);
        // Golfed C has its dialect, and the header that has everything leaves nothing to add.
        if self.source.is_golfed() && !self.source.language.golf_flags.is_empty()
            || is_included_first(&fs::read(&self.source.path)?)
        {
            dialects.truncate(1);
        }
        let mut nearest: Option<BuildFailure> = None;
        for dialect in dialects {
            match self.make_with(&[dialect, extra].concat())? {
                // A tool that does not know a dialect says nothing of the source.
                Err(failure) if matches!(failure.fault, BuildFault::Refused(_)) => {
                    let is_nearer = |than: &BuildFailure| (1..than.complaints()).contains(&failure.complaints());
                    nearest = if nearest.as_ref().is_none_or(is_nearer) { Some(failure) } else { nearest };
                }
                result => return Ok(result),
            }
        }
        Ok(Err(nearest.expect("a language has a dialect")))
    }

    fn make_with(&mut self, extra: &[&str]) -> Result<Result<String, BuildFailure>, Halt> {
        let flags = self.stage()?;
        let (language, staged) = (self.source.language, self.names.path("source").to_owned());
        let prepared = language.prepare.map_or(Ok(Ok(())), |prepare| prepare(&staged, &mut self.names))?;
        let mut more = [self.others()?, self.names.fill_all(&[&flags, extra].concat())].concat();
        more.extend(self.precompiled.iter().flat_map(|folder| ["-I".into(), folder.path().into()]));
        for (flag, folder) in self.source.header_folders.iter().filter_map(|it| Some((language.header_flag?, it))) {
            more.extend([flag.into(), folder.into()]);
        }
        let run = self.call_with_library(more)?;
        let words = self.with_users_name(&(String::from_utf8_lossy(&run.output) + &*run.stderr));
        if run.ending == Ending::Done && self.names.path("program").exists() {
            family::finish_program(self.names.path("program"), self.limits.memory)?;
        }
        let is_driver = self.source.is_function && language.caller.is_some_and(|caller| caller.join.is_none());
        let fault = match (run.ending, prepared) {
            (Ending::Done, Ok(())) => return Ok(Ok(words)),
            (Ending::Done, Err(lack)) => BuildFault::Incomplete(lack),
            _ if is_driver => return Err(self.toolchain.unfit(&run.stderr)),
            (Ending::Failed(_), _) => BuildFault::Refused(self.toolchain.name()),
            (ending, _) => BuildFault::Stopped(ending, self.build_limits),
        };
        Ok(Err(BuildFailure { file: self.source.path.to_string_lossy().into(), fault, words }))
    }

    /// Builds the source, after any library of its package. It gives the last run of the tool.
    fn call_with_library(&mut self, mut more: Vec<OsString>) -> Result<Run, Halt> {
        let language = self.source.language;
        if !language.build_library.is_empty()
            && let Some(Library { name, root }) = cargo_library(&self.source.path)
        {
            self.names.set("crate", name).set("library", root);
            let run = self.call(language.build_library, &more)?;
            if run.ending != Ending::Done {
                return Ok(run);
            }
            more.extend(self.names.fill_all(&["--extern", "{crate}", "-L", "{folder}"]));
        }
        self.call(language.build, &more)
    }

    /// Names what is to be built: the source, a wrapped copy, or a driver. It gives the compiler's flags for that.
    fn stage(&mut self) -> Result<Vec<&'static str>, Halt> {
        let Source { path, language, wrapping, is_function, .. } = &self.source;
        // A name that starts with a hyphen or an at sign would be taken for an option.
        let is_plain = path.is_absolute() || path.to_string_lossy().starts_with(char::is_alphanumeric);
        self.names.set(
            "source",
            if is_plain { path.into() } else { Path::new(".").join(path.strip_prefix(".").unwrap_or(path)) },
        );
        let copy = format!("golfed/{}", path.file_name().unwrap_or_default().to_string_lossy());
        if !wrapping.is_empty() {
            self.names.write(&self.source.wrapped()?, &copy)?;
        }
        let caller = language.caller.filter(|_| *is_function);
        if let Some(caller) = caller {
            let ((name, driver), entry) = (caller.driver, path::absolute(self.names.path("source"))?);
            match caller.join {
                Some(join) => {
                    self.names.write(&join(&self.source.wrapped()?, driver).ok_or_else(|| no_function(path))?, &copy)?
                }
                None => self.names.set("entry", entry).write(driver.as_bytes(), name)?,
            }
        }
        self.names.set("file", path::absolute(self.names.path("source"))?);
        let flags = language.golf_flags.iter().filter(|_| self.source.is_golfed());
        Ok(flags.chain(caller.into_iter().flat_map(|caller| caller.flags)).copied().collect())
    }

    /// The other files for the compiler. Beside a copy of the source, they are copies too.
    fn others(&self) -> io::Result<Vec<OsString>> {
        let place = |other: &PathBuf| {
            let copy = self.folder.path().join(other.file_name().unwrap_or_default());
            let is_copied = self.source.language.prepare.is_some();
            Ok(if is_copied { fs::copy(other, &copy).map(|_| copy)? } else { other.clone() }.into())
        };
        self.source.others.iter().map(place).collect()
    }

    /// Runs a tool in the working folder, where a version manager finds its settings.
    pub fn call(&self, words: Words, extra: &[OsString]) -> Result<Run, Halt> {
        let words = [&self.names.fill_all(words), extra].concat();
        let mut environment = self.environment(&self.names);
        environment.push((family::TEMPORARY.into(), self.folder.path().into()));
        start::check(&words[0])?;
        let cache = self.toolchain.confinement.iter().flat_map(|it| &it.cache).filter(|_| self.may_fill_cache);
        let write = [&self.folder].into_iter().chain(cache).map(|folder| folder.path().into()).collect();
        let walls = self.walls.clone().map(|walls| Walls { write, ..walls });
        Program::new(Setup { words, environment, walls, ..Setup::default() }).run_once(self.build_limits)
    }

    fn environment(&self, names: &Names) -> Vec<(OsString, OsString)> {
        let entry = [("GRIDWALK_ENTRY", "{entry}")].into_iter().filter(|_| self.source.is_function);
        let variables = self.source.language.environment.iter().copied().chain(entry);
        let libraries = self.toolchain.confinement.iter().flat_map(|confinement| confinement.variables.clone());
        variables.map(|(name, value)| (name.into(), names.fill(value))).chain(libraries).collect()
    }

    pub fn setup(&self, stack: u64) -> Setup {
        let mut names = self.names.clone();
        names.set_stack(family::grant_stack(stack));
        Setup {
            words: names.fill_all(self.source.language.run),
            warm_words: self.source.language.warm.map(|(.., words)| names.fill_all(words)),
            warm_cases: self.source.language.warm_cases,
            environment: self.environment(&names),
            stack,
            scratch_in: Some(self.folder.path().into()),
            starts_in: None,
            walls: self.walls.clone(),
        }
    }

    /// A tool's words about a copy of the source, made to name the user's file.
    fn with_users_name(&self, words: &str) -> String {
        // A tool may give the path from the working folder, so only its end is looked for.
        let end = self.folder.path().parent().and_then(|outer| self.names.path("source").strip_prefix(outer).ok());
        let end = end.filter(|_| self.names.path("source") != self.source.path).map(Path::to_string_lossy);
        let renamed = |line: &str| match end.as_ref().and_then(|end| line.split_once(&**end)) {
            Some((_, after)) => format!("{}{after}\n", self.source.path.display()),
            None => format!("{line}\n"),
        };
        let of_copies = format!("{}{}", self.folder.path().display(), path::MAIN_SEPARATOR);
        words.lines().map(renamed).collect::<String>().replace(&of_copies, "")
    }
}

pub(super) fn no_function(path: &Path) -> Halt {
    let message = format!("{} has no function", escaped(&path.to_string_lossy()));
    Halt::cannot(message, "end it with one, or define one; for a whole program, leave out --function")
}
