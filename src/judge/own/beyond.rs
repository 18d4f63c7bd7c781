//! Valid inputs like a package's tests, which find what those have missed.

use std::collections::HashSet;
use std::sync::OnceLock;
use std::time::Duration;

use super::Own;
use super::flaw::{Breakdown, Dropped, Job};
use super::input::{Origin, OwnInput};
use super::jury::Jury;
use super::patience::Stopwatch;
use super::vetting::Rigour;
use crate::halt::Halt;
use crate::judge::ending::{Ending, Verdict};
use crate::judge::runner::Runner;
use crate::judge::settings::Judge;
use crate::judge::trial::Trial;
use crate::problem::form::{EXTREMES, Form, Plan};
use crate::problem::outline::variation;
use crate::random::Random;

/// So many are made, whatever the number of cases. Shrinking and the diagnosis use them too.
pub const USUAL_BEYOND: usize = 400;
/// So many tests of up to so many bytes show the form, and are varied.
const FOR_THE_FORM: (usize, u64) = (8, 4_000);
const FOR_VARIATIONS: (usize, u64) = (40, 2_000);
/// A variation that has been made before is made anew so often.
const MOST_DRAWS: usize = 8;
/// So many of the other accepted submissions are asked before an entry is blamed. Where it has failed a test anyway,
/// one is, on an input of up to so many bytes.
const MOST_OPINIONS: usize = 4;
const FOR_ONE_OPINION: usize = 4_000;
const NAME: &str = "beyond the tests";

#[derive(Default)]
pub(super) struct Beyond {
    /// None of them has met the validator yet.
    inputs: OnceLock<Result<Vec<OwnInput>, Halt>>,
    entry: Stopwatch,
    /// What the programs had taken before the first of them.
    spent_before: OnceLock<Duration>,
}

