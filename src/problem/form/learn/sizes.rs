//! The habits of sizes.

use crate::problem::form::Form;
use crate::problem::form::case::{Field, Measure};
use crate::problem::form::habit::Rule;
use crate::problem::form::layout::LINE;

pub(super) fn learn(form: &mut Form) {
    let mut tied = Vec::new();
    let plain = form.plain_numbers().into_iter().filter(|field| form.layout.blocks[field.block] == LINE);
    let others: Vec<Measure> = form.sizes.iter().copied().chain(plain.map(Measure::Number)).collect();
    // A side comes first, since the others are made equal to it.
    let mut sizes = form.sizes.clone();
    sizes.sort_by_key(|size| !form.sides.is_some_and(|sides| sides.contains(size)));
    for size in sizes {
        let least = form.cases().map(|case| case.measure(size)).min().unwrap_or(1);
        form.propose(Rule::AtLeast(size, least.min(1)), true);
        if form.sides.is_some_and(|sides| sides.contains(&size)) {
            form.propose(Rule::AtLeast(size, 2), false);
        }
        if tied.contains(&size) {
            continue;
        }
        tied.push(size);
        for &other in &others {
            if let Some(is_firm) = tie(form, size, other).filter(|_| !tied.contains(&other))
                && form.propose(Rule::Equal(size, other), is_firm)
            {
                tied.push(other);
            }
        }
    }
}

/// Whether two that are equal in the samples are kept so, and if so whether firmly.
fn tie(form: &Form, size: Measure, other: Measure) -> Option<bool> {
    let is_grid = |block: usize| form.layout.blocks[block].is_grid();
    match (size, other) {
        // Either could be the one that gives the size, though sides mostly come first.
        (Measure::Number(one), Measure::Number(other)) if are_together(one, other) => {
            let is_after_sides = |[rows, columns]: [Measure; 2]| {
                let are_two = rows != columns && !form.shows(&Rule::Equal(rows, columns));
                are_two && rows.max(columns) < Measure::Number(other)
            };
            Some(!form.sides.is_some_and(is_after_sides))
        }
        (Measure::Rows(one), Measure::Columns(other)) if one == other => Some(false),
        (Measure::Rows(one), Measure::Rows(other)) | (Measure::Columns(one), Measure::Columns(other)) => {
            (is_grid(one) && is_grid(other)).then_some(true)
        }
        _ => None,
    }
}

/// In one line, or each alone in two lines that follow each other.
fn are_together(one: Field, other: Field) -> bool {
    one.block == other.block || (one.cells == 1 && other.cells == 1 && one.block.abs_diff(other.block) == 1)
}
