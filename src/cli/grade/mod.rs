//! `grade`: a class's marks.

mod gradescope;
mod marker;
mod results;
mod sitting;
mod table;
mod weights;

use std::path::{Path, PathBuf};

use self::marker::Marker;
use self::results::Results;
use super::console::{Console, JsonFlag};
use super::input::name_of;
use super::judge::LimitFlags;
use super::line::CommandLine;
use super::{Error, Outcome, values};
use crate::class::{self, Sheet};
use crate::golf::{self, Bench, Choice, Feed};
use crate::grade::{GameRubric, MapRubric};
use crate::judge::{Answers, Exam, Games, Halt};
use crate::puzzle::misreading::Misreading;
use crate::puzzle::suite::{LARGEST, Suite, USUAL_CASES, USUAL_SEED};
use crate::puzzle::{Batch, Interactive};
use crate::run::{Sandbox, cause, signals};

pub(super) use self::weights::Weights;

#[derive(clap::Args)]
pub(super) struct Grade {
    /// A folder or a zip with a file or a folder for each student, or a download from Canvas, Moodle or Blackboard
    path: PathBuf,
    /// The folder for grades.csv, index.html, feedback/ and sources/. A later run judges only what has changed
    #[arg(long, short, value_name = "DIR")]
    output: PathBuf,
    /// A gradebook from Canvas or Moodle, to be copied into DIR with the marks filled in
    #[arg(long, value_name = "FILE")]
    sheet: Option<PathBuf>,
    /// The heading of the gradebook's column for the marks, or a part of it
    #[arg(long, value_name = "HEADING", requires = "sheet")]
    column: Option<String>,
    #[command(flatten)]
    weights: Weights,
    /// The seed of the generated cases
    #[arg(long, value_name = "N", default_value_t = USUAL_SEED)]
    seed: u64,
    /// How many students are judged at once, up to 256 [default: one for each processor]
    #[arg(long, short, value_name = "N", value_parser = values::up_to::<256>)]
    jobs: Option<usize>,
    /// Do not tell students which rule they misread. The marks are the same
    #[arg(long)]
    no_diagnosis: bool,
    /// Run the entries with all your rights, where they cannot be confined
    #[arg(long)]
    no_sandbox: bool,
    /// PATH is one student's folder, and DIR gets results.json alone. Only the exported autograder uses it
    #[arg(long, hide = true)]
    gradescope: bool,
    #[command(flatten)]
    json: JsonFlag,
    #[command(flatten)]
    limits: LimitFlags,
}

#[derive(clap::Args)]
pub(super) struct GradeMaps {
    #[command(flatten)]
    grade: Grade,
    /// Give a program the map as it is, after a line `ROWS COLUMNS`, as a JSON list of rows, or each row as an argument
    #[arg(long, value_name = "HOW", default_value = "text", value_parser = values::one_of(Feed::NAMED))]
    feed: Feed,
}

impl GradeMaps {
    /// `line` is the judge's under the same rules.
    pub fn run(self, puzzle: &impl Batch, mut line: CommandLine, console: &mut Console) -> Outcome {
        let (grade, feed) = (&self.grade, self.feed);
        line.choice("--feed", Feed::NAMED, feed);
        let suite =
            Suite::standard(puzzle, USUAL_CASES, grade.seed, LARGEST).expect("the largest size has room for a map");
        let (rubric, choice) =
            (MapRubric::new(puzzle, grade.seed), Choice { puzzle, samples: golf::samples(puzzle, LARGEST) });
        let marker = Marker {
            feed,
            diagnose_feed: &|judge, runner, report| Bench::new(judge, runner).diagnose_feed(&choice, feed, report),
            ..Marker::new(grade, &puzzle.problem(), &rubric, Answers(suite), line)?
        };
        grade.run(&marker, &puzzle.catalogue().entries, console)
    }
}

impl Grade {
    pub fn of_games(
        self,
        games: Games<impl Interactive>,
        catalogue: &[Misreading],
        line: CommandLine,
        console: &mut Console,
    ) -> Outcome {
        let (rubric, problem) = (GameRubric::new(games.puzzle), games.puzzle.problem());
        self.run(&Marker::new(&self, &problem, &rubric, games, line)?, catalogue, console)
    }

    fn sandbox(&self) -> Result<Option<Sandbox>, Halt> {
        let private: Vec<&Path> =
            [&self.path, &self.output].into_iter().chain(&self.sheet).map(PathBuf::as_path).collect();
        let way_out =
            "--no-sandbox runs them with all your rights; use it only in a virtual machine, or for code that you trust";
        match (self.gradescope, self.no_sandbox) {
            (true, _) => Sandbox::in_container(&private).map(Some),
            (_, false) => Sandbox::new(&private, way_out).map(Some),
            (_, true) => Ok(None),
        }
    }

    fn run(&self, marker: &Marker<impl Exam>, catalogue: &[Misreading], console: &mut Console) -> Outcome {
        signals::catch().map_err(Halt::from)?;
        if self.gradescope {
            return gradescope::run(marker, &self.path, &self.output);
        }
        let about = |path: &Path, why: String| Error::new(format!("{}: {why}", name_of(path)));
        let read_sheet = |path: &Path| {
            let bytes = std::fs::read(path).map_err(|error| about(path, cause(&error)))?;
            Sheet::read(bytes, self.column.as_deref(), marker.puzzle).map_err(|why| about(path, why))
        };
        let sheet = self.sheet.as_deref().map(|path| Ok::<_, Error>((path, read_sheet(path)?))).transpose()?;
        let results = Results::check(&self.output, &self.path)?;
        let own: Vec<PathBuf> =
            [&self.output].into_iter().chain(&self.sheet).filter_map(|path| path.canonicalize().ok()).collect();
        let students = class::read(&self.path, &own, marker.puzzle).map_err(|why| about(&self.path, why))?;
        if students.is_empty() {
            return Err(about(&self.path, "it has no student's file or folder".into()));
        }
        let jobs = self.jobs.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from));
        let rows = sitting::mark_all(marker, &students, &results, jobs, console)?;
        results.finish(&students, &rows, &marker.overview(&rows, catalogue))?;
        sheet.iter().try_for_each(|(path, sheet)| results.fill_in(sheet, path, &rows, console))?;
        sitting::tell(&rows, &self.output, console)
    }
}
