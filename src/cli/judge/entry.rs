//! The arguments that name the entry, and making it ready to run.

use std::cell::OnceCell;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use tempfile::TempDir;

use crate::cli::Error;
use crate::cli::input::{name_of, read_small};
use crate::cli::line::CommandLine;
use crate::cli::values;
use crate::golf::{Loaded, Score};
use crate::halt::Halt;
use crate::judge::{BuildFailure, Entry, Evidence, Limits, Report, Trial};
use crate::run::{Builder, Built, Language, Program, Sandbox, Source, Wrapping, check_source_as_command};
use crate::text::{list, without_line_end};

const MOST_NAMED: usize = 6;

#[derive(clap::Args)]
pub(super) struct EntryFlags {
    /// A source file in C, C++, Rust, Go, Java, Python, JavaScript, Ruby or Perl
    #[arg(group = "entry")]
    file: Option<PathBuf>,
    /// The compiler or interpreter for FILE, such as clang++ or pypy3
    #[arg(long, value_name = "PROGRAM", conflicts_with = "command")]
    with: Option<OsString>,
    /// Start a new process for every case, where Python, JavaScript and Java would keep their runtime warm
    #[arg(long)]
    pub fresh: bool,
    /// Confine the build and the program as `grade` does: no other files, no network. It needs Linux
    #[arg(long)]
    pub sandbox: bool,
    /// Show this file's golf score: its size, less one final line end
    #[arg(long, value_name = "FILE", help_heading = "Golf")]
    source: Option<PathBuf>,
    /// Show the golf score, in bytes or, for a language with a code page of its own, in chars
    #[arg(long, value_name = "UNIT", value_parser = values::one_of::<Score>(), help_heading = "Golf")]
    score: Option<Score>,
    /// Code that goes before the entry, and is not scored. With a command, it wraps the --source that the command names
    #[arg(long, value_name = "FILE", help_heading = "Golf")]
    header: Option<PathBuf>,
    /// The same after the entry
    #[arg(long, value_name = "FILE", help_heading = "Golf")]
    footer: Option<PathBuf>,
    /// In place of FILE: any program, with its arguments. Without --sandbox it has all your rights
    #[arg(last = true, group = "entry")]
    command: Vec<OsString>,
    /// It serves every verdict under --watch.
    #[arg(skip)]
    builder: OnceCell<Rc<Builder>>,
}

/// An entry as its files now are.
pub(super) struct Given {
    /// The file to build, unless the entry is a command.
    pub source: Option<Source>,
    /// The file that is scored, and its code.
    pub scored: Option<(PathBuf, Vec<u8>)>,
    pub score: Score,
    pub wrapping: Wrapping,
    /// The words of a command, or none.
    pub command: Vec<OsString>,
    sandbox: Option<Sandbox>,
}

impl Given {
    /// Notes on the source's other files: those that it was built with, and those that a sandbox kept from it.
    pub fn notes(&self, failure: Option<&Trial>) -> Vec<String> {
        let Some(source) = &self.source else { return Vec::new() };
        let names = |paths: &[PathBuf]| {
            list(paths.iter().map(|path| name_of(Path::new(path.file_name().unwrap_or_default()))), MOST_NAMED)
        };
        let mut notes = Vec::new();
        if !source.others.is_empty() {
            notes.push(format!("it needs other files, and was built with {}", names(&source.others)));
        }
        if let Some(failure) = failure.filter(|_| self.sandbox.is_some()) {
            let is_named =
                |path: &PathBuf| path.file_stem().is_some_and(|it| failure.stderr.contains(&*it.to_string_lossy()));
            let is_open = |path: &PathBuf| source.readable.contains(path) || source.others.contains(path);
            let loaded = source.language.loaded_by(&source.path).into_iter();
            let hidden = Vec::from_iter(loaded.filter(|path| is_named(path) && !is_open(path)));
            if !hidden.is_empty() {
                notes.push(format!(
                    "--sandbox keeps {} from it, which may be the cause; `grade` lets an entry read its whole folder",
                    names(&hidden)
                ));
            }
        }
        notes
    }
}

