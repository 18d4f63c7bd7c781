//! Judges an entry in a browser, a [round](super::replay) at a time.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::front::Problems;
use super::replay::{Order, Replay, RunResult, Stage};
use super::verdict::{Reach, VerdictView, too_deep_at};
use crate::golf::{Convention, Discovery, Function, Loaded, NotLoaded, Score};
use crate::grid::Size;
use crate::halt::Halt;
use crate::judge::{Evidence, Games, Input, Judge, Limits, Report, Run, Runner, TestSet, Trial, Verdict};
use crate::problem::Problem;
use crate::problem::suite::{Suite, USUAL_CASES, USUAL_SEED};
use crate::report::golf::{convention_note, remark_note};

#[derive(Deserialize)]
pub(super) struct Submission {
    code: String,
    is_function: bool,
    /// The longest side of a map, and the time for a case.
    side: u8,
    seconds: u8,
}

/// How the judging stands. It is over when no run is wanted.
#[derive(Serialize)]
pub(super) struct Standing {
    wanted: Vec<Order>,
    stage: Stage,
    passed: usize,
    cases: usize,
    /// The size of the smallest failing map so far.
    smallest: Option<String>,
    /// At the end, and before that when a case has newly failed.
    verdict: Option<VerdictView>,
}

pub(super) struct Rounds {
    task: Problems,
    submission: Submission,
    replay: Replay,
    settled: Settled,
}

/// What no round need go over again.
struct Settled {
    reach: Reach,
    discovery: Option<Option<Discovery>>,
    phase: Phase,
    /// The case whose failure the page has been told.
    told_case: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Searching,
    /// A round starts with this case, and has no diagnosis.
    Shrinking(usize),
    /// A round is whole again, and ends with the diagnosis.
    Shrunk,
}

impl Settled {
    fn case_to_shrink(&self) -> Option<usize> {
        if let Phase::Shrinking(case) = self.phase { Some(case) } else { None }
    }

    fn nothing_but(reach: Reach) -> Self {
        Self { reach, discovery: None, phase: Phase::Searching, told_case: None }
    }
}

/// What came of one round.
#[derive(Default)]
struct Round {
    verdict: Option<VerdictView>,
    discovery: Option<Option<Discovery>>,
    too_deep: Option<Size>,
}

impl Rounds {
    pub fn new(task: Problems, submission: Submission) -> Self {
        let settled = Settled::nothing_but(Reach::up_to(submission.side.into()));
        Self { task, submission, replay: Replay::default(), settled }
    }

    pub fn go_on(&mut self, results: Vec<RunResult>) -> Result<Standing, Halt> {
        self.replay.learn(results);
        loop {
            self.replay.rewind();
            let mut round = Round { discovery: self.settled.discovery, ..Round::default() };
            match self.play(&mut round) {
                Ok(()) | Err(Halt::Cancelled) => self.settled.discovery = round.discovery,
                Err(halt) => return Err(halt),
            }
            if let Some(size) = round.too_deep {
                self.settled = Settled { discovery: round.discovery, ..Settled::nothing_but(Reach::below(size)) };
            } else if self.replay.check_settled().is_ok() && self.settled.case_to_shrink().is_some() {
                self.settled.phase = Phase::Shrunk;
            } else {
                self.note_failure();
                return Ok(self.standing(round.verdict));
            }
        }
    }

    fn note_failure(&mut self) {
        let state = self.replay.state();
        self.settled.told_case = state.failure.as_ref().map(|failure| failure.case);
        // A program that breaks a limit is shrunk or diagnosed first.
        let mistake = state.failure.as_ref().filter(|failure| failure.is_mistake());
        if let (Phase::Searching, Some(failure)) = (self.settled.phase, mistake) {
            self.settled.phase = Phase::Shrinking(failure.case);
        }
    }

    fn standing(&self, verdict: Option<VerdictView>) -> Standing {
        let cases = match &self.task {
            Problems::Maps(_) => USUAL_CASES,
            Problems::Games(problem) => Games::standard(&**problem).count,
        };
        let state = self.replay.state();
        let smallest = state.smallest.map(|size| size.to_string());
        Standing { wanted: state.wanted.clone(), stage: state.stage, passed: state.passed, cases, smallest, verdict }
    }

