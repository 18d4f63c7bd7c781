//! Builds, runs and marks one student's entry.

use std::path::MAIN_SEPARATOR;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::Grade;
use crate::class::{Entry, Student};
use crate::cli::Error;
use crate::cli::line::CommandLine;
use crate::golf::{Feed, Passing};
use crate::grade::{Mark, Rubric, assess, score};
use crate::judge::{Exam, Halt, Judge, Limits, Report, Request, Runner};
use crate::puzzle::misreading::Misreading;
use crate::puzzle::problem::Problem;
use crate::puzzle::skill::Skill;
use crate::puzzle::suite::USUAL_SEED;
use crate::report::class::{self, NO_ENTRY, NOT_JUDGED, Row};
use crate::report::{self, DiagnosisJson, Summary};
use crate::run::{BuildFailure, Builders, Built, Source};

type DiagnoseFeed<'a> = &'a (dyn Fn(&Judge, &dyn Runner, &mut Report) -> Result<(), Halt> + Sync);

pub(super) struct Marker<'a, E> {
    pub puzzle: &'static str,
    pub rubric: &'a dyn Rubric,
    pub exam: E,
    pub skills: Vec<(Skill, usize)>,
    pub feed: Feed,
    pub diagnose_feed: DiagnoseFeed<'a>,
    pub limits: Limits,
    pub builders: Builders,
    pub tells_diagnosis: bool,
    /// The judge's command on the same terms, but for the file.
    pub at_home: CommandLine,
    /// All that a result depends on besides the entry.
    pub terms: String,
}

/// What came of an entry. It is stored, so that it need not be judged again.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Judged {
    pub verdict: String,
    /// The cases passed of each skill.
    pub passed: Vec<usize>,
    pub diagnosis: Option<DiagnosisJson>,
    /// The failure, as markup and as text.
    pub exhibit: String,
    pub text: String,
}

impl<'a, E: Exam> Marker<'a, E> {
    pub fn new(
        grade: &Grade,
        problem: &Problem,
        rubric: &'a dyn Rubric,
        exam: E,
        line: CommandLine,
    ) -> Result<Self, Error> {
        let mut at_home = line.elsewhere("gridwalk", "judge");
        // The teacher's folders are nothing to a student.
        if let Some(board) = at_home.replace("--board", "") {
            at_home.replace("--board", board.rsplit(['/', MAIN_SEPARATOR]).next().unwrap_or_default());
        }
        at_home
            .value("--seed", Some(grade.seed).filter(|&seed| seed != USUAL_SEED))
            .flag("--no-diagnosis", grade.no_diagnosis);
        grade.limits.repeat(&mut at_home);
        let skills = grade.weights.apply(rubric)?;
        let cases: Vec<_> = skills.iter().map(|(skill, cases)| (skill.name, cases)).collect();
        Ok(Self {
            terms: format!(
                "{} {at_home} {} {cases:?}\n{}",
                env!("CARGO_PKG_VERSION"),
                grade.no_sandbox,
                problem.statement
            ),
            puzzle: problem.name,
            rubric,
            exam,
            skills,
            feed: Feed::Text,
            diagnose_feed: &|_, _, _| Ok(()),
            limits: grade.limits.limits(),
            builders: Builders::new(grade.sandbox()?, grade.limits.limits()),
            tells_diagnosis: !grade.no_diagnosis,
            at_home,
        })
    }

    pub fn judge(&self, student: &Student) -> Result<Judged, Halt> {
        let Some(entry) = &student.entry else { return Ok(Judged { verdict: NO_ENTRY.into(), ..Judged::default() }) };
        let folder = TempDir::with_prefix("gridwalk-")?;
        student.write_sources(folder.path())?;
        let (passed, mut report) = match self.build(student, entry, &folder)? {
            Ok(built) => self.assess(&built)?,
            Err(BuildFailure { message, words }) => (Vec::new(), Report::not_built(0, message, words)),
        };
        if !self.tells_diagnosis {
            report.diagnosis = None;
        }
        let prefix = format!("{}{MAIN_SEPARATOR}", folder.path().display());
        for failure in &mut report.failures {
            [&mut failure.message, &mut failure.stderr].into_iter().for_each(|text| *text = text.replace(&prefix, ""));
        }
        let (verdict, diagnosis) = (report.verdict().name().into(), report.diagnosis.as_ref().map(DiagnosisJson::from));
        let exhibit = report::exhibit(&report, &self.exam);
        let summary =
            Summary { report, seed: 0, score: None, post: None, repeat: self.command(student), by_hand: None };
        let text = anstream::adapter::strip_str(&report::failure_text(&summary)).to_string();
        Ok(Judged { verdict, passed, diagnosis, exhibit, text })
    }

