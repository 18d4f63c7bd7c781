//! Cuts a list of blockers down until none can be dropped.
//!
//! Removing a monster opens steps only among the nine cells at and around it, so the question is settled on a small
//! graph of regions. Halving the list, with joins that can be undone, takes `k log k` removals for `k` monsters.

use std::collections::HashMap;
use std::ops::Range;

use super::regions::{Regions, obstacles};
use crate::grid::{Direction, Pos};
use crate::rogue::Dungeon;

/// Those of `monsters` that are needed to join `region` to the start, given that all of them together do.
pub(super) fn needed(dungeon: &Dungeon, regions: &Regions, region: u32, monsters: &[Pos]) -> Vec<Pos> {
    let mut doors = Doors::around(dungeon, regions, region, monsters);
    let mut kept = Vec::new();
    if !monsters.is_empty() {
        doors.prune(0..monsters.len(), &mut kept);
    }
    kept.into_iter().map(|index| monsters[index]).collect()
}

/// A step between two regions that opens when its last monster is removed.
struct Door {
    ends: [usize; 2],
    monsters_left: usize,
}

struct Doors {
    doors: Vec<Door>,
    /// The doors that each monster holds shut.
    held_by: Vec<Vec<usize>>,
    /// Union-find by size without path compression. Node 0 is the start's region and node 1 the goal.
    parents: Vec<usize>,
    sizes: Vec<usize>,
    joined: Vec<usize>,
}

impl Doors {
    fn around(dungeon: &Dungeon, regions: &Regions, goal: u32, monsters: &[Pos]) -> Self {
        let numbers: HashMap<Pos, usize> = monsters.iter().copied().zip(0..).collect();
        let mut nodes = HashMap::from([(Regions::START, 0), (goal, 1)]);
        let (mut doors, mut held_by) = (Vec::new(), vec![Vec::new(); monsters.len()]);
        let forward = &Direction::ALL[2..6];
        for &monster in monsters {
            let block = Direction::ALL.map(|way| monster.toward(way)).into_iter().chain([monster]);
            for (from, to) in block.flat_map(|from| forward.iter().map(move |&way| (from, from.toward(way)))) {
                let (Some(a), Some(b)) = (regions.at(from), regions.at(to)) else { continue };
                let holders = || obstacles(&dungeon.map.grid, from, to);
                // The door's first monster lists it, if all its monsters may be removed.
                if a != b && holders().next() == Some(monster) && holders().all(|holder| numbers.contains_key(&holder))
                {
                    holders().for_each(|holder| held_by[numbers[&holder]].push(doors.len()));
                    let ends = [a, b].map(|region| {
                        let fresh = nodes.len();
                        *nodes.entry(region).or_insert(fresh)
                    });
                    doors.push(Door { ends, monsters_left: holders().count() });
                }
            }
        }
        let count = nodes.len().max(2);
        Self { doors, held_by, parents: (0..count).collect(), sizes: vec![1; count], joined: Vec::new() }
    }

    /// Adds to `kept` the monsters of `range` that are needed, while all that are kept or yet undecided are removed.
    fn prune(&mut self, range: Range<usize>, kept: &mut Vec<usize>) {
        if self.root(0) == self.root(1) {
            return;
        }
        if range.len() == 1 {
            return kept.push(range.start);
        }
        let (middle, decided) = (range.start.midpoint(range.end), kept.len());
        self.without((middle..range.end).collect(), |doors| doors.prune(range.start..middle, kept));
        self.without(kept[decided..].to_vec(), |doors| doors.prune(middle..range.end, kept));
    }

    /// Removes some monsters for as long as `work` takes.
    fn without(&mut self, monsters: Vec<usize>, work: impl FnOnce(&mut Self)) {
        let joins = self.joined.len();
        let held: Vec<usize> = monsters.iter().flat_map(|&monster| self.held_by[monster].iter().copied()).collect();
        for &door in &held {
            self.doors[door].monsters_left -= 1;
            if self.doors[door].monsters_left == 0 {
                self.join(self.doors[door].ends);
            }
        }
        work(self);
        held.iter().for_each(|&door| self.doors[door].monsters_left += 1);
        for child in self.joined.drain(joins..).rev() {
            self.sizes[self.parents[child]] -= self.sizes[child];
            self.parents[child] = child;
        }
    }

    fn root(&self, mut node: usize) -> usize {
        while self.parents[node] != node {
            node = self.parents[node];
        }
        node
    }

    fn join(&mut self, ends: [usize; 2]) {
        let [a, b] = ends.map(|end| self.root(end));
        if a != b {
            let (child, parent) = if self.sizes[a] < self.sizes[b] { (a, b) } else { (b, a) };
            self.parents[child] = parent;
            self.sizes[parent] += self.sizes[child];
            self.joined.push(child);
        }
    }
}
