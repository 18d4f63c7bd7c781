//! Judges an entry in a browser, a [round](super::replay) at a time.

use std::cell::{Cell, OnceCell};
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::front::Problems;
use super::replay::{Replay, RunResult};
use crate::golf::{Convention, Discovery, Function, Loaded, NotLoaded, Score};
use crate::grid::Size;
use crate::halt::Halt;
use crate::judge::{Games, Input, Judge, Limits, Report, Runner, TestSet};
use crate::problem::Problem;
use crate::problem::suite::{Suite, USUAL_CASES, USUAL_SEED};
use crate::report::golf::{convention_note, remark_note};
use crate::report::{self, Summary, Venue};

#[derive(Deserialize)]
pub(super) struct Submission {
    code: String,
    is_function: bool,
    /// The longest side of a map, and the time for a case.
    side: u8,
    seconds: u8,
}

/// It keeps what is settled, so that no round need go over that again.
pub(super) struct Rounds {
    task: Problems,
    submission: Submission,
    replay: Replay,
    discovery: OnceCell<Option<Discovery>>,
    failed_case: OnceCell<usize>,
    is_shrunk: Cell<bool>,
}

impl Rounds {
    pub fn new(task: Problems, submission: Submission) -> Self {
        let (replay, discovery, failed_case, is_shrunk) = Default::default();
        Self { task, submission, replay, discovery, failed_case, is_shrunk }
    }

    /// The verdict, or the runs that are wanted next.
    pub fn go_on(&self, results: Vec<RunResult>) -> Result<Value, Halt> {
        self.replay.learn(results);
        loop {
            self.replay.rewind();
            let was_shrinking = self.case_to_shrink().is_some();
            let verdict = self.round();
            let state = self.replay.state();
            if let Some(case) = state.failed_case {
                self.failed_case.get_or_init(|| case);
            }
            if !state.wanted.is_empty() {
                let passed = self.failed_case.get().map_or(state.passed, |case| case - 1);
                return Ok(
                    json!({ "wanted": state.wanted, "stage": state.stage, "passed": passed, "cases": self.cases() }),
                );
            }
            if !was_shrinking {
                return verdict;
            }
            self.is_shrunk.set(true);
        }
    }

    /// While there is one, a round starts with it and has no diagnosis.
    fn case_to_shrink(&self) -> Option<usize> {
        self.failed_case.get().copied().filter(|_| !self.is_shrunk.get())
    }

    fn cases(&self) -> usize {
        match &self.task {
            Problems::Maps(_) => USUAL_CASES,
            Problems::Games(problem) => Games::standard(&**problem).count,
        }
    }

    /// Judges as far as the runs that are known go.
    fn round(&self) -> Result<Value, Halt> {
        let (replay, cpu) = (&self.replay, Duration::from_secs(self.submission.seconds.into()));
        let judge = &Judge {
            suspect: self.case_to_shrink(),
            fresh: true,
            diagnoses: self.case_to_shrink().is_none(),
            progress: &|progress| replay.hear(progress),
            ..Judge::new(Limits { cpu, memory: u64::MAX, output: 8 << 20 })
        };
        let of_program = |tests: TestSet| self.verdict(judge.judge(tests, replay)?, Vec::new(), tests);
        match &self.task {
            Problems::Games(problem) => of_program(TestSet::Games(&Games::standard(&**problem))),
            Problems::Maps(problems) if self.submission.is_function => self.of_function(judge, &self.suites(problems)?),
            Problems::Maps(problems) => of_program(TestSet::Maps(&self.suites(&problems[..1])?[0])),
        }
    }

    fn suites<'a>(&self, problems: &'a [Problem]) -> Result<Vec<Suite<'a>>, Halt> {
        let most = Size::new(self.submission.side.into(), self.submission.side.into());
        let too_small = || Halt::cannot("no map is that small", "allow larger maps");
        problems
            .iter()
            .map(|problem| Suite::standard(problem, USUAL_CASES, USUAL_SEED, most)?.ok_or_else(too_small))
            .collect()
    }

    fn of_function(&self, judge: &Judge, suites: &[Suite]) -> Result<Value, Halt> {
        let (loaded, conventions) = (self.load(judge)?, Convention::all(None, None, None));
        let function = Function::new(judge, &self.replay, loaded.as_ref());
        if self.discovery.get().is_none() {
            let found = function.discover(suites, &conventions)?;
            self.replay.check_settled()?;
            self.discovery.get_or_init(|| found);
        }
        let found = self.discovery.get().copied().flatten();
        let Discovery { suite, convention } = found.unwrap_or(Discovery { suite: 0, convention: conventions[0] });
        let suite = &suites[suite];
        let (report, remarks) = function.judge(suite, convention, self.submission.code.as_bytes(), Score::Bytes)?;
        let how_called = found.map(|_| convention_note(convention, &suite.problem.form, None));
        self.verdict(
            report,
            how_called.into_iter().chain(remarks.iter().map(remark_note)).collect(),
            TestSet::Maps(suite),
        )
    }

    fn load(&self, judge: &Judge) -> Result<Option<Loaded>, Halt> {
        let run = self.replay.run(judge.request(Input::Text(""))?)?;
        self.replay.check_settled()?;
        match Loaded::of(&run) {
            Ok(loaded) => Ok(Some(loaded)),
            Err(NotLoaded::Crashed) => Ok(None),
            Err(NotLoaded::NoFunction) => {
                Err(Halt::cannot("the code has no function", "end it with one, or judge it as a whole program"))
            }
        }
    }

    fn verdict(&self, report: Report, first_notes: Vec<String>, tests: TestSet) -> Result<Value, Halt> {
        self.replay.check_settled()?;
        let summary = Summary { venue: Venue::Browser, report, first_notes, seed: USUAL_SEED, ..Summary::default() };
        Ok(json!({
            "report": report::json(&summary),
            "headline": summary.headline(),
            "notes": summary.notes(),
            "exhibit": report::exhibit(&summary, tests),
        }))
    }
}
