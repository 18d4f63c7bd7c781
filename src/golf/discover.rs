//! Finds out how an entry wants its map, by trying each way on a few cases.

use std::cell::Cell;
use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::{Call, Convention, Feed, Loaded, Passing};
use crate::grid::{Grid, Size};
use crate::judge::{Cause, Diagnosis, Ending, Halt, Input, Judge, Limits, Report, Request, Run, Runner};
use crate::problem::Batch;
use crate::problem::suite::{Case, published};
use crate::text::{Named, count, escaped};

/// With the wrong arguments a function may well loop for ever.
const PATIENCE: Duration = Duration::from_millis(500);
const CRAFTED: usize = 4;
/// A way is given up if it gives no answer on so many cases at the start.
const FALSE_STARTS: usize = 2;

/// The published cases that fit a size, and a few tiny ones, on which even a wrong entry may be right.
pub fn samples(puzzle: &impl Batch, most: Size) -> Vec<Case> {
    let crafted =
        puzzle.crafted().into_iter().filter_map(|(name, map)| Some(Case { name: name.into(), map: puzzle.mend(map)? }));
    published(puzzle).chain(crafted.take(CRAFTED)).filter(|case| case.map.size().fits_in(most)).collect()
}

/// A puzzle under one of the choices that its statement leaves to an entry, and the cases to try that on.
pub struct Choice<'a, P> {
    pub puzzle: &'a P,
    pub samples: Vec<Case>,
}

/// Of some cases, on how many an entry was right, gave what has the form of an answer, and gave anything.
type Marks = [usize; 3];

/// An entry to try things on.
pub struct Bench<'a> {
    judge: &'a Judge<'a>,
    runner: &'a dyn Runner,
    may_be_warm: Cell<bool>,
}

impl<'a> Bench<'a> {
    pub fn new(judge: &'a Judge, runner: &'a dyn Runner) -> Self {
        Self { judge, runner, may_be_warm: Cell::new(!judge.fresh) }
    }

    /// The number of the choice, and the convention, under which a function gets most right. Of equals, the first.
    pub fn convention<P: Batch>(
        &self,
        loaded: &Loaded,
        choices: &[&Choice<P>],
        conventions: &[Convention],
    ) -> Result<(usize, Convention), Halt> {
        let remembering = Remembering { runner: self.runner, runs: Mutex::default() };
        let (mut best, mut found, mut most_arguments) = ([0; 3], (0, conventions[0]), usize::MAX);
        let candidates = choices.iter().enumerate().flat_map(|choice| conventions.iter().map(move |&it| (choice, it)));
        for ((nth, choice), convention) in candidates {
            let arguments = convention.dims.letters().len();
            if arguments < loaded.arity && conventions.len() > 3 || arguments > most_arguments {
                continue;
            }
            let marks = self.marks(choice, best, &mut |map, request| {
                let call = Call::on(&[map], convention, &remembering, request)?;
                // It has answered before it had them all.
                let taken: usize = call.groups.iter().sum();
                if (1..arguments).contains(&taken) {
                    most_arguments = taken;
                }
                Ok(call.run)
            })?;
            if marks > best {
                (best, found) = (marks, (nth, convention));
            }
            if marks[0] == choice.samples.len() {
                break;
            }
        }
        // A warm runtime may lack what the function needs.
        if best[1] == 0 && remembering.was_warm() && self.may_be_warm.replace(false) {
            return self.convention(loaded, choices, conventions);
        }
        Ok(found)
    }

    /// Has the report on a program that is lost from the start say so, if another feed would have it pass.
    pub fn diagnose_feed<P: Batch>(&self, choice: &Choice<P>, given: Feed, report: &mut Report) -> Result<(), Halt> {
        /// A program that has passed more cases than this reads its input well enough.
        const BY_LUCK: usize = 3;
        let is_lost = !report.failures.is_empty() && (report.passed <= BY_LUCK || self.judge.keep_going);
        if is_lost && let Some(feed) = self.other_feed(choice, given)? {
            let (noun, cases) = (P::LEGEND.noun, count(choice.samples.len(), "case"));
            let sentences = [
                format!("Your program expects the {noun} {}, but gets it {}.", feed.words(), given.words()),
                format!("With `--feed {}` it is right on all {cases} tried.", feed.word()),
            ];
            (report.diagnosis, report.witness) = (Some(Diagnosis::of(Cause::Feed, sentences)), Vec::new());
        }
        Ok(())
    }

    /// Another feed, under which a program is right on all the cases.
    fn other_feed<P: Batch>(&self, choice: &Choice<P>, given: Feed) -> Result<Option<Feed>, Halt> {
        let all = choice.samples.len();
        for feed in Feed::all().filter(|&feed| feed != given && all > 0) {
            let run = &mut |map: &str, request: &Request| Passing::Fed(feed).run(self.runner, request.with_text(map));
            if self.marks(choice, [all - 1, all, all], run)?[0] == all {
                return Ok(Some(feed));
            }
        }
        Ok(None)
    }

