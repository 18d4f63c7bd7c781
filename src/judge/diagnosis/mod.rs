//! Why a program fails. It is run on more cases, and a cause is named only if it accounts for every one of them.

mod batch;
mod form;
mod games;
mod growth;
mod inquiry;
mod reading;
mod shape;
#[cfg(test)]
mod tests;
mod threshold;

pub(super) use self::batch::of_answers;
pub(super) use self::games::of_games;
pub use self::inquiry::{Inquiry, Stop};
use crate::problem::misreading::Misreading;

#[derive(Clone, Debug)]
pub struct Diagnosis {
    pub cause: Cause,
    /// What the program does, the rule as it is, and what was tried.
    pub sentences: Vec<String>,
    pub misreadings: Vec<Misreading>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Misreading,
    Label,
    /// It is right if it gets its map in another way.
    Feed,
    Constant,
    /// Its number is always too high by this much.
    Offset(i64),
    Edges,
    Swapped,
    Size,
    Growth,
    /// No more is known than which games are lost.
    LostGames,
}

impl Diagnosis {
    pub fn of(cause: Cause, sentences: impl IntoIterator<Item = String>) -> Self {
        Self { cause, sentences: sentences.into_iter().collect(), misreadings: Vec::new() }
    }

    fn of_misreadings(misreadings: Vec<Misreading>, support: String) -> Self {
        let mut sentences = Vec::new();
        for (Misreading { sentence, rule, .. }, subject) in misreadings.iter().zip(["Your program", "It also"]) {
            sentences.retain(|earlier| earlier != rule);
            sentences.extend([format!("{subject} {sentence}."), rule.clone()]);
        }
        sentences.push(support);
        Self { cause: Cause::Misreading, sentences, misreadings }
    }
}
