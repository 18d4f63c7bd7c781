//! The parts of a problem that a mark is made of.

use crate::grid::Grid;

#[derive(Clone)]
pub struct Skill {
    pub name: String,
    /// What a program with it gets right.
    pub about: String,
    pub weight: u32,
}

/// A skill whose cases are small maps. Its lists have the ids of misreadings, parted by spaces. An id may end in `*`.
pub struct MapSkill {
    pub skill: Skill,
    /// Those that should cost this skill alone. One that no skill has is too gross for that.
    pub misreadings: &'static str,
    /// Those of them that leave out a whole rule, and so should cost much of the skill.
    pub chief: &'static str,
    /// Gross ones that must get every one of its cases wrong.
    pub shunned: &'static str,
    /// Each takes out of a map what belongs to other skills. The first that lets a misreading show is used for it.
    pub simplifications: Vec<Box<Simplify>>,
    /// Whether a map can show the skill at all.
    pub suits: Option<Box<Suits>>,
    /// Whether a wrong output for a map is right in all that this skill is about.
    pub lets_pass: Option<Box<LetsPass>>,
}

pub type Simplify = dyn Fn(&Grid<u8>) -> Grid<u8> + Send + Sync;
type Suits = dyn Fn(&Grid<u8>) -> bool + Send + Sync;
type LetsPass = dyn Fn(&Grid<u8>, &str) -> bool + Send + Sync;

impl MapSkill {
    pub fn can_use(&self, map: &Grid<u8>) -> bool {
        self.suits.as_ref().is_none_or(|suits| suits(map))
    }

    pub fn has(&self, id: &str) -> bool {
        is_listed(id, self.misreadings)
    }
}

pub fn is_listed(id: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed.strip_suffix('*').map_or(listed == id, |start| id.starts_with(start)))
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
        Self::new("every-case", "the right answer on the judge's whole run", 10)
    }

    pub fn large_maps() -> Self {
        Self::new("large-maps", "maps of up to 150x150, within the limits", 10)
    }
}