    /// Names the first case on which a function is right, but not after a call on the same case, or on the one before.
    pub fn second_call_note<P: Batch>(
        &self,
        choice: &Choice<P>,
        convention: Convention,
    ) -> Result<Option<String>, Halt> {
        let mut before: Option<String> = None;
        for case in &choice.samples {
            let own = choice.puzzle.input(&case.map);
            let is_right = |maps: &[&str]| {
                let limits = Limits { cpu: self.judge.limits.cpu * maps.len() as u32, ..self.judge.limits };
                let run = self.run(limits, &mut |request| Ok(Call::on(maps, convention, self.runner, request)?.run))?;
                Ok::<_, Halt>(self.marks_of(choice.puzzle, &case.map, &run)[0] == 1)
            };
            if is_right(&[&own])? {
                if !is_right(&[&own, &own])? || !before.map_or(Ok(true), |other| is_right(&[&other, &own]))? {
                    return Ok(Some(format!(
                        "the function is wrong when it is called a second time, as on {}; Code Golf Stack Exchange wants one that works more than once",
                        escaped(&case.name)
                    )));
                }
                before = Some(own);
            }
        }
        Ok(None)
    }

    /// A call on one case.
    pub fn call(&self, input: &str, convention: Convention) -> Result<Call, Halt> {
        let request =
            Request { input: Input::Text(""), limits: self.judge.limits, may_be_warm: false, is_moot: &|| false };
        Call::on(&[input], convention, self.runner, &request)
    }

    /// The marks on all the cases, or lower ones as soon as it is clear that they will not be more than `to_beat`.
    fn marks<P: Batch>(
        &self,
        choice: &Choice<P>,
        to_beat: Marks,
        run: &mut dyn FnMut(&str, &Request) -> Result<Run, Halt>,
    ) -> Result<Marks, Halt> {
        let limits = Limits { cpu: self.judge.limits.cpu.min(PATIENCE), ..self.judge.limits };
        let mut by_size: Vec<&Grid<u8>> = choice.samples.iter().map(|case| &case.map).collect();
        by_size.sort_by_key(|map| map.size().cells());
        let mut marks = [0; 3];
        for (done, map) in by_size.iter().enumerate() {
            if marks.map(|mark| mark + by_size.len() - done) <= to_beat || done == FALSE_STARTS && marks[2] == 0 {
                break;
            }
            let input = choice.puzzle.input(map);
            let gained = self.marks_of(choice.puzzle, map, &self.run(limits, &mut |request| run(&input, request))?);
            marks = std::array::from_fn(|nth| marks[nth] + gained[nth]);
        }
        Ok(marks)
    }

    fn marks_of(&self, puzzle: &impl Batch, map: &Grid<u8>, run: &Run) -> Marks {
        let output = String::from_utf8_lossy(&run.output);
        let has_ended = run.ending.verdict(self.judge.limits, self.judge.allow_error_exit).is_none();
        let is_right = puzzle.check(map, &output).is_ok();
        let has_form = is_right
            || !puzzle.answers_in(map, &output).is_empty() && output.trim_end() != puzzle.input(map).trim_end();
        // A right answer shows the way to be right, however the program then ends.
        [is_right, has_form && (has_ended || is_right), has_ended && !output.is_empty() || is_right].map(usize::from)
    }

    fn run(&self, limits: Limits, run: &mut dyn FnMut(&Request) -> Result<Run, Halt>) -> Result<Run, Halt> {
        let request =
            Request { input: Input::Text(""), limits, may_be_warm: self.may_be_warm.get(), is_moot: &|| false };
        let first = run(&request)?;
        if !first.was_warm || matches!(first.ending, Ending::Done | Ending::Failed(_)) {
            return Ok(first);
        }
        self.may_be_warm.set(!matches!(first.ending, Ending::NeedsFresh(_)));
        run(&Request { may_be_warm: false, ..request })
    }
}

/// Conventions that differ only in where the answer is need one run between them.
struct Remembering<'a> {
    runner: &'a dyn Runner,
    runs: Mutex<HashMap<(String, bool), Run>>,
}

impl Remembering<'_> {
    fn was_warm(&self) -> bool {
        self.runs.lock().unwrap_or_else(PoisonError::into_inner).values().any(|run| run.was_warm)
    }
}

impl Runner for Remembering<'_> {
    fn run(&self, request: Request) -> Result<Run, Halt> {
        let Input::Text(input) = request.input else { return self.runner.run(request) };
        let (key, mut runs) =
            ((input.to_owned(), request.may_be_warm), self.runs.lock().unwrap_or_else(PoisonError::into_inner));
        if !runs.contains_key(&key) {
            runs.insert(key.clone(), self.runner.run(request)?);
        }
        Ok(runs[&key].clone())
    }
}
