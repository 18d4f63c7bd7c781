//! A snake, or an answer that claims to be one, as something to look at.

use super::check::one_byte_each;
use super::{Hand, Maze, Snake};
use crate::grid::{Grid, Heading, Pos, Size};
use crate::map::WALL;
use crate::scene::{Ground, Key, Mark, Scene, TrailStyle};
use crate::text::{count, grouped};

const LEGEND: &[(Key, &str)] = &[
    (Key::Mark(Mark::Start), "start"),
    (Key::Trail, "body"),
    (Key::Mark(Mark::Arrow(Heading::East)), "body"),
    (Key::Walker, "head"),
    (Key::Ground(Ground::Missed), "floor missed"),
    (Key::Ground(Ground::Wall), "wall"),
    (Key::Mark(Mark::Fault), "first difference"),
];

/// The snake as it grows.
pub(crate) fn solved(maze: &Maze, snake: Snake) -> Scene {
    let trail: Vec<Pos> = maze.path(snake).collect();
    let mut ground = maze.map.grid.map(|sign| if sign == WALL { Ground::Wall } else { Ground::Missed });
    trail.iter().for_each(|&pos| ground[pos] = Ground::Floor);
    let missed = ground.find(|ground| ground == Ground::Missed).count();

    let mut scene = Scene::new(format!("snake, {}", ground.size()), ground, TrailStyle::Body);
    scene.put(maze.start(), Mark::Start, 0);
    scene.trail = trail.clone();
    scene.caption = Box::new(move |step| {
        match step.checked_sub(1).and_then(|before| Heading::between(trail[before], trail[step])) {
            _ if step + 1 == trail.len() => {
                format!(
                    "stuck at {}, {} long; {} of floor missed",
                    trail[step],
                    count(trail.len(), "cell"),
                    count(missed, "cell")
                )
            }
            Some(heading) => format!("step {}: {heading} to {}", grouped(step), trail[step]),
            None => format!("the snake starts at {}, facing {}", trail[0], snake.heading),
        }
    });
    scene.explain(LEGEND);
    scene
}

/// The maze alone, with its question.
pub fn unsolved(maze: &Maze, snake: Snake) -> Scene {
    let ground = maze.map.grid.map(|sign| if sign == WALL { Ground::Wall } else { Ground::Floor });
    let mut scene = Scene::new(format!("snake, {}", ground.size()), ground, TrailStyle::Body);
    scene.put(maze.start(), Mark::Start, 0);
    let hand = if snake.hand == Hand::Left { "left" } else { "right" };
    scene.set_caption(format!(
        "The snake starts facing {}, with its {hand} hand on the wall. Where is it stuck?",
        snake.heading
    ));
    scene.explain(LEGEND);
    scene
}

/// A window on a filled maze as it was written, whatever it holds. `fault` is a position in the whole text.
pub(crate) fn written(title: &str, answer: &str, corner: Pos, size: Size, fault: Option<Pos>) -> Scene {
    let mut scene = Scene::new(title, Grid::filled(size, Ground::Floor), TrailStyle::Body);
    for (row, line) in answer.split('\n').skip(corner.row).take(size.height).enumerate() {
        for (col, &sign) in one_byte_each(line.trim_ascii_end()).iter().skip(corner.col).take(size.width).enumerate() {
            let pos = Pos::new(row, col);
            match (sign, Heading::of_arrow(sign)) {
                (b' ' | b'.', _) => {}
                (WALL, _) => scene.ground[pos] = Ground::Wall,
                (_, Some(heading)) => scene.put(pos, Mark::Arrow(heading), 0),
                _ => scene.put(pos, Mark::Sign(if sign.is_ascii_graphic() { sign.into() } else { '?' }), 0),
            }
        }
    }
    let fault = fault.map(|pos| Pos::new(pos.row.wrapping_sub(corner.row), pos.col.wrapping_sub(corner.col)));
    point_out(&mut scene, fault);
    let is_blank = answer.trim_ascii().is_empty();
    scene.set_caption(if is_blank { "nothing was printed" } else { "drawn sign by sign, as it was printed" }.into());
    scene
}

/// Marks the first difference if it lies in the scene, and sets the legend.
pub(super) fn point_out(scene: &mut Scene, fault: Option<Pos>) {
    if let Some(pos) = fault.filter(|&pos| scene.ground.size().contains(pos)) {
        scene.put(pos, Mark::Fault, 0);
    }
    scene.explain(LEGEND);
}
