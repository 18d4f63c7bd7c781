//! Makes up the tables of a case.

use super::maker::Maker;
use crate::grid::{Pos, Size};
use crate::problem::form::case::{Case, Cell, Spot, Table};
use crate::problem::form::habit::{Rule, size_of};
use crate::problem::form::layout::Length;

pub(super) fn table(maker: &mut Maker, block: usize) -> Option<Table> {
    let Size { width, height } = maker.sizes.of_block(maker.form, block);
    let is_ragged = maker.form.layout.blocks[block].columns() == Some(Length::Ragged);
    let (brush, random) = (maker.brush(Spot::Table(block))?, &mut *maker.random);
    // A cell that copies its neighbour makes lines and patches.
    let copies = if maker.wish.blank_share.is_none() && random.chance(0.25) { 0.6 } else { 0.0 };
    let mut table: Table = Vec::with_capacity(height);
    for _ in 0..height {
        let length = if is_ragged { random.within(1..=width) } else { width };
        let mut row: Vec<Cell> = Vec::with_capacity(length);
        for col in 0..length {
            let neighbour = if random.chance(0.5) { row.last() } else { table.last().and_then(|it| it.get(col)) };
            let copy = neighbour.filter(|_| random.chance(copies)).cloned();
            row.push(copy.unwrap_or_else(|| brush.draw(random)));
        }
        table.push(row);
    }
    let must_differ = |rule: &&Rule| match **rule {
        Rule::Permutation { block: it, .. } => it == block,
        Rule::Distinct { block: it, values } => it == block && values >= (width * height) as u64,
        _ => false,
    };
    if maker.wish.rules.iter().any(must_differ) {
        make_distinct(maker, &mut table, block);
    }
    Some(table)
}

/// Steps of the same length through the range, in any order.
fn make_distinct(maker: &mut Maker, table: &mut Table, block: usize) {
    let (range, count) = (maker.range(Spot::Table(block)), table.iter().map(Vec::len).sum::<usize>() as i64);
    let longest = (range.end().saturating_sub(*range.start()) / count.max(1)).max(1);
    let step = maker.random.pick(&[1, longest]);
    let mut numbers: Vec<i64> = (0..count).map(|nth| range.start().saturating_add(nth * step)).collect();
    for cell in table.iter_mut().flatten() {
        *cell = Cell::Number(numbers.swap_remove(maker.random.below(numbers.len())));
    }
}

/// Those that must be there, or may be there only once.
pub(super) fn place_signs(maker: &mut Maker, case: &mut Case) {
    let rules = &maker.wish.rules;
    maker.form.draw_frame(case, rules);
    for rule in rules {
        let (block, sign) = match rule {
            Rule::Once { block, signs } => (*block, &signs[maker.random.below(signs.len())]),
            Rule::AtMostOnce { block, sign } if maker.random.chance(0.6) => (*block, sign),
            Rule::Present { block, sign } if !rule.holds(case) => (*block, sign),
            _ => continue,
        };
        let Size { width, height } = size_of(&case.0[block]);
        let anywhere = Pos::new(maker.random.below(height), maker.random.below(width));
        maker.form.put_near(case, block, sign, anywhere, rules);
    }
}
