//! The form of a problem's inputs, as its samples show it: their layout, their values, and their habits.
//!
//! `search` finds the layouts that fit and `learn` the rest. `make` makes up inputs of the form, `edit` changes them,
//! and `plan` has those of a run.

mod case;
mod edit;
mod habit;
mod layout;
mod learn;
mod line;
mod make;
mod oddness;
mod plan;
mod reader;
mod scene;
mod search;
#[cfg(test)]
mod tests;
mod values;

use std::collections::BTreeMap;

pub use self::case::{Case, Cell, Field, Measure, Spot};
pub use self::edit::Band;
pub use self::habit::{Bound, Habit, Position, Region, Rule, size_of};
use self::layout::Spacing;
pub use self::layout::{Block, Cases, LINE, Layout, Length, ONE};
use self::line::{Line, is_heading, lines_of};
pub use self::make::{MOST_CELLS, Wish};
pub use self::plan::{EXTREMES, Plan, Stage};
pub use self::values::Values;
use crate::grid::Size;

#[derive(Clone)]
pub struct Form {
    pub layout: Layout,
    /// The cases of each.
    pub samples: Vec<Vec<Case>>,
    /// The rows and the columns of the first grid. It may be one that is only implied, by positions in it.
    pub sides: Option<[Measure; 2]>,
    /// All that can grow and shrink.
    pub sizes: Vec<Measure>,
    pub values: BTreeMap<Spot, Values>,
    pub positions: Vec<Position>,
    pub habits: Vec<Habit>,
}

/// Where the samples stop having a form.
#[derive(Debug, PartialEq, Eq)]
pub struct Unreadable {
    pub sample: usize,
    /// Its number from 1, unless the sample ends too soon.
    pub line: Option<usize>,
    /// Whether the samples before it have a form that it lacks.
    pub differs: bool,
}

impl Form {
    /// The forms that the samples may have, the likeliest first. There is at least one.
    pub fn readings(samples: &[&str]) -> Result<Vec<Self>, Unreadable> {
        let samples: Vec<Vec<Line>> = samples.iter().map(|sample| lines_of(sample)).collect();
        let layouts = search::layouts(&samples).map_err(|_| unreadable(&samples))?;
        let form = |layout: Layout| {
            let cases = samples.iter().map(|lines| layout.read(lines).expect("the layout fits the samples")).collect();
            learn::form(layout, cases)
        };
        Ok(layouts.into_iter().map(form).collect())
    }

    /// The cases of an input of this layout.
    pub fn read(&self, input: &str) -> Option<Vec<Case>> {
        self.layout.read(&lines_of(input)).ok()
    }

    pub fn cases(&self) -> impl Iterator<Item = &Case> + Clone {
        self.samples.iter().flatten()
    }

    /// That of the largest grid of an input, if the form has one.
    pub fn grid_size<'a>(&self, cases: impl IntoIterator<Item = &'a Case>) -> Option<Size> {
        let grid = self.layout.grid()?;
        cases.into_iter().map(|case| size_of(&case.0[grid])).max_by_key(|size| size.cells())
    }

    /// The longest side of a grid in the samples.
    pub fn longest_side(&self) -> usize {
        let sides = |grid| self.cases().map(move |case| size_of(&case.0[grid]));
        self.layout.grid().into_iter().flat_map(sides).map(|size| size.width.max(size.height)).max().unwrap_or(0)
    }

    pub fn is_position(&self, spot: Spot) -> bool {
        self.positions.iter().any(|position| [position.row, position.column].map(Spot::Field).contains(&spot))
    }

    /// A sample with no white space around its lines. Only a row whose spaces are cells is filled up.
    pub fn tidied(form: Option<&Self>, sample: &str) -> String {
        let has_drawn_spaces = |block: &Block| matches!(block, Block::Table { spacing: Spacing::Padded, .. });
        let Some(form) = form else { return format!("{}\n", sample.trim_end_matches('\n')) };
        match form.read(sample).filter(|_| form.layout.blocks.iter().any(has_drawn_spaces)) {
            Some(cases) => form.layout.text(&cases),
            None => lines_of(sample).iter().flat_map(|line| [line.text, "\n"]).collect(),
        }
    }

    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.habits.iter().map(|habit| &habit.rule)
    }

    /// The habits that an input keeps, and those that it breaks.
    pub fn kept_and_broken(&self, cases: &[Case]) -> (Vec<&Rule>, Vec<&Rule>) {
        self.rules().partition(|rule| rule.holds_in_all(cases))
    }
}

/// The first sample that has no form alone, or else the first that does not fit the form of those before it.
fn unreadable(samples: &[Vec<Line>]) -> Unreadable {
    let at = |sample: usize, misfit: usize, differs| Unreadable {
        sample,
        line: samples[sample].get(misfit).map(|line| line.number),
        differs,
    };
    for sample in 0..samples.len() {
        if let Err(misfit) = search::layouts(&samples[sample..=sample]) {
            // A heading that was pasted along can make an earlier line seem at fault.
            return at(sample, samples[sample].iter().position(|line| is_heading(line.text)).unwrap_or(misfit), false);
        }
    }
    let mut likeliest = None::<Layout>;
    for sample in 0..samples.len() {
        match search::layouts(&samples[..=sample]) {
            Ok(layouts) => likeliest = layouts.into_iter().next(),
            Err(_) => return at(sample, likeliest.and_then(|it| it.spans(&samples[sample]).err()).unwrap_or(0), true),
        }
    }
    at(0, 0, false)
}
