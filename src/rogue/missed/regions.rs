//! The dungeon's connected components, each with a short chain of monsters that part it from the start.
//!
//! This is Dijkstra's search where a step costs the monsters that it needs removed. Safe steps are free, so a whole
//! component is settled at once. A monster's own cell is a region too. A region is named by the cell where the search
//! entered it, which keeps the step that led there; so chains take no room of their own.

use std::collections::VecDeque;

use foldhash::{HashSet, HashSetExt};

use crate::big_buffer::BigBuffer;
use crate::grid::{Direction, Pos, Size};
use crate::map::WALL;
use crate::rogue::Dungeon;
use crate::rogue::signs::is_monster;

/// How far back a chain is searched for monsters that are already gone, and so cost nothing again.
const RECENT: usize = 12;
/// Counting a step's monsters is slow, so after this many steps each one costs the same. Chains are then less short.
const COUNTED_STEPS: usize = 1 << 22;

/// The cost of a cell that no step has led to.
const UNREACHED: u32 = (1 << 26) - 1;

/// What is known of a cell. It is packed into 32 bits, of which the top two tell the case.
#[derive(Clone, Copy)]
enum State {
    /// In the region that the cell with this index names.
    Within(u32),
    /// The first cell of its region, and the step into it.
    Entry(Direction),
    /// In no region yet, with the cheapest step to it so far.
    Open {
        cost: u32,
        step: Direction,
        is_monster: bool,
    },
    Wall,
}

impl State {
    fn pack(self) -> u32 {
        match self {
            Self::Within(region) => region,
            Self::Entry(step) => 1 << 30 | step as u32,
            Self::Open { cost, step, is_monster } => 2 << 30 | cost << 4 | u32::from(is_monster) << 3 | step as u32,
            Self::Wall => 3 << 30,
        }
    }

    fn unpack(bits: u32) -> Self {
        let step = Direction::ALL[bits as usize % 8];
        match bits >> 30 {
            0 => Self::Within(bits),
            1 => Self::Entry(step),
            2 => Self::Open { cost: bits >> 4 & UNREACHED, step, is_monster: bits & 8 != 0 },
            _ => Self::Wall,
        }
    }
}

#[derive(Debug)]
pub(super) struct Regions<'a> {
    dungeon: &'a Dungeon,
    /// The size that `cells` is laid out for, which may have some more columns of wall.
    size: Size,
    cells: BigBuffer<u32>,
    pub start: u32,
}

struct Search<'a> {
    regions: Regions<'a>,
    /// The cost of the region that is being filled.
    cost: u32,
    /// Cells that a step leads to, by what they cost beyond that.
    waiting: VecDeque<VecDeque<u32>>,
    filling: VecDeque<u32>,
    steps_counted: usize,
}

impl<'a> Regions<'a> {
    pub fn find(dungeon: &'a Dungeon) -> Self {
        let regions = Self::unsearched(dungeon);
        let start = regions.start;
        let mut search =
            Search { regions, cost: 0, waiting: VecDeque::new(), filling: VecDeque::new(), steps_counted: 0 };
        search.fill(start, State::Within(start), false);
        while let Some(cheapest) = search.waiting.front_mut() {
            let Some(entry) = cheapest.pop_front() else {
                search.waiting.pop_front();
                // A cost this high stands for all beyond it.
                search.cost = (search.cost + 1).min(UNREACHED / 2);
                continue;
            };
            if let State::Open { step, is_monster, .. } = State::unpack(search.regions.cells[entry as usize]) {
                search.fill(entry, State::Entry(step), is_monster);
            }
        }
        search.regions
    }