/// An entry that can be run.
pub(super) enum Runnable {
    Built(Box<Built>, Rc<Builder>),
    /// The folder holds the wrapped copy of its source, and the scratch folders of a sandbox.
    Command {
        program: Box<Program>,
        _folder: Option<TempDir>,
    },
}

impl Runnable {
    pub fn entry(&self) -> &dyn Entry {
        match self {
            Self::Built(built, _) => &**built,
            Self::Command { program, .. } => &**program,
        }
    }

    pub fn loaded(&self) -> Option<&Loaded> {
        match self {
            Self::Built(built, _) => built.loaded.as_ref(),
            Self::Command { .. } => None,
        }
    }
}

impl EntryFlags {
    /// The entry's own file, and then all others whose change calls for a new verdict.
    pub fn watched(&self, function: Option<&Path>) -> Vec<PathBuf> {
        let Some(own) = self.file.as_deref().or(function).or(self.source.as_deref()) else { return Vec::new() };
        let mut files = vec![own.to_owned()];
        files.extend([&self.header, &self.footer].into_iter().flatten().cloned());
        if let Some(language) = Language::of(own) {
            let parts = language.choices_of_parts(own, &language.candidates_for(own)).concat();
            for source in [own.to_owned()].into_iter().chain(parts) {
                files.extend(language.loaded_by(&source).into_iter().chain([source]));
            }
        }
        files
    }

    /// What a sentence calls the entry.
    pub fn name(&self) -> String {
        self.file.as_deref().or(self.source.as_deref()).map_or("your program".into(), name_of)
    }

    pub fn is_golfed(&self) -> bool {
        self.source.is_some() || self.score.is_some() || self.is_wrapped()
    }

    pub fn read(&self, function: Option<&Path>) -> Result<Given, Error> {
        let code = |path: &Path| read_small(path).map(|bytes| without_line_end(&bytes).to_vec());
        let [header, footer] = [&self.header, &self.footer].map(|path| path.as_deref().map_or(Ok(Vec::new()), code));
        let (wrapping, own) = (Wrapping { header: header?, footer: footer? }, self.file.as_deref().or(function));
        let sandbox = self.sandbox(None)?;
        let source = own.map(|path| {
            let plain = Source::plain(path.into(), language_of(path, function.is_some())?);
            code(path).map(|_| Source { wrapping: wrapping.clone(), is_function: function.is_some(), ..plain })
        });
        let source = source.transpose()?;
        let scored = self.source.as_deref().or(own).map(|path| Ok::<_, Error>((path.into(), code(path)?)));
        if source.is_none() && !wrapping.is_empty() && !self.command.iter().any(|word| self.is_source(word)) {
            let help = "name it with --source FILE, and by the same name in the command";
            return Err(Error::with_help("--header and --footer need the file that they wrap", help));
        }
        let (score, command) = (self.score.unwrap_or(Score::Bytes), self.command.clone());
        Ok(Given { source, scored: scored.transpose()?, score, wrapping, command, sandbox })
    }

    /// A `private` folder must not lie in what the sandbox leaves open.
    pub fn sandbox(&self, private: Option<&Path>) -> Result<Option<Sandbox>, Halt> {
        let way_out = "without --sandbox, the program runs with all your rights";
        self.sandbox.then(|| Sandbox::new(private.as_slice(), way_out)).transpose()
    }

    fn is_source(&self, word: &OsString) -> bool {
        self.source.as_deref() == Some(Path::new(word))
    }

