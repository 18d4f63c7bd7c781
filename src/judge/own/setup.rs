//! Checks the problem's own programs on the samples before a run, and after it that it has judged enough.

use super::Own;
use super::flaw::{Breakdown, Dropped, Flaw, Job};
use super::input::{Origin, OwnInput};
use super::parts::{Parts, Sample};
use super::remark::Remark;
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
        let (samples, plan, generated_form, patience, answers, vetted, time_limit, beyond, checking, remarks) =
            Default::default();
        let mut own = Self {
            parts,
            samples,
            plan,
            generated_form,
            patience,
            answers,
            vetted,
            time_limit,
            beyond,
            checking,
            remarks,
        };
        let has_tests = own.parts.jury.is_some();
        if (own.parts.generator.is_some() || !own.parts.samples.is_empty()) && own.vet_both()?.1.is_none() {
            return Err((own.parts.halt)(Flaw::NoReference));
        }
        let readings = if has_tests { Vec::new() } else { own.readings()? };
        for nth in 0..own.parts.samples.len() {
            own.add_sample(nth, readings.first())?;
        }
        own.check_checker()?.into_iter().for_each(|remark| own.remark(remark));
        if own.parts.generator.is_some() {
            own.check_generator()?.into_iter().for_each(|remark| own.remark(remark));
        } else if !has_tests {
            own.plan = Ok(Some(own.choose_plan(readings, own.made_up_cases())?)).into();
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
        let Parts { samples, limits, halt, .. } = &self.parts;
        let reference = self.reference()?.ok_or_else(|| halt(Flaw::NoReference))?;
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
        let sample = OwnInput { grid, ..OwnInput::new(name.clone(), text, Origin::Sample) };
        let run = reference.run_fresh(Input::Text(&sample.text), *limits)?;
        let printed = String::from_utf8_lossy(&run.output);
        let own_answer = match run.ending {
            Ending::Done => Some(printed.into_owned()),
            Ending::Cpu | Ending::Clock { idle: false } => None,
            _ => return Err(broke(Breakdown::new(Job::Reference, &reference.name, &run, *limits))),
        };
        if let Some(own_answer) = &own_answer {
            // Without an answer beside the sample, that of the reference must at least pass the checker.
            let (answer_file, answer) = answer.as_ref().map_or((name, own_answer), |(name, it)| (name, it));
            if let Ok(Some(mistake)) = self.mistake(&sample, own_answer, answer)? {
                let (reference, has_checker) = (&reference.name, self.parts.checker.is_some());
                return Err(halt(Flaw::Disagrees { reference, answer_file, mistake: mistake.sentence, has_checker }));
            }
            self.patience.slowest_sample = self.patience.slowest_sample.max(run.cpu);
        } else {
            self.remark(Remark::TooSlow(nth));
        }
        self.samples.push((sample, answer.as_ref().map(|(_, answer)| answer.clone()).or(own_answer)));
        Ok(())
    }

    fn check_checker(&self) -> Result<Option<Remark>, Halt> {
        let (Some(_), Some((sample, Some(answer)))) = (&self.parts.checker, self.samples.first()) else {
            return Ok(None);
        };
        Ok(matches!(self.mistake(sample, NONSENSE, answer)?, Ok(None)).then_some(Remark::LaxChecker))
    }

    /// Halts if a run has found no fault, but has judged too little to say so.
    pub(in crate::judge) fn check_enough(&self, report: &mut Report) -> Result<(), Halt> {
        let has_generator = self.parts.generator.is_some();
        // The tests are a verdict, however few inputs beyond them there were.
        if self.parts.jury.is_some() && !has_generator && report.passed > 0 {
            self.count_cases(report);
            return Ok(());
        }
        let answered = self.tests().len() + self.samples.iter().filter(|(_, answer)| answer.is_some()).count();
        let given = if report.cases > 1 { answered } else { 0 };
        let (left, dropped) = (report.passed.saturating_sub(given), &report.dropped[..]);
        if report.failures.is_empty() && left * LEAST_SHARE < left + dropped.len() {
            return Err((self.parts.halt)(Flaw::FewLeft { left, dropped, has_generator }));
        }
        if let Some(generator) = self.parts.generator.as_ref().filter(|_| report.failures.is_empty() && left > 1)
            && self.generates_one_input()?
        {
            return Err((self.parts.halt)(Flaw::OneInput { generator: &generator.name }));
        }
        Ok(())
    }
}
