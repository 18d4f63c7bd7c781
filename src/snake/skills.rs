//! What a mark for the snake is made of.

use std::convert::identity;

use super::LEGEND;
use crate::grid::Grid;
use crate::problem::skill::{MapSkill, Skill};

pub(super) const SKILLS: &[MapSkill] = &[
    MapSkill {
        skill: Skill { name: "turning", about: "the order in which the snake tries its ways", weight: 30 },
        misreadings: "other-hand straight-* away-first never-away never-to-wall never-straight turns-at-walls compass keeps-facing",
        shunned: "never-moves never-turns",
        simplify: start_at_top,
    },
    MapSkill {
        skill: Skill { name: "starting", about: "where the snake starts, and its first step", weight: 15 },
        misreadings: "faces-* first-step-ahead starts-in-* start-swapped",
        shunned: "never-moves never-turns",
        simplify: identity,
    },
    MapSkill {
        skill: Skill { name: "stopping", about: "going on until no cell is free, and no further", weight: 15 },
        misreadings: "start-is-free stops-by-start needs-a-wall",
        shunned: "never-moves never-turns",
        simplify: start_at_top,
    },
    MapSkill {
        skill: Skill { name: "drawing", about: "the arrows, the head and the start", weight: 15 },
        misreadings: "head-* start-blank arrows-* up-down-swapped left-right-swapped capital-v",
        shunned: "never-moves never-turns",
        simplify: start_at_top,
    },
    MapSkill {
        skill: Skill::FORM,
        misreadings: "transposed walls-blank floor-* last-* one-line blank-lines spaced-cells comma-cells",
        shunned: "never-moves never-turns",
        simplify: start_at_top,
    },
];

/// The maze without the rows between its first and the start's, as the published ones are.
fn start_at_top(maze: Grid<u8>) -> Grid<u8> {
    let start = maze.find(|sign| sign == LEGEND.start).next().unwrap_or_default();
    maze.without_rows(1..start.row.max(1))
}
