//! Wrong ways to read a puzzle, each as a small change to the right way.

use crate::grid::Grid;

/// One way to understand a puzzle: the right one, or that with some misreadings.
pub trait Reading: Clone + Sync {
    /// What a program with this reading prints, in each form that the statement leaves open. The first is the usual one.
    fn outputs(&self, map: &Grid<u8>) -> Vec<String>;

    /// Whether it gives an output, but for white space at the ends of lines.
    fn prints(&self, map: &Grid<u8>, output: &str) -> bool {
        fn lines(text: &str) -> impl Iterator<Item = &str> {
            text.trim_ascii_end().split('\n').map(str::trim_ascii_end)
        }
        self.outputs(map).iter().any(|own| lines(own).eq(lines(output)))
    }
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

type Change<R> = Box<dyn Fn(&mut R)>;

impl<R: Reading> Catalogue<R> {
    pub(crate) fn new(right: R) -> Self {
        Self { right, entries: Vec::new(), changes: Vec::new(), rule: String::new() }
    }

    /// Sets the rule that the next entries get wrong.
    pub(crate) fn rule(&mut self, rule: impl Into<String>) {
        self.rule = rule.into();
    }

    /// `belief` goes on from "as if".
    pub(crate) fn add(&mut self, id: &str, belief: &str, change: impl Fn(&mut R) + 'static) {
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

    /// The numbers of the entries that change the answer on one of the maps. Under other rules, some are no mistake.
    pub fn shown_by(&self, maps: &[Grid<u8>]) -> Vec<usize> {
        let right: Vec<Vec<String>> = maps.iter().map(|map| self.right.outputs(map)).collect();
        let is_shown = |&number: &usize| {
            let reading = self.reading(&[number]);
            maps.iter().zip(&right).any(|(map, right)| !right.contains(&reading.outputs(map)[0]))
        };
        (0..self.entries.len()).filter(is_shown).collect()
    }
}
