//! One test of a problem.

use crate::grid::Grid;

#[derive(Clone, Debug)]
pub struct Case {
    /// What the case is, for a report.
    pub name: String,
    pub map: Grid<u8>,
}

impl Case {
    pub fn new(name: &str, map: Grid<u8>) -> Self {
        Self { name: name.into(), map }
    }

    /// The published inputs, each made to keep the promises of the rules that hold.
    pub fn published(inputs: &[&str], adapt: impl Fn(Grid<u8>) -> Grid<u8>) -> Vec<Self> {
        let case = |(number, input): (usize, &&str)| {
            let original = Grid::from_art(input);
            let map = adapt(original.clone());
            let kind = if map == original { "published" } else { "adapted published" };
            Self { name: format!("{kind} case {number}"), map }
        };
        (1..).zip(inputs).map(case).collect()
    }
}

/// The inputs that came with a puzzle, by their folder and file names under `cases/`.
macro_rules! published_inputs {
    ($puzzle:literal: $($name:literal)*) => {
        &[$(include_str!(concat!("../../cases/", $puzzle, "/", $name, ".in"))),*]
    };
}
pub(crate) use published_inputs;
