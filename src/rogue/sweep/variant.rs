//! The steps into one row that other rules forbid.
//!
//! The rules are asked once from which cells a monster would forbid a step, and which walls would hide it. Each answer
//! is a pattern, which is then looked for along a whole row at a time.

use super::classify::RowBits;
use crate::grid::Offset;
use crate::grid::bits::BitRow;
use crate::rogue::{Corners, Moves, Rules, Wake};

/// Where each of the four kinds of step comes from, seen from the cell that it enters.
const ORIGINS: [Offset; 4] = [(0, -1), (-1, -1), (-1, 0), (-1, 1)];

/// For each kind of step, the cells that it may not enter.
pub(super) type Forbidden = [BitRow; 4];

/// A monster at an offset from a cell, with no wall at some others.
struct Pattern {
    monster: Offset,
    no_walls: Vec<Offset>,
}

pub(super) struct Variant {
    rules: Rules,
    /// What forbids each kind of step, and what forbids a cell altogether.
    of_steps: [Vec<Pattern>; 4],
    of_cells: Vec<Pattern>,
    forbidden: Forbidden,
    watched: BitRow,
    found: BitRow,
}

impl Variant {
    pub fn new(rules: Rules, width: usize) -> Self {
        let watching = |wake, cells: &[Offset]| if rules.wake == wake { patterns(rules, cells) } else { Vec::new() };
        let row = || BitRow::new(width);
        Self {
            rules,
            of_steps: ORIGINS.map(|origin| watching(Wake::SecondTurn, &[(0, 0), origin])),
            of_cells: watching(Wake::FirstTurn, &[(0, 0)]),
            forbidden: ORIGINS.map(|_| row()),
            watched: row(),
            found: row(),
        }
    }

    /// Looks at the middle row of the window. A cell that cannot be entered at all becomes wall to the sweep.
    #[inline(always)]
    pub fn forbid(&mut self, window: &mut [RowBits]) -> &Forbidden {
        let (middle, words) = (window.len() / 2, self.found.len());
        for ((forbidden, patterns), (down, side)) in self.forbidden.iter_mut().zip(&self.of_steps).zip(ORIGINS) {
            let (forbidden, is_diagonal) = (&mut forbidden[..words], down != 0 && side != 0);
            let (behind, beside) = (window[middle - 1].walls.view(words), window[middle].walls.view(words));
            match (self.rules.moves, self.rules.corners) {
                (Moves::Four, _) if is_diagonal => {
                    forbidden.fill(!0);
                    continue;
                }
                (_, Corners::Cut) if is_diagonal => {
                    (0..words).for_each(|i| forbidden[i] = behind.here(i) & beside.at(i, side))
                }
                (_, Corners::Never) if is_diagonal => {
                    (0..words).for_each(|i| forbidden[i] = behind.here(i) | beside.at(i, side))
                }
                _ => forbidden.fill(0),
            }
            mark(forbidden, patterns, window, &mut self.found);
        }
        if !self.of_cells.is_empty() {
            self.watched.fill(0);
            mark(&mut self.watched, &self.of_cells, window, &mut self.found);
            let row = &mut window[middle];
            for ((free, gold), watched) in row.free.iter_mut().zip(&mut *row.gold).zip(&*self.watched) {
                (*free, *gold) = (*free & !watched, *gold & !watched);
            }
            row.start = row.start.filter(|&col| row.free.get(col));
        }
        &self.forbidden
    }
}

/// The ways that one monster can watch all of some cells.
fn patterns(rules: Rules, cells: &[Offset]) -> Vec<Pattern> {
    let sight = -(rules.sight as isize)..=rules.sight as isize;
    let monsters = sight.clone().flat_map(|down| sight.clone().map(move |right| (down, right)));
    let pattern = |monster: Offset| {
        let views = cells.iter().map(|cell| (cell.0 - monster.0, cell.1 - monster.1));
        views.clone().all(|view| rules.is_in_sight(view)).then(|| {
            let between = views.flat_map(|view| rules.hiding(view));
            let mut no_walls: Vec<Offset> =
                between.map(|(down, right)| (monster.0 + down, monster.1 + right)).collect();
            no_walls.sort_unstable();
            no_walls.dedup();
            Pattern { monster, no_walls }
        })
    };
    monsters.filter_map(pattern).collect()
}

/// Marks the cells of the window's middle row that have any of the patterns around them. `found` is room to work in.
#[inline(always)]
#[expect(clippy::needless_range_loop, reason = "each index serves several rows")]
fn mark(marks: &mut [u64], patterns: &[Pattern], window: &[RowBits], found: &mut [u64]) {
    let words = marks.len();
    let (found, row) = (&mut found[..words], |down: isize| &window[(window.len() / 2).wrapping_add_signed(down)]);
    for Pattern { monster: (down, right), no_walls } in patterns {
        let monsters = row(*down).monsters.view(words);
        for i in 0..words {
            found[i] = monsters.at(i, *right);
        }
        for &(down, right) in no_walls {
            let walls = row(down).walls.view(words);
            for i in 0..words {
                found[i] &= !walls.at(i, right);
            }
        }
        for i in 0..words {
            marks[i] |= found[i];
        }
    }
}
