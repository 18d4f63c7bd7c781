//! The parts of a puzzle that a mark is made of.

use crate::grid::Grid;

#[derive(Clone, Copy)]
pub struct Skill {
    pub name: &'static str,
    /// What a program with it gets right.
    pub about: &'static str,
    pub weight: u32,
}

/// A skill whose cases are small maps.
pub struct MapSkill {
    pub skill: Skill,
    /// The ids, parted by spaces, of the misreadings that cost this skill alone. An id may end in `*`. A misreading that no
    /// skill has is too gross to be excused anywhere.
    pub misreadings: &'static str,
    /// The ids of misreadings that must get every one of its cases wrong.
    pub shunned: &'static str,
    /// Takes out of a map what belongs to other skills.
    pub simplify: fn(Grid<u8>) -> Grid<u8>,
}

impl MapSkill {
    pub fn has(&self, id: &str) -> bool {
        self.misreadings.split(' ').any(|own| own.strip_suffix('*').map_or(own == id, |start| id.starts_with(start)))
    }
}

/// A skill that shows in games.
pub struct GameSkill {
    pub skill: Skill,
    /// Whether it is tried with the hidden cell at the start, and elsewhere.
    pub at_start: bool,
    pub elsewhere: bool,
    /// Whether the game must be won, or the hidden cell only be found.
    pub needs_win: bool,
}

impl Skill {
    /// Every puzzle has it. Unlike the others, it takes the output as it is.
    pub const FORM: Self =
        Self { name: "output-form", about: "the answer alone, in the form that is asked for", weight: 5 };
    /// Every puzzle has it, so that only a right program gets every mark.
    pub const EVERY_CASE: Self =
        Self { name: "every-case", about: "the whole run of the judge, with no failure", weight: 10 };
    pub const LARGE_MAPS: Self =
        Self { name: "large-maps", about: "maps of up to 150x150, within the limits", weight: 10 };
}
