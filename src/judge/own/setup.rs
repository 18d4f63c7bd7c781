//! Checks the problem's own programs on the samples before a run, and after it that it has judged enough.

use std::sync::OnceLock;

use super::Own;
use super::flaw::{Breakdown, Dropped, Flaw, Job, Remark};
use super::input::{Origin, OwnInput};
use super::parts::{Parts, Sample};
use super::patience::Patience;
use crate::halt::Halt;
use crate::judge::ending::Ending;
use crate::judge::report::Report;
use crate::judge::runner::Input;
use crate::problem::form::Form;

/// A run is worth a verdict only if one input in so many was judged.
const LEAST_SHARE: usize = 10;
/// No checker should take this for an answer.
const NONSENSE: &str = "this is no answer\n";

impl<'a> Own<'a> {
    pub fn new(parts: Parts<'a>) -> Result<Self, Halt> {
        let (patience, generated_form) = (Patience::default(), OnceLock::new());
        let mut own = Self { parts, samples: Vec::new(), plan: None, generated_form, patience, remarks: Vec::new() };
        let readings = own.readings()?;
        for nth in 0..own.parts.samples.len() {
            own.add_sample(nth, readings.first())?;
        }
        own.remarks.extend(own.check_checker()?);
        if own.parts.generator.is_some() {
            own.remarks.extend(own.check_generator()?);
        } else {
            own.plan = Some(own.choose_plan(readings)?);
        }
        Ok(own)
    }

    /// With a generator, the samples need have no form.
    fn readings(&self) -> Result<Vec<Form>, Halt> {
        let Parts { samples, generator, halt, .. } = &self.parts;
        if samples.is_empty() {
            return Ok(Vec::new());
        }
        match Form::readings(&samples.iter().map(|sample| &sample.input[..]).collect::<Vec<_>>()) {
            Err(place) if generator.is_none() => {
                Err(halt(Flaw::Unreadable { sample: &samples[place.sample].name, place }))
            }
            readings => Ok(readings.unwrap_or_default()),
        }
    }

    fn add_sample(&mut self, nth: usize, form: Option<&Form>) -> Result<(), Halt> {
        let Parts { samples, reference, limits, halt, .. } = &self.parts;
        let Sample { name, input, answer } = &samples[nth];
        let broke = |breakdown| halt(Flaw::Broke { input: name, breakdown });
        let mut text = Form::tidied(form, input);
        if let Some(Dropped::Refused(breakdown)) = self.refusal(name, &text)? {
            // A strict validator also minds the gaps within a line.
            text = form.map_or(text, |form| form.layout.text(&form.samples[nth]));
            if self.refusal(name, &text)?.is_some() {
                return Err(broke(breakdown));
            }
        }
        let grid = form.and_then(|form| form.grid_size(&form.samples[nth]));
        let run = reference.run_fresh(Input::Text(&text), *limits)?;
        let printed = String::from_utf8_lossy(&run.output);
        let own_answer = match run.ending {
            Ending::Done => Some(printed.into_owned()),
            Ending::Cpu | Ending::Clock { idle: false } => None,
            _ => return Err(broke(Breakdown::new(Job::Reference, &reference.name, &run, *limits))),
        };
        if let Some(own_answer) = &own_answer {
            self.check_answer(&samples[nth], &text, own_answer)?;
            self.patience.slowest_sample = self.patience.slowest_sample.max(run.cpu);
        } else {
            self.remarks.push(Remark::TooSlow(nth));
        }
        let input = OwnInput { name: name.clone(), text, grid, origin: Origin::Sample, is_compared: true };
        self.samples.push((input, answer.as_ref().map(|(_, answer)| answer.clone()).or(own_answer)));
        Ok(())
    }

    /// Without an answer beside the sample, that of the reference must at least pass the checker.
    fn check_answer(&self, sample: &Sample, input: &str, own_answer: &str) -> Result<(), Halt> {
        let Parts { reference, checker, halt, .. } = &self.parts;
        let (answer_file, answer) = sample.answer.as_ref().map_or((&sample.name, own_answer), |(name, it)| (name, it));
        let Some(mistake) = self.mistake(&sample.name, input, own_answer, answer)? else { return Ok(()) };
        let (reference, has_checker) = (&reference.name, checker.is_some());
        Err(halt(Flaw::Disagrees { reference, answer_file, mistake: mistake.sentence, has_checker }))
    }

    fn check_checker(&self) -> Result<Option<Remark>, Halt> {
        let (Some(_), Some((sample, Some(answer)))) = (&self.parts.checker, self.samples.first()) else {
            return Ok(None);
        };
        Ok(self.mistake(&sample.name, &sample.text, NONSENSE, answer)?.is_none().then_some(Remark::LaxChecker))
    }

    /// Halts if a run has found no fault, but has judged too little to say so.
    pub(in crate::judge) fn check_enough(&self, report: &Report) -> Result<(), Halt> {
        let samples =
            if report.cases > 1 { self.samples.iter().filter(|(_, answer)| answer.is_some()).count() } else { 0 };
        let (left, dropped) = (report.passed.saturating_sub(samples), &report.dropped[..]);
        if report.failures.is_empty() && left * LEAST_SHARE < left + dropped.len() {
            return Err((self.parts.halt)(Flaw::FewLeft { left, dropped, has_generator: self.plan.is_none() }));
        }
        if let Some(generator) = self.parts.generator.as_ref().filter(|_| report.failures.is_empty() && left > 1)
            && self.generates_one_input()?
        {
            return Err((self.parts.halt)(Flaw::OneInput { generator: &generator.name }));
        }
        Ok(())
    }
}
