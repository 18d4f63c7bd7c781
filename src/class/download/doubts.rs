//! Asks where a reading may have made one student of several, or several of one.

use std::collections::HashSet;
use std::path::Path;

use super::naming;
use super::owner::is_number;
use crate::class::choice::{possible_students, sole_program_with_part};
use crate::class::refusal::Refusal;
use crate::class::student::Student;
use crate::class::system::System;
use crate::text::{clipped, escaped};

/// What teachers call a folder of several students' work.
const COLLECTIONS: &[&str] = &["late", "latecomers", "submissions", "resubmissions", "students"];

/// A class as it has been read.
pub(super) struct Reading<'a> {
    pub path: &'a Path,
    pub wrapper: &'a str,
    pub students: &'a [Student],
    pub puzzle: &'a str,
    /// Whether an id is in the gradebook, or has a mark.
    pub is_known: &'a dyn Fn(&str) -> bool,
}

impl Reading<'_> {
    /// `is_given` if the teacher has named the system.
    pub fn check(&self, system: System, is_given: bool) -> Result<(), Refusal> {
        match (system, self.students) {
            (System::Plain, _) if is_given => Ok(()),
            (System::Plain, _) => self.check_for_classes().and(self.check_for_copies()).and(self.check_for_parts()),
            (System::Canvas, [sole]) if !is_given && !(self.is_known)(&sole.person.id) => self.check_sole(sole),
            _ => self.check_strays(system),
        }
    }

    /// A student who may be a folder or an archive with several people's work.
    fn check_for_classes(&self) -> Result<(), Refusal> {
        let ids: HashSet<&str> = self.students.iter().map(|student| &student.person.id[..]).collect();
        let with_sources = self.students.iter().filter(|student| !student.sources.is_empty());
        let inner: Vec<_> = with_sources.map(|it| (it, possible_students(&it.sources, self.puzzle))).collect();
        // Each section of a class has other people, but each student may have a `draft` and a `final`.
        let mut seen: HashSet<&str> = HashSet::new();
        let are_sections =
            inner.iter().all(|(_, names)| names.as_ref().is_some_and(|it| it.iter().all(|name| seen.insert(name))));

        for (student, names) in inner.iter().filter(|(student, _)| !(self.is_known)(&student.person.id)) {
            let is_collection = COLLECTIONS.contains(&&student.person.id.to_lowercase()[..]);
            let may_be_class =
                names.as_ref().is_some_and(|names| are_sections || is_collection || names.is_subset(&ids));
            if may_be_class || named_by_a_system(student).len() > 1 {
                let top = self.top_of(student);
                let inner = escaped(&self.path.join(self.wrapper).join(top).to_string_lossy());
                return Err(Refusal::new(
                    format!(
                        "{} may be one student's work or several students', as it has several programs",
                        clipped(top, 100)
                    ),
                    format!(
                        "for several, give {inner} as the path, or move them out of it; for one student, add --from plain"
                    ),
                ));
            }
        }
        Ok(())
    }

    /// As a browser names a second download.
    fn check_for_copies(&self) -> Result<(), Refusal> {
        let ids: HashSet<&str> = self.students.iter().map(|student| &student.person.id[..]).collect();
        for Student { person: copy, .. } in self.students {
            let numbered =
                copy.id.strip_suffix(')').and_then(|id| id.rsplit_once('(')).filter(|(_, nth)| is_number(nth));
            if let Some(first) = numbered.map(|(first, _)| first.trim_end()).filter(|first| ids.contains(first)) {
                return Err(Refusal::new(
                    format!("{copy} may be the same student as {}", clipped(first, 60)),
                    "if so, keep only one of them; if not, add --from plain",
                ));
            }
        }
        Ok(())
    }

    /// Loose files that may be one program's.
    fn check_for_parts(&self) -> Result<(), Refusal> {
        let sources = Vec::from_iter(self.students.iter().flat_map(|student| &student.sources));
        let are_loose = sources.iter().all(|source| !source.handed_as[self.wrapper.len()..].contains('/'));
        let are_several = self.students.iter().filter(|student| !student.sources.is_empty()).count() > 1;
        let Some(pair) = (are_loose && are_several).then(|| sole_program_with_part(&sources)).flatten() else {
            return Ok(());
        };
        let [program, part] = pair.map(|source| clipped(&source.path, 100));
        Err(Refusal::new(
            format!("it may be a class, or one student's work, as {part} seems to be a part of {program}"),
            "for one student, put it into a folder and give that as the path; for a class, add --from plain",
        ))
    }

    /// Canvas's form may have made one student of a plain student's folder, or of a plain class.
    fn check_sole(&self, student: &Student) -> Result<(), Refusal> {
        let other = match self.wrapper {
            "" if possible_students(&student.sources, self.puzzle).is_none() => return Ok(()),
            "" => "a student for each program".into(),
            folder => format!("the student {}", clipped(folder.trim_end_matches('/'), 100)),
        };
        Err(Refusal::new(
            format!("it may be a Canvas download with only {}, or plain names with {other}", student.person),
            "say which with --from canvas or --from plain",
        ))
    }

    /// A folder beside a system's names that has more of them inside.
    fn check_strays(&self, system: System) -> Result<(), Refusal> {
        let is_stray = |student: &&Student| naming::system_of(self.top_of(student)).is_none();
        let mut strays = self.students.iter().filter(|student| !student.person.has_name()).filter(is_stray);
        let Some(folder) = strays.find(|student| named_by_a_system(student).iter().any(|(own, _)| *own == system))
        else {
            return Ok(());
        };
        Err(Refusal::new(
            format!(
                "{} is no student, but has more of {}'s names in it",
                clipped(self.top_of(folder), 100),
                system.name()
            ),
            "move them out of it, or move it away and grade it afterwards into the same folder",
        ))
    }

    /// The file or the folder that a student's first source came in.
    fn top_of<'a>(&self, student: &'a Student) -> &'a str {
        let path = student.sources.first().map_or("", |source| &source.handed_as[self.wrapper.len()..]);
        path.split('/').next().unwrap_or_default()
    }
}

/// The people that a course system has named inside a student's folder or archive.
fn named_by_a_system(student: &Student) -> HashSet<(System, String)> {
    let names = student.sources.iter().flat_map(|source| source.handed_as.split('/').skip(1));
    let person = |name: &str| {
        let system = naming::system_of(name)?;
        Some((system, naming::owner(system, name)?.person.name))
    };
    names.filter_map(person).collect()
}
