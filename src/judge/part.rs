//! Which part of an output is taken for the answer, as a person would overlook a label.

use std::ops::Range;

use crate::grid::Grid;
use crate::problem::Problem;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Whole,
    /// Of those that have an answer's form: the one so many from the last or the first, or the last with lines of its own.
    FromLast(usize),
    FromFirst(usize),
    OnOwnLines,
}

/// What a program prints besides its answer.
#[derive(Clone, Debug)]
pub struct Surroundings {
    pub before: String,
    pub after: String,
}

impl Part {
    /// From the likeliest.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Whole].into_iter().chain(Self::inner())
    }

    /// All but the whole.
    pub fn inner() -> impl Iterator<Item = Self> {
        const DEEPEST: usize = 4;
        let near_ends = |depth| [Self::FromLast(depth), Self::FromFirst(depth)];
        near_ends(0).into_iter().chain([Self::OnOwnLines]).chain((1..=DEEPEST).flat_map(near_ends))
    }

    fn range(self, problem: &Problem, map: &Grid<u8>, output: &str) -> Option<Range<usize>> {
        let answers = || problem.answers_in(map, output).into_iter();
        let has_own_lines = |range: &Range<usize>| {
            let (before, after) = (&output[..range.start], output[range.end..].trim_start_matches([' ', '\r']));
            (before.is_empty() || before.ends_with('\n')) && (after.is_empty() || after.starts_with('\n'))
        };
        match self {
            Self::Whole => Some(0..output.len()),
            Self::FromLast(depth) => answers().nth_back(depth),
            Self::FromFirst(depth) => answers().nth(depth),
            Self::OnOwnLines => answers().rfind(has_own_lines),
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
