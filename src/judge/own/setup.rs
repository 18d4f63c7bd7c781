//! Checks the problem's own programs on the samples, and reads the form of its inputs.

use std::sync::OnceLock;

use super::Own;
use super::flaw::{Breakdown, Dropped, Flaw, Job};
use super::helper::{Checker, Helper};
use super::input::{Origin, OwnInput};
use super::patience::Patience;
use crate::grid::Size;
use crate::halt::Halt;
use crate::judge::ending::{Ending, Verdict};
use crate::judge::limits::Limits;
use crate::judge::report::Report;
use crate::judge::runner::Input;
use crate::problem::form::{Form, Plan};

/// So many inputs are made of each reading of the samples, to see which the problem's programs take.
const TELLING: usize = 12;
/// A form with fewer different inputs than this among those is no use.
const LEAST_VARIETY: usize = 4;
const MOST_CELLS: usize = 1 << 24;
/// A run is worth a verdict only if one input in so many was judged.
const LEAST_SHARE: usize = 10;
/// Each `--seed` has so many of a generator's seeds to itself. They fit a C `int`.
const SEEDS_OF_A_RUN: u64 = 1_000_000;
const MOST_SEED: u64 = i32::MAX as u64;

/// What the user has given.
pub struct Parts<'a> {
    pub samples: Vec<Sample>,
    pub reference: Helper<'a>,
    pub validator: Option<Helper<'a>>,
    pub generator: Option<Helper<'a>>,
    pub checker: Option<Checker<'a>>,
    pub tolerance: Option<f64>,
    pub cases: usize,
    pub seed: u64,
    pub most: Option<Size>,
    /// Those of each of these programs.
    pub limits: Limits,
    /// Puts a flaw into words.
    pub halt: fn(Flaw) -> Halt,
}

pub struct Sample {
    pub name: String,
    pub input: String,
    /// The name of the file beside it, and the answer in that.
    pub answer: Option<(String, String)>,
}

impl<'a> Own<'a> {
    pub fn new(parts: Parts<'a>) -> Result<Self, Halt> {
        let (samples, too_slow, patience, generated_form) =
            (Vec::new(), Vec::new(), Patience::default(), OnceLock::new());
        let mut own = Self { parts, samples, plan: None, generated_form, patience, too_slow, ignores_seed: false };
        let readings = own.readings()?;
        for nth in 0..own.parts.samples.len() {
            own.add_sample(nth, readings.first())?;
        }
        if own.parts.generator.is_some() {
            own.ignores_seed = own.generate(0)?.text != own.generate(0)?.text;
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

    /// A sample is sent as its form writes it, so that stray white space does no harm.
    fn add_sample(&mut self, nth: usize, form: Option<&Form>) -> Result<(), Halt> {
        let Parts { samples, reference, limits, halt, .. } = &self.parts;
        let Sample { name, input, answer } = &samples[nth];
        let (text, grid) = match form {
            Some(form) => (form.layout.text(&form.samples[nth]), form.grid_size(&form.samples[nth])),
            None => (format!("{}\n", input.trim_end_matches('\n')), None),
        };
        let broke = |breakdown| halt(Flaw::Broke { input: name, breakdown });
        if let Some(Dropped::Refused(breakdown)) = self.refusal(name, &text)? {
            return Err(broke(breakdown));
        }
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
            self.too_slow.push(name.clone());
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

    /// The likeliest reading, unless the problem's programs take far more inputs of another.
    fn choose_plan(&self, readings: Vec<Form>) -> Result<Plan, Halt> {
        let Parts { cases, seed, most, validator, halt, .. } = &self.parts;
        let plan = |form, inputs| Plan::new(form, inputs, *seed, *most, validator.is_some());
        let mut best: Option<(usize, Plan)> = None;
        let has_choice = readings.len() > 1;
        for reading in readings.into_iter().map(|form| plan(form, 0)) {
            let mut inputs: Vec<String> =
                (0..TELLING).filter_map(|nth| reading.telling(nth)).map(|it| reading.form.layout.text(&it)).collect();
            inputs.sort();
            inputs.dedup();
            let has_variety = inputs.len() >= LEAST_VARIETY || validator.is_some();
            let taken = if has_choice && has_variety { self.taken(&inputs)? } else { 0 };
            let is_better =
                |&(most, _): &(usize, Plan)| taken > most + if validator.is_some() { TELLING / 4 } else { TELLING / 2 };
            if has_variety && best.as_ref().is_none_or(is_better) {
                best = Some((taken, reading));
            }
            if best
                .as_ref()
                .is_some_and(|&(most, _)| most >= if validator.is_some() { TELLING * 3 / 4 } else { TELLING / 6 })
            {
                break;
            }
        }
        let form = best.ok_or_else(|| halt(Flaw::Rigid))?.1.form;
        let cells =
            |most: Size| if form.layout.grid().is_some() { most.width.saturating_mul(most.height) } else { most.width };
        if most.is_some_and(|most| {
            !form.layout.sizes().is_empty()
                && form.sides.is_some() == form.layout.grid().is_some()
                && cells(most) > MOST_CELLS
        }) {
            return Err(halt(Flaw::TooLarge { most_cells: MOST_CELLS }));
        }
        Ok(plan(form, cases.saturating_sub(self.samples.len())))
    }

    /// How many inputs pass the validator, or else do not crash the reference.
    fn taken(&self, inputs: &[String]) -> Result<usize, Halt> {
        let Parts { reference, validator, limits, .. } = &self.parts;
        let mut taken = 0;
        for input in inputs {
            taken += usize::from(match validator {
                Some(_) => self.refusal("a made-up input", input)?.is_none(),
                None => {
                    let run = reference.run(input, limits.tightened(Verdict::TimeLimit))?;
                    run.ending.verdict(false) != Some(Verdict::RuntimeError)
                }
            });
        }
        Ok(taken)
    }

    /// The generator's input with an index, from 0.
    pub(super) fn generate(&self, index: usize) -> Result<OwnInput, Halt> {
        let Parts { generator, limits, halt, .. } = &self.parts;
        let generator = generator.as_ref().expect("without a plan there is a generator");
        let first = self.parts.seed.wrapping_sub(1) % MOST_SEED * SEEDS_OF_A_RUN;
        let seed = (first + index as u64) % MOST_SEED + 1;
        let name = format!("seed {seed}");
        let run = generator.run_fresh(Input::Arguments(&seed.to_string()), *limits)?;
        if run.ending != Ending::Done {
            let breakdown = Breakdown::new(Job::Generator, &generator.name, &run, *limits);
            return Err(halt(Flaw::Broke { input: &name, breakdown }));
        }
        let text = String::from_utf8_lossy(&run.output).replace("\r\n", "\n");
        if text.trim().is_empty() {
            return Err(halt(Flaw::EmptyInput { generator: &generator.name, seed }));
        }
        Ok(OwnInput { name, text, grid: None, origin: Origin::Generator, is_compared: true })
    }

    /// Halts if a run has found no fault, but has judged too little to say so.
    pub(in crate::judge) fn check_enough(&self, report: &Report) -> Result<(), Halt> {
        let samples =
            if report.cases > 1 { self.samples.iter().filter(|(_, answer)| answer.is_some()).count() } else { 0 };
        let (left, dropped) = (report.passed.saturating_sub(samples), &report.dropped[..]);
        if report.failures.is_empty() && left * LEAST_SHARE < left + dropped.len() {
            return Err((self.parts.halt)(Flaw::FewLeft { left, dropped, has_generator: self.plan.is_none() }));
        }
        Ok(())
    }
}
