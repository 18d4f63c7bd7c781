//! Anyone's own problem, of which only samples and a reference are known.
//!
//! `setup` checks the problem's programs, and `reading` settles the form of its inputs. `trial` tries an entry on one input, and
//! `shrink` makes a failing one simpler.

mod flaw;
mod generator;
mod helper;
mod input;
mod parts;
mod patience;
mod reading;
mod setup;
pub(super) mod shrink;
mod trial;

use std::sync::OnceLock;

pub use self::flaw::{Breakdown, Dropped, Flaw, Job, Remark};
pub use self::helper::{Checker, Helper};
pub use self::input::{Origin, OwnInput, Standing};
pub use self::parts::{Parts, Sample};
use self::patience::Patience;
use crate::halt::Halt;
use crate::problem::form::{EXTREMES, Form, Plan, Stage};

/// The inputs of a run, and the programs that know about them.
pub struct Own<'a> {
    pub parts: Parts<'a>,
    /// Each sample as it is sent, with its answer, unless it has none and the reference is too slow for it.
    samples: Vec<(OwnInput, Option<String>)>,
    /// None if there is a generator.
    plan: Option<Plan>,
    /// That of the generator's inputs. It is read once one of them has failed.
    generated_form: OnceLock<Option<Form>>,
    patience: Patience,
    pub remarks: Vec<Remark>,
}

impl Own<'_> {
    pub fn cases(&self) -> usize {
        self.parts.cases
    }

    /// That of the made-up inputs, unless a generator makes them.
    pub fn plan(&self) -> Option<&Plan> {
        self.plan.as_ref()
    }

    pub fn form(&self) -> Option<&Form> {
        self.plan.as_ref().map(|plan| &plan.form).or_else(|| self.generated_form.get()?.as_ref())
    }

    /// The samples are, and the last inputs, which ask most of time and memory.
    pub(super) fn must_be_fresh(&self, number: usize) -> bool {
        const LAST: usize = 4;
        number <= self.samples.len() || number + LAST > self.cases()
    }

    /// The input with an index after the samples, unless none could be made.
    fn input(&self, index: usize) -> Result<Option<OwnInput>, Halt> {
        let Some(plan) = &self.plan else { return self.generate(index).map(Some) };
        let (stage, cases) = plan.input(index);
        let name = match stage {
            Stage::Tiny => "tiny".into(),
            Stage::Random => "random".into(),
            Stage::Changed => "a changed sample".into(),
            Stage::Unlike => "less like the samples".into(),
            Stage::Largest(kind) => format!("largest, {}", EXTREMES[kind].0),
        };
        let is_compared = !matches!(stage, Stage::Largest(_));
        Ok(cases.map(|cases| OwnInput { is_compared, ..OwnInput::made_up(name, &plan.form, &cases) }))
    }
}
