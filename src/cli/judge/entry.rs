//! The arguments that name the entry, and making it ready to run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::cli::Error;
use crate::cli::input::name_of;
use crate::cli::line::CommandLine;
use crate::judge::{Exam, Halt, Judge, Limits, Report, Request, Runner, Verdict};
use crate::run::{BuildFailure, Built, Function, Language, Program};
use crate::text::list;

#[derive(clap::Args)]
pub(super) struct EntryFlags {
    /// A source file in C, C++, Rust, Go, Java, Python, JavaScript, Ruby or Perl
    #[arg(group = "entry")]
    file: Option<PathBuf>,
    /// The compiler or interpreter for FILE, such as clang++ or pypy3
    #[arg(long, value_name = "PROGRAM", requires = "file", conflicts_with = "command")]
    with: Option<OsString>,
    /// Start a new process for every case, where Python, JavaScript and Java would keep their runtime warm
    #[arg(long)]
    pub fresh: bool,
    /// In place of FILE: any program, with its arguments. It runs with all your rights: the judge is no sandbox
    #[arg(last = true, group = "entry")]
    command: Vec<OsString>,
}

/// An entry that can be run.
pub(super) enum Entry {
    Built(Built),
    Command(Program),
}

impl EntryFlags {
    /// The source file, if there is one of a known language.
    pub fn file(&self) -> Result<Option<(&Path, &'static Language)>, Error> {
        let unknown = |file: &Path| {
            let known = list(Language::usual_extensions(), usize::MAX);
            let help =
                format!("the judge knows {known}; for anything else put `--` before the program, as in `-- ./entry`");
            Error::with_help(format!("{}: the language is not known", name_of(file)), help)
        };
        self.file.as_deref().map(|file| Ok((file, Language::of(file).ok_or_else(|| unknown(file))?))).transpose()
    }

    pub fn prepare(
        &self,
        file: Option<(&Path, &'static Language)>,
        function: Option<&Function>,
        limits: Limits,
    ) -> Result<Result<Entry, BuildFailure>, Halt> {
        Ok(match (file, function) {
            (Some((file, language)), _) => Built::new(file, language, self.with.as_deref(), limits)?.map(Entry::Built),
            (_, Some(function)) => Ok(Entry::Command(function.program(limits)?)),
            _ => Ok(Entry::Command(Program::of_command(self.command.clone(), limits)?)),
        })
    }

    /// A single case always runs fresh, so that flag is left out.
    pub fn repeat(&self, line: &mut CommandLine) {
        line.path("--with", self.with.as_deref().map(Path::new)).words(&self.file);
        line.flag("--", !self.command.is_empty()).words(&self.command);
    }

    /// The entry as a command for a shell, if it was given as one.
    pub fn as_command(&self) -> Option<String> {
        (!self.command.is_empty()).then(|| CommandLine::default().words(&self.command).to_string())
    }
}

impl Entry {
    /// Halts as soon as the source `is_stale`, since a verdict would be on two versions of it.
    pub fn judge(&self, judge: &Judge, exam: &impl Exam, is_stale: &(dyn Fn() -> bool + Sync)) -> Result<Report, Halt> {
        let program = match self {
            Self::Built(built) => &built.program,
            Self::Command(program) => program,
        };
        let mut report = judge.judge(exam, &|request: Request| match is_stale() {
            true => Err(Halt::Cannot { message: "the source has changed".into(), help: None }),
            false => program.run(request),
        })?;
        let Some(failure) = report.failures.first_mut() else { return Ok(report) };
        if let Self::Built(built) = self {
            failure.finding = built.second_look(failure, &|runner| judge.retry(exam, failure, runner))?;
        }
        if let Some(bytes) = program.short_stack().filter(|_| failure.verdict == Verdict::RuntimeError) {
            report.notes.push(format!(
                "this system allows only {} MiB of stack, less than a contest would; `ulimit -H -s` shows the limit",
                bytes >> 20
            ));
        }
        Ok(report)
    }
}
