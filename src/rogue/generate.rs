//! Random dungeons that keep their rules' promise and are worth solving.

use super::signs::GOLD;
use super::{Dungeon, LEGEND, Rules};
use crate::grid::{Direction, Grid, Pos, Size};
use crate::map::WALL;
use crate::random::Random;
use crate::read::ReadError;
use crate::terrain::{Style, choose_start, generated};

pub(crate) const MONSTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ*&";

impl Dungeon {
    /// A random dungeon that keeps the promise of its rules, and has gold that can be taken.
    ///
    /// It is the one that `gridwalk rogue gen` prints for the same values. A later release may give another.
    ///
    /// # Errors
    /// If the size has fewer than 2 cells, or more than 2<sup>28</sup>.
    pub fn generate(width: usize, height: usize, style: Style, rules: Rules, seed: u64) -> Result<Self, ReadError> {
        let generate = |size, random: &mut Random| Recipe::usual(style, rules).generate(size, random);
        generated(Size::new(width, height), &rules.legend(), seed, generate).map(|map| Self { map, rules })
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Recipe {
    pub rules: Rules,
    pub style: Style,
    /// As [`Style::build`] takes it.
    pub walls: f64,
    /// The shares of the floor that get a monster and a piece of gold.
    pub monsters: f64,
    pub gold: f64,
}

impl Recipe {
    pub fn usual(style: Style, rules: Rules) -> Self {
        let walls = if style == Style::Open { 0.0 } else { style.usual_walls() };
        // One monster shuts a corridor.
        let monsters = if style == Style::Maze { 0.005 } else { 0.02 };
        Self { rules, style, walls, monsters: thinned(monsters, rules), gold: 0.03 }
    }

    /// A dungeon, unless the size has no room for a step.
    pub fn generate(self, size: Size, random: &mut Random) -> Option<Grid<u8>> {
        if size.cells() < 2 {
            return None;
        }
        let walled = !matches!(self.style, Style::Open | Style::Noise) && size.width.min(size.height) >= 7;
        let walls = if walled { Style::build_walled } else { Style::build }(self.style, size, self.walls, random);
        let mut grid = walls.map(|wall| match wall {
            true => WALL,
            false if random.chance(self.monsters) => random.pick(MONSTERS),
            false if random.chance(self.gold / (1.0 - self.monsters)) => GOLD,
            false => LEGEND.floor,
        });
        let start = choose_start(&grid, usize::from(walled), random, |mut part, pos| {
            let is_floor = part[pos] != WALL;
            place_start(&mut part, pos, self.rules);
            usize::from(is_floor) * Dungeon::from_signs(part, self.rules).reach().cells().count()
        });
        place_start(&mut grid, start, self.rules);
        self.leave_a_way(&mut grid, start, walled, random);

        // A first or last row of letters alone would look like a title to the reader.
        for row in [0, size.height - 1] {
            if (0..size.width).all(|col| grid[Pos::new(row, col)].is_ascii_alphabetic()) {
                grid[Pos::new(row, 0)] = b'&';
            }
        }
        Some(grid)
    }

    /// Makes sure that the rogue can take a step, and can take a piece of gold if there is to be any.
    fn leave_a_way(self, grid: &mut Grid<u8>, start: Pos, walled: bool, random: &mut Random) {
        let size = grid.size();
        let is_inside = |pos: Pos| size.contains(pos) && !(walled && size.on_edge(pos));
        if Direction::ALL.iter().all(|&way| self.rules.step(grid, start, way).is_err()) {
            let ways = Direction::ALL.into_iter().filter(|&way| self.rules.way_past(grid, start, way).is_ok());
            let next =
                random.pick(&ways.map(|way| start.toward(way)).filter(|&next| is_inside(next)).collect::<Vec<_>>());
            grid[next] = LEGEND.floor;
            // An opened wall may have been hiding the start.
            place_start(grid, start, self.rules);
            self.rules
                .woken(grid, start, next)
                .collect::<Vec<_>>()
                .into_iter()
                .for_each(|monster| grid[monster] = LEGEND.floor);
        }
        let dungeon = Dungeon::from_signs(grid.clone(), self.rules);
        if self.gold > 0.0 && dungeon.solve().gold == 0 {
            let reachable: Vec<Pos> = dungeon.reach().cells().filter(|&pos| pos != start).take(10_000).collect();
            grid[random.pick(&reachable)] = GOLD;
        }
    }
}

/// The share of monsters that watches about as much of the floor as `share` does under the standard rules.
pub(super) fn thinned(share: f64, rules: Rules) -> f64 {
    let side = |rules: Rules| (2 * rules.sight.max(1) + 1) as f64;
    share * (side(Rules::new()) / side(rules)).powi(2)
}

/// Puts the start on a cell, and sends away the monsters that watch it.
pub(super) fn place_start(grid: &mut Grid<u8>, start: Pos, rules: Rules) {
    grid[start] = LEGEND.start;
    for monster in rules.watchers(grid, start).collect::<Vec<_>>() {
        grid[monster] = LEGEND.floor;
    }
}
