//! Makes the programs of a user's own problem ready to run.

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use tempfile::TempDir;

use super::entry::build;
use super::watch::Version;
use crate::cli::Error;
use crate::cli::input::{name_of, read_small};
use crate::halt::Halt;
use crate::judge::own::VALID;
use crate::judge::{Input, Limits, Request, Run, Runner};
use crate::run::{Builder, Language, Program, Sandbox, Source};
use crate::text::{escaped, list};

pub(super) type Shared = Arc<dyn Runner + Send>;

/// A build is kept for as long as its file stays the same.
pub(super) struct Helpers {
    sandbox: Option<Sandbox>,
    limits: Limits,
    built: RefCell<HashMap<PathBuf, (Version, Shared)>>,
    /// For the files that a checker is given, and the scratch folders of a sandbox. It goes last.
    pub folder: TempDir,
}

impl Helpers {
    pub fn new(sandbox: Option<Sandbox>, limits: Limits) -> Result<Self, Halt> {
        Ok(Self { sandbox, limits, built: RefCell::default(), folder: TempDir::with_prefix("gridwalk-")? })
    }

    /// `flag` is the one that named the file.
    pub fn runner(&self, flag: &str, file: &Path) -> Result<Shared, Error> {
        let version = Version::of([&file.to_owned()]);
        if let Some((_, runner)) = self.built.borrow().get(file).filter(|(built, _)| *built == version) {
            return Ok(runner.clone());
        }
        let runner = self.make(flag, file)?;
        self.built.borrow_mut().insert(file.into(), (version, runner.clone()));
        Ok(runner)
    }

    fn make(&self, flag: &str, file: &Path) -> Result<Shared, Error> {
        read_small(file)?;
        let Some(language) = Language::of(file) else { return self.executable(flag, file) };
        let builder = Builder::new(language, None, self.sandbox.as_ref(), self.limits)?;
        let mut source = Source { readable: vec![self.folder.path().into()], ..Source::plain(file.into(), language) };
        match build(&builder, &mut source, self.sandbox.is_some())? {
            Ok(built) => Ok(Arc::new(built)),
            Err(failure) => {
                let words = failure.words.trim_end().lines().map(escaped).collect::<Vec<_>>().join("\n");
                Err(Error::new(format!("{flag} {} does not build:\n{words}", name_of(file))))
            }
        }
    }

    fn executable(&self, flag: &str, file: &Path) -> Result<Shared, Error> {
        let whole = path::absolute(file).map_err(Halt::from)?;
        if which::which(&whole).is_err() {
            let known = list(Language::usual_extensions(|_| true), usize::MAX);
            let message = format!("{flag} {}: the language is not known, and it is no executable", name_of(file));
            return Err(Error::with_help(message, format!("the judge knows {known}")));
        }
        let program = Program::of_command(vec![whole.into()], self.limits)?;
        Ok(Arc::new(match &self.sandbox {
            Some(sandbox) => program.confined(sandbox, self.folder.path().into(), &[self.folder.path().into()])?,
            None => program,
        }))
    }
}

/// The user's validator, and any of a package. A valid input passes both.
pub(super) struct Validators<'a> {
    pub own: Shared,
    pub of_package: Option<&'a dyn Runner>,
}

impl Runner for Validators<'_> {
    fn run(&self, mut request: Request) -> Result<Run, Halt> {
        let run = self.own.run(request.lend())?;
        match self.of_package.filter(|_| VALID.contains(&run.ending)) {
            Some(other) => other.run(request),
            None => Ok(run),
        }
    }
}

/// Runs a checker on an input, an output and an answer, as files in a folder of their own within `folder`.
pub(super) fn check(checker: &dyn Runner, folder: &Path, texts: [&str; 3], limits: Limits) -> Result<Run, Halt> {
    let own = TempDir::with_prefix_in("check-", folder)?;
    let files = ["input", "output", "answer"].map(|name| own.path().join(name));
    files.iter().zip(texts).try_for_each(|(file, text)| fs::write(file, text))?;
    let arguments = files.map(|file| file.to_string_lossy().into_owned()).join("\n");
    checker.run(Request::new(Input::Arguments(&arguments), limits))
}
