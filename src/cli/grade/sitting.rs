//! Goes through a class, several students at once, and says what came of it.

use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::marker::Marker;
use super::results::Results;
use crate::class::Student;
use crate::cli::console::Console;
use crate::cli::input::name_of;
use crate::cli::{Error, Outcome, Status};
use crate::judge::{Exam, Halt};
use crate::report::class::Row;
use crate::text::{clipped, count, escaped, grouped, list};

/// Each student's results are stored as soon as they are known.
pub(super) fn mark_all(
    marker: &Marker<impl Exam>,
    students: &[Student],
    results: &Results,
    jobs: usize,
    console: &Console,
) -> Result<Vec<Row>, Error> {
    let bar = console.progress_bar("grading [{bar:30}] {pos}/{len} students, {elapsed}");
    bar.set_length(students.len() as u64);
    bar.enable_steady_tick(std::time::Duration::from_millis(250));
    let (next, known) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let mark = |student: &Student| {
        let fingerprint = student.fingerprint(&marker.terms);
        let stored = results.stored(student, &fingerprint);
        known.fetch_add(stored.is_some().into(), Relaxed);
        let judged = match stored.map_or_else(|| marker.judge(student), Ok) {
            Ok(judged) => Ok(results.store(student, fingerprint, judged)?),
            Err(Halt::Cannot { message, help }) => {
                Err(help.map_or(message.clone(), |help| format!("{message}; {help}")))
            }
            Err(halt) => return Err(Error::from(halt)),
        };
        let row = marker.row(student, judged.as_ref().map_err(String::as_str));
        results.hand_back(
            student,
            &row,
            &marker.feedback(student, &row, judged.as_ref().map_or("", |judged| &judged.exhibit)),
        )?;
        Ok(row)
    };

    let rows: Vec<OnceLock<Row>> = students.iter().map(|_| OnceLock::new()).collect();
    let work = || {
        for nth in std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&nth| nth < students.len()) {
            let _ = rows[nth].set(mark(&students[nth]).inspect_err(|_| next.store(students.len(), Relaxed))?);
            bar.inc(1);
        }
        Ok(())
    };
    let worked: Result<(), Error> = thread::scope(|scope| {
        let helpers: Vec<_> = (1..jobs.min(students.len()))
            .map_while(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
            .collect();
        let own = work();
        helpers.into_iter().map(|helper| helper.join().expect("marking does not panic")).fold(own, Result::and)
    });
    bar.finish_and_clear();
    let (done, all, known) = (grouped(bar.position() as usize), count(students.len(), "student"), known.into_inner());
    if worked.is_err() {
        console.say(format!("stopped: {done} of {all} are done, and the same command goes on from there"));
    } else if known > 0 {
        console.say(format!("{} of {all} had not changed since the last run", grouped(known)));
    }
    worked.map(|()| rows.into_iter().filter_map(OnceLock::into_inner).collect())
}

/// Prints the class. An entry that could not be judged makes an error of it, once all else is done.
pub(super) fn tell(rows: &[Row], folder: &Path, console: &mut Console) -> Outcome {
    #[derive(serde::Serialize)]
    struct Class<'a> {
        students: &'a [Row],
    }
    let unjudged: Vec<&Row> = rows.iter().filter(|row| row.score.is_none()).collect();
    if !console.json {
        let width = rows.iter().map(|row| clipped(&row.name, 30).chars().count()).max().unwrap_or(0);
        let line = |row: &Row| {
            let misreadings = row.diagnosis.as_ref().map(|known| known.misreadings.join(", ")).unwrap_or_default();
            let remarks = [&misreadings[..], if row.late { "late" } else { "" }, &row.note]
                .into_iter()
                .filter(|text| !text.is_empty());
            let (score, remarks) =
                (row.score.map(|score| score.to_string()).unwrap_or_default(), remarks.collect::<Vec<_>>().join("; "));
            format!("{:width$}  {score:>3}  {:13}  {remarks}", clipped(&row.name, 30), row.verdict)
                .trim_end()
                .to_owned()
                + "\n"
        };
        let end = format!(
            "wrote {}: grades.csv, index.html, feedback/ and sources/ for {}\n",
            name_of(folder),
            count(rows.len(), "student")
        );
        console.print(&(rows.iter().map(line).collect::<String>() + &end))?;
    } else if unjudged.is_empty() {
        console.print_json(Class { students: rows })?;
    }
    match unjudged.first() {
        None => Ok(Status::Done),
        Some(first) => Err(Error::with_help(
            format!("no mark for {}: {}", list(unjudged.iter().map(|row| escaped(&row.name)), 5), first.note),
            "the other students are done; the same command then judges only these",
        )),
    }
}