    fn unsearched(dungeon: &'a Dungeon) -> Self {
        let (grid, Size { width, height }) = (&dungeon.map.grid, dungeon.map.grid.size());
        // With a round width, the cells of a column would all compete for one place in the processor's cache.
        let is_round = width % 256 == 0 && width * height < 1 << 29;
        let size = Size::new(if is_round { width + 16 } else { width }, height);
        let states: [u32; 256] = std::array::from_fn(|sign| match sign as u8 {
            WALL => State::Wall.pack(),
            sign => State::Open { cost: UNREACHED, step: Direction::North, is_monster: is_monster(sign) }.pack(),
        });
        let mut cells = BigBuffer::zeroed(size.cells());
        for (row, signs) in cells.chunks_mut(size.width).zip(grid.rows()) {
            row.iter_mut().zip(signs).for_each(|(cell, &sign)| *cell = states[usize::from(sign)]);
            row[width..].fill(State::Wall.pack());
        }
        Self { dungeon, size, cells, start: size.index(dungeon.start()) as u32 }
    }

    /// The region of a cell, unless walls part it from the start.
    pub fn at(&self, pos: Pos) -> Option<u32> {
        let index = self.size.contains(pos).then(|| self.size.index(pos))?;
        match State::unpack(self.cells[index]) {
            State::Within(region) => Some(region),
            State::Entry(_) => Some(index as u32),
            State::Open { .. } | State::Wall => None,
        }
    }

    /// Monsters whose removal joins a region to the start, the nearest to it first, each once.
    pub fn in_the_way(&self, region: u32) -> impl Iterator<Item = Pos> {
        let mut seen = HashSet::with_capacity(32);
        self.chain(region).filter(move |&monster| seen.insert(monster))
    }

    /// The same with repeats.
    fn chain(&self, region: u32) -> impl Iterator<Item = Pos> {
        let step_into = |region: u32| {
            let entry = self.size.pos(region as usize);
            let State::Entry(step) = State::unpack(self.cells[region as usize]) else { return None };
            Some((entry.toward(step.back()), entry))
        };
        std::iter::successors(step_into(region), move |&(from, _)| step_into(self.at(from)?))
            .flat_map(|(from, to)| obstacles(self.dungeon, to, from))
    }
}

impl Search<'_> {
    /// Makes a region of the component of `entry`, and offers the steps out of it.
    fn fill(&mut self, entry: u32, state: State, is_on_monster: bool) {
        let (dungeon, size) = (self.regions.dungeon, self.regions.size);
        let (grid, rules) = (&dungeon.map.grid, dungeon.rules);
        self.regions.cells[entry as usize] = state.pack();
        let is_counting = self.steps_counted < COUNTED_STEPS;
        let gone: Vec<Pos> = if is_counting { self.regions.chain(entry).take(RECENT).collect() } else { Vec::new() };
        let cells = &mut *self.regions.cells;
        self.filling.push_back(entry);
        while let Some(index) = self.filling.pop_front() {
            let from = size.pos(index as usize);
            for step in Direction::ALL {
                let to = from.toward(step);
                let Some(index) = size.contains(to).then(|| size.index(to)) else { continue };
                let State::Open { cost: best, is_monster, .. } = State::unpack(cells[index]) else { continue };
                if rules.way_past(grid, from, step).is_err() {
                    continue;
                }
                if !is_on_monster && !is_monster && rules.woken(grid, from, to).next().is_none() {
                    cells[index] = State::Within(entry).pack();
                    // Rows first, as they lie together in memory.
                    if to.row == from.row {
                        self.filling.push_front(index as u32);
                    } else {
                        self.filling.push_back(index as u32);
                    }
                    continue;
                }
                self.steps_counted += 1;
                let further = match self.steps_counted {
                    ..COUNTED_STEPS => obstacles(dungeon, from, to).filter(|monster| !gone.contains(monster)).count(),
                    _ => 1,
                };
                let cost = self.cost + further as u32;
                if cost < best {
                    cells[index] = State::Open { cost, step, is_monster }.pack();
                    if self.waiting.len() <= further {
                        self.waiting.resize(further + 1, VecDeque::new());
                    }
                    self.waiting[further].push_back(index as u32);
                }
            }
        }
    }
}

/// The monsters that must be floor for a step to be safe: those on its ends and those that it would wake.
pub(super) fn obstacles(dungeon: &Dungeon, from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let grid = &dungeon.map.grid;
    let woken = dungeon.rules.woken(grid, from, to).filter(move |&monster| monster != from && monster != to);
    [from, to].into_iter().filter(|&end| is_monster(grid[end])).chain(woken)
}
