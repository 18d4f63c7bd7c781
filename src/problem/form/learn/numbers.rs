//! The habits of numbers, and which of them are positions in the grid.

use std::collections::BTreeSet;

use crate::problem::form::Form;
use crate::problem::form::case::{Cell, Field, Measure, Spot};
use crate::problem::form::habit::{Bound, Position, Rule};
use crate::problem::form::layout::{Cases, LINE};
use crate::problem::form::values::Values;

/// An order among so many numbers is no chance.
const ENOUGH_NUMBERS: usize = 5;

/// Without a grid, the first numbers of a case are taken for its sides if there are positions within them.
pub(super) fn find_positions(form: &mut Form) {
    if let Some(sides) = form.sides {
        form.positions = positions_within(form, sides);
        return;
    }
    let first = form.plain_numbers().into_iter().filter(|field| field.block == 0 && form.layout.blocks[0] == LINE);
    let first: Vec<Measure> = first.take(2).map(Measure::Number).collect();
    let candidates = [first.first().zip(first.get(1)), first.first().zip(first.first())];
    for sides in candidates.into_iter().flatten().map(|(&rows, &columns)| [rows, columns]) {
        let positions = positions_within(form, sides);
        if !positions.is_empty() {
            form.sizes.extend(BTreeSet::from(sides));
            (form.sides, form.positions) = (Some(sides), positions);
            return;
        }
    }
}

fn positions_within(form: &Form, sides: [Measure; 2]) -> Vec<Position> {
    let mut numbers = form.plain_numbers();
    numbers.retain(|&field| !sides.contains(&Measure::Number(field)) && !is_constant(form, field));
    let fits = |field: Field, side| {
        form.range(Spot::Field(field)).0 >= 0 && form.shows(&Rule::AtMost(Spot::Field(field), Bound::Size(side)))
    };
    // The numbers come in the order of the sides, if that fits.
    let pair = |one: Field, other: Field| {
        let mut orders = [(one, other), (other, one)];
        orders.rotate_left(usize::from(sides[1] < sides[0]));
        let fitting = orders.into_iter().find(|&(row, column)| fits(row, sides[0]) && fits(column, sides[1]));
        fitting.filter(|_| other.index == one.index + 2).map(|(row, column)| Position { row, column, first: 1 })
    };
    let mut positions = Vec::new();
    for mut record in numbers.chunk_by(|one, other| (one.block, one.cells) == (other.block, other.cells)) {
        if record.len() % 2 == 1 && is_like_a_tag(form, record[0]) {
            record = &record[1..];
        }
        while let [one, other, ..] = *record {
            let found = pair(one, other);
            record = &record[if found.is_some() { 2 } else { 1 }..];
            positions.extend(found);
        }
    }
    let has_zero = |it: &Position| [it.row, it.column].iter().any(|&field| form.range(Spot::Field(field)).0 == 0);
    let first = i64::from(!positions.iter().any(has_zero));
    positions.into_iter().map(|position| Position { first, ..position }).collect()
}

/// Whether it says which of a few things a record does.
fn is_like_a_tag(form: &Form, field: Field) -> bool {
    let spot = Spot::Field(field);
    field.index == 0 && form.layout.blocks[field.block] != LINE && form.range(spot).1 <= 2
}

/// Whether it tells the kinds of record apart, or is a count of cases that is 1 in every sample.
fn is_constant(form: &Form, field: Field) -> bool {
    let has_other_kind =
        |spot: &Spot| matches!(spot, Spot::Field(it) if it.block == field.block && it.cells != field.cells);
    let is_count = field.block == 0 && field.cells == 1 && form.layout.cases == Cases::One;
    field.index == 0 && (form.values.keys().any(has_other_kind) || is_count && form.range(Spot::Field(field)) == (1, 1))
}

pub(super) fn learn(form: &mut Form) {
    for position in form.positions.clone() {
        learn_position(form, position);
    }
    let is_set = |form: &Form, field: Field| {
        form.is_position(Spot::Field(field))
            || form.rules().any(|rule| matches!(rule, Rule::Counts { number, .. } if *number == field))
    };
    for field in form.plain_numbers() {
        if !is_set(form, field) {
            learn_field(form, field);
        }
    }
    for block in 0..form.layout.blocks.len() {
        if let Some(Values::Numbers { .. }) = form.values.get(&Spot::Table(block)) {
            learn_table(form, block);
        }
    }
    learn_orders(form);
    learn_apart(form);
}

