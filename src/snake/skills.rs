//! What a mark for the snake is made of.

use std::convert::identity;

use super::LEGEND;
use crate::grid::Grid;
use crate::problem::skill::{MapSkill, Skill};

pub(super) fn skills() -> Vec<MapSkill> {
    vec![
    MapSkill {
        skill: Skill::new("turning", "the order in which the snake tries its ways", 30),
        misreadings: "other-hand straight-* away-first never-away never-to-wall never-straight turns-at-walls compass keeps-facing".into(),
        shunned: "never-moves never-turns".into(),
        simplify: start_at_top,
    },
    MapSkill {
        skill: Skill::new("starting", "where the snake starts, and its first step", 15),
        misreadings: "faces-* first-step-ahead starts-in-* start-swapped".into(),
        shunned: "never-moves never-turns".into(),
        simplify: identity,
    },
    MapSkill {
        skill: Skill::new("stopping", "going on until no cell is free, and no further", 15),
        misreadings: "start-is-free stops-by-start needs-a-wall".into(),
        shunned: "never-moves never-turns".into(),
        simplify: start_at_top,
    },
    MapSkill {
        skill: Skill::new("drawing", "the arrows, the head and the start", 15),
        misreadings: "head-* start-blank arrows-* up-down-swapped left-right-swapped capital-v".into(),
        shunned: "never-moves never-turns".into(),
        simplify: start_at_top,
    },
    MapSkill {
        skill: Skill::output_form(),
        misreadings: "transposed walls-blank floor-* last-* one-line blank-lines spaced-cells comma-cells".into(),
        shunned: "never-moves never-turns".into(),
        simplify: start_at_top,
    },
]
}

/// The maze without the rows between its first and the start's, as the published ones are.
fn start_at_top(maze: Grid<u8>) -> Grid<u8> {
    let start = maze.find(|sign| sign == LEGEND.start).next().unwrap_or_default();
    maze.without_rows(1..start.row.max(1))
}
