//! What the judge, a mark and an exported package need of a problem, so that they know no puzzle by name.
//!
//! A [`Problem`] is a value, made at run time. One whose program talks with a referee is in [`interactive`].

pub(crate) mod case;
pub(crate) mod facts;
pub(crate) mod form;
pub(crate) mod generator;
pub(crate) mod interactive;
mod made_up;
pub(crate) mod misreading;
pub(crate) mod outline;
pub(crate) mod role;
pub(crate) mod skill;
pub(crate) mod suite;
pub(crate) mod task;
pub(crate) mod test;
pub(crate) mod texts;
pub(crate) mod tokens;

use std::ops::Range;

use self::case::Case;
use self::facts::Facts;
use self::generator::Generator;
use self::misreading::{Misreading, WrongSolutions};
use self::role::Role;
use self::skill::MapSkill;
use self::texts::Texts;
use crate::grid::{Grid, Pos};
use crate::halt::Halt;

/// A problem whose program reads a map and prints an answer.
pub struct Problem {
    pub texts: Texts,
    pub form: InputForm,
    /// The cases that came with it, which are run first.
    pub published: Vec<Case>,
    /// The cases that its statement shows. The last is the one to work through.
    pub samples: Vec<Case>,
    /// Gives the right answer for a map.
    pub reference: Role<Grid<u8>, String>,
    /// Gives the mistake in an output, if it has one.
    pub checker: Role<Comparison, Option<Mistake>>,
    /// Gives a map back if it keeps the statement's promises, or else perhaps one like it and of its size that does.
    pub validator: Option<Role<Grid<u8>, Option<Grid<u8>>>>,
    pub generator: Option<Generator>,
    pub wrong_solutions: Option<WrongSolutions>,
    /// The last is `output-form`.
    pub skills: Vec<MapSkill>,
    pub facts: Facts,
}

/// What a map is made of, and how a program gets it.
pub struct InputForm {
    /// What a map is called, such as "maze".
    pub noun: String,
    /// The simplest sign, and the one that a program gets in its place.
    pub blank: u8,
    pub blank_as_sent: u8,
    /// The signs that stand exactly once in each map.
    pub unique: Vec<u8>,
    /// What was chosen where the statement leaves the form to the entry, in words that go on from "with".
    pub choice: String,
}

/// What a checker is given.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Comparison {
    pub map: Grid<u8>,
    pub output: String,
    pub answer: String,
}

#[derive(Clone, Debug)]
pub struct Mistake {
    pub sentence: String,
    /// The first place in the output that is wrong, if there is such a thing.
    pub place: Option<Pos>,
}

impl Problem {
    /// The text that a program reads.
    pub fn input(&self, map: &Grid<u8>) -> String {
        let InputForm { blank, blank_as_sent, .. } = self.form;
        map.map(|sign| if sign == blank { blank_as_sent } else { sign }).to_string()
    }

    pub fn answer(&self, map: &Grid<u8>) -> Result<String, Halt> {
        self.reference.ask(map.clone(), map.size().cells())
    }

    pub fn mistake(&self, map: &Grid<u8>, output: &str, answer: &str) -> Result<Option<Mistake>, Halt> {
        let comparison = Comparison { map: map.clone(), output: output.into(), answer: answer.into() };
        self.checker.ask(comparison, map.size().cells() + output.len() + answer.len())
    }

    pub fn accepts(&self, map: &Grid<u8>, output: &str) -> Result<bool, Halt> {
        Ok(self.mistake(map, output, &self.answer(map)?)?.is_none())
    }

    /// Whether an output is right in all that a skill is about.
    pub fn accepts_for(&self, skill: &MapSkill, map: &Grid<u8>, output: &str) -> Result<bool, Halt> {
        let lets_pass = skill.lets_pass.as_ref().is_some_and(|lets_pass| lets_pass(map, output));
        Ok(lets_pass || self.accepts(map, output)?)
    }

