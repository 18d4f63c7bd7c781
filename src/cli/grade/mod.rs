//! `grade`: a class's marks.

mod allowance;
mod assessment;
mod bench;
mod class;
mod entry;
mod gradescope;
mod handing_back;
mod marker;
mod package;
mod puzzle;
mod rulings;
mod stored;
mod summary;
mod table;
mod weights;

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use self::assessment::Assessment;
use self::bench::Workshop;
use self::marker::{Marker, Task};
use self::rulings::Rulings;
use super::console::{Console, JsonFlag};
use super::files::check_folder;
use super::input::name_of;
use super::judge::LimitFlags;
use super::{Error, Outcome, values};
use crate::class::download::{Context, Download};
use crate::class::gradebook::{Due, Gradebook};
use crate::class::marks::{Marked, Marks, Rules};
use crate::class::{Person, Refusal, System, adjustments};
use crate::grade::{self, Rubric};
use crate::halt::Halt;
use crate::judge::{Judge, Limits, TestSet};
use crate::problem::misreading::Misreading;
use crate::report::class::{Row, overview};
use crate::report::flaw;
use crate::run::{Builders, Sandbox, cause, signals};
use crate::text::list;

pub(super) use self::package::GradePackage;
pub(super) use self::puzzle::{GradeGames, GradeMaps};
pub(super) use self::weights::Weights;

#[derive(clap::Args)]
struct Grade {
    /// A download from Canvas, Moodle or Blackboard, or a folder or an archive with a file or a folder for each student
    path: PathBuf,
    /// The folder of marks. A later run adds to it, and judges only what has changed
    #[arg(long, short, value_name = "DIR")]
    output: PathBuf,
    /// How the files are named, where that cannot be told: plain takes each name for a student's
    #[arg(long, value_name = "SYSTEM", value_parser = values::one_of::<System>())]
    from: Option<System>,
    /// Drop the students in DIR who are not in this class
    #[arg(long)]
    prune: bool,
    /// A gradebook from Canvas, Moodle or Blackboard, to be copied into DIR with the marks filled in
    #[arg(long, value_name = "FILE")]
    sheet: Option<PathBuf>,
    /// The heading of the gradebook's column for the marks, or a part of it [default: the one assignment, if empty]
    #[arg(long, value_name = "HEADING", requires = "sheet")]
    column: Option<String>,
    /// Let marks replace what the column holds. An excused student stays excused
    #[arg(long, requires = "sheet")]
    replace: bool,
    /// Take this share off a late entry's score, in later runs too. Canvas's names and Moodle's worksheet say who was late
    #[arg(long, value_name = "PERCENT", value_parser = values::percent)]
    late_penalty: Option<f64>,
    #[command(flatten)]
    weights: Weights,
    /// How many students are judged at once, up to 256 [default: one for each processor]
    #[arg(long, short, value_name = "N", value_parser = values::up_to::<256>)]
    jobs: Option<usize>,
    /// Do not tell students the cause of a failure. The marks are the same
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

impl Grade {
    fn assessment<'a>(&self, rubric: &'a dyn Rubric, tests: TestSet<'a>) -> Assessment<'a> {
        let judge = Judge::new(self.limits.over(Limits::USUAL));
        Assessment { rubric, tests, judge, allowance: self.gradescope.then_some(gradescope::ALLOWANCE) }
    }