impl Own<'_> {
    /// The plan, which for a package is made when it is first wanted.
    pub(super) fn settled_plan(&self) -> Result<Option<&Plan>, Halt> {
        let Some(jury) = &self.parts.jury else { return Ok(self.plan()) };
        let choose = || {
            let inputs = self.models(jury, FOR_THE_FORM)?;
            let texts = Vec::from_iter(inputs.iter().map(String::as_str).filter(|input| !input.trim().is_empty()));
            let readings = (!texts.is_empty()).then(|| Form::readings(&texts).ok()).flatten();
            readings.map(|readings| self.choose_plan(readings, self.made_up_cases().max(USUAL_BEYOND))).transpose()
        };
        self.plan.get_or_init(choose).as_ref().map(Option::as_ref).map_err(Halt::clone)
    }

    /// Some small tests, and the user's samples.
    fn models(&self, jury: &Jury, (most, most_bytes): (usize, u64)) -> Result<Vec<String>, Halt> {
        let mut inputs = jury.inputs(jury.some_tests(most, most_bytes))?;
        inputs.extend(self.samples.iter().map(|(sample, _)| sample.text.clone()));
        Ok(inputs)
    }

    /// Each once. They take a reference, and a validator unless the user has given samples for them to be like.
    pub(in crate::judge) fn inputs_beyond(&self) -> Result<&[OwnInput], Halt> {
        let Some(jury) = &self.parts.jury else { return Ok(&[]) };
        self.beyond.inputs.get_or_init(|| self.make_inputs(jury)).as_deref().map_err(Halt::clone)
    }

    /// Every other one has the form that the tests show, and the rest are changed tests.
    fn make_inputs(&self, jury: &Jury) -> Result<Vec<OwnInput>, Halt> {
        let (rigour, reference) = self.vet_both()?;
        if reference.is_none() || (rigour == Rigour::Nothing && self.samples.is_empty()) {
            return Ok(Vec::new());
        }
        let (plan, count) = (self.settled_plan()?, self.made_up_cases().max(USUAL_BEYOND));
        if rigour == Rigour::Nothing {
            let (planned, mut seen) = ((0..count).filter_map(|index| OwnInput::planned(plan?, index)), HashSet::new());
            return Ok(planned.filter(|input| seen.insert(input.text.clone())).collect());
        }
        let mut models = self.models(jury, FOR_VARIATIONS)?;
        if jury.secrets.is_some() {
            // What is made of a secret test would tell it. The samples come first.
            let chosen = jury.some_tests(FOR_VARIATIONS.0, FOR_VARIATIONS.1);
            models.truncate(chosen.iter().filter(|&&nth| jury.tests[nth].is_sample).count());
        }
        let models = Vec::from_iter(models.iter().map(String::as_str));
        let can_vary = rigour == Rigour::Everything && !models.is_empty();
        let mut seen: HashSet<String> = models.iter().map(|&model| model.into()).collect();
        let (mut inputs, mut random) = (Vec::new(), Random::new(self.parts.seed, u64::MAX));
        for index in 0..count {
            let is_planned = !can_vary || index % 2 == 0 || index + EXTREMES.len() >= count;
            let planned = plan.filter(|plan| is_planned && !(jury.secrets.is_some() && plan.changes_a_sample(index)));
            let planned = planned.and_then(|plan| OwnInput::planned(plan, index));
            let varied = (0..MOST_DRAWS).filter(|_| can_vary).map(|_| variation(&models, &mut random));
            let varied = varied.map(|text| OwnInput::new(String::new(), text, Origin::Beyond));
            let new = planned.into_iter().chain(varied).find(|input| seen.insert(input.text.clone()));
            inputs.extend(new.map(|input| OwnInput { name: NAME.into(), origin: Origin::Beyond, ..input }));
        }
        Ok(inputs)
    }

    /// Tries the one with an index, from 0.
    pub(super) fn try_beyond(
        &self,
        judge: &Judge,
        number: usize,
        index: usize,
        runner: &dyn Runner,
    ) -> Result<Trial, Halt> {
        let allowance = self.parts.jury.as_ref().and_then(|jury| jury.allowance);
        let (inputs, before) = (self.inputs_beyond()?, *self.beyond.spent_before.get_or_init(|| self.spent()));
        let has_time = allowance.is_none_or(|allowance| self.spent() < before + allowance);
        let Some(input) = inputs.get(index).filter(|_| has_time) else {
            return Ok(Trial::dropped(number, Dropped::Unmade, judge.limits));
        };
        let trial = self.try_surely(judge, number, input, runner)?;
        self.beyond.entry.add(trial.cpu);
        Ok(trial)
    }

    fn spent(&self) -> Duration {
        let helpers = self.parts.validator.iter().chain(self.known_reference());
        self.beyond.entry.total() + self.checking.total() + helpers.map(|helper| helper.spent.total()).sum()
    }

    /// No test vouches for the reference here, and a validator may allow more than the statement does. So an input stands
    /// only if no other accepted submission crashes on it or gives another answer.
    pub(super) fn dispute(&self, input: &OwnInput, answer: &str) -> Result<Option<Dropped>, Halt> {
        let opinions = match input.origin {
            Origin::Beyond | Origin::MadeUp => MOST_OPINIONS,
            Origin::FromTest if input.text.len() <= FOR_ONE_OPINION => 1,
            _ => 0,
        };
        let Some(reference) = self.known_reference() else { return Ok(None) };
        // Those before it have failed a test.
        let later = self.right_programs().skip_while(|other| !std::ptr::eq(*other, reference)).skip(1);
        for other in later.take(opinions) {
            if !self.can_run(other, Job::Reference)? {
                continue;
            }
            let run = other.run(&input.text, self.reference_limits())?;
            if run.ending.verdict(false) == Some(Verdict::RuntimeError) {
                return Ok(Some(Dropped::Refused(Breakdown::new(
                    Job::Reference,
                    &other.name,
                    &run,
                    self.reference_limits(),
                ))));
            }
            let output = String::from_utf8_lossy(&run.output);
            if run.ending == Ending::Done && matches!(self.mistake(input, &output, answer)?, Ok(Some(_))) {
                let programs = [reference, other].map(|program| program.name.clone());
                return Ok(Some(Dropped::Disputed { programs, input: input.text.clone() }));
            }
        }
        Ok(None)
    }
}
