//! The judge's flags for every puzzle, and what it does with them: check the paths, judge, report.

use std::path::{Path, PathBuf};

use super::entry::{EntryFlags, Given};
use super::gauge::Gauge;
use super::golf::Golf;
use super::limits::LimitFlags;
use super::{folder, watch};
use crate::cli::console::{Console, JsonFlag};
use crate::cli::files::{OutputFile, check_folder};
use crate::cli::input::name_of;
use crate::cli::line::CommandLine;
use crate::cli::{Error, Outcome, Status, values};
use crate::draw::picture::PictureKind;
use crate::halt::Halt;
use crate::judge::{Feed, Judge, Limits, Part, Report, TestSet, Verdict};
use crate::problem::suite::USUAL_SEED;
use crate::report::own::Rivals;
use crate::report::{self, Summary};
use crate::run::signals;
use crate::text::count;

const MAX_CASES: usize = 1_000_000;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("entry").required(true))]
pub(in crate::cli) struct RunFlags {
    /// Judge again on each save of the source or a file that it loads, starting with the case that last failed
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
    /// Do not look for the cause of a failure
    #[arg(long)]
    no_diagnosis: bool,
    #[command(flatten)]
    pub(super) entry: EntryFlags,
    /// The number of cases [default: 500]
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
    pub(super) jobs: Option<usize>,
    /// Run every case, and shrink none
    #[arg(long, help_heading = "Cases")]
    keep_going: bool,
    /// Judge the output alone, however the program exits
    #[arg(long)]
    allow_error_exit: bool,
    #[command(flatten)]
    pub(super) limits: LimitFlags,
}

/// What an entry is to be judged on.
pub(in crate::cli) struct Task<'a> {
    pub(super) tests: TestSet<'a>,
    /// The verb and the caller's own flags, for the command that repeats a case.
    pub(super) line: CommandLine,
    pub(super) feed: Feed,
    /// Where no flag sets others.
    pub(super) limits: Limits,
    /// For a function or a post. It may choose other tests, as many and with the same pictures.
    pub(super) golf: Option<Golf<'a>>,
}

impl<'a> Task<'a> {
    pub fn new(tests: TestSet<'a>, line: CommandLine) -> Self {
        Self { tests, line, feed: Feed::Text, limits: Limits::USUAL, golf: None }
    }

    fn function(&self) -> Option<&Path> {
        self.golf.as_ref()?.flags.function.as_deref()
    }
}

/// Judges an entry on a task, and gives the report.
pub(super) type Round<'a> = &'a dyn Fn(&Task, &mut Console) -> Result<Report, Error>;

impl RunFlags {
    pub fn judge(&self, task: &Task, console: &mut Console) -> Outcome {
        self.check_case(task.tests.cases())?;
        self.judge_with(task.function(), &[], &|round, console| round(task, console), console)
    }

    pub(super) fn check_case(&self, cases: usize) -> Result<(), Error> {
        match self.only.filter(|&number| number > cases) {
            Some(number) => {
                Err(Error::new(format!("there is no case {number}: this run has {}", count(cases, "case"))))
            }
            None => Ok(()),
        }
    }

    /// The task is made anew for each verdict, since it may depend on `others`, which are watched too.
    pub(super) fn judge_with(
        &self,
        function: Option<&Path>,
        others: &[PathBuf],
        with_task: &dyn Fn(Round, &mut Console) -> Result<Report, Error>,
        console: &mut Console,
    ) -> Outcome {
        let page = self.report.as_deref().map(page_file).transpose()?;
        self.save.as_deref().map(check_folder).transpose()?;
        signals::catch().map_err(Halt::from)?;

        let round = |suspect, is_stale: &(dyn Fn() -> bool + Sync), console: &mut Console| {
            let on_task = |task: &Task, console: &mut Console| {
                let (summary, has_printed_verdict) = self.summary(task, suspect, is_stale, console)?;
                self.tell(&summary, has_printed_verdict, task.tests, page.as_ref(), console)?;
                // The report may have pushed its first line off the screen.
                if self.watch && !console.json && summary.columns.is_some() && !summary.report.failures.is_empty() {
                    console.print(&format!("\n{}", report::verdict(&summary)))?;
                }
                signals::check()?;
                Ok(summary.report)
            };
            with_task(&on_task, console)
        };
        if !self.watch {
            return round(None, &|| false, console).map(|report| Status::of(report.verdict() == Verdict::Accepted));
        }
        if self.entry.watched(function).is_empty() {
            let help = "name the source file, or with `--` add --source FILE";
            return Err(Error::with_help("--watch needs a file to watch", help));
        }
        let files = || [&self.entry.watched(function), others].concat();
        watch::watch(&files, console, &|suspect, is_stale, console| {
            let report = round(suspect, is_stale, console)?;
            // A slip that keeps the file from building does not clear the case.
            Ok(if report.verdict() == Verdict::CompileError { suspect } else { failed_case(&report) })
        })
    }

