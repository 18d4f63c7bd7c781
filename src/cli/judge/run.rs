//! The judge's flags for every puzzle, and the course of a run: check the paths, judge, report.

use std::path::{Path, PathBuf};
use std::time::Instant;

use super::entry::{EntryFlags, Given};
use super::gauge::Gauge;
use super::limits::LimitFlags;
use super::sitting::{Ruling, Sitting};
use super::{folder, watch};
use crate::cli::console::{Console, JsonFlag};
use crate::cli::files::{OutputFile, check_folder};
use crate::cli::input::name_of;
use crate::cli::line::CommandLine;
use crate::cli::{Error, Outcome, Status, values};
use crate::draw::picture::PictureKind;
use crate::judge::{Exam, Halt, Judge, Report, Verdict};
use crate::problem::suite::USUAL_SEED;
use crate::report::{self, Summary};
use crate::run::{BuildFailure, signals};
use crate::text::count;

const MAX_CASES: usize = 1_000_000;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("entry").required(true))]
pub(in crate::cli) struct RunFlags {
    /// Judge again on each save of the source, starting with the case that last failed
    #[arg(long)]
    watch: bool,
    /// Write the verdict as a page, with the failing case drawn
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// Write each failing case into this folder
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[command(flatten)]
    json: JsonFlag,
    /// Do not say which rule the program misread, or what else makes it fail
    #[arg(long)]
    no_diagnosis: bool,
    #[command(flatten)]
    entry: EntryFlags,
    /// The number of cases [default: 500; for the robot, every special cell ten times]
    #[arg(long, value_name = "N", value_parser = values::up_to::<MAX_CASES>, help_heading = "Cases")]
    pub cases: Option<usize>,
    /// Run only the case with this number, and show its standard error
    #[arg(long = "case", value_name = "N", value_parser = values::up_to::<MAX_CASES>, help_heading = "Cases")]
    only: Option<usize>,
    /// The seed of the generated cases
    #[arg(long, value_name = "N", default_value_t = USUAL_SEED, help_heading = "Cases")]
    pub seed: u64,
    /// How many cases run at once, up to 256 [default: one for each processor]
    #[arg(long, short, value_name = "N", value_parser = values::up_to::<256>)]
    jobs: Option<usize>,
    /// Run every case, and shrink none
    #[arg(long, help_heading = "Cases")]
    keep_going: bool,
    /// Judge the output alone, however the program exits
    #[arg(long)]
    allow_error_exit: bool,
    #[command(flatten)]
    limits: LimitFlags,
}

/// Puts an entry to its exam.
type Sit<'a> = &'a dyn Fn(&Sitting) -> Result<Ruling, Halt>;

impl RunFlags {
    /// `line` has the verb and the caller's own flags, for the command that repeats a case. The exam that `sit` sets has
    /// as many cases as `exam`, and the same pictures.
    pub fn judge(
        &self,
        exam: &impl Exam,
        function: Option<&Path>,
        sit: Sit,
        line: CommandLine,
        console: &mut Console,
    ) -> Outcome {
        let cases = exam.cases();
        if let Some(number) = self.only.filter(|&number| number > cases) {
            return Err(Error::new(format!("there is no case {number}: this run has {}", count(cases, "case"))));
        }
        let page = self.report.as_deref().map(page_file).transpose()?;
        self.save.as_deref().map(check_folder).transpose()?;
        signals::catch().map_err(Halt::from)?;

        let round = |suspect, is_stale: &(dyn Fn() -> bool + Sync), console: &mut Console| {
            let given = self.entry.read(function)?;
            let Ruling { report, found, is_fed_otherwise, post } =
                self.run(cases, &given, sit, suspect, is_stale, console)?;
            let failed = report.failures.first().map(|failure| failure.case).filter(|&case| case > 0);
            let summary = Summary {
                seed: self.seed,
                score: given.scored.map(|(_, code)| (self.entry.score.of(&code), self.entry.score)),
                repeat: self.repeat(line.clone().and(found), failed.filter(|_| cases > 1)),
                by_hand: self.entry.by_hand(&report).filter(|_| !is_fed_otherwise),
                post,
                report,
            };
            self.tell(&summary, exam, page.as_ref(), console)?;
            signals::check()?;
            Ok::<_, Error>((summary.report.verdict(), failed))
        };
        if !self.watch {
            return round(None, &|| false, console).map(|(verdict, _)| Status::of(verdict == Verdict::Accepted));
        }
        let no_file = || {
            Error::with_help("--watch needs a file to watch", "name the source file, or with `--` add --source FILE")
        };
        watch::watch(self.entry.watched(function).ok_or_else(no_file)?, console, &|suspect, is_stale, console| {
            // A slip that keeps the file from building does not clear the case.
            round(suspect, is_stale, console)
                .map(|(verdict, failed)| if verdict == Verdict::CompileError { suspect } else { failed })
        })
    }