fn learn_position(form: &mut Form, position: Position) {
    let Some([rows, columns]) = form.sides else { return };
    let Position { row, column, first } = position;
    let is_below = |form: &Form, field, side| form.shows(&Rule::AtMost(Spot::Field(field), Bound::BelowSize(side)));
    let may_count_from_zero =
        form.positions.iter().all(|it| is_below(form, it.row, rows) && is_below(form, it.column, columns));
    let is_within = |form: &Form, field, side| form.shows(&Rule::AtMost(Spot::Field(field), Bound::Size(side)));
    let may_be_swapped =
        form.positions.iter().all(|it| is_within(form, it.row, columns) && is_within(form, it.column, rows));
    for (field, side, other_side) in [(row, rows, columns), (column, columns, rows)] {
        let spot = Spot::Field(field);
        form.propose(Rule::Range { spot, least: first, most: i64::MAX }, true);
        form.propose(Rule::AtMost(spot, Bound::Size(side)), true);
        if may_count_from_zero {
            form.propose(Rule::AtMost(spot, Bound::BelowSize(side)), first == 0);
        }
        // After a width and a height, a row may come first as well as a column.
        if may_be_swapped {
            let bound = if may_count_from_zero && first == 0 { Bound::BelowSize } else { Bound::Size };
            form.propose(Rule::AtMost(spot, bound(other_side)), columns < rows);
        }
    }
    let Some(block) = form.layout.grid() else { return };
    let under: Option<BTreeSet<Cell>> =
        form.cases().flat_map(|case| position.cells(case, block)).map(|it| it.cloned()).collect();
    let values = form.values.get(&Spot::Table(block));
    let is_map = values.is_some_and(|values| values.signs().any(|sign| !values.is_one_of_many(sign)));
    let all = values.map_or(0, |values| values.signs().count());
    if let Some(signs) = under.filter(|signs| is_map && signs.len() < all) {
        form.propose(Rule::StandsOn { position, block, signs: signs.into_iter().collect() }, true);
    }
}

/// A few values say little of a range, and nearly every range goes down to 1.
fn learn_field(form: &mut Form, field: Field) {
    let spot = Spot::Field(field);
    let (least, most) = form.range(spot);
    if is_constant(form, field) {
        form.propose(Rule::Range { spot, least, most }, true);
        return;
    }
    form.propose(Rule::Range { spot, least: least.min(1), most }, true);
    if form.layout.blocks[field.block] == LINE {
        form.propose(Rule::Range { spot, least: least.min(2), most }, false);
    }
    if !is_like_a_tag(form, field) {
        learn_bounds(form, spot);
    }
}

fn learn_table(form: &mut Form, block: usize) {
    let spot = Spot::Table(block);
    let (least, most) = form.range(spot);
    let is_telling = form.evidence(spot) >= ENOUGH_NUMBERS;
    if is_telling && form.propose(Rule::Permutation { block, first: least }, true) {
        return;
    }
    form.propose(
        Rule::Range { spot, least: if is_telling && least < most { least } else { least.min(1) }, most },
        true,
    );
    if !form.layout.blocks[block].is_grid() {
        learn_bounds(form, spot);
    }
    if is_telling {
        let has_several = form.cases().count() > 1;
        form.propose(Rule::Distinct { block, values: most.abs_diff(least).saturating_add(1) }, false);
        if has_several || !form.layout.blocks[block].is_grid() {
            form.propose(Rule::Sorted(block), !form.layout.blocks[block].is_grid());
        }
    }
}

/// A number that is never more than a side, or than the cells, may be an index or a count of them.
fn learn_bounds(form: &mut Form, spot: Spot) {
    let sizes = form.sides.map_or(form.sizes.clone(), Vec::from);
    let mut is_bounded = false;
    for size in sizes.into_iter().filter(|size| matches!(size, Measure::Number(_))) {
        is_bounded |= form.propose(Rule::AtMost(spot, Bound::Size(size)), true);
    }
    if let Some(sides) = form.sides.filter(|_| !is_bounded && form.layout.blocks[spot.block()] == LINE) {
        form.propose(Rule::AtMost(spot, Bound::Area(sides)), true);
    }
}

/// The corners of a rectangle, in either usual order, and the ends of a range.
fn learn_orders(form: &mut Form) {
    let numbers = form.plain_numbers();
    for record in numbers.chunk_by(|one, other| (one.block, one.cells) == (other.block, other.cells)) {
        let record: Vec<Field> = record.iter().copied().filter(|&field| !is_constant(form, field)).collect();
        let Some(&first) = record.first() else { continue };
        let record = &record[usize::from(record.len() % 2 == 1 && is_like_a_tag(form, first))..];
        let records = form.evidence(Spot::Field(first));
        let choices = match *record {
            [a, b, c, d, ..] if records > 1 => vec![vec![(a, c), (b, d)], vec![(a, b), (c, d)]],
            [a, b, ..] if records >= ENOUGH_NUMBERS - 1 && form.layout.blocks[a.block] != LINE => vec![vec![(a, b)]],
            _ => Vec::new(),
        };
        for pairs in choices {
            let rules: Vec<Rule> = pairs.into_iter().map(|(low, high)| Rule::Ordered(low, high)).collect();
            if rules.iter().all(|rule| form.shows(rule)) {
                rules.into_iter().for_each(|rule| _ = form.propose(rule, true));
            }
        }
    }
}

/// All positions of a case, or else those of a block. The two corners of each of many rectangles are left alone.
fn learn_apart(form: &mut Form) {
    let is_alone = |form: &Form, it: &Position| {
        let is_beside =
            |other: &Position| other != it && (other.row.block, other.row.cells) == (it.row.block, it.row.cells);
        !form.positions.iter().any(is_beside)
    };
    let is_in_line = |it: &Position| form.layout.blocks[it.row.block] == LINE;
    let points: Vec<Position> =
        form.positions.iter().filter(|it| is_in_line(it) || is_alone(form, it)).copied().collect();
    let are_several = |form: &Form, some: &[Position]| match some {
        [only] => form.layout.blocks[only.row.block] != LINE,
        _ => !some.is_empty(),
    };
    if are_several(form, &points) && form.propose(Rule::Apart(points.clone()), true) {
        return;
    }
    for some in points.chunk_by(|one, other| one.row.block == other.row.block) {
        if are_several(form, some) {
            form.propose(Rule::Apart(some.into()), true);
        }
    }
}
