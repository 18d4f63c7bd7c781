//! What a program prints that has misread the snake. It is one walk, with a hook at each place where people go wrong.

mod catalogue;
#[cfg(test)]
mod tests;

pub(crate) use self::catalogue::catalogue;
use super::{HEAD, LEGEND, Snake};
use crate::grid::{Grid, Heading, Pos};
use crate::map::{WALL, is_floor};
use crate::problem::misreading::Reading;

/// The ways that a snake can try, as the rules order them.
const SIDE: usize = 0;
const AHEAD: usize = 1;
const OTHER_SIDE: usize = 2;
const BACK: usize = 3;

#[derive(Clone)]
pub struct SnakeReading {
    snake: Snake,
    start: fn(Pos) -> Pos,
    /// The ways that it tries on its first step, if those differ, and on the others.
    first_tries: Option<&'static [usize]>,
    tries: &'static [usize],
    turns_back: bool,
    /// The way that it takes itself to face, from the way that it faced and that of its last step.
    faces: fn(Heading, Heading) -> Heading,
    start_is_free: bool,
    /// Whether it ends its walk early, on the last of these cells.
    stops: fn(&Grid<u8>, &[Pos]) -> bool,
    /// The way that a cell's arrow points, from the way in and the way out.
    points: fn(Heading, Heading) -> Heading,
    arrows: [u8; 4],
    /// The signs at its two ends, from the arrow that the cell would have.
    tail: fn(u8) -> u8,
    head: fn(u8) -> u8,
    /// What becomes of the filled maze as it is printed.
    prints: Vec<fn(String) -> String>,
}

impl SnakeReading {
    fn right(snake: Snake) -> Self {
        Self {
            snake,
            start: |start| start,
            first_tries: None,
            tries: &[SIDE, AHEAD, OTHER_SIDE, BACK],
            turns_back: true,
            faces: |_, step| step,
            start_is_free: false,
            stops: |_, _| false,
            points: |_, out| out,
            arrows: Heading::ALL.map(Heading::arrow),
            tail: |arrow| arrow,
            head: |_| HEAD,
            prints: Vec::new(),
        }
    }

    /// Its cells from the start to its head.
    pub fn path(&self, map: &Grid<u8>) -> Vec<Pos> {
        let start = map.find(|sign| sign == LEGEND.start).next().unwrap_or_default();
        let start = Some((self.start)(start)).filter(|&other| map.size().contains(other)).unwrap_or(start);
        let (mut path, mut facing, mut free) = (vec![start], self.snake.heading, map.map(is_floor));
        free[start] = self.start_is_free;
        while !(self.stops)(map, &path) {
            let (at, choices) = (path[path.len() - 1], self.snake.hand.choices(facing));
            let tries = self.first_tries.filter(|_| path.len() == 1).unwrap_or(self.tries);
            let ways = tries.iter().filter(|&&nth| nth != BACK || self.turns_back).map(|&nth| choices[nth]);
            // Even a start that is free is not stepped back on at once.
            let is_free = |cell: Pos| free.get(cell) == Some(true) && path.iter().nth_back(1) != Some(&cell);
            let Some(way) = ways.into_iter().find(|&way| is_free(at.toward(way))) else { break };
            (free[at.toward(way)], facing) = (false, (self.faces)(facing, way));
            path.push(at.toward(way));
        }
        path
    }

    fn filled(&self, map: &Grid<u8>, path: &[Pos]) -> Grid<u8> {
        let (mut filled, mut way_in) =
            (map.map(|sign| if is_floor(sign) { LEGEND.floor } else { sign }), self.snake.heading);
        for (nth, &at) in path.iter().enumerate() {
            let out = path.get(nth + 1).and_then(|&next| Heading::between(at, next));
            let arrow = self.arrows[(self.points)(way_in, out.unwrap_or(way_in)) as usize];
            filled[at] = match out {
                None => (self.head)(arrow),
                Some(_) if nth == 0 => (self.tail)(arrow),
                Some(_) => arrow,
            };
            way_in = out.unwrap_or(way_in);
        }
        filled
    }
}

impl Reading for SnakeReading {
    fn outputs(&self, map: &Grid<u8>) -> Vec<String> {
        let path = self.path(map);
        let filled = self.filled(map, &path);
        let mut with_start = filled.clone();
        with_start[path[0]] = HEAD;
        [filled, with_start].map(|filled| self.prints.iter().fold(filled.to_string(), |text, print| print(text))).into()
    }
}

/// Whether a wall, or the edge, is among the eight cells around one.
fn touches_wall(map: &Grid<u8>, cell: Pos) -> bool {
    crate::grid::Direction::ALL.iter().any(|&way| map.get(cell.toward(way)).is_none_or(|sign| sign == WALL))
}
