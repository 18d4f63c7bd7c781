//! Marks a class into its folder, several students at once.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rayon::iter::{ParallelBridge, ParallelIterator};
use serde::{Deserialize, Serialize};

use super::marker::{Judged, Marker, Unjudged};
use crate::class::Student;
use crate::class::marks::{Marks, page_path};
use crate::cli::Error;
use crate::cli::console::Console;
use crate::run::signals;
use crate::text::{count, grouped};

const RESULT_FORMAT: u32 = 1;

/// A file in `judged/`.
#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    fingerprint: String,
    #[serde(flatten)]
    judged: Judged,
}

struct Marking<'a> {
    marker: &'a Marker<'a>,
    marks: Mutex<&'a mut Marks>,
    /// How many students are stored, and how many of them needed no judging.
    done: AtomicUsize,
    unchanged: AtomicUsize,
}

/// `slugs` are the names of the students' files. Each student is stored as soon as the mark is known.
pub(super) fn mark_all(
    marker: &Marker,
    students: &[Student],
    slugs: &[String],
    marks: &mut Marks,
    jobs: usize,
    console: &Console,
) -> Result<(), Error> {
    let bar = console.progress_bar("grading [{bar:30}] {pos}/{len} students, {elapsed}");
    bar.set_length(students.len() as u64);
    bar.enable_steady_tick(Duration::from_millis(250));
    let marking = Marking { marker, marks: Mutex::new(marks), done: 0.into(), unchanged: 0.into() };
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

impl<'a> Marking<'a> {
    fn marks(&self) -> MutexGuard<'_, &'a mut Marks> {
        self.marks.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn mark(&self, student: &Student, slug: &str) -> Result<(), Error> {
        signals::check()?;
        let judged = self.judged(student, slug)?;
        let row = self.marker.row(student, &judged, page_path(slug));
        let page = self.marker.feedback(student, &row, &judged);
        self.marks().store(student, slug, row, &page, &self.marker.rules)?;
        self.done.fetch_add(judged.is_ok().into(), Relaxed);
        Ok(())
    }

    /// The result, or why there is none. That is not stored, so the next run tries again.
    fn judged(&self, student: &Student, slug: &str) -> Result<Result<Judged, Unjudged>, Error> {
        let marker = self.marker;
        let stored = self.marks().result(slug).and_then(|bytes| serde_json::from_slice::<Stored>(&bytes).ok());
        let earlier = |fingerprint: &str| {
            let same = stored.as_ref().filter(|it| it.format == RESULT_FORMAT && it.fingerprint == fingerprint);
            same.map(|stored| stored.judged.clone())
        };
        let fingerprint = marker.fingerprint(student, marker.builders.sandbox.is_some());
        if let Some(judged) = earlier(&fingerprint) {
            self.unchanged.fetch_add(1, Relaxed);
            return Ok(marker.unless_hindered(student, judged));
        }
        let unjudged = match marker.judge(student) {
            Ok(judged) => {
                let stored = Stored { format: RESULT_FORMAT, fingerprint, judged };
                self.marks().store_result(slug, serde_json::json!(stored).to_string().as_bytes())?;
                return Ok(marker.unless_hindered(student, stored.judged));
            }
            Err(halt) => Unjudged::by(halt)?,
        };
        // The teacher has chosen to trust this very entry.
        let Some(mut judged) = earlier(&marker.fingerprint(student, false)) else { return Ok(Err(unjudged)) };
        judged.notes.push("judged without the sandbox, in an earlier run".into());
        Ok(marker.unless_hindered(student, judged))
    }
}
