//! What the user has given.

use super::flaw::Flaw;
use super::helper::{Checker, Helper};
use crate::grid::Size;
use crate::halt::Halt;
use crate::judge::limits::Limits;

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
