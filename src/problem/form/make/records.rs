//! Makes up the records of a case whose tables are there.

use std::collections::{BTreeMap, HashSet};

use super::brush::Brush;
use super::maker::Maker;
use crate::problem::form::case::{Case, Cell, Field, Measure, Spot};
use crate::problem::form::habit::{Position, Rule, cell_at};
use crate::problem::form::layout::Block;

/// A record is drawn so often for one whose positions keep the rules.
const MOST_DRAWS: usize = 30;

/// A place, with the index of the rule that keeps others from it.
type Claim = (usize, (i64, i64));

pub(super) fn add_all(maker: &mut Maker, case: &mut Case) -> Option<()> {
    let (form, mut claimed) = (maker.form, HashSet::new());
    for block in (0..form.layout.blocks.len()).filter(|&nth| matches!(form.layout.blocks[nth], Block::Records(_))) {
        let spots: Vec<Spot> = form.values.keys().filter(|spot| spot.block() == block).copied().collect();
        let brushes: BTreeMap<Spot, Brush> =
            spots.iter().filter_map(|&spot| Some((spot, maker.brush(spot)?))).collect();
        for _ in 0..maker.sizes.of_block(form, block).height {
            let (record, claims) = (0..MOST_DRAWS).find_map(|_| {
                let Spot::Field(Field { cells, .. }) = *spots.get(maker.random.below(spots.len()))? else {
                    return None;
                };
                let record = draw(maker, block, cells, &brushes);
                let claims = claims(&maker.wish.rules, case, block, &record)?;
                claims.is_disjoint(&claimed).then_some((record, claims))
            })?;
            claimed.extend(claims);
            case.0[block].push(record);
        }
    }
    Some(())
}

fn draw(maker: &mut Maker, block: usize, cells: usize, brushes: &BTreeMap<Spot, Brush>) -> Vec<Cell> {
    let cell = |field| match maker.sizes.0.get(&Measure::Number(field)) {
        Some(&size) => Cell::Number(size),
        None => brushes[&Spot::Field(field)].draw(maker.random),
    };
    let mut record: Vec<Cell> = (0..cells).map(|index| Field { block, cells, index }).map(cell).collect();
    for rule in &maker.wish.rules {
        if let Rule::Ordered(low, high) = rule
            && (low.block, low.cells) == (block, cells)
            && record[low.index] > record[high.index]
        {
            record.swap(low.index, high.index);
        }
    }
    record
}

/// None if the record breaks a rule by itself.
fn claims(rules: &[&Rule], case: &Case, block: usize, record: &[Cell]) -> Option<HashSet<Claim>> {
    let place_of = |position: &Position| position.place_in(record).filter(|_| position.row.block == block);
    let mut claims = HashSet::new();
    for (nth, rule) in rules.iter().enumerate() {
        let holds = match rule {
            Rule::StandsOn { position, block: grid, signs } => {
                place_of(position).is_none_or(|it| cell_at(&case.0[*grid], it).is_some_and(|cell| signs.contains(cell)))
            }
            Rule::Apart(positions) => positions.iter().filter_map(place_of).all(|place| claims.insert((nth, place))),
            _ => true,
        };
        holds.then_some(())?;
    }
    Some(claims)
}
