//! A puzzle in the making. Its walls are straight lines in a symmetric plan, so that it looks built.

use crate::grid::{Direction, Grid, Heading, Pos, Size};
use crate::map::WALL;
use crate::random::Random;
use crate::rogue::generate::{MONSTERS, thinned};
use crate::rogue::signs::GOLD;
use crate::rogue::{Difficulty, LEGEND, Rules};

#[derive(Clone)]
pub(super) struct Draft {
    size: Size,
    /// Whether each wall has a twin that is mirrored from top to bottom, and from left to right.
    mirrors: (bool, bool),
    walls: Vec<Wall>,
    pub start: Pos,
    pub monsters: Vec<Pos>,
    pub pieces: Vec<Pos>,
}

#[derive(Clone, Copy)]
struct Wall {
    end: Pos,
    way: Heading,
    length: usize,
}

fn anywhere(size: Size, random: &mut Random) -> Pos {
    size.pos(random.below(size.cells()))
}

impl Wall {
    fn random(size: Size, random: &mut Random) -> Self {
        let way = random.pick(&[Heading::East, Heading::South]);
        let room = if way == Heading::East { size.width } else { size.height };
        let length = random.within(2..=(room / 2).clamp(2, 9)).min(room);
        let (rows, columns) = if way == Heading::East { (1, length) } else { (length, 1) };
        Self { end: anywhere(Size::new(size.width + 1 - columns, size.height + 1 - rows), random), way, length }
    }
}

impl Draft {
    pub fn new(size: Size, difficulty: Difficulty, rules: Rules, random: &mut Random) -> Self {
        let mirrors = random.pick(&[(true, true), (true, true), (true, false), (false, true)]);
        let walls = (size.cells() * random.within(3..=4) + 40) / (30 * (size.width + size.height).min(36) / 7).max(60);
        let walls = (0..walls).map(|_| Wall::random(size, random)).collect();
        let monsters = (size.cells() as f64 * thinned([0.05, 0.06, 0.08][difficulty as usize], rules)) as usize;
        let pieces = 3 + difficulty as usize / 2 + random.below(2 + difficulty as usize);
        let [monsters, pieces] = [monsters + 1, pieces.min(size.cells() / 12).max(3)]
            .map(|count| (0..count).map(|_| anywhere(size, random)).collect());
        Self { size, mirrors, walls, start: anywhere(size, random), monsters, pieces }
    }

    pub fn changed(&self, random: &mut Random) -> Self {
        let (mut draft, size) = (self.clone(), self.size);
        let (cell, monster) = (anywhere(size, random), random.below(self.monsters.len()));
        let nudged = |pos: Pos, random: &mut Random| {
            Some(pos.toward(random.pick(&Direction::ALL))).filter(|&to| size.contains(to)).unwrap_or(pos)
        };
        match random.below(16) {
            0..4 if !self.monsters.is_empty() => draft.monsters[monster] = nudged(self.monsters[monster], random),
            4..6 if !self.monsters.is_empty() => draft.monsters[monster] = cell,
            6 if !self.monsters.is_empty() => drop(draft.monsters.drain(monster..=monster)),
            0..9 => draft.monsters.push(cell),
            9..11 if !self.walls.is_empty() => draft.walls[random.below(self.walls.len())] = Wall::random(size, random),
            11 => draft.start = cell,
            _ => draft.pieces[random.below(self.pieces.len())] = cell,
        }
        draft
    }

    fn plan(&self) -> Grid<u8> {
        let (mut grid, Size { width, height }) = (Grid::filled(self.size, LEGEND.floor), self.size);
        for wall in &self.walls {
            for pos in std::iter::successors(Some(wall.end), |pos| Some(pos.toward(wall.way))).take(wall.length) {
                let row = if self.mirrors.0 { height - 1 - pos.row } else { pos.row };
                let twin = Pos::new(row, if self.mirrors.1 { width - 1 - pos.col } else { pos.col });
                (grid[pos], grid[twin]) = (WALL, WALL);
            }
        }
        grid
    }

    /// The cells that are neither wall nor monster.
    pub fn floor(&self) -> usize {
        self.plan().find(|sign| sign != WALL).count() - self.monsters.len()
    }

    /// The walls and the monsters, but for those monsters that cannot stay. None, if the walls spoil it.
    pub fn cleared(&mut self, rules: Rules) -> Option<Grid<u8>> {
        let (mut grid, start) = (self.plan(), self.start);
        let open =
            Grid::filled(self.size, false).flood(start, &Heading::ALL, |from, way| grid[from.toward(way)] != WALL);
        if grid[start] == WALL || open < grid.find(|sign| sign != WALL).count() {
            return None;
        }
        self.monsters.retain(|&monster| {
            // A row of letters alone would look like a title to the reader.
            let fills_row =
                (0..self.size.width).all(|col| col == monster.col || grid[Pos::new(monster.row, col)] == MONSTERS[0]);
            let stays = grid[monster] == LEGEND.floor
                && monster != start
                && !rules.watches(&grid, monster, start)
                && !fills_row;
            if stays {
                grid[monster] = MONSTERS[0];
            }
            stays
        });
        Some(grid)
    }

    /// Moves each piece that is not on one of the `places`, or is next to the start or another piece.
    pub fn settle_pieces(&mut self, places: &[Pos], random: &mut Random) -> Option<()> {
        let gap = usize::from(self.size.cells() > 30);
        for nth in 0..self.pieces.len() {
            let is_apart = |place: &Pos| {
                self.pieces[..nth].iter().chain([&self.start]).all(|other| other.king_moves(*place) > gap)
            };
            let own = Some(self.pieces[nth]).filter(|piece| places.binary_search(piece).is_ok());
            self.pieces[nth] = own.into_iter().chain((0..8).map(|_| random.pick(places))).find(is_apart)?;
        }
        Some(())
    }

    /// Its monsters are lettered in reading order.
    pub fn grid(&self) -> Grid<u8> {
        let (mut grid, mut monsters) = (self.plan(), self.monsters.clone());
        monsters.sort_unstable();
        monsters.iter().zip(MONSTERS.iter().cycle()).for_each(|(&monster, &sign)| grid[monster] = sign);
        self.pieces.iter().for_each(|&piece| grid[piece] = GOLD);
        grid[self.start] = LEGEND.start;
        grid
    }
}