    /// Judges the entry as its files now are, and says whether it has printed the verdict's line. It stops once they are
    /// stale, since a verdict would be on two versions.
    fn summary(
        &self,
        task: &Task,
        suspect: Option<usize>,
        is_stale: &(dyn Fn() -> bool + Sync),
        console: &Console,
    ) -> Result<(Summary, bool), Error> {
        let mut given = self.entry.read(task.function())?;
        let own = task.tests.own();
        // Shrinking may change what can be said of an input of the user's own problem.
        let is_told_at_once = !console.json && !self.keep_going && own.is_none();
        let gauge = Gauge::new(self.planned_cases(task), is_told_at_once, console);
        let judge = Judge {
            limits: self.limits.over(task.limits),
            has_final_time: false,
            feed: task.feed,
            allow_error_exit: self.allow_error_exit,
            part: Part::Whole,
            jobs: values::jobs(self.jobs),
            keep_going: self.keep_going,
            only: self.only,
            suspect,
            fresh: self.entry.fresh,
            diagnoses: !self.no_diagnosis,
            progress: &|progress| gauge.show(progress),
            is_cancelled: is_stale,
        };
        let mut line = task.line.clone();
        let judged = self.build_and_judge(task, &judge, &mut given, &mut line);
        let (has_printed_verdict, so_far) = (gauge.has_printed_verdict(), gauge.finish());
        if matches!(judged, Err(Halt::Interrupted(_))) {
            console.say(format!("stopped: {so_far}"));
        }
        let mut judged = judged?;
        judged.first_notes.extend(given.notes(judged.report.failures.first()));
        let summary = Summary {
            is_golfed: task.golf.is_some() || self.entry.is_golfed(),
            columns: console.columns(),
            seed: self.seed,
            score: given.scored.map(|(_, code)| (given.score.of(&code), given.score)),
            repeat: self.repeat(line, failed_case(&judged.report).filter(|_| task.tests.cases() > 1)),
            by_hand: self.entry.by_hand(&judged.report).filter(|_| task.feed == Feed::Text),
            rivals: own.map(|own| Rivals::new(self.entry.name(), own).with_remarks(own)),
            ..judged
        };
        Ok((summary, has_printed_verdict))
    }

    fn build_and_judge(
        &self,
        task: &Task,
        judge: &Judge,
        given: &mut Given,
        line: &mut CommandLine,
    ) -> Result<Summary, Halt> {
        let report = match (self.entry.prepare(given, judge.limits, self.watch)?, &task.golf) {
            (Err(failure), _) => Report::not_built(self.planned_cases(task), failure, judge.limits),
            (Ok(runnable), None) => judge.judge(task.tests, runnable.entry())?,
            (Ok(runnable), Some(golf)) => return golf.judge(judge, given, &runnable, line),
        };
        Ok(Summary { report, ..Summary::default() })
    }

    fn planned_cases(&self, task: &Task) -> usize {
        if self.only.is_some() { 1 } else { task.tests.cases() }
    }

    fn tell(
        &self,
        summary: &Summary,
        has_printed_verdict: bool,
        tests: TestSet,
        page: Option<&OutputFile>,
        console: &mut Console,
    ) -> Result<(), Error> {
        summary.notes().iter().for_each(|note| console.note(note));
        // The verdict is printed even if a file cannot be written, except as JSON, where the error takes its place.
        let failures = Vec::from_iter(summary.report.failures.iter().chain(&summary.report.made_up));
        let saved = self.save.iter().try_for_each(|path| folder::save(path, &failures, console));
        let written =
            saved.and_then(|()| page.iter().try_for_each(|page| page.write(report::page(summary, tests).as_bytes())));
        if let Some(post) = summary.post.as_ref().filter(|_| !console.json) {
            console.say(report::text(summary));
            console.write(|out| out.write_all(post.as_bytes()))?;
        } else if !console.json {
            console.print(&if has_printed_verdict { report::details(summary) } else { report::text(summary) })?;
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

fn failed_case(report: &Report) -> Option<usize> {
    report.failures.first().filter(|failure| failure.verdict != Verdict::CompileError).map(|failure| failure.case)
}

/// The name must be a page's, so that a slip beside `--source` or `--function` does not overwrite the entry.
fn page_file(path: &Path) -> Result<OutputFile, Error> {
    match PictureKind::of(path) {
        Some(PictureKind { extension: "html", .. }) => OutputFile::check(path),
        _ => Err(Error::with_help(format!("{}: --report writes a page", name_of(path)), "end the name with .html")),
    }
}
