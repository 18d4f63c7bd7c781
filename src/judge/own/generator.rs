//! The inputs of a user's generator.

use super::Own;
use super::flaw::{Breakdown, Flaw, Job};
use super::input::{Origin, OwnInput};
use super::parts::Parts;
use super::remark::Remark;
use crate::halt::Halt;
use crate::judge::ending::Ending;
use crate::judge::runner::Input;
use crate::problem::form::Form;

/// Each `--seed` has so many of a generator's seeds to itself. They fit a C `int`.
const SEEDS_OF_A_RUN: u64 = 1_000_000;
const MOST_SEED: u64 = i32::MAX as u64;
/// So many of its inputs show their form, or that they are all the same.
const TELLING: usize = 12;

impl Own<'_> {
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
        Ok(OwnInput::new(name, text, Origin::Generator))
    }

    pub(super) fn check_generator(&self) -> Result<Option<Remark>, Halt> {
        Ok((self.generate(0)?.text != self.generate(0)?.text).then_some(Remark::IgnoresSeed))
    }

    pub(super) fn generates_one_input(&self) -> Result<bool, Halt> {
        let first = self.generate(0)?.text;
        for index in 1..TELLING {
            if self.generate(index)?.text != first {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Reads the form from some of its inputs, and from this one.
    pub(super) fn read_generated_form(&self, input: &str) -> Result<(), Halt> {
        if self.generated_form.get().is_none() {
            let generated = (0..TELLING).map(|nth| self.generate(nth)).collect::<Result<Vec<_>, _>>()?;
            let others = self.samples.iter().map(|(sample, _)| sample).chain(&generated);
            let texts: Vec<&str> = [input].into_iter().chain(others.map(|other| &other.text[..])).collect();
            self.generated_form.get_or_init(|| Form::readings(&texts).ok()?.into_iter().next());
        }
        Ok(())
    }
}
