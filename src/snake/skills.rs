//! What a mark for the snake is made of. A wrong sign or layout is wrong on any maze, so each skill looks only at its own
//! side of an output.

use super::aspects::Aspects;
use super::{LEGEND, Snake};
use crate::grid::Grid;
use crate::problem::skill::{MapSkill, Skill};

pub(super) fn skills(snake: Snake) -> Vec<MapSkill> {
    let skill = |skill: Skill, misreadings, is_right: fn(&Aspects, &str) -> bool| MapSkill {
        skill,
        misreadings,
        chief: "other-hand straight-first",
        shunned: "never-moves",
        simplifications: vec![Box::new(start_at_top)],
        suits: Some(Box::new(move |maze| Aspects::of(maze, snake).leaves_floor)),
        lets_pass: Some(Box::new(move |maze, output| is_right(&Aspects::of(maze, snake), output))),
    };
    vec![
        skill(
            Skill::new("turning", "the order in which the snake tries its ways", 30),
            "other-hand straight-* away-first never-away never-to-wall never-straight turns-at-walls compass keeps-facing",
            Aspects::has_cells,
        ),
        skill(
            Skill::new("starting", "where the snake starts, and its first step", 15),
            "faces-* first-step-ahead starts-in-* start-swapped",
            Aspects::has_cells,
        ),
        skill(
            Skill::new("stopping", "going on until no cell is free, and no further", 15),
            "start-is-free stops-by-start needs-a-wall",
            Aspects::has_cells,
        ),
        skill(
            Skill::new("drawing", "the arrows, the head and the start", 15),
            "head-* start-blank arrows-* up-down-swapped left-right-swapped capital-v",
            Aspects::has_signs,
        ),
        skill(
            Skill::output_form(),
            "walls-blank floor-* last-* one-line blank-lines spaced-cells comma-cells",
            Aspects::has_layout,
        ),
    ]
}

/// The maze without the rows between its first and the start's, as the published ones are.
fn start_at_top(maze: &Grid<u8>) -> Grid<u8> {
    let start = maze.find(|sign| sign == LEGEND.start).next().unwrap_or_default();
    maze.without_rows(1..start.row.max(1))
}
