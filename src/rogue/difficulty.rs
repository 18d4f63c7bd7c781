//! How hard a dungeon is to play: by how far the monsters lengthen the way, and how often it must pass from one
//! monster's cells straight into another's.

use std::collections::VecDeque;
use std::fmt;
use std::ops::RangeInclusive;

use super::{Dungeon, Rules};
use crate::grid::{Direction, Grid, Pos};
use crate::map::Promise;
use crate::text::{Named, named};
use crate::tour::{Care, Graph, Tour};

/// How many pieces a puzzle has.
const PIECES: RangeInclusive<usize> = 3..=8;

/// How hard a puzzle is. It displays as `easy`, `medium` or `hard`.
///
/// A puzzle keeps the promise of its rules and has 3 to 8 pieces, all of which can be taken. Its *detour* is the turns
/// that the monsters' watch adds to a shortest route. A *crossing* is a safe step between two watched cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// A piece needs a watched cell, none needs a crossing, and the detour is 2 or more.
    Easy,
    /// A piece needs 1 or 2 crossings, none needs more, and the detour is 5 or more.
    Medium,
    /// A piece needs 3 crossings or more, and the detour is 10 or more.
    Hard,
}

named!(Difficulty { Easy = "easy", Medium = "medium", Hard = "hard" });

impl Difficulty {
    pub(super) fn crossings(self) -> RangeInclusive<usize> {
        [0..=0, 1..=2, 3..=usize::MAX][self as usize].clone()
    }

    pub(super) fn least_detour(self) -> usize {
        [2, 5, 10][self as usize]
    }

    #[cfg(feature = "core")]
    pub(crate) fn usual_size(self) -> crate::grid::Size {
        let (width, height) = [(8, 6), (10, 8), (12, 9)][self as usize];
        crate::grid::Size::new(width, height)
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}

/// What the monsters do to the ways through a dungeon.
pub(super) struct Ways {
    pub(super) watched: Grid<bool>,
    safe: Graph,
    /// The steps if no monster watched.
    blind: Graph,
    /// For each cell within reach, the fewest crossings on a way to it.
    pub(super) crossings: Grid<Option<u32>>,
}

impl Ways {
    pub fn of(grid: &Grid<u8>, start: Pos, rules: Rules) -> Self {
        let (size, blind_rules) = (grid.size(), rules.sight(0));
        let watched = Grid::from_fn(size, |pos| rules.watchers(grid, pos).next().is_some());
        let blind = Graph::new(size, &Direction::ALL, |from, way| {
            grid[from] != crate::map::WALL && blind_rules.step(grid, from, way).is_ok()
        });
        let safe =
            blind.without(|from, to| (watched[from] || watched[to]) && rules.woken(grid, from, to).next().is_some());

        let mut crossings = Grid::filled(size, None);
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((from, count)) = queue.pop_front() {
            if crossings[from].is_none() {
                crossings[from] = Some(count);
                for to in
                    safe.neighbours(safe.cell(from)).map(|cell| safe.pos(cell)).filter(|&to| crossings[to].is_none())
                {
                    if watched[from] && watched[to] {
                        queue.push_back((to, count + 1))
                    } else {
                        queue.push_front((to, count))
                    }
                }
            }
        }
        Self { watched, safe, blind, crossings }
    }

    /// The most crossings that any of some cells needs.
    pub fn most_crossings(&self, cells: &[Pos]) -> usize {
        cells.iter().filter_map(|&cell| self.crossings[cell]).max().unwrap_or(0) as usize
    }

    /// The turns of a route through some pieces within reach, if no monster watched. It is a shortest one for up to 16.
    pub fn blind_turns(&self, start: Pos, pieces: &[Pos]) -> usize {
        turns(&self.blind, start, pieces)
    }

    /// For a few pieces, all within reach.
    pub(super) fn rate(&self, start: Pos, pieces: &[Pos]) -> Rating {
        let mut unwatched = Grid::filled(self.watched.size(), false);
        unwatched
            .flood(start, &Direction::ALL, |from, way| self.safe.allows(from, way) && !self.watched[from.toward(way)]);
        let par = turns(&self.safe, start, pieces);
        Rating {
            par,
            detour: par - self.blind_turns(start, pieces),
            crossings: self.most_crossings(pieces),
            needs_watched_cell: pieces.iter().any(|&piece| !unwatched[piece]),
        }
    }
}

fn turns(graph: &Graph, start: Pos, pieces: &[Pos]) -> usize {
    Tour::find(graph, start, pieces, Care::Thorough, &mut |_| {}).walk.len() - 1
}

#[derive(Clone, Copy)]
pub(super) struct Rating {
    pub par: usize,
    pub detour: usize,
    pub crossings: usize,
    pub needs_watched_cell: bool,
}

impl Rating {
    pub fn difficulty(self) -> Option<Difficulty> {
        let fits = |difficulty: &Difficulty| {
            self.needs_watched_cell
                && difficulty.crossings().contains(&self.crossings)
                && self.detour >= difficulty.least_detour()
        };
        Difficulty::all().find(fits)
    }
}

impl Dungeon {
    /// The dungeon's difficulty, if it is a puzzle that has one.
    pub fn difficulty(&self) -> Option<Difficulty> {
        let (grid, start) = (&self.map.grid, self.start());
        let pieces: Vec<Pos> = self.pieces().take(PIECES.end() + 1).collect();
        if !PIECES.contains(&pieces.len()) || self.rules.broken(grid, start).is_some() {
            return None;
        }
        let ways = Ways::of(grid, start, self.rules);
        pieces.iter().all(|&piece| ways.crossings[piece].is_some()).then(|| ways.rate(start, &pieces))?.difficulty()
    }
}
