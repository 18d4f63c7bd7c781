//! Builds, runs and marks one student's entry.

use std::path::MAIN_SEPARATOR;

use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use super::assessment::{Assessment, StudentEntry, forbidden};
use crate::class::Student;
use crate::class::marks::Rules;
use crate::cli::line::CommandLine;
use crate::grade::{Mark, score};
use crate::halt::Halt;
use crate::judge::{Evidence, Report};
use crate::problem::skill::Skill;
use crate::report::class::{self, NO_ENTRY, NOT_JUDGED, Row};
use crate::report::{self, DiagnosisJson, Summary};
use crate::run::{Blame, Builders, Source};
use crate::text::Named;

/// The most that a program gets which does not search, and the score from which one is taken to work on the whole.
const DOES_NOT_SEARCH: u32 = 15;
const MOSTLY_WORKS: u32 = 50;

pub(super) struct Marker<'a> {
    pub puzzle: &'a str,
    pub assessment: Assessment<'a>,
    pub skills: Vec<(Skill, usize)>,
    pub builders: Builders,
    pub tells_diagnosis: bool,
    /// The judge's command for a student, without the file and without the teacher's seed.
    pub at_home: CommandLine,
    pub rules: Rules,
    /// All that a result depends on besides the entry and the sandbox.
    pub terms: String,
}

/// What came of an entry. It is stored, so that it need not be judged again.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Judged {
    pub verdict: String,
    /// The cases passed of each skill.
    pub passed: Vec<usize>,
    pub diagnosis: Option<DiagnosisJson>,
    /// The failure, as markup and as text.
    pub exhibit: String,
    pub text: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
}

/// Why an entry has no result. The remedy is for the teacher alone.
pub(super) struct Unjudged {
    pub cause: String,
    pub remedy: Option<String>,
}

impl Unjudged {
    /// Fails if the whole run is to stop.
    pub fn by(halt: Halt) -> Result<Self, Halt> {
        match halt {
            Halt::Cannot { message, help } => Ok(Self { cause: message, remedy: help }),
            Halt::Interrupted(_) | Halt::Cancelled => Err(halt),
        }
    }
}