    /// A source is given any other files that it had to be built with.
    pub fn prepare(
        &self,
        given: &mut Given,
        limits: Limits,
        is_watched: bool,
    ) -> Result<Result<Runnable, BuildFailure>, Halt> {
        if let Some(source) = &mut given.source {
            let builder = match self.builder.get() {
                Some(builder) => builder,
                None => {
                    let new = Builder::new(source.language, self.with.as_deref(), given.sandbox.as_ref(), limits)?;
                    self.builder.get_or_init(|| new.for_many(is_watched).into())
                }
            };
            let built = build(builder, source, given.sandbox.is_some())?;
            return Ok(built.map(|built| Runnable::Built(built.into(), builder.clone())));
        }
        let (mut words, mut folder) = (self.command.clone(), None);
        if let Some((path, code)) = given.scored.as_ref().filter(|_| !given.wrapping.is_empty()) {
            let copy =
                folder.insert(TempDir::with_prefix("gridwalk-")?).path().join(path.file_name().unwrap_or_default());
            fs::write(&copy, given.wrapping.around(code))?;
            fs::set_permissions(&copy, fs::metadata(path)?.permissions())?;
            words.iter_mut().filter(|word| self.is_source(word)).for_each(|word| *word = copy.clone().into());
        }
        if Language::of(Path::new(&words[0])).is_some() {
            check_source_as_command(&words[0])?;
        }
        let mut program = Program::of_command(words, limits)?;
        if let Some(sandbox) = &given.sandbox {
            let made = folder.take().map_or_else(|| TempDir::with_prefix("gridwalk-"), Ok)?;
            program = program.confined(sandbox, folder.insert(made).path().into(), &[])?;
        }
        Ok(Ok(Runnable::Command { program: program.into(), _folder: folder }))
    }

    /// A single case always runs fresh, so that flag is left out.
    pub fn repeat(&self, line: &mut CommandLine) {
        line.flag("--sandbox", self.sandbox)
            .path("--header", self.header.as_deref())
            .path("--footer", self.footer.as_deref());
        line.path("--source", self.source.as_deref().filter(|_| self.is_wrapped()));
        line.path("--with", self.with.as_deref().map(Path::new)).words(&self.file);
        line.flag("--", !self.command.is_empty()).words(&self.command);
    }

    fn is_wrapped(&self) -> bool {
        self.header.is_some() || self.footer.is_some()
    }

    /// A command that gives the entry the first failing map, if it was given as a command and the map is small.
    pub fn by_hand(&self, report: &Report) -> Option<String> {
        let Evidence::Answer { input, .. } = &report.failures.first()?.evidence else { return None };
        (input.len() <= 160 && !self.command.is_empty() && !self.is_wrapped() && !self.sandbox)
            .then(|| CommandLine::default().words(&self.command).fed(input))
    }
}

/// Builds a source, with those of the files near it that it needs.
pub(super) fn build(
    builder: &Builder,
    source: &mut Source,
    is_confined: bool,
) -> Result<Result<Built, BuildFailure>, Halt> {
    let language = source.language;
    let parts = match is_confined {
        _ if source.is_function => Vec::new(),
        true => language.own_candidates_for(&source.path),
        false => language.candidates_for(&source.path),
    };
    if is_confined {
        source.readable.extend(parts.iter().chain([&source.path]).flat_map(|path| language.headers_of(path)));
    } else {
        source.header_folders = crate::run::header_folders_near(&source.path);
    }
    builder.build_with(source, &parts)
}

fn language_of(file: &Path, is_function: bool) -> Result<&'static Language, Error> {
    let suits = |language: &Language| !is_function || language.caller.is_some();
    let (name, known) = (name_of(file), list(Language::usual_extensions(suits), usize::MAX));
    Language::of(file).filter(|language| suits(language)).ok_or_else(|| match is_function {
        true => Error::with_help(
            format!("{name}: --function takes {known}"),
            "in another language, leave it out and call the function in a --footer",
        ),
        false => Error::with_help(
            format!("{name}: the language is not known"),
            format!("the judge knows {known}; for anything else put `--` before the program, as in `-- ./entry`"),
        ),
    })
}
