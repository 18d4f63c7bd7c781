//! The missed pieces one by one, for those who tell of them all: what the pieces of a region share is found once.

use std::rc::Rc;

use foldhash::HashMap;

use super::cause::{Cause, MOST_NAMED};
use super::{Missed, NAMING_EFFORT, PRUNING_EFFORT, Reason};
use crate::grid::{Direction, Grid, Pos};
use crate::rogue::signs::GOLD;
use crate::text::Named;

/// How many monsters' worth of regions are remembered at once.
const REMEMBERED: usize = 1 << 18;

impl Reason {
    pub(crate) fn name(self) -> &'static str {
        self.word()
    }
}

impl Missed<'_> {
    /// Each piece with its [`cause`](Self::cause).
    pub(crate) fn causes(&self) -> impl Iterator<Item = (Pos, Rc<Cause>)> {
        self.causes_naming(MOST_NAMED, NAMING_EFFORT)
    }

    /// Each piece with all its [`blockers`](Self::blockers).
    pub(crate) fn full_causes(&self) -> impl Iterator<Item = (Pos, Rc<Cause>)> {
        self.causes_naming(usize::MAX, PRUNING_EFFORT)
    }

    /// Each part of the dungeon that is cut off and has gold, once: its first piece and how many it has, in reading order.
    pub(crate) fn parts(&self) -> Vec<(Pos, usize)> {
        let (grid, rules) = (&self.dungeon.map.grid, self.dungeon.rules);
        let (mut parts, mut numbers, mut walled) = (Vec::new(), HashMap::default(), Grid::filled(grid.size(), false));
        for (piece, region) in self.with_regions() {
            if let Some(region) = region {
                let number = *numbers.entry(region).or_insert(parts.len());
                parts.resize(parts.len().max(number + 1), (piece, 0));
                parts[number].1 += 1;
            } else if !walled[piece] {
                let mut pieces = 1;
                walled.flood(piece, &Direction::ALL, |from, way| {
                    rules.passage(grid, from, way).inspect(|&to| pieces += usize::from(grid[to] == GOLD)).is_ok()
                });
                parts.push((piece, pieces));
            }
        }
        parts
    }

    fn causes_naming(&self, most: usize, effort: usize) -> impl Iterator<Item = (Pos, Rc<Cause>)> {
        let (mut known, mut held) = (HashMap::default(), 0);
        self.with_regions().map(move |(piece, region)| {
            if held > REMEMBERED {
                known.clear();
                held = 0;
            }
            let cause = known.entry(region).or_insert_with(|| {
                let cause = self.cause_naming(region, most, effort);
                held += cause.blockers.len();
                Rc::new(cause)
            });
            (piece, Rc::clone(cause))
        })
    }
}
