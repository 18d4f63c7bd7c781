//! What a problem may know besides its answers. Each makes a diagnosis or a report better, and none is needed.

use std::ops::Range;

use crate::grid::Grid;
use crate::scene::Scene;

#[derive(Default)]
pub struct Facts {
    pub outside: Option<Outside>,
    pub speed: Option<Speed>,
    pub counted: Option<Counted>,
    /// The parts of an output that have the form of an answer.
    pub answers_in: Option<Box<OfOutput<Vec<Range<usize>>>>>,
    /// What a map has so many of that a program may run out of room, each with its noun. The first measures the work.
    pub counts: Option<Box<Counts>>,
    pub witness: Option<Box<Witness>>,
    /// The right answer and a wrong output, as pictures.
    pub pictures: Option<Box<OfOutput<[Scene; 2]>>>,
    /// How the answer to a small map comes about, in Markdown.
    pub worked: Option<Box<Worked>>,
}

type OfOutput<T> = dyn Fn(&Grid<u8>, &str) -> T + Send + Sync;
type Worked = dyn Fn(&Grid<u8>) -> String + Send + Sync;
type Counts = dyn Fn(&Grid<u8>) -> Vec<(&'static str, usize)> + Send + Sync;
/// Sentences that show an output to be wrong, where the right answer alone does not. It is given the numbers of the
/// program's misreadings too, if those are known.
type Witness = dyn Fn(&Grid<u8>, &str, &[usize]) -> Vec<String> + Send + Sync;

/// What the rules take everything outside a map for. More of it around a map makes no other problem of it.
#[derive(Clone, Debug)]
pub struct Outside {
    pub sign: u8,
    pub noun: String,
}

/// What the answer is a number of. Each cell with the sign counts once at most.
pub struct Counted {
    pub sign: u8,
    pub noun: String,
}

/// How quick a right program can be.
#[derive(Clone, Debug)]
pub struct Speed {
    /// The steps that are enough, as in "a few steps for each cell".
    pub enough: String,
    /// A sentence for a program that takes far more.
    pub advice: String,
}

impl Facts {
    /// Those of a puzzle in which something walks over a map with wall all around it.
    pub fn of_walk() -> Self {
        Self {
            outside: Some(Outside { sign: crate::map::WALL, noun: "wall".into() }),
            speed: Some(Speed {
                enough: "a few steps for each cell".into(),
                advice: "Look for work on each step that goes through a whole list or the whole map.".into(),
            }),
            ..Self::default()
        }
    }
}