    /// Judges as far as the runs that are known go.
    fn play(&self, round: &mut Round) -> Result<(), Halt> {
        let (replay, cpu) = (&self.replay, Duration::from_secs(self.submission.seconds.into()));
        let judge = &Judge {
            suspect: self.settled.case_to_shrink(),
            fresh: true,
            diagnoses: self.settled.case_to_shrink().is_none(),
            progress: &|progress| replay.hear(progress),
            ..Judge::new(Limits { cpu, memory: u64::MAX, output: 8 << 20 })
        };
        match &self.task {
            Problems::Games(problem) => {
                let tests = TestSet::Games(&Games::standard(&**problem));
                self.conclude(judge.judge(tests, &replay.entry(false)), Vec::new(), tests, round)
            }
            Problems::Maps(problems) if self.submission.is_function => {
                self.of_function(judge, &self.suites(problems)?, round)
            }
            Problems::Maps(problems) => self.of_program(judge, &self.suites(&problems[..1])?[0], round),
        }
    }

    fn suites<'a>(&self, problems: &'a [Problem]) -> Result<Vec<Suite<'a>>, Halt> {
        let too_small = || Halt::cannot("no map is that small", "allow larger maps");
        let suite = |problem| Suite::standard(problem, USUAL_CASES, USUAL_SEED, self.settled.reach.most);
        problems.iter().map(|problem| suite(problem)?.ok_or_else(too_small)).collect()
    }

    fn of_program(&self, judge: &Judge, suite: &Suite, round: &mut Round) -> Result<(), Halt> {
        let report = judge.judge(TestSet::Maps(suite), &self.replay.entry(false));
        let is_mute =
            report.as_ref().is_ok_and(|report| report.passed == 0 && report.failures.iter().any(printed_nothing));
        let holds_function = is_mute && Loaded::of(&self.load(judge)?).is_ok_and(|loaded| loaded.arity > 0);
        self.conclude(report, Vec::new(), TestSet::Maps(suite), round)?;
        round.verdict.iter_mut().for_each(|verdict| verdict.holds_function = holds_function);
        Ok(())
    }

    fn of_function(&self, judge: &Judge, suites: &[Suite], round: &mut Round) -> Result<(), Halt> {
        let load = self.load(judge)?;
        self.replay.check_settled()?;
        let loaded = match Loaded::of(&load) {
            Ok(loaded) => Some(loaded),
            Err(NotLoaded::Crashed) => None,
            Err(NotLoaded::NoFunction) => {
                return Err(Halt::cannot(
                    "the code has no function",
                    "end it with one, or judge it as a whole program",
                ));
            }
        };
        let (driver, conventions) = (self.replay.entry(true), Convention::all(None, None, None));
        let function = Function::new(judge, &driver, loaded.as_ref());
        if round.discovery.is_none() {
            let found = function.discover(suites, &conventions)?;
            self.replay.check_settled()?;
            round.discovery = Some(found);
        }
        let found = round.discovery.flatten();
        let Discovery { suite, convention } = found.unwrap_or(Discovery { suite: 0, convention: conventions[0] });
        let suite = &suites[suite];
        let mut notes = Vec::from_iter(found.map(|_| convention_note(convention, &suite.problem.form, None)));
        let judged = function.judge(suite, convention, self.submission.code.as_bytes(), Score::Bytes);
        notes.extend(judged.iter().flat_map(|(_, remarks)| remarks).map(remark_note));
        self.conclude(judged.map(|(report, _)| report), notes, TestSet::Maps(suite), round)
    }

    /// A run of the driver for functions that only loads the code.
    fn load(&self, judge: &Judge) -> Result<Run, Halt> {
        self.replay.entry(true).run(judge.request(Input::Text(""))?)
    }

    /// Gives the round its verdict: the whole one if it is settled, or else that of a failure that is news.
    fn conclude(
        &self,
        report: Result<Report, Halt>,
        notes: Vec<String>,
        tests: TestSet,
        round: &mut Round,
    ) -> Result<(), Halt> {
        let report = match report.and_then(|report| self.replay.check_settled().map(|()| report)) {
            Err(Halt::Cancelled) => {
                let failure = self.replay.state().failure.clone();
                let Some(failure) = failure.filter(|failure| Some(failure.case) != self.settled.told_case) else {
                    return Ok(());
                };
                Report { cases: tests.cases(), passed: failure.case - 1, failures: vec![failure], ..Report::default() }
            }
            report => report?,
        };
        round.too_deep = report.failures.first().and_then(too_deep_at);
        round.verdict = Some(VerdictView::new(report, notes, tests, self.settled.reach));
        Ok(())
    }
}

fn printed_nothing(trial: &Trial) -> bool {
    trial.verdict == Verdict::WrongAnswer
        && matches!(&trial.evidence, Evidence::Answer { got, .. } if got.trim().is_empty())
}
