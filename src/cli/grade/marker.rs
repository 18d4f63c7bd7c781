//! Makes a student's row and feedback of what the judge found.

use std::path::Path;

use super::bench::{Bench, Judged, Workshop};
use super::entry::judge_best;
use crate::class::marks::Rules;
use crate::class::{Candidate, Student};
use crate::cli::line::CommandLine;
use crate::grade::{DOES_NOT_SEARCH, all_skills, marks, score};
use crate::halt::Halt;
use crate::problem::skill::Skill;
use crate::report::class::{Feedback, Findings, NO_ENTRY, NOT_JUDGED, Row, review};

/// What a class was set.
pub(super) struct Task<'a> {
    pub name: &'a str,
    /// The judge's command on the same terms, and that for a student, who has no package. Neither has the file.
    pub command: CommandLine,
    pub at_home: Option<CommandLine>,
    /// Fingerprints of what the marks depend on besides that command, and of what only the feedback does.
    pub statement: String,
    pub feedback: String,
    /// Its files, which are no student's.
    pub private: Vec<&'a Path>,
}

pub(super) struct Marker<'a> {
    pub puzzle: &'a str,
    pub private: Vec<&'a Path>,
    pub workshop: Workshop<'a>,
    pub skills: Vec<(Skill, usize)>,
    pub rules: Rules,
    /// All that a result depends on besides the entry and the sandbox.
    pub terms: String,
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
    /// The entry is the student's best file, unless the teacher has `picked` one.
    pub fn judge(&self, student: &Student, picked: Option<Candidate>) -> Result<Judged, Halt> {
        if student.candidates.is_empty() {
            return Ok(Judged { verdict: NO_ENTRY.into(), ..Judged::default() });
        }
        let bench = Bench::new(&self.workshop, student)?;
        picked.map_or_else(|| judge_best(&bench), |picked| bench.conclude(bench.try_out(picked)?))
    }

    /// The result, unless it shows no search and the real program may be another file, which cannot be judged.
    pub fn unless_hindered(&self, student: &Student, mut judged: Judged) -> Result<Judged, Unjudged> {
        let usual_weights = all_skills(self.workshop.assessment.rubric);
        match (&student.obstacle, score(&marks(&usual_weights, &judged.passed))) {
            (Some(obstacle), ..=DOES_NOT_SEARCH) => return Err(Unjudged { cause: obstacle.clone(), remedy: None }),
            (Some(obstacle), ..100) => judged.review.push(review::of_obstacle(obstacle)),
            _ => {}
        }
        Ok(judged)
    }

    pub fn row(&self, student: &Student, judged: &Result<Judged, Unjudged>) -> Row {
        let (name, id) = (student.person.name.clone(), student.person.id.clone());
        let bare =
            Row { name, id, late: student.is_late == Some(true), skills: marks(&self.skills, &[]), ..Row::default() };
        let handed_as = |nth: usize| student.sources[nth].handed_as.clone();
        let judged = match judged {
            Ok(judged) => judged,
            Err(Unjudged { cause, remedy }) => {
                let note = Vec::from_iter([cause].into_iter().chain(remedy).cloned()).join("; ");
                let file = student.candidates.first().map(|likeliest| handed_as(likeliest.nth)).unwrap_or_default();
                return Row { verdict: NOT_JUDGED.into(), file, review: vec![note.clone()], note, ..bare };
            }
        };
        let skills = marks(&self.skills, &judged.passed);
        let has_no_source = student.candidates.is_empty() && student.has_files;
        let entry = student.sources.iter().position(|source| source.path == judged.entry);
        Row {
            file: entry.map(handed_as).unwrap_or_default(),
            verdict: judged.verdict.clone(),
            score: Some(score(&skills).into()),
            judged_score: Some(score(&skills)),
            skills,
            diagnosis: judged.findings.diagnosis.clone(),
            review: if has_no_source { student.notes.clone() } else { judged.review.clone() },
            note: [&judged.notes[..], &student.notes].concat().join("; "),
            ..bare
        }
    }

    pub fn feedback<'a>(&'a self, row: &'a Row, findings: &'a Findings) -> Feedback<'a> {
        Feedback { row, puzzle: self.puzzle, skills: &self.skills, findings }
    }

    pub fn is_confined(&self) -> bool {
        self.workshop.builders.sandbox.is_some()
    }
}
