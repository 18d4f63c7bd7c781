//! The steps that a map allows, and shortest ways over them. Cells are numbered in reading order.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::ops::ControlFlow;

use crate::grid::bits::ones;
use crate::grid::{Direction, Grid, Pos, Size};

/// Every step that can be taken from a cell within reach can also be taken back.
pub(crate) struct Graph {
    /// A bit for each direction that is open.
    exits: Grid<u8>,
    offsets: [i32; 8],
    diagonal: bool,
}

impl Graph {
    pub fn new<D: Copy + Into<Direction>>(size: Size, ways: &[D], allowed: impl Fn(Pos, D) -> bool) -> Self {
        let exits = |from| ways.iter().filter(|&&way| allowed(from, way)).map(|&way| 1 << way.into() as u8).sum();
        let offsets =
            Direction::ALL.map(Direction::offset).map(|(down, right)| (down * size.width as isize + right) as i32);
        let exits: Grid<u8> = Grid::from_fn(size, exits);
        let is_used = |way: &Direction| exits.cells().iter().any(|exits| exits >> *way as u8 & 1 != 0);
        let diagonal = Direction::ALL.iter().any(|way| way.is_diagonal() && is_used(way));
        Self { exits, offsets, diagonal }
    }

    /// The same without some steps.
    pub fn without(&self, is_barred: impl Fn(Pos, Pos) -> bool) -> Self {
        let exits = |from| {
            let open = ones(self.exits[from].into())
                .filter(|&way| !is_barred(from, from.toward(Direction::ALL[way as usize])));
            open.map(|way| 1 << way).sum()
        };
        Self { exits: Grid::from_fn(self.size(), exits), ..*self }
    }

    pub fn allows(&self, from: Pos, way: Direction) -> bool {
        self.exits[from] >> way as u8 & 1 != 0
    }

    pub fn size(&self) -> Size {
        self.exits.size()
    }

    pub fn cell(&self, pos: Pos) -> u32 {
        self.size().index(pos) as u32
    }

    pub fn pos(&self, cell: u32) -> Pos {
        let width = self.size().width as u32;
        Pos::new((cell / width) as usize, (cell % width) as usize)
    }

    pub fn neighbours(&self, cell: u32) -> impl Iterator<Item = u32> {
        let exits = self.exits.cells()[cell as usize];
        ones(u64::from(exits)).map(move |way| cell.wrapping_add_signed(self.offsets[way as usize]))
    }

    /// The distance if nothing were in the way.
    pub(super) fn at_least(&self, a: Pos, b: Pos) -> u32 {
        (if self.diagonal { a.king_moves(b) } else { a.straight_moves(b) }) as u32
    }
}

/// Room for many searches on one graph, each of which costs only the cells that it visits.
pub(super) struct Search<'a> {
    pub graph: &'a Graph,
    /// For each cell, the search that saw it last, and its distance in that search.
    seen: Vec<(u32, u32)>,
    searches: u32,
    queue: VecDeque<u32>,
    /// The cells visited so far.
    pub work: u64,
}

impl<'a> Search<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        Self { graph, seen: vec![(0, 0); graph.size().cells()], searches: 0, queue: VecDeque::new(), work: 0 }
    }

    /// Passes cells and their distances to `visit`, nearest first, until it breaks.
    pub fn outward(&mut self, from: u32, mut visit: impl FnMut(u32, u32) -> ControlFlow<()>) {
        self.searches += 1;
        self.seen[from as usize] = (self.searches, 0);
        self.queue.clear();
        self.queue.push_back(from);
        while let Some(cell) = self.queue.pop_front() {
            let distance = self.seen[cell as usize].1;
            if visit(cell, distance).is_break() {
                return;
            }
            for next in self.graph.neighbours(cell) {
                if self.seen[next as usize].0 != self.searches {
                    self.seen[next as usize] = (self.searches, distance + 1);
                    self.queue.push_back(next);
                }
            }
        }
    }

    /// The distance between two cells, if it is below `limit`, by A*.
    pub fn distance(&mut self, from: u32, to: u32, limit: u32) -> Option<u32> {
        let (graph, goal) = (self.graph, self.graph.pos(to));
        self.searches += 1;
        self.seen[from as usize] = (self.searches, 0);
        // Ties go to the cell nearest the goal by straight steps, which keeps ways from zigzagging.
        let mut open = BinaryHeap::from([Reverse((0, 0, from, 0))]);
        while let Some(Reverse((_, _, cell, distance))) = open.pop() {
            if cell == to {
                return (distance < limit).then_some(distance);
            }
            if distance > self.seen[cell as usize].1 {
                continue;
            }
            self.work += 1;
            for next in graph.neighbours(cell) {
                let (search, known) = self.seen[next as usize];
                if search != self.searches || distance + 1 < known {
                    let pos = graph.pos(next);
                    let estimate = distance + 1 + graph.at_least(pos, goal);
                    if estimate < limit {
                        self.seen[next as usize] = (self.searches, distance + 1);
                        open.push(Reverse((estimate, pos.straight_moves(goal) as u32, next, distance + 1)));
                    }
                }
            }
        }
        None
    }

    /// The cells of a shortest way, without `from`. There must be a way.
    pub fn path(&mut self, from: u32, to: u32) -> Vec<u32> {
        if self.graph.neighbours(from).any(|next| next == to) {
            return vec![to];
        }
        let length = self.distance(to, from, u32::MAX).expect("every stop can be reached");
        let (graph, goal) = (self.graph, self.graph.pos(to));
        let mut at = from;
        let step = |left| {
            let nearer = graph.neighbours(at).filter(|&next| self.seen[next as usize] == (self.searches, left));
            at = nearer.min_by_key(|&next| graph.pos(next).straight_moves(goal)).expect("the search came this way");
            at
        };
        (0..length).rev().map(step).collect()
    }
}
