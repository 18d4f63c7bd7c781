//! The judge's flags for every puzzle, and the course of a run: check the paths, judge, report.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Instant;

use super::folder;
use super::limits::LimitFlags;
use crate::cli::console::{Console, JsonFlag};
use crate::cli::files::{OutputFile, check_folder};
use crate::cli::input::{name_of, read_small};
use crate::cli::line::CommandLine;
use crate::cli::{Error, Outcome, Status, values};
use crate::draw::picture::PictureKind;
use crate::judge::{Exam, Halt, Judge, Progress, Report};
use crate::report::{self, Summary};
use crate::run::{Function, Program, signals};
use crate::text::count;

const USUAL_SEED: u64 = 1;
const MAX_CASES: usize = 1_000_000;

#[derive(clap::Args)]
pub(in crate::cli) struct RunFlags {
    /// The number of cases [default: 500; for the robot, every special cell ten times]
    #[arg(long, value_name = "N", value_parser = values::up_to::<MAX_CASES>)]
    pub cases: Option<usize>,
    /// Run only the case with this number
    #[arg(long = "case", value_name = "N", value_parser = values::up_to::<MAX_CASES>)]
    only: Option<usize>,
    /// The seed of the generated cases
    #[arg(long, value_name = "N", default_value_t = USUAL_SEED)]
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
    #[command(flatten)]
    limits: LimitFlags,
    /// The program and its arguments. It runs with all your rights: the judge is no sandbox
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl RunFlags {
    /// `line` has the verb and the caller's own flags, for the command that repeats a case.
    pub fn judge(
        &self,
        exam: &impl Exam,
        function: Option<Function>,
        line: CommandLine,
        console: &mut Console,
    ) -> Outcome {
        let cases = exam.cases();
        if let Some(number) = self.only.filter(|&number| number > cases) {
            return Err(Error::new(format!("there is no case {number}: this run has {}", count(cases, "case"))));
        }
        let page = self.report.as_deref().map(page_file).transpose()?;
        self.save.as_deref().map(check_folder).transpose()?;
        let function_source = function.as_ref().map(|function| read_small(&function.file)).transpose()?;
        let source = self.source.as_deref().map(read_small).transpose()?.or(function_source);

        let report = self.run(exam, function.as_ref(), console)?;
        report.notes.iter().for_each(|note| console.note(note));
        let summary = Summary {
            seed: self.seed,
            bytes: source
                .map(|source| source.strip_suffix(b"\r\n").or(source.strip_suffix(b"\n")).unwrap_or(&source).len()),
            repeat: self.repeat(line, report.failures.first().map(|failure| failure.case).filter(|_| cases > 1)),
            entry: function.is_none().then(|| CommandLine::default().words(&self.command).to_string()),
            report,
        };
        // The verdict is printed even if a file cannot be written, except as JSON, where the error takes its place.
        let saved = self.save.as_deref().map(|path| folder::save(path, &summary.report.failures, console)).transpose();
        let written =
            saved.and_then(|_| page.map(|page| page.write(report::page(&summary, exam).as_bytes())).transpose());
        if !console.json {
            console.print(&report::text(&summary))?;
        } else if written.is_ok() {
            console.print_json(report::json(&summary))?;
        }
        written.map(|_| Status::of(summary.report.failures.is_empty()))
    }

    fn run(&self, exam: &impl Exam, function: Option<&Function>, console: &Console) -> Result<Report, Halt> {
        let bar = console.progress_bar("judging [{bar:30}] {pos}/{len} {msg}");
        let progress = |progress| match progress {
            Progress::Case { of } => {
                bar.set_length(of as u64);
                bar.inc(1);
            }
            Progress::Shrinking(size) => bar.set_message(format!("shrinking a failure: {size}")),
        };
        let began = Instant::now();
        let judge = Judge {
            limits: self.limits.limits(),
            allow_error_exit: self.allow_error_exit,
            jobs: self.jobs.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from)),
            keep_going: self.keep_going,
            only: self.only,
            progress: &progress,
            stopwatch: &|| began.elapsed(),
        };
        signals::catch()?;
        let program = function.map_or(Ok(Program(self.command.clone())), |function| function.program(judge.limits))?;
        judge.judge(exam, &program)
    }

    /// The command for one case of this run, without the flags that only say what to do with the result.
    fn repeat(&self, mut line: CommandLine, case: Option<usize>) -> String {
        line.value("--case", case).value("--cases", self.cases);
        line.value("--seed", Some(self.seed).filter(|&seed| seed != USUAL_SEED));
        self.limits.repeat(line.flag("--allow-error-exit", self.allow_error_exit));
        line.flag("--", !self.command.is_empty()).words(&self.command).to_string()
    }
}

/// The name must be a page's, so that a slip beside `--source` or `--function` does not overwrite the entry.
fn page_file(path: &Path) -> Result<OutputFile, Error> {
    match PictureKind::of(path) {
        Some(PictureKind { extension: "html", .. }) => OutputFile::check(path),
        _ => Err(Error::with_help(format!("{}: --report writes a page", name_of(path)), "end the name with .html")),
    }
}
