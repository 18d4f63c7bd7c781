//! Marks a class into its folder, several students at once.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rayon::iter::{ParallelBridge, ParallelIterator};

use super::bench::Judged;
use super::marker::{Marker, Unjudged};
use super::rulings::Rulings;
use super::stored::{Stored, findings};
use crate::class::marks::{Marked, Marks, page_path};
use crate::class::{Candidate, Student};
use crate::cli::Error;
use crate::cli::console::Console;
use crate::report::class::Row;
use crate::run::signals;
use crate::text::{count, grouped};

struct Marking<'a> {
    marker: &'a Marker<'a>,
    rulings: &'a Rulings,
    marks: Mutex<&'a mut Marks>,
    /// How many students are stored, and how many of them needed no judging.
    done: AtomicUsize,
    unchanged: AtomicUsize,
}

/// `slugs` are the names of the students' files. Each student is stored as soon as the mark is known.
pub(super) fn mark_all(
    marker: &Marker,
    rulings: &Rulings,
    students: &[Student],
    slugs: &[String],
    marks: &mut Marks,
    jobs: usize,
    console: &Console,
) -> Result<(), Error> {
    let bar = console.progress_bar("grading [{bar:30}] {pos}/{len} students, {elapsed}");
    bar.set_length(students.len() as u64);
    bar.enable_steady_tick(Duration::from_millis(250));
    let marking = Marking { marker, rulings, marks: Mutex::new(marks), done: 0.into(), unchanged: 0.into() };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs.min(students.len()).max(1)).build();
    let pool = pool.map_err(|error| {
        Error::with_help(format!("cannot start {}: {error}", count(jobs, "job")), "use fewer --jobs")
    })?;
    let mark = |(student, slug): (&Student, &String)| marking.mark(student, slug).map(|()| bar.inc(1));
    // The bridge takes the students in their order, one at a time.
    let worked = pool.install(|| students.iter().zip(slugs).par_bridge().try_for_each(mark));
    bar.finish_and_clear();

    let (done, unchanged) = (marking.done.into_inner(), marking.unchanged.into_inner());
    let all = count(students.len(), "student");
    if worked.is_err() {
        console.say(format!("stopped: {} of {all} are done, and the same command goes on from there", grouped(done)));
    } else if unchanged > 0 {
        console.say(format!("{} of {all} had not changed since the last run", grouped(unchanged)));
    }
    worked
}

/// Brings the marks and pages of students from earlier runs in line with what the teacher says now.
pub(super) fn amend_others(
    marker: &Marker,
    rulings: &Rulings,
    students: &[Student],
    marks: &mut Marks,
) -> Result<(), Error> {
    for person in marks.others(students) {
        let Some(old) = marks.get(&person.id) else { continue };
        let late = rulings.lateness.get(&person.id).copied().unwrap_or(old.row.late);
        let row = Row { late, ..old.row.clone() };
        let new = Marked { ruling: rulings.ruling(&row, Some(old)), row, ..old.clone() };
        if new.ruling != old.ruling || late != old.row.late {
            let page = marker.feedback(&new.final_row(), &findings(marks, &new)).page();
            marks.store(new, &page)?;
        }
    }
    Ok(())
}

impl<'a> Marking<'a> {
    fn marks(&self) -> MutexGuard<'_, &'a mut Marks> {
        self.marks.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn mark(&self, student: &Student, slug: &str) -> Result<(), Error> {
        signals::check()?;
        let picked = self.rulings.picked(student);
        let judged = match self.judged(student, picked, slug)? {
            Ok(judged) if picked.is_none() => self.marker.unless_hindered(student, judged),
            judged => judged,
        };
        let marked = self.marked(student, slug, self.marker.row(student, &judged));
        let is_done = judged.is_ok();
        let findings = judged.map(|judged| judged.findings).unwrap_or_default();
        let page = self.marker.feedback(&marked.final_row(), &findings).page();
        self.marks().store_sources(student, slug)?;
        self.marks().store(marked, &page)?;
        self.done.fetch_add(is_done.into(), Relaxed);
        Ok(())
    }

    /// What this run's files do not tell of a student stays as it was.
    fn marked(&self, student: &Student, slug: &str, mut row: Row) -> Marked {
        let old = self.marks().get(&row.id).cloned();
        let mut feedback_file = student.feedback_file.clone();
        if let Some(old) = &old {
            if !student.person.has_name() {
                row.name.clone_from(&old.row.name);
            }
            row.late = student.is_late.unwrap_or(old.row.late);
            feedback_file = feedback_file.or(old.feedback_file.clone());
        }
        row.late = self.rulings.lateness.get(&row.id).copied().unwrap_or(row.late);
        row.feedback = page_path(slug);
        let (rules, ruling) = (self.marker.rules.clone(), self.rulings.ruling(&row, old.as_ref()));
        Marked { slug: slug.into(), rules, row, ruling, feedback_file, recency: student.recency }
    }

    /// The result, or why there is none. That is not stored, so the next run tries again.
    fn judged(
        &self,
        student: &Student,
        picked: Option<Candidate>,
        slug: &str,
    ) -> Result<Result<Judged, Unjudged>, Error> {
        let marker = self.marker;
        let fingerprint = |is_confined: bool| student.fingerprint(picked, &format!("{} {is_confined}", marker.terms));
        let stored = Stored::read(&self.marks(), slug);
        let earlier = |is_confined| stored.as_ref().filter(|it| it.fingerprint == fingerprint(is_confined));
        if let Some(stored) = earlier(marker.is_confined()).filter(|it| !it.judged.is_provisional) {
            self.unchanged.fetch_add(1, Relaxed);
            return Ok(Ok(stored.judged.clone()));
        }
        let unjudged = match marker.judge(student, picked) {
            Ok(judged) => {
                Stored::write(&mut self.marks(), slug, fingerprint(marker.is_confined()), judged.clone())?;
                return Ok(Ok(judged));
            }
            Err(halt) => Unjudged::by(halt)?,
        };
        // The teacher has chosen to trust this very entry.
        let Some(mut judged) = earlier(false).map(|stored| stored.judged.clone()) else { return Ok(Err(unjudged)) };
        judged.notes.push("judged without the sandbox, in an earlier run".into());
        Ok(Ok(judged))
    }
}
