//! Random dungeons that keep the statement's promise and are worth solving.

use super::signs::GOLD;
use super::{Dungeon, LEGEND, rules};
use crate::grid::{Direction, Grid, Pos, Size};
use crate::map::WALL;
use crate::puzzle::terrain::{Style, choose_start};
use crate::random::Random;

pub(crate) const MONSTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ*&";

#[derive(Clone, Copy, Debug)]
pub(crate) struct Recipe {
    pub style: Style,
    /// As [`Style::build`] takes it.
    pub walls: f64,
    /// The shares of the floor that get a monster and a piece of gold.
    pub monsters: f64,
    pub gold: f64,
}

impl Recipe {
    pub fn usual(style: Style) -> Self {
        let walls = if style == Style::Open { 0.0 } else { style.usual_walls() };
        // One monster shuts a corridor.
        Self { style, walls, monsters: if style == Style::Maze { 0.005 } else { 0.02 }, gold: 0.03 }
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
            place_start(&mut part, pos);
            usize::from(is_floor) * Dungeon::from_signs(part).reach().cells().count()
        });
        place_start(&mut grid, start);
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
        let is_inside = |&pos: &Pos| size.contains(pos) && !(walled && size.on_edge(pos));
        let around: Vec<Pos> = Direction::ALL.iter().map(|&way| start.toward(way)).filter(is_inside).collect();
        if around.iter().all(|&pos| grid[pos] == WALL) {
            grid[random.pick(&around)] = LEGEND.floor;
        }
        let dungeon = Dungeon::from_signs(grid.clone());
        if self.gold > 0.0 && dungeon.solve().gold == 0 {
            let reachable: Vec<Pos> = dungeon.reach().cells().filter(|&pos| pos != start).take(10_000).collect();
            grid[random.pick(&reachable)] = GOLD;
        }
    }
}

/// Puts the start on a cell, and sends away the monsters next to it.
fn place_start(grid: &mut Grid<u8>, start: Pos) {
    grid[start] = LEGEND.start;
    for monster in rules::watchers(grid, start).collect::<Vec<_>>() {
        grid[monster] = LEGEND.floor;
    }
}
