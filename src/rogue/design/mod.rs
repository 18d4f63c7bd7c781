//! Puzzles of a difficulty. A draft is changed a little at a time, and each change is kept unless it makes the draft
//! worse. In the end every monster that the puzzle can do without is sent away.

mod draft;
#[cfg(test)]
mod tests;

use self::draft::Draft;
use super::difficulty::{Rating, Ways};
use super::{Difficulty, Dungeon, Rules, Wake};
use crate::grid::{Pos, Size};
use crate::random::Random;

const LARGEST: Size = Size::new(40, 40);
/// The work after which the search gives up, in cells rated at a sight of 1. It takes a few seconds.
const MOST_WORK: usize = 5_000_000;
/// For this much of it, the search asks for more than the least that the difficulty takes.
const AMBITION: usize = 700_000;
/// A draft is given up after so many changes that did not make it better.
const PATIENCE: usize = 400;

/// Why there is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// Under these rules the rogue never enters a watched cell.
    #[error("every difficulty needs a step into a watched cell, and under these rules there is none")]
    Rules,
    /// A side is over 40 cells.
    #[error("a puzzle is at most {LARGEST}")]
    TooLarge,
    /// The search gave up. There may be no such puzzle, and a larger size makes one likelier.
    #[error("no puzzle of that difficulty was found at this size under these rules")]
    NotFound,
}

impl Dungeon {
    /// A random puzzle of a difficulty, in which every monster matters. Sizes from 8x6 for an easy one to 12x9 for a
    /// hard one suit the standard rules.
    ///
    /// It is the one that `gridwalk rogue gen --difficulty` prints for the same values. A later release may give another.
    ///
    /// ```
    /// use gridwalk::rogue::{Difficulty, Dungeon, Rules};
    ///
    /// let puzzle = Dungeon::generate_puzzle(12, 9, Difficulty::Hard, Rules::new(), 7)?;
    /// assert_eq!(puzzle.difficulty(), Some(Difficulty::Hard));
    /// # Ok::<(), gridwalk::rogue::PuzzleError>(())
    /// ```
    ///
    /// # Errors
    /// If the rules or the size allow none, or none is found within a few seconds' work.
    pub fn generate_puzzle(
        width: usize,
        height: usize,
        difficulty: Difficulty,
        rules: Rules,
        seed: u64,
    ) -> Result<Self, PuzzleError> {
        let size = Size::new(width, height);
        if rules.sight == 0 || rules.wake == Wake::FirstTurn {
            return Err(PuzzleError::Rules);
        } else if !size.fits_in(LARGEST) {
            return Err(PuzzleError::TooLarge);
        } else if size.cells() < 6 {
            return Err(PuzzleError::NotFound);
        }
        let cost = (size.cells() + 30) * (2 + rules.sight) / 3;
        let mut search =
            Search { difficulty, rules, random: Random::new(seed, difficulty as u64), tries_left: MOST_WORK / cost };
        while search.tries_left > 0 {
            let is_ambitious = search.tries_left * cost > MOST_WORK - AMBITION;
            if let Some(draft) = search.climb(size, is_ambitious) {
                return Ok(Self::from_signs(search.without_idlers(draft).grid(), rules));
            }
        }
        Err(PuzzleError::NotFound)
    }
}

struct Search {
    difficulty: Difficulty,
    rules: Rules,
    random: Random,
    tries_left: usize,
}

impl Search {
    fn climb(&mut self, size: Size, is_ambitious: bool) -> Option<Draft> {
        let mut best = (usize::MAX, Draft::new(size, self.difficulty, self.rules, &mut self.random));
        let mut patience = PATIENCE;
        while best.0 > 0 {
            (self.tries_left, patience) = (self.tries_left.checked_sub(1)?, patience.checked_sub(1)?);
            let mut draft = best.1.changed(&mut self.random);
            let flaws = self.flaws(&mut draft, is_ambitious).unwrap_or(usize::MAX);
            if flaws < best.0 {
                patience = PATIENCE;
            }
            if flaws <= best.0 {
                best = (flaws, draft);
            }
        }
        Some(best.1)
    }

    /// How far a draft is from a puzzle, once its pieces are within reach; none if it is no good at all.
    fn flaws(&mut self, draft: &mut Draft, is_ambitious: bool) -> Option<usize> {
        let ways = Ways::of(&draft.cleared(self.rules)?, draft.start, self.rules);
        let wanted = self.difficulty.crossings();
        let places: Vec<Pos> =
            ways.crossings.find(|needed| needed.is_some_and(|needed| needed as usize <= *wanted.end())).collect();
        draft.settle_pieces(&places, &mut self.random)?;
        let rating = ways.rate(draft.start, &draft.pieces);
        let (more_crossings, more_detour) =
            if is_ambitious { [(0, 1), (1, 1), (2, 6)][self.difficulty as usize] } else { (0, 0) };
        // A deep cell is progress even before a piece lies on it.
        let too_few = [ways.most_crossings(&places), rating.crossings]
            .map(|has| (wanted.start() + more_crossings).saturating_sub(has));
        let scenery = (draft.floor() * 7 / 10).saturating_sub(places.len());
        Some(
            6 * too_few[0]
                + 4 * too_few[1]
                + (self.difficulty.least_detour() + more_detour).saturating_sub(rating.detour)
                + usize::from(!rating.needs_watched_cell)
                + scenery.div_ceil(4),
        )
    }

    fn rating(&self, draft: &Draft) -> Rating {
        Ways::of(&draft.grid(), draft.start, self.rules).rate(draft.start, &draft.pieces)
    }

    /// One monster's going can make another idle, so this goes round until all have been found to matter.
    fn without_idlers(&self, mut draft: Draft) -> Draft {
        let (par, mut needed) = (self.rating(&draft).par, 0);
        while needed < draft.monsters.len() {
            let monster = draft.monsters.remove(0);
            let rating = self.rating(&draft);
            if rating.par == par && rating.difficulty() == Some(self.difficulty) {
                needed = 0;
            } else {
                draft.monsters.push(monster);
                needed += 1;
            }
        }
        draft
    }
}