    fn marker<'a>(
        &self,
        task: Task<'a>,
        assessment: Assessment<'a>,
        sandbox: Option<Sandbox>,
    ) -> Result<Marker<'a>, Error> {
        let Task { name, command, at_home, statement, feedback, private } = task;
        let skills = self.weights.apply(assessment.rubric)?;
        let cases: Vec<_> = skills.iter().map(|(skill, cases)| (&skill.name, cases)).collect();
        let version = env!("CARGO_PKG_VERSION");
        Ok(Marker {
            puzzle: name,
            private,
            terms: format!("{version} {command} {} {cases:?} {statement}{feedback}", self.no_diagnosis),
            rules: Rules { command: command.to_string(), statement: Some(statement) },
            workshop: Workshop {
                builders: Builders::new(sandbox, assessment.judge.limits, !self.gradescope),
                tells_diagnosis: !self.no_diagnosis,
                assessment,
                at_home,
            },
            skills,
        })
    }

    /// `more` are the problem's own files.
    fn sandbox(&self, more: &[&Path]) -> Result<Option<Sandbox>, Halt> {
        let own = [&self.path, &self.output].into_iter().chain(&self.sheet).map(PathBuf::as_path);
        let private = Vec::from_iter(own.chain(more.iter().copied()));
        let way_out =
            "--no-sandbox runs them with all your rights; use it only in a virtual machine, or for code that you trust";
        match (self.gradescope, self.no_sandbox) {
            (true, _) => Sandbox::in_container(&private).map(Some),
            (_, false) => Sandbox::new(&private, way_out).map(Some),
            (_, true) => Ok(None),
        }
    }

    fn run(&self, marker: &Marker, catalogue: &[Misreading], console: &mut Console) -> Outcome {
        signals::catch().map_err(Halt::from)?;
        if self.gradescope {
            return gradescope::run(marker, &self.path, &self.output);
        }
        let gradebook = self.sheet.as_deref().map(|path| self.read_gradebook(path)).transpose()?;
        check_folder(&self.output)?;
        let mut marks = Marks::open(&self.output, &self.path)?;
        let mut download = self.read_class(marker, gradebook.as_ref(), &marks, console)?;
        if !self.prune {
            marks.pass_over_older(&mut download.students);
        }
        let rulings = self.read_rulings(&download, gradebook.as_ref(), &marks, console)?;
        let Download { students, .. } = download;
        if marker.workshop.builders.sandbox.as_ref().is_some_and(|sandbox| !sandbox.can_trace()) {
            console.note(
                "this system forbids tracing, so an entry that fails by the sandbox's walls looks like a wrong one",
            );
        }

        let jobs = values::jobs(self.jobs);
        let slugs = marks.admit(&students, &marker.rules, &grade::marks(&marker.skills, &[]), self.prune)?;
        marks.set_late_penalty(rulings.late_penalty)?;
        let written = class::mark_all(marker, &rulings, &students, &slugs, &mut marks, jobs, console)
            .and_then(|()| class::amend_others(marker, &rulings, &students, &mut marks))
            .and_then(|()| write_tables(marker, catalogue, &mut marks));
        marker.workshop.assessment.tests.own().into_iter().flat_map(flaw::remarks).for_each(|note| console.note(note));
        // Marks and files may have changed even if the run was cut short.
        summary::tell_changes(marks.new_changes(), console);
        marks.take_notes().into_iter().for_each(|note| console.note(note));
        let rows = written?;
        if let Some(own) = marker.workshop.assessment.tests.own() {
            summary::tell_unpassed_tests(own, &marks, console);
        }

        let mut refused = HashSet::new();
        if let Some((path, gradebook)) = self.sheet.as_deref().zip(gradebook.as_ref()) {
            refused = self.fill_in(path, gradebook, marker, &mut marks, console)?;
        } else if !marks.new_changes().is_empty() && !marks.gradebooks().is_empty() {
            console.note(format!("the old marks are still in {}; --sheet fills it anew", list(marks.gradebooks(), 3)));
        }
        let handed_back = handing_back::write_zip(marker, &mut marks, &refused, console)?;
        marks.take_notes().into_iter().for_each(|note| console.note(note));
        marks.close()?;
        summary::tell_class(&rows, &self.output, handed_back > 0, console)
    }

    fn read_gradebook(&self, path: &Path) -> Result<Gradebook, Error> {
        let bytes = fs::read(path).map_err(|error| about(path, cause(&error).into()))?;
        Gradebook::read(&bytes, self.column.as_deref()).map_err(|refusal| about(path, refusal))
    }

    /// Says how the class was read.
    fn read_class(
        &self,
        marker: &Marker,
        gradebook: Option<&Gradebook>,
        marks: &Marks,
        console: &mut Console,
    ) -> Result<Download, Error> {
        let own = [&self.output].into_iter().chain(&self.sheet).map(PathBuf::as_path).chain(marker.private.clone());
        let puzzle = marker.puzzle;
        let left_out: &Vec<PathBuf> = &own.filter_map(|path| path.canonicalize().ok()).collect();
        let context = Context { puzzle, from: self.from, gradebook, has_mark: &|id| marks.get(id).is_some(), left_out };
        let download = Download::read(&self.path, context).map_err(|refusal| about(&self.path, refusal))?;
        console.state(format!("{}: {}", name_of(&self.path), download.reading()));
        download.notes.iter().for_each(|note| console.note(note));
        Ok(download)
    }

    /// Holds the class against the gradebook and the adjustments, before anything is judged.
    fn read_rulings(
        &self,
        download: &Download,
        gradebook: Option<&Gradebook>,
        marks: &Marks,
        console: &mut Console,
    ) -> Result<Rulings, Error> {
        let others = if self.prune { Vec::new() } else { marks.others(&download.students) };
        let class = Vec::from_iter(download.students.iter().map(|student| &student.person).chain(&others));
        let mut lateness = None;
        if let Some((path, gradebook)) = self.sheet.as_deref().zip(gradebook) {
            let checked = gradebook.check(&class, download.system).and_then(|()| gradebook.lateness(&class));
            lateness = checked.map_err(|refusal| about(path, refusal))?;
        }
        let given = self.late_penalty.map(|share| (10_000.0 * share).round() / 100.0);
        let penalty = given.unwrap_or(marks.late_penalty());
        if given.is_none() && penalty > 0.0 {
            console.note(format!("late entries lose {penalty}%, as in the last run; --late-penalty 0 lifts that"));
        }
        // The record knows who was late of those that it has.
        let must_be_told = given.is_some() || download.students.iter().any(|it| marks.get(&it.person.id).is_none());
        match download.system {
            _ if penalty == 0.0 || !must_be_told || lateness.is_some() => {}
            System::Canvas => {}
            System::Moodle => {
                let help = "give Moodle's grading worksheet with --sheet, with `Status` as the heading of that column";
                return Err(Error::with_help("--late-penalty: a Moodle download does not tell who was late", help));
            }
            _ => console.note("these names do not tell who was late, so --late-penalty costs none of them anything"),
        }
        if let Some(file) = marks.misnamed_adjustments() {
            console.note(format!("{file} is not read: save it as CSV, under the name {}", adjustments::FILE));
        }
        let mut rulings = Rulings::read(marks, &download.students, &class)?;
        rulings.late_penalty = penalty;
        rulings.lateness = lateness.unwrap_or_default();
        Ok(rulings)
    }

    /// It gives the ids of those whose marks the gradebook did not take.
    fn fill_in(
        &self,
        path: &Path,
        gradebook: &Gradebook,
        marker: &Marker,
        marks: &mut Marks,
        console: &mut Console,
    ) -> Result<HashSet<String>, Error> {
        let people: Vec<Person> = marks.class().into_iter().map(Marked::person).collect();
        let due = |(person, marked): (_, &Marked)| {
            let row = marked.final_row();
            let comment = marker.feedback(&row, &stored::findings(marks, marked)).line();
            Due { person, score: row.final_score(), comment }
        };
        let dues = Vec::from_iter(people.iter().zip(marks.class()).map(due));
        let filled = gradebook.fill(&dues, self.replace).map_err(|refusal| about(path, refusal))?;
        let copy = marks.write_gradebook(path, &filled.bytes)?;
        marks.take_notes().into_iter().for_each(|note| console.note(note));
        summary::tell_gradebook(&filled, &copy, &gradebook.column(), console);
        Ok(people.iter().map(|person| person.id.clone()).filter(|id| !filled.taken.contains(&id[..])).collect())
    }
}

/// Writes what is about the whole class, and gives its rows.
fn write_tables(marker: &Marker, catalogue: &[Misreading], marks: &mut Marks) -> Result<Vec<Row>, Error> {
    let rows = Vec::from_iter(marks.class().into_iter().map(Marked::final_row));
    marks.write("index.html", overview(&rows, marker.puzzle, &marker.rules.command, catalogue).as_bytes())?;
    marks.write("grades.csv", &table::grades(&rows))?;
    if !marks.changes().is_empty() {
        marks.write("changes.csv", &table::changes(marks.changes()))?;
    }
    Ok(rows)
}

fn about(path: &Path, refusal: Refusal) -> Error {
    Refusal { message: format!("{}: {}", name_of(path), refusal.message), ..refusal }.into()
}

impl From<Refusal> for Error {
    fn from(Refusal { message, help }: Refusal) -> Self {
        Self::Plain { message, help }
    }
}
