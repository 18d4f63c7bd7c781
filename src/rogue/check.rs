//! Is an answer or a route right, and if not, why?

use std::collections::HashSet;

use super::signs::GOLD;
use super::{Dungeon, Route, StepError};
use crate::grid::{Direction, Pos};
use crate::text::{count, list, quoted};

/// What is wrong with an answer or a route.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Mistake {
    /// The answer is not the right number.
    #[error("expected {expected}, but {}", describe(.answer))]
    #[non_exhaustive]
    WrongAnswer {
        /// The gold that can be collected.
        expected: usize,
        /// The answer, without trailing white space.
        answer: String,
    },
    /// A step of the route is blocked or wakes a monster.
    #[error("turn {turn}: the step {direction} from {from} {cause}")]
    #[non_exhaustive]
    BadStep {
        /// The turn, from 1.
        turn: usize,
        /// Where the rogue stood.
        from: Pos,
        /// The move that it tried.
        direction: Direction,
        /// What went wrong.
        cause: StepError,
    },
    /// The route is safe, but leaves gold that could have been collected.
    #[error(
        "the route is safe, but ends at {end} after {} and leaves {} of safe gold, at {}",
        count(*.turns, "turn"), count(.left.len(), "piece"), list(.left, 5)
    )]
    #[non_exhaustive]
    GoldLeft {
        /// The length of the route.
        turns: usize,
        /// Where it ends.
        end: Pos,
        /// The pieces that it leaves, in reading order.
        left: Vec<Pos>,
    },
}

fn describe(answer: &str) -> String {
    match answer.parse::<i64>() {
        _ if answer.is_empty() => "the answer is empty".into(),
        Ok(number) if number.to_string() == answer => format!("got {number}"),
        _ => format!("got {}, which is not a plain number alone", quoted(answer)),
    }
}

impl Dungeon {
    /// Checks an answer as a program prints it: the number in decimal, and after it only white space.
    ///
    /// # Errors
    /// If the answer is anything else.
    pub fn check(&self, answer: &str) -> Result<(), Mistake> {
        let (expected, answer) = (self.solve().gold, answer.trim_ascii_end());
        if answer == expected.to_string() {
            Ok(())
        } else {
            Err(Mistake::WrongAnswer { expected, answer: answer.into() })
        }
    }

    /// Checks that a route is safe and takes all the gold that can be collected.
    ///
    /// # Errors
    /// The first step that fails, or else the gold that is left.
    pub fn check_route(&self, route: &Route) -> Result<(), Mistake> {
        let mut taken = HashSet::new();
        let mut end = self.start();
        for step in self.follow(route) {
            end = step?;
            if self.map.grid[end] == GOLD {
                taken.insert(end);
            }
        }
        if taken.len() == self.solve().gold {
            return Ok(());
        }
        let left = self.safe_pieces().into_iter().filter(|piece| !taken.contains(piece)).collect();
        Err(Mistake::GoldLeft { turns: route.moves().len(), end, left })
    }

    /// Where each turn of a route ends, up to and with the first that fails.
    pub(crate) fn follow(&self, route: &Route) -> impl Iterator<Item = Result<Pos, Mistake>> {
        (1..).zip(route.moves()).scan(Some(self.start()), |at, (turn, &direction)| {
            let from = (*at)?;
            let step = self.step(from, direction);
            *at = step.ok();
            Some(step.map_err(|cause| Mistake::BadStep { turn, from, direction, cause }))
        })
    }
}
