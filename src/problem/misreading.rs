//! Wrong ways to read a puzzle, each as a small change to the right way.

use super::role::Role;
use crate::grid::Grid;

/// One way to understand a puzzle: the right one, or that with some misreadings.
pub trait Reading: Clone + Send + Sync + 'static {
    /// What a program with this reading prints, in each form that the statement leaves open. The first is the usual one.
    fn outputs(&self, map: &Grid<u8>) -> Vec<String>;
}

#[derive(Clone, Debug, serde::Serialize)]
pub struct Misreading {
    pub id: String,
    /// What the program does, in words that go on from its name.
    pub sentence: String,
    /// The rule as it really is.
    pub rule: String,
}

/// The known misreadings of a puzzle under some rules. Of two that give the same answers, the earlier is named.
pub struct Catalogue<R> {
    right: R,
    pub entries: Vec<Misreading>,
    changes: Vec<Change<R>>,
    rule: String,
}

type Change<R> = Box<dyn Fn(&mut R) + Send + Sync>;

impl<R: Reading> Catalogue<R> {
    pub(crate) fn new(right: R) -> Self {
        Self { right, entries: Vec::new(), changes: Vec::new(), rule: String::new() }
    }

    /// Sets the rule that the next entries get wrong.
    pub(crate) fn rule(&mut self, rule: impl Into<String>) {
        self.rule = rule.into();
    }

    /// `belief` goes on from "as if".
    pub(crate) fn add(&mut self, id: &str, belief: &str, change: impl Fn(&mut R) + Send + Sync + 'static) {
        let sentence = format!("answers as if {belief}");
        self.entries.push(Misreading { id: id.into(), sentence, rule: self.rule.clone() });
        self.changes.push(Box::new(change));
    }

    pub fn number(&self, id: &str) -> Option<usize> {
        self.entries.iter().position(|entry| entry.id == id)
    }

    /// The reading of a program with the misreadings of these numbers. Their order makes no difference.
    pub fn reading(&self, numbers: &[usize]) -> R {
        let mut reading = self.right.clone();
        let chosen = self.changes.iter().enumerate().filter(|(number, _)| numbers.contains(number));
        chosen.for_each(|(_, change)| change(&mut reading));
        reading
    }
}

/// Programs that are wrong in known ways.
pub struct WrongSolutions {
    pub misreadings: Vec<Misreading>,
    /// Whether one program can be had with any two of them.
    pub can_be_paired: bool,
    /// What the program with the misreadings of some numbers prints for a map, as in [`Reading::outputs`]. With no
    /// numbers it is right.
    pub outputs: Role<(Vec<usize>, Grid<u8>), Vec<String>>,
}

impl<R: Reading> From<Catalogue<R>> for WrongSolutions {
    fn from(catalogue: Catalogue<R>) -> Self {
        Self {
            misreadings: catalogue.entries.clone(),
            can_be_paired: true,
            outputs: Role::new(move |(numbers, map): &(Vec<usize>, _)| Ok(catalogue.reading(numbers).outputs(map))),
        }
    }
}
