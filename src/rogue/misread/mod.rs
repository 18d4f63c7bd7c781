//! What a program prints that has misread the rogue. It is one search, with a hook at each place where people go wrong.

mod catalogue;
mod edges;
#[cfg(test)]
mod tests;
mod waking;

use std::collections::VecDeque;

pub(crate) use self::catalogue::catalogue;
use self::edges::Edges;
use self::waking::{Watched, Watcher};
use super::signs::{GOLD, LEGEND, is_monster};
use super::{Rules, Wake};
use crate::grid::{Direction, Grid, Pos};
use crate::problem::misreading::Reading;

/// A test on two cells of a map.
type Test = fn(&Grid<u8>, Pos, Pos) -> bool;

#[derive(Clone)]
pub struct RogueReading {
    rules: Rules,
    /// What becomes of each sign, and then of the whole map, as it is read.
    signs: [u8; 128],
    reads: Vec<fn(&mut Grid<u8>)>,
    start: fn(Pos) -> Pos,
    edges: Option<Edges>,
    ways: Vec<Direction>,
    /// What a step from one cell to the other must pass besides the rules.
    passes: Vec<Test>,
    walks_on_monsters: bool,
    /// What a monster must pass besides the rules to watch a cell, and where from the cell none is looked for.
    watches: Vec<Test>,
    blind_spots: Vec<Direction>,
    /// What is kept of a cell's watchers.
    notes: Vec<fn(&mut Vec<Watcher>)>,
    /// In place of the rule, whether a step wakes a monster.
    wakes: Option<fn(&Watched) -> bool>,
    /// Whether that depends on the step before, so that a cell is searched once for each way into it.
    looks_back: bool,
    /// Whether a cell counts as seen, or its gold as taken, even if the step into it would wake a monster.
    sees_early: bool,
    takes_early: bool,
    next: fn(&mut VecDeque<Visit>) -> Option<Visit>,
    /// Whether a cell that was reached counts, by its sign and whether it is watched.
    counts: fn(u8, bool) -> bool,
    /// The output, from that count and all the gold on the map.
    prints: fn(usize, usize) -> String,
}

/// A cell to search from, and the one before it.
type Visit = (Pos, Option<Pos>);

impl RogueReading {
    fn right(rules: Rules) -> Self {
        let mut ways = Direction::ALL.to_vec();
        // The order of two nested loops, which is what most programs have.
        ways.sort_by_key(|way| way.offset());
        Self {
            rules,
            signs: std::array::from_fn(|sign| sign as u8),
            reads: Vec::new(),
            start: |start| start,
            edges: None,
            ways,
            passes: Vec::new(),
            walks_on_monsters: false,
            watches: Vec::new(),
            blind_spots: Vec::new(),
            notes: Vec::new(),
            wakes: None,
            looks_back: false,
            sees_early: false,
            takes_early: false,
            next: VecDeque::pop_front,
            counts: |sign, _| sign == GOLD,
            prints: |count, _| count.to_string(),
        }
    }

    /// Takes each sign that passes a test for another.
    fn takes(&mut self, test: impl Fn(u8) -> bool, other: u8) {
        (0..128).filter(|&sign| test(sign)).for_each(|sign| self.signs[usize::from(sign)] = other);
    }

    /// The pieces of a map that it comes to.
    pub(super) fn pieces(&self, map: &Grid<u8>) -> Vec<Pos> {
        let (seen, reached) = self.search(map);
        let pieces = reached.find(|reached| reached).filter(|&pos| seen[pos] == GOLD);
        let size = self.read(map).size();
        pieces.filter_map(|pos| self.edges.map_or(Some(pos), |edges| edges.source(size, pos))).collect()
    }

    fn read(&self, map: &Grid<u8>) -> Grid<u8> {
        let mut grid = map.map(|sign| self.signs[usize::from(sign)]);
        self.reads.iter().for_each(|read| read(&mut grid));
        grid
    }

    /// The map as the program sees it, and the cells of that which it counts.
    fn search(&self, map: &Grid<u8>) -> (Grid<u8>, Grid<bool>) {
        let grid = self.read(map);
        let size = grid.size();
        let start = map.find(|sign| sign == LEGEND.start).next().map(self.start).filter(|&start| size.contains(start));
        let grid = self.edges.map_or(grid.clone(), |edges| edges.surround(&grid));
        let mut reached = Grid::filled(grid.size(), false);
        // For each cell, a bit for each way into it that has been taken.
        let mut seen = Grid::filled(grid.size(), 0u8);
        let mut visits =
            VecDeque::from_iter(start.map(|start| (self.edges.map_or(start, |_| Edges::inside(size, start)), None)));
        visits.iter().for_each(|&(start, _)| seen[start] = u8::MAX);

        while let Some((from, earlier)) = (self.next)(&mut visits) {
            let before = self.watchers(&grid, from);
            reached[from] = (self.counts)(grid[from], !before.is_empty());
            let earlier =
                earlier.filter(|_| self.looks_back).map(|cell| self.watchers(&grid, cell)).unwrap_or_default();
            for &way in &self.ways {
                let Some(to) = self.passage(&grid, from, way) else { continue };
                let Some(cell) = self.edges.map_or(Some(to), |edges| edges.arrival(size, to)) else { continue };
                let mark = if self.looks_back { 1 << way as u8 } else { u8::MAX };
                if seen[cell] & mark != 0 {
                    continue;
                }
                reached[cell] |= self.takes_early && grid[cell] == GOLD;
                let step = Watched { earlier: &earlier, before: &before, after: &self.watchers(&grid, to), way };
                let is_safe = !self.wakes.map_or_else(|| self.wakes_by_rule(&step), |wakes| wakes(&step));
                if is_safe || self.sees_early {
                    seen[cell] |= mark;
                }
                visits.extend(is_safe.then(|| (cell, Some(cell.toward(way.back())))));
            }
        }
        (grid, reached)
    }

    fn passage(&self, grid: &Grid<u8>, from: Pos, way: Direction) -> Option<Pos> {
        let to = self.rules.passage(grid, from, way).ok()?;
        let is_free = self.walks_on_monsters || !is_monster(grid[to]);
        (is_free && self.passes.iter().all(|passes| passes(grid, from, to))).then_some(to)
    }

    fn watchers(&self, grid: &Grid<u8>, cell: Pos) -> Vec<Watcher> {
        let is_noticed = |&monster: &Pos| {
            self.watches.iter().all(|watches| watches(grid, monster, cell))
                && self.blind_spots.iter().all(|&way| cell.toward(way) != monster)
        };
        let monsters = self.rules.watchers(grid, cell).filter(is_noticed);
        let mut watchers = monsters.map(|pos| Watcher { pos, sign: grid[pos] }).collect();
        self.notes.iter().for_each(|note| note(&mut watchers));
        watchers
    }

    fn wakes_by_rule(&self, step: &Watched) -> bool {
        match self.rules.wake {
            Wake::SecondTurn => step.by_one_twice(),
            Wake::FirstTurn => !step.before.is_empty() || !step.after.is_empty(),
        }
    }
}

impl Reading for RogueReading {
    fn outputs(&self, map: &Grid<u8>) -> Vec<String> {
        let count = self.search(map).1.find(|counts| counts).count();
        vec![(self.prints)(count, map.find(|sign| sign == GOLD).count()) + "\n"]
    }
}
