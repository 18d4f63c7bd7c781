//! Each of the rules that hold, in a sentence.

use super::{Corners, Moves, Rules, SightShape, Wake};
use crate::text::{count, grouped};

impl Rules {
    pub(super) fn moves_in_words(self) -> String {
        match self.moves {
            Moves::Eight => "The rogue steps in all eight directions.".into(),
            Moves::Four => "The rogue steps north, east, south and west, and never diagonally.".into(),
        }
    }

    pub(super) fn corners_in_words(self) -> String {
        let walls = match (self.moves, self.corners) {
            (Moves::Four, _) => return self.moves_in_words(),
            (_, Corners::Squeeze) => return "A diagonal step may squeeze between any two cells, walls too.".into(),
            (_, Corners::Cut) => "at most one",
            (_, Corners::Never) => "neither",
        };
        format!("Of the two cells beside a diagonal step, {walls} may be wall; a monster there does not count.")
    }

    pub(super) fn sight_in_words(self) -> String {
        let hiding = match (self.sight, self.walls_hide) {
            (0, _) => return "Monsters watch nothing, and are only in the way.".into(),
            (1, _) => "whatever stands beside them",
            (_, false) => "through walls too",
            (_, true) => "unless the line between the centres passes through the inside of a wall",
        };
        format!("A monster watches {}, {hiding}.", self.watched_cells().replace("**", ""))
    }

    pub(super) fn waking_in_words(self) -> String {
        match self.wake {
            _ if self.sight == 0 => self.sight_in_words(),
            Wake::SecondTurn => "A monster wakes exactly when it watches the rogue on two turns in a row.".into(),
            Wake::FirstTurn => "A monster wakes as soon as the rogue enters a cell that it watches.".into(),
        }
    }

    /// The sentences that differ from the standard ones.
    pub(super) fn changes_in_words(self) -> String {
        let topics = [Self::moves_in_words, Self::corners_in_words, Self::sight_in_words, Self::waking_in_words];
        let is_changed = |words: &fn(Self) -> String| words(self) != words(Self::new());
        let mut sentences: Vec<String> = topics.into_iter().filter(is_changed).map(|words| words(self)).collect();
        sentences.dedup();
        sentences.join(" ")
    }

    /// What a monster watches, if anything, in Markdown.
    pub(super) fn watched_cells(self) -> String {
        match (self.sight, self.sight_shape) {
            (1, SightShape::Square) => "the eight cells around it".into(),
            (1, SightShape::Diamond) => "the four cells that share a side with its own".into(),
            (sight, SightShape::Square) => {
                format!("every cell whose row and whose column each differ from its own by **at most {sight}**")
            }
            (sight, SightShape::Diamond) => {
                format!("every cell whose differences from it in row and in column **add up to at most {sight}**")
            }
        }
    }
}

pub fn gold_in_words(gold: usize, total_gold: usize) -> String {
    format!("{} of {} can be collected.", grouped(gold), count(total_gold, "piece"))
}

/// The heading of a route with so many turns, of which at least `bound` are needed.
pub fn route_in_words(turns: usize, bound: usize) -> String {
    match turns == bound {
        true => format!("A shortest route takes {}:", count(turns, "turn")),
        false => format!("This route takes {}; none takes fewer than {}:", count(turns, "turn"), grouped(bound)),
    }
}
