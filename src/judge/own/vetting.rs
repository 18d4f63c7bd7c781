//! Finds out which of a package's programs can be trusted. A verdict on the tests
//! needs none of them, so each is built and tried only when it is first wanted.

use std::ops::Range;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::thread;
use std::time::Duration;

use super::Own;
use super::flaw::{Dropped, Job};
use super::helper::Helper;
use super::input::OwnInput;
use super::jury::Jury;
use super::remark::Remark;
use crate::halt::Halt;
use crate::judge::ending::Verdict;
use crate::judge::limits::Limits;
use crate::judge::pool::Pool;
use crate::judge::settings::Judge;
use crate::judge::trial::Trial;

/// How long a submission is waited for on a test: to be the reference, and to set the time limit or check every test.
const FOR_A_REFERENCE: Duration = Duration::from_secs(5);
const FOR_THE_LIMIT: Duration = Duration::from_secs(30);
/// A reference is held against the tests, from the smallest, until it and the checker have taken so long.
const FOR_ALL_TESTS: Duration = Duration::from_secs(10);
/// On a made-up input the reference gets so many times its time on the slowest test, and at least so long.
const MARGIN: u32 = 3;
const LEAST_TIME: Duration = Duration::from_secs(1);
/// The validator is tried on so many tests of up to so many bytes.
const TESTS_FOR_A_VALIDATOR: (usize, u64) = (8, 1 << 16);
/// No form has it.
const JUNK: &str = "`";

#[derive(Default)]
pub(super) struct Vetted {
    reference: OnceLock<Result<Option<Reference>, Halt>>,
    /// The names of each of them that is wrong or crashes on a test, and of that test.
    pub failures: Mutex<Vec<[String; 2]>>,
    rigour: OnceLock<Result<Rigour, Halt>>,
}

#[derive(Clone, Copy)]
struct Reference {
    /// Its index among the candidates.
    nth: usize,
    /// Its time on the slowest test.
    slowest: Duration,
    has_passed_every_test: bool,
}

/// How much of an input the validator checks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rigour {
    /// There is none, or none that can be used.
    Nothing,
    Something,
    /// It minds what comes after the end of a line and of the input, so it may decide on any text.
    Everything,
}

/// What a submission did on the tests, from the smallest, until it failed one.
pub(super) struct Showing {
    pub slowest: Duration,
    pub failure: Option<Trial>,
}

