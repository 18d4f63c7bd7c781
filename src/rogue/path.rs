//! A shortest safe way between two cells, by A*. It holds only the cells that it visits.

use std::collections::hash_map::Entry;

use foldhash::HashMap;

use super::{Dungeon, Moves, Route};
use crate::grid::{Direction, Pos};

impl Dungeon {
    /// A shortest safe route from one cell to another, if the rogue can stand on both and there is one.
    ///
    /// It takes time and memory for the cells that it explores, however large the map is. Where there is no route,
    /// those are all that can be reached from `from`.
    ///
    /// ```
    /// use gridwalk::{Pos, rogue::Dungeon};
    ///
    /// let dungeon: Dungeon = "@#.\n.#$\n...".parse()?;
    /// let route = dungeon.path(dungeon.start(), Pos::new(1, 2)).unwrap();
    /// assert_eq!(route.to_string(), "S SE NE");
    /// assert_eq!(route.cells(dungeon.start()).last(), Some(Pos::new(1, 2)));
    /// # Ok::<(), gridwalk::ReadError>(())
    /// ```
    pub fn path(&self, from: Pos, to: Pos) -> Option<Route> {
        if !self.is_free(from) || !self.is_free(to) {
            return None;
        }
        let key = |pos: Pos| self.map.grid.size().index(pos) as u32;
        let at_least = |pos: Pos| match self.rules.moves {
            Moves::Eight => pos.king_moves(to),
            Moves::Four => pos.straight_moves(to),
        };
        // For each cell that was seen, its turns and the step into it.
        let mut seen: HashMap<u32, (u32, Direction)> = HashMap::from_iter([(key(from), (0, Direction::North))]);
        // A step raises the estimate of the whole way by 0, 1 or 2, so three stacks do the work of a heap.
        let mut open = [vec![(from, 0)], Vec::new(), Vec::new()];
        loop {
            let Some((at, turns)) = open[0].pop() else {
                open.rotate_left(1);
                if open.iter().all(Vec::is_empty) {
                    return None;
                }
                continue;
            };
            if at == to {
                break;
            }
            if turns > seen[&key(at)].0 {
                continue;
            }
            for direction in Direction::ALL {
                let Ok(next) = self.rules.passage(&self.map.grid, at, direction) else { continue };
                // Looking a cell up is cheaper than looking for monsters.
                let entry = seen.entry(key(next));
                if !matches!(&entry, Entry::Occupied(known) if known.get().0 <= turns + 1)
                    && self.step(at, direction).is_ok()
                {
                    entry.insert_entry((turns + 1, direction));
                    open[1 + at_least(next) - at_least(at)].push((next, turns + 1));
                }
            }
        }
        let (mut at, mut moves) = (to, Vec::new());
        while at != from {
            let (_, direction) = seen[&key(at)];
            moves.push(direction);
            at = at.toward(direction.back());
        }
        Some(moves.into_iter().rev().collect())
    }
}