    /// The map if it is valid, or perhaps a valid one like it.
    pub fn validated(&self, map: Grid<u8>) -> Result<Option<Grid<u8>>, Halt> {
        let cells = map.size().cells();
        if self.form.unique.iter().any(|&unique| map.find(|sign| sign == unique).count() != 1) {
            return Ok(None);
        }
        match &self.validator {
            Some(validator) => validator.ask(map, cells),
            None => Ok(Some(map)),
        }
    }

    /// Those of the cases that are valid, or can be made so.
    pub fn valid_cases(&self, cases: impl IntoIterator<Item = Case>) -> Result<Vec<Case>, Halt> {
        let mut valid = Vec::new();
        for Case { name, map } in cases {
            valid.extend(self.validated(map)?.map(|map| Case { name, map }));
        }
        Ok(valid)
    }

    /// The parts of an output that have the form of an answer.
    pub fn answers_in(&self, map: &Grid<u8>, output: &str) -> Vec<Range<usize>> {
        self.facts.answers_in.as_ref().map_or(Vec::new(), |answers_in| answers_in(map, output))
    }

    /// What a map has so many of that a program may run out of room, each with its noun.
    pub fn counts(&self, map: &Grid<u8>) -> Vec<(&'static str, usize)> {
        self.facts.counts.as_ref().map_or(Vec::new(), |counts| counts(map))
    }

    /// What each of the wrong solutions gets wrong. Their places in this list are their numbers.
    pub fn misreadings(&self) -> &[Misreading] {
        self.wrong_solutions.as_ref().map_or(&[], |solutions| &solutions.misreadings)
    }

    pub fn numbers_of(&self, misreadings: &[Misreading]) -> Vec<usize> {
        let number = |wanted: &Misreading| self.misreadings().iter().position(|known| known.id == wanted.id);
        misreadings.iter().filter_map(number).collect()
    }

    /// What a program with the misreadings of these numbers prints, in each form that the statement leaves open. The
    /// first is the usual one.
    pub fn outputs_with(&self, numbers: &[usize], map: &Grid<u8>) -> Result<Vec<String>, Halt> {
        let Some(solutions) = &self.wrong_solutions else { return Ok(vec![self.answer(map)?]) };
        let outputs = solutions.outputs.ask((numbers.into(), map.clone()), map.size().cells())?;
        if outputs.is_empty() {
            return Err(Halt::cannot("a wrong solution of the problem gave no output", ""));
        }
        Ok(outputs)
    }

    /// Whether such a program gives this output, but for white space at the ends of lines.
    pub fn prints_with(&self, numbers: &[usize], map: &Grid<u8>, output: &str) -> Result<bool, Halt> {
        fn lines(text: &str) -> impl Iterator<Item = &str> {
            text.trim_ascii_end().split('\n').map(str::trim_ascii_end)
        }
        Ok(self.outputs_with(numbers, map)?.iter().any(|own| lines(own).eq(lines(output))))
    }

    /// Whether such a program is wrong on a map.
    pub fn fails_with(&self, numbers: &[usize], map: &Grid<u8>) -> Result<bool, Halt> {
        Ok(!self.accepts(map, &self.outputs_with(numbers, map)?[0])?)
    }

    /// Whether the program with some misreadings is wrong on a map, in what a skill is about.
    pub fn costs(&self, numbers: &[usize], skill: &MapSkill, map: &Grid<u8>) -> Result<bool, Halt> {
        let output = &self.outputs_with(numbers, map)?[0];
        Ok(*output != self.answer(map)? && !self.accepts_for(skill, map, output)?)
    }

    /// The numbers of the misreadings that are wrong on one of the maps. Under other rules, some are no mistake.
    pub fn misreadings_shown_by(&self, maps: &[Grid<u8>]) -> Result<Vec<usize>, Halt> {
        let mut shown = Vec::new();
        for number in 0..self.misreadings().len() {
            for map in maps {
                if self.fails_with(&[number], map)? {
                    shown.push(number);
                    break;
                }
            }
        }
        Ok(shown)
    }
}
