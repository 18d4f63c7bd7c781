//! The dungeon's connected components, each with a short chain of monsters that part it from the start.
//!
//! This is Dijkstra's search where a step costs the monsters that it needs removed. Safe steps are free, so a whole
//! component is settled at once. A monster's own cell is a region too.

use std::collections::VecDeque;

use crate::grid::{Direction, Grid, Pos};
use crate::map::WALL;
use crate::rogue::signs::is_monster;
use crate::rogue::{Dungeon, rules};

const UNREACHED: u32 = u32::MAX;
/// How far back a chain is searched for a monster that is already gone. One that is overlooked is only listed twice.
const RECENT: usize = 6;

#[derive(Debug)]
pub(super) struct Regions {
    cells: Grid<u32>,
    /// A region's number is a link of its chain.
    links: Vec<Link>,
}

#[derive(Clone, Copy, Debug)]
struct Link {
    /// The index of a monster's cell; none where a region is entered without removing another.
    monster: Option<u32>,
    /// The last link before this one that has a monster.
    previous: u32,
}

impl Regions {
    pub const START: u32 = 0;

    pub fn find(dungeon: &Dungeon) -> Self {
        let grid = &dungeon.map.grid;
        let links = vec![Link { monster: None, previous: Self::START }];
        let mut regions = Self { cells: Grid::filled(grid.size(), UNREACHED), links };
        // Steps that wait, by what they cost beyond the region that was settled last.
        let mut waiting = VecDeque::from(vec![VecDeque::new(); 7]);
        regions.settle(grid, dungeon.start(), &mut waiting);
        while waiting.iter().any(|steps| !steps.is_empty()) {
            let Some((from, direction)) = waiting[0].pop_front() else {
                waiting.rotate_left(1);
                continue;
            };
            let from = grid.size().pos(from as usize);
            let to = from.toward(direction);
            if regions.cells[to] == UNREACHED {
                regions.extend_chain(grid, from, to);
                regions.settle(grid, to, &mut waiting);
            }
        }
        regions
    }

    /// The region of a cell, unless walls part it from the start.
    pub fn at(&self, pos: Pos) -> Option<u32> {
        self.cells.get(pos).filter(|&region| region != UNREACHED)
    }

    /// Monsters whose removal joins a region to the start, the nearest to it first. One may come twice.
    pub fn in_the_way(&self, region: u32) -> impl Iterator<Item = Pos> {
        std::iter::successors(Some(region), |&link| Some(self.links[link as usize].previous))
            .take_while(|&link| link != Self::START)
            .filter_map(|link| self.links[link as usize].monster)
            .map(|index| self.cells.size().pos(index as usize))
    }

    /// The monsters that a step needs removed, beyond those that were removed to get to its beginning.
    fn further(&self, grid: &Grid<u8>, from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
        let is_gone = move |monster| self.in_the_way(self.cells[from]).take(RECENT).any(|gone| gone == monster);
        obstacles(grid, from, to).filter(move |&monster| monster != from && !is_gone(monster))
    }

    /// Adds the links for a step into a new region; the last of them is that region's number.
    fn extend_chain(&mut self, grid: &Grid<u8>, from: Pos, to: Pos) {
        let monsters: Vec<Pos> = self.further(grid, from, to).collect();
        let behind = self.links[self.cells[from] as usize];
        let mut previous = if behind.monster.is_some() { self.cells[from] } else { behind.previous };
        if monsters.is_empty() {
            self.links.push(Link { monster: None, previous });
        }
        for monster in monsters {
            self.links.push(Link { monster: Some(grid.size().index(monster) as u32), previous });
            previous = self.links.len() as u32 - 1;
        }
    }

    /// Gives the newest number to the component of `entry`, and queues the steps out of it.
    fn settle(&mut self, grid: &Grid<u8>, entry: Pos, waiting: &mut VecDeque<VecDeque<(u32, Direction)>>) {
        let region = self.links.len() as u32 - 1;
        self.cells[entry] = region;
        let mut queue = VecDeque::from([entry]);
        while let Some(from) = queue.pop_front() {
            for direction in Direction::ALL {
                let to = from.toward(direction);
                if self.cells.get(to) != Some(UNREACHED) || grid[to] == WALL {
                    continue;
                }
                if obstacles(grid, from, to).next().is_none() {
                    self.cells[to] = region;
                    queue.push_back(to);
                } else {
                    waiting[self.further(grid, from, to).count()]
                        .push_back((grid.size().index(from) as u32, direction));
                }
            }
        }
    }
}

/// The monsters that must be floor for a step to be safe: those on its ends and those that it would wake.
pub(super) fn obstacles(grid: &Grid<u8>, from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    [from, to].into_iter().filter(|&end| is_monster(grid[end])).chain(rules::woken(grid, from, to))
}
