//! Cuts a list of blockers down until none can be dropped.
//!
//! Removing a monster opens steps only among the cells near it, so the question is settled on a small
//! graph of regions. Halving the list, with joins that can be undone, takes `k log k` removals for `k` monsters.

use std::ops::Range;

use foldhash::HashMap;

use super::regions::{Regions, obstacles};
use crate::grid::{Direction, Pos};
use crate::rogue::Dungeon;

/// Those of `monsters` that are needed to join `region` to the start, given that all of them together do.
pub(super) fn needed(dungeon: &Dungeon, regions: &Regions, region: u32, monsters: &[Pos]) -> Vec<Pos> {
    if monsters.len() < 2 {
        return monsters.to_vec();
    }
    let mut kept = Vec::new();
    Doors::around(dungeon, regions, region, monsters).prune(0..monsters.len(), &mut kept);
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
    /// What there is to undo: the doors that lost a monster, and the nodes that got a parent.
    loosened: Vec<usize>,
    joined: Vec<usize>,
}

impl Doors {
    fn around(dungeon: &Dungeon, regions: &Regions, goal: u32, monsters: &[Pos]) -> Self {
        let numbers: HashMap<Pos, usize> = monsters.iter().copied().zip(0..).collect();
        let mut nodes = HashMap::from_iter([(regions.start, 0), (goal, 1)]);
        let (mut doors, mut held_by) = (Vec::new(), vec![Vec::new(); monsters.len()]);
        // Of a step and its reverse, one is enough.
        let (grid, reach, forward) = (&dungeon.map.grid, dungeon.rules.hindrance(), &Direction::ALL[2..6]);
        for &monster in monsters {
            let span = |line: usize| line.saturating_sub(reach)..line + reach + 1;
            let near = grid.find_within(span(monster.row), span(monster.col), |_| true);
            let near = near.filter_map(|from| Some((from, regions.at(from)?)));
            for (from, a, way) in near.flat_map(|(from, a)| forward.iter().map(move |&way| (from, a, way))) {
                let Ok(to) = dungeon.rules.passage(grid, from, way) else { continue };
                let Some(b) = regions.at(to).filter(|_| to.king_moves(monster) <= reach) else { continue };
                let holders = || obstacles(dungeon, from, to);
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
        Self {
            doors,
            held_by,
            parents: (0..count).collect(),
            sizes: vec![1; count],
            loosened: Vec::new(),
            joined: Vec::new(),
        }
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
        let before = self.remove(middle..range.end);
        self.prune(range.start..middle, kept);
        self.restore(before);
        let before = self.remove(kept[decided..].iter().copied());
        self.prune(middle..range.end, kept);
        self.restore(before);
    }

    /// Removes some monsters, and returns how much there was to undo before.
    fn remove(&mut self, monsters: impl Iterator<Item = usize>) -> (usize, usize) {
        let before = (self.loosened.len(), self.joined.len());
        self.loosened.extend(monsters.flat_map(|monster| &self.held_by[monster]));
        for nth in before.0..self.loosened.len() {
            let door = &mut self.doors[self.loosened[nth]];
            door.monsters_left -= 1;
            if let Door { ends, monsters_left: 0 } = *door {
                self.join(ends);
            }
        }
        before
    }

    fn restore(&mut self, (loosened, joined): (usize, usize)) {
        self.loosened.drain(loosened..).for_each(|door| self.doors[door].monsters_left += 1);
        for child in self.joined.drain(joined..).rev() {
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
