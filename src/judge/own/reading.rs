//! Chooses among the readings of the samples, by what the problem's programs take.

use std::collections::BTreeSet;

use super::Own;
use super::flaw::{Flaw, Remark};
use super::parts::Parts;
use crate::halt::Halt;
use crate::judge::ending::Verdict;
use crate::problem::form::{Cell, Form, MOST_CELLS, Plan};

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
    pub(super) fn choose_plan(&mut self, mut readings: Vec<Form>) -> Result<Plan, Halt> {
        let is_bold = self.has_strict_validator(&readings[0])?;
        self.remarks.extend((self.parts.validator.is_some() && !is_bold).then_some(Remark::LaxValidator));
        let Parts { cases, seed, most, halt, .. } = self.parts;
        let telling = |form: &Form| -> BTreeSet<String> {
            let plan = Plan::new(form.clone(), 0, seed, None, is_bold);
            (0..TELLING).filter_map(|nth| plan.telling(nth)).map(|cases| form.layout.text(&cases)).collect()
        };
        let form = readings.swap_remove(self.best(readings.iter().map(telling))?);
        if !is_bold && telling(&form).len() < LEAST_VARIETY && form.sizes.is_empty() {
            return Err(halt(Flaw::Rigid));
        }
        if most.is_some_and(|most| form.cells_at(most) > MOST_CELLS) {
            return Err(halt(Flaw::TooLarge { most_cells: MOST_CELLS }));
        }
        let is_too_large =
            |sample: &Vec<_>| form.grid_size(sample).zip(most).is_some_and(|(size, most)| !size.fits_in(most));
        self.remarks.extend(form.samples.iter().position(is_too_large).map(Remark::BeyondLimit));
        Ok(Plan::new(form, cases.saturating_sub(self.samples.len()), seed, most, is_bold))
    }

    /// The index of the likeliest reading, unless far more inputs of another are taken.
    fn best(&self, inputs_of_each: impl ExactSizeIterator<Item = BTreeSet<String>>) -> Result<usize, Halt> {
        let bar = if self.parts.validator.is_some() { FOR_A_VALIDATOR } else { FOR_A_REFERENCE };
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
        if self.parts.validator.is_some() {
            return Ok(self.refusal("a made-up input", input)?.is_none());
        }
        let run = self.parts.reference.run(input, self.parts.limits.tightened(Verdict::TimeLimit))?;
        Ok(run.ending.verdict(false) != Some(Verdict::RuntimeError))
    }

    /// Many a validator checks one promise and takes the rest for granted. One that rejects a sample with a foreign
    /// value in it checks the form too, and so may be left to decide on any input.
    fn has_strict_validator(&self, form: &Form) -> Result<bool, Halt> {
        let spot = form.free_spots().max_by_key(|&spot| form.samples[0][0].cells(spot).count());
        let Some(spot) = spot.filter(|_| self.parts.validator.is_some()) else { return Ok(false) };
        let (mut cases, blank) = (form.samples[0].clone(), form.values[&spot].signs().next());
        // In place of a sign that must be there, anything would be rejected.
        let plain = cases[0].cells(spot).position(|cell| Some(cell) == blank).unwrap_or(0);
        let Some(cell) = cases[0].cells_mut(spot).nth(plain) else { return Ok(false) };
        *cell = if cell.number().is_some() { Cell::Number(i64::MIN + 1) } else { Cell::Sign('`') };
        Ok(!self.takes(&form.layout.text(&cases))?)
    }
}
