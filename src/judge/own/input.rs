//! One input of such a problem, and how far it can be trusted.

use crate::grid::Size;
use crate::problem::form::{Case, EXTREMES, Form, Plan, Rule, Stage};

#[derive(Clone, Debug)]
pub struct OwnInput {
    pub name: String,
    pub text: String,
    /// That of its largest grid, if it has one.
    pub grid: Option<Size>,
    pub origin: Origin,
    /// Whether the reference is asked for its answer. If not, only a crash or a limit can fail it.
    pub is_compared: bool,
    /// The index of the package's test that it is, or was made of.
    pub test: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Sample,
    Generator,
    /// It was shrunk from a generator's.
    FromGenerator,
    MadeUp,
    /// Those of a package: one of its tests, what was shrunk from one, and what has nothing to do with any.
    Test,
    FromTest,
    Beyond,
}

impl Origin {
    /// That of what an input is shrunk to.
    pub(super) fn of_parts(self) -> Self {
        match self {
            Self::Sample => Self::MadeUp,
            Self::Generator => Self::FromGenerator,
            Self::Test => Self::FromTest,
            other => other,
        }
    }
}

/// What a trial keeps of its input besides the text.
#[derive(Clone, Debug)]
pub struct Standing {
    pub grid: Option<Size>,
    pub origin: Origin,
    pub is_compared: bool,
    pub test: Option<usize>,
    pub is_validated: bool,
    /// Whether the trial has lost its input and both outputs.
    pub is_withheld: bool,
    /// Of an input that failed: the habits of the samples that it breaks, and whether its grid is larger than theirs.
    pub broken: Vec<Rule>,
    pub is_larger: bool,
}

impl Standing {
    /// Whether the input is known to be valid.
    pub fn is_certain(&self) -> bool {
        self.is_validated || matches!(self.origin, Origin::Sample | Origin::Generator | Origin::Test)
    }
}

impl OwnInput {
    pub(super) fn new(name: String, text: String, origin: Origin) -> Self {
        Self { name, text, grid: None, origin, is_compared: true, test: None }
    }

    pub(in crate::judge) fn made_up(name: String, form: &Form, cases: &[Case]) -> Self {
        Self { grid: form.grid_size(cases), ..Self::new(name, form.layout.text(cases), Origin::MadeUp) }
    }

    /// That of a plan with an index, unless none could be made.
    pub(super) fn planned(plan: &Plan, index: usize) -> Option<Self> {
        let (stage, cases) = plan.input(index);
        let name = match stage {
            Stage::Tiny => "tiny".into(),
            Stage::Random => "random".into(),
            Stage::Changed => "a changed sample".into(),
            Stage::Unlike => "less like the samples".into(),
            Stage::Largest(kind) => format!("largest, {}", EXTREMES[kind].0),
        };
        Some(Self { is_compared: !matches!(stage, Stage::Largest(_)), ..Self::made_up(name, &plan.form, &cases?) })
    }
}
