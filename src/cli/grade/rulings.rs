//! What the teacher has said of the class's marks, in `adjustments.csv`, by a flag and in the gradebook.

use std::collections::HashMap;
use std::io::ErrorKind;

use crate::class::adjustments::{self, Adjustment, FILE};
use crate::class::marks::{Marked, Marks};
use crate::class::{Candidate, Person, Refusal, Student};
use crate::report::class::{Row, Ruling};
use crate::run::cause;
use crate::text::quoted;

/// All by the students' ids.
#[derive(Default)]
pub(super) struct Rulings {
    adjustments: HashMap<String, Adjustment>,
    picked: HashMap<String, Candidate>,
    /// In percent.
    pub late_penalty: f64,
    /// As the gradebook has it.
    pub lateness: HashMap<String, bool>,
}

impl Rulings {
    /// `class` has the `students` of this run, and those who stay from earlier ones.
    pub fn read(marks: &Marks, students: &[Student], class: &[&Person]) -> Result<Self, Refusal> {
        let read = match marks.read(FILE) {
            Ok(file) => Self::of(&file, marks, students, class),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Self::default()),
            Err(error) => Err(cause(&error).into()),
        };
        read.map_err(|Refusal { message, help }| Refusal { message: format!("{}: {message}", marks.shown(FILE)), help })
    }

    fn of(file: &[u8], marks: &Marks, students: &[Student], class: &[&Person]) -> Result<Self, Refusal> {
        let mut rulings = Self { adjustments: adjustments::read(file, class)?, ..Self::default() };
        let present: HashMap<&str, &Student> = students.iter().map(|it| (&it.person.id[..], it)).collect();
        for person in class {
            let Some(Adjustment { line, file, .. }) = rulings.adjustments.get(&person.id) else { continue };
            let refusal = |why: String| format!("line {line}: the file {} {why}", quoted(file));
            match present.get(&person.id[..]) {
                _ if file.is_empty() => {}
                Some(student) => {
                    rulings.picked.insert(person.id.clone(), student.candidate_called(file).map_err(refusal)?);
                }
                None if marks.get(&person.id).is_some_and(|old| old.ruling.file == *file) => {}
                None => {
                    return Err(refusal(format!("must be judged, but the work of {person} is not in this run")).into());
                }
            }
        }
        Ok(rulings)
    }

    pub fn picked(&self, student: &Student) -> Option<Candidate> {
        self.picked.get(&student.person.id).copied()
    }

    pub fn ruling(&self, row: &Row, old: Option<&Marked>) -> Ruling {
        let none = Adjustment::default();
        let Adjustment { score, change, file, comment, .. } = self.adjustments.get(&row.id).unwrap_or(&none);
        let (file, comment) = (file.clone(), comment.clone());
        let late_penalty = if row.late { self.late_penalty } else { 0.0 };
        let ruling = Ruling { score: *score, change: *change, file, comment, late_penalty, is_outdated: false };
        let same_line = old.filter(|old| old.ruling.has_same_line_as(&ruling));
        Ruling {
            is_outdated: same_line.is_some_and(|old| old.ruling.is_outdated || old.row.review != row.review),
            ..ruling
        }
    }
}
