//! One input of such a problem, and how far it can be trusted.

use crate::grid::Size;
use crate::problem::form::{Case, Form, Rule};

#[derive(Clone, Debug)]
pub struct OwnInput {
    pub name: String,
    pub text: String,
    /// That of its largest grid, if it has one.
    pub grid: Option<Size>,
    pub origin: Origin,
    /// Whether the reference is asked for its answer. If not, only a crash or a limit can fail it.
    pub is_compared: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Sample,
    Generator,
    /// It was shrunk from a generator's.
    FromGenerator,
    MadeUp,
}

/// What a trial keeps of its input besides the text.
#[derive(Clone, Debug)]
pub struct Standing {
    pub grid: Option<Size>,
    pub origin: Origin,
    pub is_compared: bool,
    pub is_validated: bool,
    /// Of an input that failed: the habits of the samples that it breaks, and whether its grid is larger than theirs.
    pub broken: Vec<Rule>,
    pub is_larger: bool,
}

impl Standing {
    /// Whether the input is known to be valid.
    pub fn is_certain(&self) -> bool {
        self.is_validated || matches!(self.origin, Origin::Sample | Origin::Generator)
    }
}

impl OwnInput {
    pub(in crate::judge) fn made_up(name: String, form: &Form, cases: &[Case]) -> Self {
        let (text, grid) = (form.layout.text(cases), form.grid_size(cases));
        Self { name, text, grid, origin: Origin::MadeUp, is_compared: true }
    }
}