    /// Files that lie beside the entry may be drafts, so they are built with it only if it needs them.
    fn build(&self, student: &Student, entry: &Entry, folder: &TempDir) -> Result<Result<Built, BuildFailure>, Halt> {
        let path = |nth: usize| folder.path().join(&student.sources[nth].path);
        let alone = Source { folder: Some(folder.path().into()), ..Source::plain(path(entry.main), entry.language) };
        let builder = self.builders.of(entry.language)?;
        match builder.build(&alone)? {
            Err(_) if !entry.others.is_empty() => {
                builder.build(&Source { others: entry.others.iter().map(|&nth| path(nth)).collect(), ..alone })
            }
            built => Ok(built),
        }
    }

    fn assess(&self, built: &Built) -> Result<(Vec<usize>, Report), Halt> {
        // How far a diagnosis gets can change a mark, so its time is the entry's own, not that of a busy machine.
        let micros = AtomicU64::new(0);
        let timed = |request: Request| {
            let began = Instant::now();
            let run = built.program.run(request)?;
            micros.fetch_add(run.cpu.max(began.elapsed() / 8).as_micros() as u64, Relaxed);
            Ok(run)
        };
        let judge = Judge { stopwatch: &|| Duration::from_micros(micros.load(Relaxed)), ..Judge::new(self.limits) };
        let passing = Passing::Fed(self.feed);
        let fed = |request: Request| passing.run(&timed, request);
        assess(self.rubric, &judge, &fed, &|| {
            let mut report = judge.judge(&self.exam, &fed)?;
            (self.diagnose_feed)(&judge, &timed, &mut report)?;
            if let Some(failure) = report.failures.first_mut() {
                let retry = |runner: &dyn Runner| {
                    judge.retry(&self.exam, failure, &|request: Request| passing.run(runner, request))
                };
                failure.finding = built.second_look(failure, &retry)?;
            }
            Ok(report)
        })
    }

    fn command(&self, student: &Student) -> String {
        let path = student.entry.as_ref().map(|entry| &student.sources[entry.main].path);
        let file = path.map(|path| if path.starts_with('-') { format!("./{path}") } else { path.clone() });
        file.map(|file| self.at_home.clone().words([file]).to_string()).unwrap_or_default()
    }

    /// A student's row. An error is why the entry could not be judged.
    pub fn row(&self, student: &Student, judged: Result<&Judged, &str>) -> Row {
        let mark = |(nth, &(skill, cases)): (usize, &(Skill, usize))| {
            let passed = judged.ok().and_then(|judged| judged.passed.get(nth).copied()).unwrap_or(0);
            Mark { name: skill.name.into(), weight: skill.weight, passed, cases }
        };
        let skills: Vec<Mark> = self.skills.iter().enumerate().map(mark).collect();
        Row {
            name: student.name.clone(),
            id: student.id.clone(),
            file: student.entry.as_ref().map(|entry| student.sources[entry.main].handed_as.clone()).unwrap_or_default(),
            verdict: judged.map_or(NOT_JUDGED.into(), |judged| judged.verdict.clone()),
            score: judged.is_ok().then(|| score(&skills)),
            skills,
            diagnosis: judged.ok().and_then(|judged| judged.diagnosis.clone()),
            late: student.is_late,
            note: judged.err().unwrap_or(&student.note).into(),
            feedback: format!("feedback/{}.html", student.slug),
        }
    }

    pub fn feedback(&self, student: &Student, row: &Row, exhibit: &str) -> String {
        let skills: Vec<Skill> = self.skills.iter().map(|&(skill, _)| skill).collect();
        class::feedback(row, self.puzzle, &skills, exhibit, &self.command(student))
    }

    pub fn overview(&self, rows: &[Row], catalogue: &[Misreading]) -> String {
        class::overview(rows, self.puzzle, &self.at_home.to_string(), catalogue)
    }
}
