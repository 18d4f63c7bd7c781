//! Makes a failing input shorter by its outline alone, for a test that is large or has no form that is known.

use std::collections::HashMap;
use std::hash::BuildHasher;

use crate::halt::Halt;
use crate::judge::budget::{Budget, cost_of_text};
use crate::judge::shrink::{Outcome, halvings};
use crate::problem::outline::{Count, Mend, Outline};

/// Thick bands are cut out of every count before thin ones out of any: about so many of them make up a count.
const PARTS: [usize; 3] = [2, 8, 64];
/// A guess at a count is given up if so many bands at first give nothing valid.
const INVALID_BANDS: usize = 2;
/// Without a strict validator, a smaller number may match a length by chance.
const LEAST_ITEMS_UNCHECKED: usize = 12;
/// Beyond so many numbers, they are changed only in groups.
const MOST_SINGLY: usize = 40;
const MOST_GROUPS: usize = 8;

/// None if the input is not valid.
type Test<'a> = &'a mut dyn FnMut(&str) -> Result<Option<Outcome>, Halt>;

pub(super) struct TextShrinker<'a> {
    text: String,
    /// Whether the validator can be left to refuse any text. If not, only what keeps the outline is tried.
    is_checked: bool,
    test: Test<'a>,
    /// By the fingerprint of each input that was tried.
    tried: HashMap<u64, Answer>,
    budget: Budget,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Answer {
    Invalid,
    Passes,
    Fails,
}

impl<'a> TextShrinker<'a> {
    pub fn new(text: String, is_checked: bool, budget: Budget, test: Test<'a>) -> Self {
        Self { text, is_checked, test, tried: HashMap::new(), budget }
    }

    pub fn shrink(mut self) -> Result<(), Halt> {
        while self.cut_counts()? || self.is_checked && self.lower_numbers()? {}
        Ok(())
    }

    /// Takes a candidate if it is simpler and fails.
    fn offer(&mut self, candidate: String) -> Result<Answer, Halt> {
        let fingerprint = self.tried.hasher().hash_one(&candidate);
        if (candidate.len(), &candidate) >= (self.text.len(), &self.text) || self.budget.is_spent() {
            return Ok(Answer::Invalid);
        } else if let Some(&known) = self.tried.get(&fingerprint) {
            return Ok(known);
        }
        let outcome = (self.test)(&candidate)?;
        self.budget.spend(outcome.as_ref().map_or(cost_of_text(&candidate), |outcome| outcome.cost));
        let answer = outcome.map_or(Answer::Invalid, |it| if it.fails { Answer::Fails } else { Answer::Passes });
        self.tried.insert(fingerprint, answer);
        if answer == Answer::Fails {
            self.text = candidate;
        }
        Ok(answer)
    }

    /// It stops at the first count that helps, since that changes the outline.
    fn cut_counts(&mut self) -> Result<bool, Halt> {
        let outline = Outline::of(&self.text);
        let mut counts = if self.is_checked { outline.all_counts() } else { outline.whole_counts() };
        counts.retain(|count| self.is_checked || count.items() >= LEAST_ITEMS_UNCHECKED);
        let mut is_valid = vec![true; counts.len()];
        for most_parts in PARTS {
            for (count, is_valid) in counts.iter().zip(&mut is_valid).filter(|(_, is_valid)| **is_valid) {
                match self.cut(count.clone(), most_parts)? {
                    Answer::Fails => return Ok(true),
                    answer => *is_valid = answer == Answer::Passes,
                }
            }
        }
        Ok(false)
    }

    /// Cuts ever thinner bands, and gives the best that came of any.
    fn cut(&mut self, mut count: Count, most_parts: usize) -> Result<Answer, Halt> {
        let mut mends = if self.is_checked { count.mends() } else { vec![Mend::Outside] };
        let (mut best, mut bands, least) = (Answer::Invalid, 0, usize::from(!self.is_checked));
        for thickness in halvings(count.items().div_ceil(2)) {
            if thickness < count.items() / most_parts {
                break;
            }
            let mut end = count.items();
            while end >= thickness && count.items() >= thickness + least {
                if self.budget.is_spent() || best == Answer::Invalid && bands >= INVALID_BANDS {
                    return Ok(best);
                }
                for nth in 0..mends.len() {
                    let (candidate, shorter) = count.cut(&self.text, end - thickness..end, mends[nth]);
                    match self.offer(candidate)? {
                        Answer::Invalid => continue,
                        Answer::Fails => (count, best) = (shorter, Answer::Fails),
                        Answer::Passes if best == Answer::Invalid => best = Answer::Passes,
                        Answer::Passes => {}
                    }
                    mends[..=nth].rotate_right(1);
                    break;
                }
                (end, bands) = (end - thickness, bands + 1);
            }
        }
        Ok(best)
    }

    fn lower_numbers(&mut self) -> Result<bool, Halt> {
        let text = self.text.clone();
        let numbers = Outline::of(&text).numbers(&text);
        let count = numbers.count();
        if self.offer_each(numbers.all_smaller())? {
            return Ok(true);
        }
        for size in halvings(count).take_while(|&size| size > 1 && size * MOST_GROUPS >= count) {
            if self.offer_each((0..count).step_by(size).map(|first| numbers.capped(first..first + size, 1)))? {
                return Ok(true);
            }
        }
        let mut improved = false;
        for nth in (0..count).filter(|_| count <= MOST_SINGLY) {
            while self.offer_each(Outline::of(&self.text).numbers(&self.text).one_smaller(nth).into_iter())? {
                improved = true;
            }
        }
        Ok(improved)
    }

    /// Until one is taken.
    fn offer_each(&mut self, mut candidates: impl Iterator<Item = String>) -> Result<bool, Halt> {
        while let Some(candidate) = candidates.next().filter(|_| !self.budget.is_spent()) {
            if self.offer(candidate)? == Answer::Fails {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