impl Marker<'_> {
    /// It halts if the machine or the sandbox keeps the entry from showing what it can do.
    pub fn judge(&self, student: &Student) -> Result<Judged, Halt> {
        let Some(entry) = &student.entry else { return Ok(Judged { verdict: NO_ENTRY.into(), ..Judged::default() }) };
        let builder = self.builders.of(entry.language)?;
        let folder = TempDir::with_prefix("gridwalk-")?;
        student.write_sources(folder.path())?;
        let codes: Vec<&[u8]> = student.sources.iter().map(|source| &source.code[..]).collect();

        let path = |nth: usize| folder.path().join(&student.sources[nth].path);
        let mut source =
            Source { readable: vec![folder.path().into()], ..Source::plain(path(entry.main), entry.language) };
        let built = builder.build_with(&mut source, &Vec::from_iter(entry.others.iter().copied().map(path)))?;
        let mut notes = Vec::new();
        let (passed, mut report, blame) = match built {
            Ok(built) => {
                let entry = StudentEntry::new(builder, &built, &codes);
                let (passed, report) = self.assessment.assess(&entry)?;
                notes.extend(class::cut_short_note(&report));
                let blame = self.assessment.blame(&entry, &report, score(&self.marks(&passed)) >= MOSTLY_WORKS)?;
                (passed, report, blame)
            }
            Err(failure) => {
                builder.check_packages(&failure.words, &codes)?;
                let blame = builder.blame_for_build(&source, &failure)?;
                (Vec::new(), Report::not_built(0, failure, self.assessment.judge.limits), blame)
            }
        };
        let prefix = format!("{}{MAIN_SEPARATOR}", folder.path().display());
        let as_handed_in = |text: &str| text.replace(&prefix, "");
        match blame {
            Blame::Entry => {}
            Blame::Trespass(deed) => notes.push(format!("it tried to {deed}, which no entry may")),
            Blame::Sandbox(deed) => {
                return Err(forbidden(format!(
                    "it failed after the sandbox did not allow it to {}",
                    as_handed_in(&deed)
                )));
            }
        }
        for failure in &mut report.failures {
            failure.stderr = as_handed_in(&failure.stderr);
            if let Evidence::Build { file, .. } = &mut failure.evidence {
                *file = as_handed_in(file);
            }
        }
        Ok(Judged { passed, notes, ..self.worded(student, report) })
    }

    /// The result, unless it shows no search and the real program may be another file, which cannot be judged.
    pub fn unless_hindered(&self, student: &Student, judged: Judged) -> Result<Judged, Unjudged> {
        match &student.obstacle {
            Some(obstacle) if score(&self.marks(&judged.passed)) <= DOES_NOT_SEARCH => {
                Err(Unjudged { cause: obstacle.clone(), remedy: None })
            }
            _ => Ok(judged),
        }
    }

    fn worded(&self, student: &Student, mut report: Report) -> Judged {
        report.diagnosis = report.diagnosis.filter(|_| self.tells_diagnosis);
        let verdict = report.verdict().word().into();
        let summary = Summary { report, repeat: self.command(student), ..Summary::default() };
        let (diagnosis, exhibit) = (DiagnosisJson::of(&summary), report::exhibit(&summary, self.assessment.tests));
        let text = anstream::adapter::strip_str(&report::failure_text(&summary)).to_string();
        Judged { verdict, diagnosis, exhibit, text, ..Judged::default() }
    }

    fn command(&self, student: &Student) -> String {
        let Some(path) = student.entry_file().map(|entry| &entry.path) else { return String::new() };
        let file = if path.starts_with('-') { format!("./{path}") } else { path.clone() };
        self.at_home.clone().words([file]).to_string()
    }

    /// The skills, with so many cases `passed` of each.
    pub fn marks(&self, passed: &[usize]) -> Vec<Mark> {
        let mark = |(nth, (skill, cases)): (usize, &(Skill, usize))| Mark {
            name: skill.name.clone(),
            weight: skill.weight,
            passed: passed.get(nth).copied().unwrap_or(0),
            cases: *cases,
        };
        self.skills.iter().enumerate().map(mark).collect()
    }

    pub fn row(&self, student: &Student, judged: &Result<Judged, Unjudged>, feedback: String) -> Row {
        let unjudged = Judged { verdict: NOT_JUDGED.into(), ..Judged::default() };
        let Judged { verdict, passed, diagnosis, notes, .. } = judged.as_ref().unwrap_or(&unjudged);
        let skills = self.marks(passed);
        let note = match judged {
            Ok(_) => [&student.notes[..], notes].concat().join("; "),
            Err(Unjudged { cause, remedy: Some(remedy) }) => format!("{cause}; {remedy}"),
            Err(Unjudged { cause, remedy: None }) => cause.clone(),
        };
        Row {
            name: student.person.name.clone(),
            id: student.person.id.clone(),
            file: student.entry_file().map(|entry| entry.handed_as.clone()).unwrap_or_default(),
            verdict: verdict.clone(),
            score: judged.is_ok().then(|| score(&skills)),
            skills,
            diagnosis: diagnosis.clone(),
            late: student.is_late,
            note,
            feedback,
        }
    }

    pub fn feedback(&self, student: &Student, row: &Row, judged: &Result<Judged, Unjudged>) -> String {
        let skills: Vec<Skill> = self.skills.iter().map(|(skill, _)| skill.clone()).collect();
        let (note, exhibit) = match judged {
            Ok(judged) => (row.note.clone(), &judged.exhibit[..]),
            Err(unjudged) => (unjudged.cause.clone(), ""),
        };
        class::feedback(&Row { note, ..row.clone() }, self.puzzle, &skills, exhibit, &self.command(student))
    }

    pub fn fingerprint(&self, student: &Student, is_confined: bool) -> String {
        student.fingerprint(&format!("{} {is_confined}", self.terms))
    }
}
