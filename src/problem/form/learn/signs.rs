//! The habits of a map's signs.

use crate::problem::form::Form;
use crate::problem::form::case::{Cell, Measure, Spot};
use crate::problem::form::habit::{Region, Rule};
use crate::problem::form::layout::LINE;

/// Ground and wall. That one of them stands once is chance.
const PLAIN: [Cell; 6] =
    [Cell::Sign('.'), Cell::Sign('#'), Cell::Sign('0'), Cell::Sign('1'), Cell::Number(0), Cell::Number(1)];
/// What holds in so many grids is no chance.
const ENOUGH_GRIDS: usize = 3;

pub(super) fn learn(form: &mut Form) {
    for block in 0..form.layout.blocks.len() {
        let Some(values) = form.values.get(&Spot::Table(block)).cloned() else { continue };
        let is_grid = form.layout.blocks[block].is_grid();
        if !is_grid && values.signs().next() != Some(&Cell::Sign('.')) {
            continue;
        }
        let (many, few): (Vec<Cell>, _) = values.signs().cloned().partition(|sign| values.is_one_of_many(sign));
        let blank = values.signs().next().cloned();
        let is_special = |sign: &&Cell| !PLAIN.contains(sign) && Some(*sign) != blank.as_ref();
        let trusted = many.iter().filter(|_| form.cases().count() >= ENOUGH_GRIDS);
        let candidates: Vec<Cell> = few.iter().chain(trusted).filter(is_special).cloned().collect();

        let unique = learn_unique(form, block, &candidates, &many);
        for sign in few.into_iter().filter(|sign| !unique.concat().contains(sign)) {
            form.propose(Rule::Present { block, sign: sign.clone() }, false);
            learn_count(form, block, sign);
        }
        if is_grid {
            let has_wall = learn_wall(form, block, unique.concat());
            for signs in &unique {
                learn_region(form, block, signs, has_wall);
            }
            if !has_wall {
                learn_corners(form, block, blank.filter(|blank| !many.contains(blank)), &unique.concat());
            }
        }
    }
}

/// The groups of signs of which one stands in each case. Most are of one sign; arrows may be of several.
fn learn_unique(form: &mut Form, block: usize, candidates: &[Cell], many: &[Cell]) -> Vec<Vec<Cell>> {
    let (mut unique, mut rare) = (Vec::new(), Vec::new());
    for sign in candidates {
        if form.propose(Rule::Once { block, signs: vec![sign.clone()] }, true) {
            unique.push(vec![sign.clone()]);
        } else if !many.contains(sign) && form.shows(&Rule::AtMostOnce { block, sign: sign.clone() }) {
            rare.push(sign.clone());
        }
    }
    if form.propose(Rule::Once { block, signs: rare.clone() }, true) {
        unique.push(std::mem::take(&mut rare));
    }
    for sign in rare {
        form.propose(Rule::AtMostOnce { block, sign }, false);
    }
    unique
}

fn learn_count(form: &mut Form, block: usize, sign: Cell) {
    let is_tied = |form: &Form, number| {
        form.rules().any(|rule| match rule {
            Rule::Equal(_, other) => *other == Measure::Number(number),
            rule => matches!(rule, Rule::Counts { number: other, .. } if *other == number),
        })
    };
    for number in form.plain_numbers() {
        let is_position = form.is_position(Spot::Field(number));
        let (least, most) = form.range(Spot::Field(number));
        // A single small number is too likely to be any other.
        let is_telling = least != most || least > 3;
        if form.layout.blocks[number.block] == LINE && is_telling && !is_position && !is_tied(form, number) {
            form.propose(Rule::Counts { number, block, sign: sign.clone() }, true);
        }
    }
}

fn learn_wall(form: &mut Form, block: usize, doors: Vec<Cell>) -> bool {
    let corner = form.cases().find_map(|case| case.0[block].first()?.first().filter(|it| !doors.contains(it)).cloned());
    let Some(sign) = corner else { return false };
    let has_inside = form.cases().flat_map(|case| Region::Inside.cells(&case.0[block])).any(|cell| *cell != sign);
    let is_ground = Some(&sign) == form.values[&Spot::Table(block)].signs().next() && sign != Cell::Sign('#');
    // Where little but ground is inside, it is no wonder that the edge has only that.
    let inside = || form.cases().flat_map(|case| Region::Inside.cells(&case.0[block]));
    let is_chance = is_ground && 4 * inside().filter(|&cell| *cell != sign).count() < inside().count();
    has_inside && !is_chance && form.propose(Rule::Wall { block, sign, doors }, true)
}

/// Every sign is somewhere, so in one grid its place says little.
fn learn_region(form: &mut Form, block: usize, signs: &[Cell], has_wall: bool) {
    let grids = form.cases().count();
    let mut regions: Vec<(Region, bool)> = Region::CORNERS.map(|corner| (corner, grids > 1)).into();
    if has_wall || grids >= ENOUGH_GRIDS {
        regions.extend(Region::SIDES.map(|side| (side, has_wall)));
    }
    if has_wall {
        regions.extend([(Region::Edge, true), (Region::Inside, true)]);
    }
    for (region, is_firm) in regions {
        if form.propose(Rule::Within { block, signs: signs.into(), region }, is_firm) {
            return;
        }
    }
}

/// A walk mostly goes from the top left to the bottom right, on ground, so that needs the least evidence.
fn learn_corners(form: &mut Form, block: usize, ground: Option<Cell>, unique: &[Cell]) {
    let grids = form.cases().count();
    for (nth, corner) in Region::CORNERS.into_iter().enumerate() {
        let Some(sign) = form.cases().find_map(|case| corner.cells(&case.0[block]).next().cloned()) else { continue };
        let is_value = sign.number().is_some() || form.values[&Spot::Table(block)].is_one_of_many(&sign);
        let least_grids = match nth {
            0 | 1 if Some(&sign) == ground.as_ref() => 1,
            0 | 1 if !is_value => 2,
            0 | 1 => ENOUGH_GRIDS,
            _ => ENOUGH_GRIDS + 1,
        };
        if grids >= least_grids && !unique.contains(&sign) {
            form.propose(Rule::Filled { block, corner, sign }, grids > 1);
        }
    }
}
