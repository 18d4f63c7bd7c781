//! Learns a form from samples that have been read. Habits are proposed, and those that hold in every case are kept.

mod numbers;
mod signs;
mod sizes;

use std::collections::{BTreeMap, BTreeSet};

use super::Form;
use super::case::{Case, Field, Measure, Spot};
use super::habit::{Habit, Rule};
use super::layout::{Block, Layout};
use super::values::Values;

pub(super) fn form(layout: Layout, samples: Vec<Vec<Case>>) -> Form {
    let (sides, sizes) = (layout.grid().map(|grid| layout.measures(grid)), layout.sizes());
    let values = values(&layout, &samples);
    let mut form = Form { layout, samples, sides, sizes, values, positions: Vec::new(), habits: Vec::new() };
    numbers::find_positions(&mut form);
    sizes::learn(&mut form);
    signs::learn(&mut form);
    numbers::learn(&mut form);
    form
}

fn values(layout: &Layout, samples: &[Vec<Case>]) -> BTreeMap<Spot, Values> {
    let cases = || samples.iter().flatten();
    let mut spots = Vec::new();
    for (block, kind) in layout.blocks.iter().enumerate() {
        if let Block::Records(_) = kind {
            for cells in cases().flat_map(|case| &case.0[block]).map(Vec::len).collect::<BTreeSet<usize>>() {
                spots.extend((0..cells).map(|index| Spot::Field(Field { block, cells, index })));
            }
        } else {
            spots.push(Spot::Table(block));
        }
    }
    let of_spot = |spot| Some((spot, Values::of(spot, cases().flat_map(|case| case.cells(spot)))?));
    spots.into_iter().filter_map(of_spot).collect()
}

impl Form {
    fn shows(&self, rule: &Rule) -> bool {
        rule.holds_in_all(self.cases())
    }

    /// Keeps a habit if the samples have it, and says whether they do.
    fn propose(&mut self, rule: Rule, is_firm: bool) -> bool {
        let holds = self.shows(&rule);
        if holds && self.rules().all(|known| *known != rule) {
            self.habits.push(Habit { rule, is_firm });
        }
        holds
    }

    /// The fields with numbers that give no size.
    fn plain_numbers(&self) -> Vec<Field> {
        let is_plain = |(spot, values): (&Spot, &Values)| match (spot, values) {
            (&Spot::Field(field), Values::Numbers { .. }) if !self.sizes.contains(&Measure::Number(field)) => {
                Some(field)
            }
            _ => None,
        };
        self.values.iter().filter_map(is_plain).collect()
    }

    /// The least and the most that the samples have in a spot of numbers.
    fn range(&self, spot: Spot) -> (i64, i64) {
        if let Some(&Values::Numbers { least, most }) = self.values.get(&spot) { (least, most) } else { (0, 0) }
    }

    /// How many cells the samples have in a spot.
    fn evidence(&self, spot: Spot) -> usize {
        self.cases().map(|case| case.cells(spot).count()).sum()
    }
}
