//! Anyone's own problem: samples and a reference, or a package.
//!
//! `setup` checks the problem's programs, and `reading` settles the form of its inputs. `trial` tries an entry on one
//! input, and `shrink` makes a failing one simpler. For a package, `given` has its tests, `vetting` the programs that can
//! be trusted, and `beyond` more inputs.

mod answers;
mod beyond;
mod checking;
mod flaw;
mod form_shrink;
mod generator;
mod given;
mod helper;
mod input;
mod jury;
mod parts;
mod patience;
mod reading;
mod remark;
mod setup;
mod shrink;
mod text_shrink;
mod time_limit;
mod trial;
mod vetting;

use std::sync::{Mutex, OnceLock, PoisonError};

use self::answers::Answers;
use self::beyond::Beyond;
pub use self::beyond::USUAL_BEYOND;
pub use self::flaw::{Breakdown, Dropped, Flaw, Job};
pub use self::helper::{Checker, Helper};
pub use self::input::{Origin, OwnInput, Standing};
pub use self::jury::{Jury, Secrets, Test, Timing};
pub use self::parts::{Parts, Sample};
use self::patience::{Patience, Stopwatch};
pub use self::remark::Remark;
use self::time_limit::TimeLimit;
pub use self::trial::VALID;
use self::vetting::Vetted;
use crate::halt::Halt;
use crate::problem::form::{Form, Plan};
use crate::problem::tokens::Comparison;

/// The inputs of a run, and the programs that know about them. Any tests come first, then any samples.
pub struct Own<'a> {
    pub parts: Parts<'a>,
    /// Each sample as it is sent, with its answer, unless it has none and the reference is too slow for it.
    samples: Vec<(OwnInput, Option<String>)>,
    /// There is none with a generator alone, or for a package whose tests show no form.
    plan: OnceLock<Result<Option<Plan>, Halt>>,
    /// That of the generator's inputs. It is read once one of them has failed.
    generated_form: OnceLock<Option<Form>>,
    patience: Patience,
    answers: Answers,
    vetted: Vetted,
    time_limit: TimeLimit,
    beyond: Beyond,
    /// The processor time of all the checker's runs.
    checking: Stopwatch,
    remarks: Mutex<Vec<Remark>>,
}

impl Own<'_> {
    pub fn cases(&self) -> usize {
        self.parts.cases
    }

    pub fn tests(&self) -> &[Test] {
        self.parts.jury.as_ref().map_or(&[], |jury| &jury.tests)
    }

    fn made_up_cases(&self) -> usize {
        self.cases().saturating_sub(self.tests().len() + self.parts.samples.len())
    }

    /// That of the made-up inputs, if there is one yet.
    pub fn plan(&self) -> Option<&Plan> {
        self.plan.get()?.as_ref().ok()?.as_ref()
    }

    pub fn form(&self) -> Option<&Form> {
        self.plan().map(|plan| &plan.form).or_else(|| self.generated_form.get()?.as_ref())
    }

    /// The index of the test whose terms an input has. One that comes from none has those of the last.
    fn terms(&self, test: Option<usize>) -> usize {
        test.unwrap_or(self.tests().len().saturating_sub(1))
    }

    pub fn comparison(&self, test: Option<usize>) -> Comparison {
        let of_test = self.tests().get(self.terms(test)).map(|test| test.comparison);
        of_test.unwrap_or_default().with_tolerance(self.parts.tolerance)
    }

    fn remark(&self, remark: Remark) {
        self.remarks.lock().unwrap_or_else(PoisonError::into_inner).push(remark);
    }

    /// Those since this was last called.
    pub fn take_remarks(&self) -> Vec<Remark> {
        std::mem::take(&mut self.remarks.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// What was given is, and the last inputs, which ask most of time and memory.
    pub(super) fn must_be_fresh(&self, number: usize) -> bool {
        const LAST: usize = 4;
        number <= self.tests().len() + self.samples.len() || number + LAST > self.cases()
    }
}
