//! The judge's flags for every puzzle, and the course of a run: check the paths, judge, report.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::folder;
use crate::cli::console::{Console, JsonFlag};
use crate::cli::files::{OutputFile, check_folder};
use crate::cli::input::{name_of, read_small};
use crate::cli::{Error, Outcome, Status, values};
use crate::draw::Format;
use crate::judge::{Evidence, Function, Judge, JudgeError, Limits, Progress, Report, watch_signals};
use crate::report::{self, Summary};
use crate::scene::Scene;
use crate::text::{count, escaped};

const MAX_CASES: usize = 1_000_000;

#[derive(clap::Args)]
pub(super) struct RunFlags {
    /// The number of cases [default: 500; for the robot, every special cell ten times]
    #[arg(long, value_name = "N", value_parser = values::up_to::<MAX_CASES>)]
    pub cases: Option<usize>,
    /// Run only the case with this number
    #[arg(long = "case", value_name = "N", value_parser = values::up_to::<MAX_CASES>)]
    only: Option<usize>,
    /// The seed of the generated cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// How many cases run at once, up to 256 [default: one for each processor]
    #[arg(long, short, value_name = "N", value_parser = values::up_to::<256>)]
    jobs: Option<usize>,
    /// Run every case and shrink none, for grading
    #[arg(long)]
    keep_going: bool,
    /// Judge the output alone, however the program exits
    #[arg(long)]
    allow_error_exit: bool,
    /// Add this file's golf score: its bytes, less one final line end
    #[arg(long, value_name = "FILE")]
    source: Option<PathBuf>,
    /// Write each failing case into this folder
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Write the verdict as a page, with the failing case drawn
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    #[command(flatten)]
    json: JsonFlag,
    /// Processor time for a case; the clock stops it at twice that plus a second
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = values::seconds, help_heading = "Limits")]
    time_limit: Duration,
    /// Resident memory
    #[arg(long, value_name = "MiB", default_value = "1024", value_parser = values::mebibytes, help_heading = "Limits")]
    memory_limit: u64,
    /// Standard output for a case
    #[arg(long, value_name = "MiB", default_value = "8", value_parser = values::mebibytes, help_heading = "Limits")]
    output_limit: u64,
    /// The program and its arguments. It runs with all your rights: the judge is no sandbox
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl RunFlags {
    pub fn judge(
        &self,
        cases: usize,
        function: Option<Function>,
        console: &mut Console,
        run: impl FnOnce(&Judge) -> Result<Report, JudgeError>,
        draw: &dyn Fn(&Evidence) -> Vec<(&'static str, Scene)>,
    ) -> Outcome {
        if let Some(number) = self.only.filter(|&number| number > cases) {
            return Err(Error::new(format!("there is no case {number}: this run has {}", count(cases, "case"))));
        }
        let page = self.report.as_deref().map(page_file).transpose()?;
        self.save.as_deref().map(check_folder).transpose()?;
        let function_source = function.as_ref().map(|function| read_small(&function.file)).transpose()?;
        let source = self.source.as_deref().map(read_small).transpose()?.or(function_source);

        let report = self.run(function.as_ref(), console, run)?;
        report.notes.iter().for_each(|note| console.note(note));
        let summary = Summary {
            seed: self.seed,
            bytes: source
                .map(|source| source.strip_suffix(b"\r\n").or(source.strip_suffix(b"\n")).unwrap_or(&source).len()),
            repeat: repeat_command(report.failures.first().map(|failure| failure.case).filter(|_| cases > 1)),
            entry: function
                .is_none()
                .then(|| shell_words(self.command.iter().map(|word| word.to_string_lossy().into()))),
            report,
        };
        // The verdict is printed even if a file cannot be written, except as JSON, where the error takes its place.
        let saved = self.save.as_deref().map(|path| folder::save(path, &summary.report.failures, console)).transpose();
        let written =
            saved.and_then(|_| page.map(|page| page.write(report::page(&summary, draw).as_bytes())).transpose());
        if !console.json {
            console.print(&report::text(&summary))?;
        } else if written.is_ok() {
            console.print_json(report::json(&summary))?;
        }
        written.map(|_| Status::of(summary.report.failures.is_empty()))
    }

    fn run(
        &self,
        function: Option<&Function>,
        console: &Console,
        run: impl FnOnce(&Judge) -> Result<Report, JudgeError>,
    ) -> Result<Report, JudgeError> {
        let bar = console.progress_bar("judging [{bar:30}] {pos}/{len} {msg}");
        let progress = |progress| match progress {
            Progress::Case { of } => {
                bar.set_length(of as u64);
                bar.inc(1);
            }
            Progress::Shrinking(size) => bar.set_message(format!("shrinking a failure: {size}")),
        };
        let mut judge = Judge {
            command: self.command.clone(),
            limits: Limits { cpu: self.time_limit, memory: self.memory_limit, output: self.output_limit },
            allow_error_exit: self.allow_error_exit,
            jobs: self.jobs.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from)),
            keep_going: self.keep_going,
            only: self.only,
            progress: &progress,
        };
        watch_signals()?;
        if let Some(function) = function {
            judge.command = function.command(&judge)?;
        }
        run(&judge)
    }
}

/// The name must be a page's, so that a slip beside `--source` or `--function` does not overwrite the entry.
fn page_file(path: &Path) -> Result<OutputFile, Error> {
    match Format::of(path) {
        Some(Format { extension: "html", .. }) => OutputFile::check(path),
        _ => Err(Error::with_help(format!("{}: --report writes a page", name_of(path)), "end the name with .html")),
    }
}

/// This run's own command line for one case, without the flags that only say what to do with the result.
fn repeat_command(case: Option<usize>) -> String {
    let mut arguments = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
    let mut words: Vec<String> = arguments.by_ref().take(3).collect();
    words.extend(case.iter().flat_map(|case| ["--case".into(), case.to_string()]));
    while let Some(word) = arguments.next() {
        match word.split('=').next() {
            Some("--") => words.extend([word].into_iter().chain(arguments.by_ref())),
            Some("--json" | "--keep-going") => {}
            Some("--case" | "--jobs" | "-j" | "--save" | "--report") if !word.contains('=') => drop(arguments.next()),
            Some("--case" | "--jobs" | "--save" | "--report") => {}
            _ if word.starts_with("-j") => {}
            _ => words.push(word),
        }
    }
    shell_words(words)
}

/// Words as a shell reads them back. One with a control character is written as `$'...'`, which is safe to print.
fn shell_words(words: impl IntoIterator<Item = String>) -> String {
    let quote = |word: String| match shlex::try_quote(&word) {
        Ok(quoted) if escaped(&word) == word => quoted.into_owned(),
        _ => format!("$'{}'", escaped(&word.replace('\\', "\\\\").replace('\'', "\\'"))),
    };
    words.into_iter().map(quote).collect::<Vec<_>>().join(" ")
}
