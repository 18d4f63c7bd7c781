//! What the user has given.

use super::flaw::Flaw;
use super::helper::{Checker, Helper};
use super::jury::Jury;
use crate::grid::Size;
use crate::halt::Halt;
use crate::judge::limits::Limits;
use crate::problem::suite::USUAL_SEED;

pub struct Parts<'a> {
    pub jury: Option<Jury<'a>>,
    pub samples: Vec<Sample>,
    /// Without a jury there is one.
    pub reference: Option<Helper<'a>>,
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

impl Parts<'_> {
    /// With nothing in it yet.
    pub fn new(limits: Limits, halt: fn(Flaw) -> Halt) -> Self {
        let (jury, samples, reference, validator, generator, checker, tolerance, cases, most) = Default::default();
        Self {
            jury,
            samples,
            reference,
            validator,
            generator,
            checker,
            tolerance,
            cases,
            seed: USUAL_SEED,
            most,
            limits,
            halt,
        }
    }
}

pub struct Sample {
    pub name: String,
    pub input: String,
    /// The name of the file beside it, and the answer in that.
    pub answer: Option<(String, String)>,
}
