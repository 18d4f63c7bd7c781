//! Finds out how a function wants its map, by trying each way on a few cases.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::call::{Call, Loaded};
use super::convention::{Convention, Dims, Form};
use crate::grid::Grid;
use crate::halt::Halt;
use crate::judge::{Input, Judge, Request, Run, Runner, Verdict};
use crate::problem::Problem;
use crate::problem::suite::Suite;

/// With the wrong arguments a function may well loop for ever.
const PATIENCE: Duration = Duration::from_millis(500);
/// Once it has done so in so many ways, it gets little more than its start-up until it answers.
const PATIENT_TIME_OUTS: usize = 4;
const HASTE: Duration = Duration::from_millis(40);
/// A way is given up if it gives no answer on so many cases at the start.
const FALSE_STARTS: usize = 2;

/// The way in which a function does best.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Discovery {
    /// Which of the suites, each for one of the forms that the statement leaves to an entry.
    pub suite: usize,
    pub convention: Convention,
}

/// Of some cases, on how many a function did each of these. They compare in this order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Successes {
    right: usize,
    /// It gave what has the form of an answer.
    pub well_formed: usize,
    /// It gave anything.
    answered: usize,
}

impl Successes {
    /// If it did all three on so many more cases.
    fn at_best_after(self, cases: usize) -> Self {
        Self { right: self.right + cases, well_formed: self.well_formed + cases, answered: self.answered + cases }
    }

    fn count(&mut self, judge: &Judge, problem: &Problem, map: &Grid<u8>, run: &Run) -> Result<(), Halt> {
        let output = String::from_utf8_lossy(&run.output);
        // A right answer shows the way to be right, however the program then ends.
        if problem.accepts(map, &output)? {
            *self = self.at_best_after(1);
        } else if run.ending.verdict(judge.allow_error_exit).is_none() && !output.is_empty() {
            let is_echo = output.trim_end() == problem.input(map).trim_end();
            self.well_formed += usize::from(!is_echo && !problem.answers_in(map, &output).is_empty());
            self.answered += 1;
        }
        Ok(())
    }
}

pub(super) struct Search<'a> {
    judge: Judge<'a>,
    /// The driver in a new process, and what it has found in the file.
    fresh: &'a dyn Runner,
    loaded: &'a Loaded,
    /// The arguments with which it ran out of time before it gave any answer. They are not tried again.
    endless: Vec<(Form, Dims)>,
    best: Successes,
    /// As many as it has been seen to need.
    most_arguments: usize,
}

impl<'a> Search<'a> {
    pub fn new(judge: &Judge<'a>, fresh: &'a dyn Runner, loaded: &'a Loaded) -> Self {
        let (endless, best) = Default::default();
        Self { judge: judge.hurried(PATIENCE), fresh, loaded, endless, best, most_arguments: usize::MAX }
    }

    /// The best way, and how well the function does in it. Of equals, it is the first.
    pub fn best(
        &mut self,
        driver: &dyn Runner,
        suites: &[Suite],
        conventions: &[Convention],
        least_arguments: usize,
    ) -> Result<(Discovery, Successes), Halt> {
        let driver = Remembering { runner: driver, runs: Mutex::default() };
        let usual = conventions.iter().find(|convention| convention.arguments() >= least_arguments);
        let mut found = Discovery { suite: 0, convention: *usual.unwrap_or(&conventions[0]) };
        self.best = Successes::default();
        for (nth, suite) in suites.iter().enumerate() {
            let mut maps: Vec<Grid<u8>> = suite.few()?.into_iter().map(|case| case.map).collect();
            maps.sort_by_key(|map| map.size().cells());
            for &convention in conventions {
                let is_endless = self.endless.contains(&(convention.form, convention.dims));
                if is_endless || !(least_arguments..=self.most_arguments).contains(&convention.arguments()) {
                    continue;
                }
                let successes = self.successes(&driver, suite.problem, &maps, convention)?;
                if successes > self.best {
                    (self.best, found) = (successes, Discovery { suite: nth, convention });
                }
                if successes.right == maps.len() {
                    return Ok((found, self.best));
                }
            }
        }
        Ok((found, self.best))
    }

    /// Those on all the maps, or fewer as soon as it is clear that they will not be the best.
    fn successes(
        &mut self,
        driver: &dyn Runner,
        problem: &Problem,
        maps: &[Grid<u8>],
        convention: Convention,
    ) -> Result<Successes, Halt> {
        let mut successes = Successes::default();
        for (done, map) in maps.iter().enumerate() {
            let cannot_win = successes.at_best_after(maps.len() - done) <= self.best;
            if cannot_win || done == FALSE_STARTS && successes.answered == 0 {
                break;
            }
            let is_hurried = successes.answered == 0 && self.endless.len() >= PATIENT_TIME_OUTS;
            let (judge, driver) = match is_hurried {
                true => (self.judge.hurried(self.loaded.start_up * 3 / 2 + HASTE), self.fresh),
                false => (self.judge, driver),
            };
            let call = Call::on(judge.request(Input::Text(&problem.input(map)))?, None, convention, driver)?;
            let taken: usize = call.groups.iter().sum();
            if (1..convention.arguments()).contains(&taken) {
                self.most_arguments = taken;
            }
            successes.count(&self.judge, problem, map, &call.run)?;
            if call.run.ending.verdict(false) == Some(Verdict::TimeLimit) {
                self.note_time_out(convention, successes.answered == 0);
                break;
            }
        }
        Ok(successes)
    }

    fn note_time_out(&mut self, convention: Convention, is_before_any_answer: bool) {
        self.endless.extend(is_before_any_answer.then_some((convention.form, convention.dims)));
        // With all the arguments that it names it has set to work, so it is not curried.
        if convention.arguments() == self.loaded.arity && convention.form != Form::Spread {
            self.most_arguments = self.loaded.arity;
        }
    }
}

/// Conventions that differ only in where the answer is need one run between them.
struct Remembering<'a> {
    runner: &'a dyn Runner,
    runs: Mutex<HashMap<String, Run>>,
}

impl Runner for Remembering<'_> {
    fn run(&self, request: Request) -> Result<Run, Halt> {
        let Input::Text(input) = request.input else { return self.runner.run(request) };
        let mut runs = self.runs.lock().unwrap_or_else(PoisonError::into_inner);
        if !runs.contains_key(input) {
            runs.insert(input.into(), self.runner.run(request)?);
        }
        Ok(runs[input].clone())
    }
}