    fn run(
        &self,
        cases: usize,
        given: &Given,
        sit: Sit,
        suspect: Option<usize>,
        is_stale: &(dyn Fn() -> bool + Sync),
        console: &Console,
    ) -> Result<Ruling, Halt> {
        let cases = if self.only.is_some() { 1 } else { cases };
        let (gauge, began) = (Gauge::new(cases, console), Instant::now());
        let judge = Judge {
            limits: self.limits.limits(),
            allow_error_exit: self.allow_error_exit,
            jobs: self.jobs.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from)),
            keep_going: self.keep_going,
            only: self.only,
            suspect,
            fresh: self.entry.fresh,
            diagnoses: !self.no_diagnosis,
            progress: &|progress| gauge.show(progress),
            stopwatch: &|| began.elapsed(),
        };
        let report = self.entry.prepare(given, judge.limits).and_then(|prepared| match prepared {
            Ok(entry) => sit(&Sitting { judge: &judge, given, entry: &entry, score: self.entry.score, is_stale }),
            Err(BuildFailure { message, words }) => Ok(Report::not_built(cases, message, words).into()),
        });
        let so_far = gauge.finish();
        report.inspect_err(|halt| {
            if matches!(halt, Halt::Interrupted(_)) {
                console.say(format!("stopped: {so_far}"));
            }
        })
    }

    fn tell(
        &self,
        summary: &Summary,
        exam: &impl Exam,
        page: Option<&OutputFile>,
        console: &mut Console,
    ) -> Result<(), Error> {
        summary.report.notes.iter().for_each(|note| console.note(note));
        // The verdict is printed even if a file cannot be written, except as JSON, where the error takes its place.
        let saved = self.save.iter().try_for_each(|path| folder::save(path, &summary.report.failures, console));
        let written =
            saved.and_then(|()| page.iter().try_for_each(|page| page.write(report::page(summary, exam).as_bytes())));
        if let Some(post) = summary.post.as_ref().filter(|_| !console.json) {
            console.say(report::text(summary));
            console.write(|out| out.write_all(post.as_bytes()))?;
        } else if !console.json {
            console.print(&report::text(summary))?;
        } else if written.is_ok() {
            console.print_json(report::json(summary))?;
        }
        written
    }

    /// The command for one case of this run, without the flags that only say what to do with the result.
    fn repeat(&self, mut line: CommandLine, case: Option<usize>) -> String {
        line.value("--case", case).value("--cases", self.cases);
        line.value("--seed", Some(self.seed).filter(|&seed| seed != USUAL_SEED));
        line.flag("--allow-error-exit", self.allow_error_exit).flag("--no-diagnosis", self.no_diagnosis);
        self.limits.repeat(&mut line);
        self.entry.repeat(&mut line);
        line.to_string()
    }
}

/// The name must be a page's, so that a slip beside `--source` or `--function` does not overwrite the entry.
fn page_file(path: &Path) -> Result<OutputFile, Error> {
    match PictureKind::of(path) {
        Some(PictureKind { extension: "html", .. }) => OutputFile::check(path),
        _ => Err(Error::with_help(format!("{}: --report writes a page", name_of(path)), "end the name with .html")),
    }
}
