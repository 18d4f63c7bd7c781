//! The parts of a problem that a mark is made of.

use crate::grid::Grid;

#[derive(Clone)]
pub struct Skill {
    pub name: String,
    /// What a program with it gets right.
    pub about: String,
    pub weight: u32,
}

/// A skill whose cases are small maps.
pub struct MapSkill {
    pub skill: Skill,
    /// The ids, parted by spaces, of the misreadings that cost this skill alone. An id may end in `*`. A misreading that no
    /// skill has is too gross to be excused anywhere.
    pub misreadings: String,
    /// The ids of misreadings that must get every one of its cases wrong.
    pub shunned: String,
    /// Takes out of a map what belongs to other skills.
    pub simplify: fn(Grid<u8>) -> Grid<u8>,
}

impl MapSkill {
    pub fn has(&self, id: &str) -> bool {
        self.misreadings.split(' ').any(|own| own.strip_suffix('*').map_or(own == id, |start| id.starts_with(start)))
    }

    pub fn shuns(&self, id: &str) -> bool {
        self.shunned.split(' ').any(|own| own == id)
    }
}

impl Skill {
    pub fn new(name: &str, about: &str, weight: u32) -> Self {
        Self { name: name.into(), about: about.into(), weight }
    }

    /// Every problem has it. Unlike the others, it takes the output as it is.
    pub fn output_form() -> Self {
        Self::new("output-form", "the answer alone, in the form that is asked for", 5)
    }

    pub fn is_output_form(&self) -> bool {
        self.name == Self::output_form().name
    }

    /// Every problem has it, so that only a right program gets every mark.
    pub fn every_case() -> Self {
        Self::new("every-case", "the whole run of the judge, with no failure", 10)
    }

    pub fn large_maps() -> Self {
        Self::new("large-maps", "maps of up to 150x150, within the limits", 10)
    }
}
