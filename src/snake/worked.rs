//! A sample, worked through: each step of the snake, and why it stops.

use super::{Hand, Maze, Snake};
use crate::grid::{Heading, Pos};
use crate::map::WALL;
use crate::problem::texts::POSITIONS;
use crate::text::{count, list};

pub(super) fn worked(maze: &Maze, snake: Snake) -> String {
    let path: Vec<Pos> = maze.path(snake).collect();
    let mut facing = snake.heading;
    let mut text = format!("{POSITIONS} The snake starts at {}, facing {facing}.\n\n", maze.start());
    for (number, step) in (1..).zip(path.windows(2)) {
        let way = Heading::between(step[0], step[1]).expect("the cells of a snake share a side");
        let barred = barred(maze, snake.hand, step[0], facing, Some(way));
        let reason = if barred.is_empty() { String::new() } else { format!("It has {barred}. ") };
        text +=
            &format!("{number}. {reason}The cell {} is free, so it moves {way} to {}.\n", side(facing, way), step[1]);
        facing = way;
    }
    let explanation = maze.explain(snake);
    let barred = barred(maze, snake.hand, explanation.head, facing, None);
    text += &format!("\nNow it has {barred}, so it is stuck, with its head at {}.", explanation.head);
    if let left @ 1.. = explanation.reachable - explanation.length {
        text += &format!(" It never enters the other {}.", count(left, "floor cell"));
    }
    text
}

/// What is in each cell that the snake tries before the way that it takes, if it takes any.
fn barred(maze: &Maze, hand: Hand, at: Pos, facing: Heading, taken: Option<Heading>) -> String {
    let tried = hand.choices(facing).into_iter().take(3).take_while(|&way| Some(way) != taken);
    let obstacle = |way: Heading| {
        let is_wall = maze.map.grid.get(at.toward(way)).is_none_or(|sign| sign == WALL);
        format!("{} {}", if is_wall { "wall" } else { "its body" }, side(facing, way))
    };
    list(tried.map(obstacle), usize::MAX)
}

fn side(facing: Heading, way: Heading) -> &'static str {
    match way {
        _ if way == facing => "ahead",
        _ if way == facing.turned(1) => "to its right",
        _ => "to its left",
    }
}