impl<'a> Own<'a> {
    /// The user's reference, and then the accepted submissions.
    pub(super) fn right_programs(&self) -> impl Iterator<Item = &Helper<'a>> {
        self.parts.reference.iter().chain(self.parts.jury.iter().flat_map(|jury| &jury.accepted))
    }

    /// In a package it is the first of those that gives the answer of every test that it is quick enough for.
    pub(in crate::judge) fn reference(&self) -> Result<Option<&Helper<'a>>, Halt> {
        if let Some(jury) = &self.parts.jury {
            self.vetted.reference.get_or_init(|| self.vet_references(jury)).clone()?;
        }
        Ok(self.known_reference())
    }

    /// The same, if that is settled yet.
    pub fn known_reference(&self) -> Option<&Helper<'a>> {
        match &self.parts.jury {
            Some(_) => self.right_programs().nth(self.vetted.reference.get()?.clone().ok()??.nth),
            None => self.parts.reference.as_ref(),
        }
    }

    /// Whether a right program is known to give the answer of every test.
    pub fn has_checked_answers(&self) -> bool {
        matches!(self.vetted.reference.get(), Some(Ok(Some(reference))) if reference.has_passed_every_test)
    }

    pub(super) fn reference_limits(&self) -> Limits {
        match self.vetted.reference.get() {
            Some(Ok(Some(reference))) => {
                Limits { cpu: LEAST_TIME.max(MARGIN * reference.slowest), ..self.parts.limits }
            }
            _ => self.parts.limits,
        }
    }

    fn vet_references(&self, jury: &Jury) -> Result<Option<Reference>, Halt> {
        for (nth, program) in self.right_programs().enumerate() {
            match self.showing(jury, program, Job::Reference, 1..jury.tests.len() + 1)? {
                Some(Showing { slowest, failure: None }) => {
                    return Ok(Some(Reference { nth, slowest, has_passed_every_test: jury.checks_every_test }));
                }
                Some(Showing { slowest, failure: Some(it) }) if it.verdict == Verdict::TimeLimit && it.case > 1 => {
                    return Ok(Some(Reference { nth, slowest, has_passed_every_test: false }));
                }
                Some(Showing { failure: Some(failure), .. }) => {
                    if failure.is_mistake() && !self.crashes_on_anything(jury, program, &failure)? {
                        let names = [program.name.clone(), failure.name.clone()];
                        self.vetted.failures.lock().unwrap_or_else(PoisonError::into_inner).push(names);
                    }
                    self.remark_on(program, Job::Reference, failure);
                }
                None => {}
            }
        }
        Ok(None)
    }

    /// One that crashes on the first test and on the last says nothing of them. It may need another version of its language.
    fn crashes_on_anything(&self, jury: &Jury, program: &Helper, failure: &Trial) -> Result<bool, Halt> {
        let is_crash = |trial: &Trial| trial.verdict == Verdict::RuntimeError;
        if failure.case > 1 || !is_crash(failure) {
            return Ok(false);
        }
        let last = self.showing(jury, program, Job::Reference, jury.tests.len()..jury.tests.len() + 1)?;
        Ok(last.and_then(|showing| showing.failure).as_ref().is_some_and(is_crash))
    }

    /// None if it cannot be run, or its output cannot be judged. A timer need only end well.
    pub(super) fn showing(
        &self,
        jury: &Jury,
        program: &Helper,
        job: Job,
        tests: Range<usize>,
    ) -> Result<Option<Showing>, Halt> {
        let is_hurried = job == Job::Reference && !jury.checks_every_test;
        let cpu = if is_hurried { FOR_A_REFERENCE } else { FOR_THE_LIMIT };
        let (judge, checking_before) = (Judge::new(self.parts.limits).hurried(cpu), self.checking.total());
        let times = Mutex::new(Vec::new());
        let times = || times.lock().unwrap_or_else(PoisonError::into_inner);
        let try_test = |number: usize, _: &(dyn Fn() -> bool + Sync)| {
            let spent = times().iter().sum::<Duration>() + (self.checking.total() - checking_before);
            if is_hurried && spent > FOR_ALL_TESTS {
                return Ok(Trial::dropped(number, Dropped::TooLarge, judge.limits));
            }
            let (input, answer) = self.test(number - 1)?;
            self.try_with(
                &judge,
                number,
                &OwnInput { is_compared: job == Job::Reference, ..input },
                &answer,
                program.fresh(),
            )
        };
        let pool = Pool { jobs: jury.jobs, stops: true, passed: &|trial| times().push(trial.cpu) };
        let failures = program.prepare().and_then(|()| pool.run(tests, &try_test));
        let slowest = times().iter().copied().max().unwrap_or_default();
        Ok(self.unless_unusable(failures, job)?.map(|mut failures| Showing { slowest, failure: failures.pop() }))
    }

    /// Builds a program, and says so if that fails.
    pub(in crate::judge) fn can_run(&self, program: &Helper, job: Job) -> Result<bool, Halt> {
        Ok(self.unless_unusable(program.prepare(), job)?.is_some())
    }

    /// No verdict needs these programs, so their faults become remarks.
    fn unless_unusable<T>(&self, result: Result<T, Halt>, job: Job) -> Result<Option<T>, Halt> {
        match result {
            Err(Halt::Cannot { message, .. }) => self.remark(Remark::Unusable { job, why: message }),
            other => return other.map(Some),
        }
        Ok(None)
    }

    pub(super) fn remark_on(&self, program: &Helper, job: Job, failure: Trial) {
        self.remark(Remark::Fails { job, program: program.name.clone(), failure: failure.without_texts().into() });
    }

    pub(super) fn rigour(&self) -> Result<Rigour, Halt> {
        match (&self.parts.validator, &self.parts.jury) {
            (None, _) => Ok(Rigour::Nothing),
            (Some(_), None) => Ok(Rigour::Something),
            (Some(validator), Some(jury)) => self.vetted.rigour.get_or_init(|| self.vet(validator, jury)).clone(),
        }
    }

    /// Whether the inputs that have been made so far have passed a validator.
    pub fn has_validator(&self) -> bool {
        let is_usable = matches!(self.vetted.rigour.get(), Some(Ok(Rigour::Something | Rigour::Everything)));
        self.parts.validator.is_some() && (self.parts.jury.is_none() || is_usable)
    }

    /// Whether it is known by now that there is none to use.
    pub fn lacks_validator(&self) -> bool {
        self.parts.validator.is_none() || matches!(self.vetted.rigour.get(), Some(Ok(Rigour::Nothing)))
    }

    pub fn lacks_reference(&self) -> bool {
        self.right_programs().next().is_none() || matches!(self.vetted.reference.get(), Some(Ok(None)))
    }

    fn vet(&self, validator: &Helper, jury: &Jury) -> Result<Rigour, Halt> {
        if !self.can_run(validator, Job::Validator)? {
            return Ok(Rigour::Nothing);
        }
        let mut indices = jury.some_tests(TESTS_FOR_A_VALIDATOR.0, TESTS_FOR_A_VALIDATOR.1);
        indices.extend(indices.is_empty().then_some(0));
        let inputs = jury.inputs(indices.clone())?;
        for (nth, input) in indices.into_iter().zip(&inputs) {
            let test = &jury.tests[nth].name;
            if let Some(Dropped::Refused(breakdown)) = self.refusal_by(validator, test, input)? {
                self.remark(Remark::RejectsTest { test: test.clone(), breakdown, is_used: false });
                return Ok(Rigour::Nothing);
            }
        }
        let takes = |input: &str| self.refusal_by(validator, "a made-up input", input).map(|it| it.is_none());
        if takes("")? && takes(&format!("{JUNK}\n"))? {
            self.remark(Remark::BlindValidator);
            return Ok(Rigour::Nothing);
        }
        let takes_more =
            takes(&format!("{}{JUNK}\n", inputs[0]))? || takes(&format!("{} {JUNK}\n", inputs[0].trim_end()))?;
        // One that checks a single promise leaves the rest to the others.
        if takes_more && jury.lacks_validators {
            self.remark(Remark::PartialValidator);
            return Ok(Rigour::Nothing);
        }
        Ok(if takes_more { Rigour::Something } else { Rigour::Everything })
    }

    /// Settles both the validator and the reference. Their builds take seconds, so they run side by side.
    pub(super) fn vet_both(&self) -> Result<(Rigour, Option<&Helper<'a>>), Halt> {
        if self.vetted.rigour.get().is_some() || self.parts.jury.is_none() {
            return Ok((self.rigour()?, self.reference()?));
        }
        thread::scope(|scope| {
            let rigour = scope.spawn(|| self.rigour());
            let reference = self.reference()?;
            Ok((rigour.join().expect("vetting does not panic")?, reference))
        })
    }
}
