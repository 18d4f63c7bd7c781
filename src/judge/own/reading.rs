//! Chooses among the readings of the samples, by what the problem's programs take.

use std::collections::BTreeSet;

use super::Own;
use super::flaw::Flaw;
use super::parts::Parts;
use super::remark::Remark;
use super::vetting::Rigour;
use crate::halt::Halt;
use crate::judge::ending::Verdict;
use crate::problem::form::{Case, Cell, Form, MOST_CELLS, Plan};

/// A form's cells take some twenty times the memory of their text, so a longer test is not read as one.
const MOST_BYTES_OF_A_TEST: usize = 1 << 21;
/// So many inputs are made of each reading.
const TELLING: usize = 12;
/// A form with fewer different inputs than this among those is no use.
const LEAST_VARIETY: usize = 4;

/// A reading is good `enough` if so many of its inputs are taken. A later one needs a `lead` of so many to replace it.
struct Bar {
    enough: usize,
    lead: usize,
}

const FOR_A_VALIDATOR: Bar = Bar { enough: TELLING * 3 / 4, lead: TELLING / 4 };
/// A reference may crash on most inputs of the right form, for a promise that they break, and on none of a wrong one.
const FOR_A_REFERENCE: Bar = Bar { enough: TELLING / 6, lead: TELLING / 2 };

impl Own<'_> {
    /// An input as the cases of the form, if there is one and the input has it.
    pub(in crate::judge) fn form_and_cases(&self, input: &str) -> Result<Option<(&Form, Vec<Case>)>, Halt> {
        if self.parts.jury.is_some() && input.len() > MOST_BYTES_OF_A_TEST {
            return Ok(None);
        } else if self.settled_plan()?.is_none() && self.parts.generator.is_some() {
            self.read_generated_form(input)?;
        }
        Ok(self.form().and_then(|form| Some((form, form.read(input)?))))
    }

    /// For so many `inputs`.
    pub(super) fn choose_plan(&self, mut readings: Vec<Form>, inputs: usize) -> Result<Plan, Halt> {
        let (has_validator, has_tests) = (self.rigour()? != Rigour::Nothing, self.parts.jury.is_some());
        let is_bold = has_validator && self.is_strict_on(&readings[0])?;
        if has_validator && !is_bold && !has_tests {
            self.remark(Remark::LaxValidator);
        }
        let Parts { seed, most, halt, .. } = self.parts;
        let telling = |form: &Form| -> BTreeSet<String> {
            let plan = Plan::new(form.clone(), 0, seed, None, is_bold);
            (0..TELLING).filter_map(|nth| plan.telling(nth)).map(|cases| form.layout.text(&cases)).collect()
        };
        let form = readings.swap_remove(self.best(readings.iter().map(telling))?);
        if !is_bold && !has_tests && form.sizes.is_empty() && telling(&form).len() < LEAST_VARIETY {
            return Err(halt(Flaw::Rigid));
        }
        if most.is_some_and(|most| form.cells_at(most) > MOST_CELLS) {
            return Err(halt(Flaw::TooLarge { most_cells: MOST_CELLS }));
        }
        let is_too_large =
            |sample: &Vec<_>| form.grid_size(sample).zip(most).is_some_and(|(size, most)| !size.fits_in(most));
        if let Some(nth) = form.samples.iter().position(is_too_large).filter(|_| !has_tests) {
            self.remark(Remark::BeyondLimit(nth));
        }
        Ok(Plan::new(form, inputs, seed, most, is_bold))
    }

    /// The index of the likeliest reading, unless far more inputs of another are taken.
    fn best(&self, inputs_of_each: impl ExactSizeIterator<Item = BTreeSet<String>>) -> Result<usize, Halt> {
        let bar = if self.has_validator() { FOR_A_VALIDATOR } else { FOR_A_REFERENCE };
        let has_choice = inputs_of_each.len() > 1;
        let (mut best, mut most_taken) = (0, 0);
        for (nth, inputs) in inputs_of_each.enumerate().take_while(|_| has_choice) {
            let mut taken = 0;
            for input in &inputs {
                taken += usize::from(self.takes(input)?);
            }
            if nth == 0 || taken > most_taken + bar.lead {
                (best, most_taken) = (nth, taken);
            }
            if most_taken >= bar.enough {
                break;
            }
        }
        Ok(best)
    }

    /// Whether an input passes the validator, or else does not crash the reference.
    fn takes(&self, input: &str) -> Result<bool, Halt> {
        if self.has_validator() {
            return Ok(self.refusal("a made-up input", input)?.is_none());
        }
        let Some(reference) = self.reference()? else { return Ok(true) };
        let run = reference.run(input, self.reference_limits().tightened(Verdict::TimeLimit))?;
        Ok(run.ending.verdict(false) != Some(Verdict::RuntimeError))
    }

    /// Many a validator checks one promise and takes the rest for granted. One that rejects a sample with a foreign
    /// value in it checks the form too, and so may be left to decide on any input.
    fn is_strict_on(&self, form: &Form) -> Result<bool, Halt> {
        let spot = form.free_spots().max_by_key(|&spot| form.samples[0][0].cells(spot).count());
        let Some(spot) = spot else { return Ok(false) };
        let (mut cases, blank) = (form.samples[0].clone(), form.values[&spot].signs().next());
        // In place of a sign that must be there, anything would be rejected.
        let plain = cases[0].cells(spot).position(|cell| Some(cell) == blank).unwrap_or(0);
        let Some(cell) = cases[0].cells_mut(spot).nth(plain) else { return Ok(false) };
        *cell = if cell.number().is_some() { Cell::Number(i64::MIN + 1) } else { Cell::Sign('`') };
        Ok(!self.takes(&form.layout.text(&cases))?)
    }
}
