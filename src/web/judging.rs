//! The judge's course for an entry in a browser, a [round](super::replay) at a time.

use std::sync::OnceLock;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::replay::{Replay, RunResult};
use super::{ErrorJson, Front};
use crate::golf::{self, Bench, Choice, Convention, Feed, Loaded, Passing, Score};
use crate::grid::{Grid, Size};
use crate::judge::{
    Answers, Ending, Exam, Games, Halt, Input, Judge, Limits, ROUNDS, Report, Request, Run, Runner, Verdict,
};
use crate::problem::suite::{Suite, USUAL_CASES, USUAL_SEED};
use crate::problem::{Batch, Interactive};
use crate::report::{self, Summary};

#[derive(Deserialize)]
pub(super) struct Entry {
    code: String,
    is_function: bool,
    /// The longest side of a map, and the time for a case.
    side: u8,
    seconds: u8,
}

pub(super) struct Sitting {
    entry: Entry,
    replay: Replay,
    /// What is settled, so that no round need go over it again: how the function is called, which case fails, and that
    /// it has been shrunk.
    called: OnceLock<(usize, Convention)>,
    suspect: OnceLock<usize>,
    is_shrunk: OnceLock<()>,
    cases: OnceLock<usize>,
}

impl Sitting {
    pub fn new(entry: Entry) -> Self {
        let (replay, called, suspect, is_shrunk, cases) = Default::default();
        Self { entry, replay, called, suspect, is_shrunk, cases }
    }

    pub fn go_on(&self, outcomes: Vec<RunResult>, front: &dyn Front) -> Result<Value, ErrorJson> {
        self.replay.learn(outcomes);
        loop {
            self.replay.rewind();
            let (was_shrinking, judged) = (self.suspect().is_some(), front.judge(self));
            let state = self.replay.state();
            // A slow program is diagnosed first, and may not be shrunk at all.
            if let Some((case, _)) = state.failed.filter(|&(_, verdict)| verdict != Verdict::TimeLimit) {
                self.suspect.get_or_init(|| case);
            }
            if !state.wanted.is_empty() {
                let stage = if state.is_diagnosing {
                    "diagnosing"
                } else if state.failed.is_some() {
                    "shrinking"
                } else {
                    "judging"
                };
                let passed = self.suspect.get().map_or(state.passed, |case| case - 1);
                return Ok(
                    json!({ "wanted": state.wanted, "stage": stage, "passed": passed, "cases": self.cases.get() }),
                );
            } else if was_shrinking {
                self.is_shrunk.get_or_init(|| ());
            } else {
                return judged.map_err(|halt| match halt {
                    Halt::Cannot { message, help } => ErrorJson { help, ..ErrorJson::of(message) },
                    Halt::Interrupted(_) => ErrorJson::of("the judge stopped"),
                });
            }
        }
    }

    fn suspect(&self) -> Option<usize> {
        self.suspect.get().copied().filter(|_| self.is_shrunk.get().is_none())
    }

    fn with_judge<T>(&self, work: impl FnOnce(&Judge) -> T) -> T {
        let limits = Limits { cpu: Duration::from_secs(self.entry.seconds.into()), memory: u64::MAX, output: 8 << 20 };
        work(&Judge {
            suspect: self.suspect(),
            fresh: true,
            diagnoses: self.suspect().is_none(),
            progress: &|progress| self.replay.hear(progress),
            stopwatch: &|| self.replay.state().elapsed,
            ..Judge::new(limits)
        })
    }

    /// Halts unless all so far is known for certain.
    fn settled(&self) -> Result<(), Halt> {
        if self.replay.state().wanted.is_empty() { Ok(()) } else { Err(Halt::Interrupted(0)) }
    }

    pub fn of_games<P: Interactive>(&self, puzzle: &P) -> Result<Value, Halt> {
        let secrets = puzzle.secrets();
        let games = Games { puzzle, count: *self.cases.get_or_init(|| ROUNDS * secrets.len()), secrets };
        let winning = |input: &Input| match input {
            Input::Talk(listener) => puzzle.own_lines(listener.secret()).join("\n") + "\n",
            _ => String::new(),
        };
        let report =
            self.with_judge(|judge| judge.judge(&games, &|request: Request| self.replay.run(request, winning)))?;
        self.verdict(report, &games)
    }

