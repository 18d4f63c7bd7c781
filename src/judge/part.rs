//! Which part of an output is taken for the answer, as a person would overlook a label.

use std::ops::Range;

use crate::grid::Grid;
use crate::problem::Problem;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Whole,
    /// Of those that have an answer's form.
    Last,
    First,
}

/// What a program prints besides its answer.
#[derive(Clone, Debug)]
pub struct Surroundings {
    pub before: String,
    pub after: String,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Whole, Self::Last, Self::First];

    fn range(self, problem: &Problem, map: &Grid<u8>, output: &str) -> Option<Range<usize>> {
        match self {
            Self::Whole => Some(0..output.len()),
            Self::Last => problem.answers_in(map, output).pop(),
            Self::First => problem.answers_in(map, output).into_iter().next(),
        }
    }

    pub fn of<'a>(self, problem: &Problem, map: &Grid<u8>, output: &'a str) -> Option<&'a str> {
        self.range(problem, map, output).map(|range| &output[range])
    }

    /// None if the output has no such part, or nothing else.
    pub(super) fn surroundings(self, problem: &Problem, map: &Grid<u8>, output: &str) -> Option<Surroundings> {
        let range = self.range(problem, map, output)?;
        let (before, after) = (&output[..range.start], output[range.end..].trim_end());
        (!before.is_empty() || !after.is_empty()).then(|| Surroundings { before: before.into(), after: after.into() })
    }
}
