//! Fills a maze with each hand on the wall, and checks one answer against the other rule. `cargo run --example snake`

use gridwalk::ReadError;
use gridwalk::snake::{Hand, Maze, Snake};

const MAZE: &str = "\
########
#  o   #
#  #   #
#      #
########";

fn main() -> Result<(), ReadError> {
    let maze: Maze = MAZE.parse()?;
    let left = Snake::default();
    let right = Snake::new(Hand::Right, left.heading);

    for snake in [left, right] {
        let explanation = maze.explain(snake);
        println!("{}fills {} of {} cells\n", maze.solve(snake), explanation.length, explanation.reachable);
    }
    if let Err(mistake) = maze.check(left, &maze.solve(right).to_string()) {
        println!("the right hand's answer is wrong for the left: {mistake}");
    }
    Ok(())
}