    /// The first of the `offers` is the usual one. Each has words that go on from "with".
    pub fn of_maps<P: Batch>(&self, offers: &[(P, &str)]) -> Result<Value, Halt> {
        let most = Size::new(self.entry.side.into(), self.entry.side.into());
        let choice = |nth: usize| Choice { puzzle: &offers[nth].0, samples: golf::samples(&offers[nth].0, most) };
        let blind = |request: Request| self.replay.run(request, |_| String::new());
        self.with_judge(|judge| {
            let bench = Bench::new(judge, &blind);
            let loaded = if self.entry.is_function { self.load(judge, &blind)? } else { None };
            if let Some(loaded) = loaded.as_ref().filter(|_| self.called.get().is_none()) {
                let choices: Vec<_> = (0..offers.len()).map(choice).collect();
                let found = bench.convention(loaded, &Vec::from_iter(&choices), &Convention::all(None, None, None))?;
                self.settled()?;
                self.called.get_or_init(|| found);
            }
            let (nth, convention) = self.called.get().copied().unwrap_or((0, Convention::all(None, None, None)[0]));
            let passing = if self.entry.is_function { Passing::Called(convention) } else { Passing::Fed(Feed::Text) };

            let (puzzle, cases) = (&offers[nth].0, *self.cases.get_or_init(|| USUAL_CASES));
            let too_small = || Halt::cannot("no map is that small", "allow larger maps");
            let exam = Answers(Suite::standard(puzzle, cases, USUAL_SEED, most).ok_or_else(too_small)?);
            let mut report = judge.judge(&exam, &|request: Request| self.run_or_guess(puzzle, passing, request))?;
            self.settled()?;
            if let Some(loaded) = loaded {
                let arguments = convention.arguments_in_words(P::LEGEND.noun);
                report.notes.push(format!("the function is given {arguments}, with {}", offers[nth].1));
                if report.failures.is_empty() {
                    report.notes.extend(bench.second_call_note(&choice(nth), convention)?);
                    report
                        .notes
                        .extend(loaded.name.and_then(|name| Score::Bytes.name_note(self.entry.code.as_bytes(), &name)));
                }
            }
            self.verdict(report, &exam)
        })
    }

    /// Nothing, if the file crashes as it is loaded: the first case then shows that.
    fn load(&self, judge: &Judge, runner: &dyn Runner) -> Result<Option<Loaded>, Halt> {
        let run = runner.run(Request {
            input: Input::Text(""),
            limits: judge.limits,
            may_be_warm: false,
            is_moot: &|| false,
        })?;
        self.settled()?;
        match Loaded::of(&run) {
            Ok(None) => {
                Err(Halt::cannot("the code has no function", "end it with one, or judge it as a whole program"))
            }
            found => Ok(found.ok().flatten()),
        }
    }

    fn run_or_guess(&self, puzzle: &impl Batch, passing: Passing, request: Request) -> Result<Run, Halt> {
        let unknown = Ending::NeedsFresh(String::new());
        let Input::Text(map) = request.input else { unreachable!("a map is text") };
        let known = |request: Request| {
            Ok(self.replay.find(&request)?.unwrap_or(Run { ending: unknown.clone(), ..Run::default() }))
        };
        let run = passing.run(&known, request)?;
        Ok(if run.ending == unknown {
            Run { output: puzzle.answer(&Grid::from_art(map)).into(), ..Run::default() }
        } else {
            run
        })
    }

    fn verdict(&self, mut report: Report, exam: &impl Exam) -> Result<Value, Halt> {
        self.settled()?;
        for failure in &mut report.failures {
            // A browser has only a clock, and knows at once that a program is waiting.
            let message = failure.message.replace(" of processor time", "");
            failure.message = message
                .split_once("the program was waiting")
                .map_or(message.clone(), |(_, rest)| format!("the program was waiting{rest}"));
        }
        let exhibit = report::exhibit(&report, exam);
        let summary =
            Summary { report, seed: USUAL_SEED, score: None, post: None, repeat: String::new(), by_hand: None };
        Ok(
            json!({ "report": report::json(&summary), "headline": summary.headline(), "notes": summary.report.notes, "exhibit": exhibit }),
        )
    }
}
