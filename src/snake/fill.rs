//! Adds walls to a maze until the standard snake fills enough of its floor.
//!
//! Where the snake is stuck, a wall on its head's cell makes it take its next choice one step earlier. So a depth-first
//! search in the snake's own order, which walls each cell that it backs out of, goes from one true snake to the next.

use super::{LEGEND, Snake};
use crate::grid::{Grid, Heading, Pos};
use crate::map::WALL;

/// What the search writes on the snake's cells.
const BODY: u8 = b'+';

pub(super) fn fill(maze: &mut Grid<u8>, start: Pos, share: f64) {
    let floor = maze.find(|sign| sign != WALL).count();
    let is_enough = |length: usize, walled: usize| length as f64 >= share * (floor - walled) as f64;
    let mut longest = (0, 0);
    search(&mut maze.clone(), start, |length, walled| {
        if length > longest.0 {
            longest = (length, walled);
        }
        is_enough(longest.0, longest.1)
    });
    let (length, mut walled) = longest;
    search(maze, start, |_, so_far| so_far == walled);

    // A wall on a cell that the snake misses does not change its way.
    for pos in maze.size().positions() {
        let mut pocket = vec![pos];
        while let Some(cell) = pocket.pop().filter(|_| !is_enough(length, walled)) {
            if maze.get(cell) == Some(LEGEND.floor) {
                (maze[cell], walled) = (WALL, walled + 1);
                pocket.extend(Heading::ALL.map(|way| cell.toward(way)));
            }
        }
    }
    *maze = maze.map(|sign| if sign == BODY { LEGEND.floor } else { sign });
}

/// Wherever the snake is stuck, `stops` hears its length and the number of new walls.
fn search(maze: &mut Grid<u8>, start: Pos, mut stops: impl FnMut(usize, usize) -> bool) {
    let snake = Snake::default();
    let (mut head, mut steps, mut walled) = (start, Vec::<Heading>::new(), 0);
    loop {
        // A first step backwards would break the promise.
        let [ways @ .., _] = snake.hand.choices(steps.last().copied().unwrap_or(snake.heading));
        if let Some(way) = ways.into_iter().find(|&way| maze.get(head.toward(way)) == Some(LEGEND.floor)) {
            head = head.toward(way);
            maze[head] = BODY;
            steps.push(way);
        } else if !stops(steps.len() + 1, walled)
            && let Some(way) = steps.pop()
        {
            (maze[head], walled) = (WALL, walled + 1);
            head = head.toward(way.back());
        } else {
            return;
        }
    }
}
