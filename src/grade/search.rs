//! Changes a map a little at a time, until it is failed by the misreadings that should fail it and by few others.

use std::collections::HashSet;

use super::edits::Edits;
use crate::grid::{Grid, Orientation};
use crate::halt::Halt;
use crate::problem::Problem;
use crate::problem::skill::{MapSkill, Simplify};
use crate::random::Random;

/// The drafts that the search starts from, until one leaves nothing to wish.
const STARTS: usize = 4;
/// The changes that are tried on each, and how many of them in a row may gain nothing.
const MOST_TRIES: usize = 2_000;
const MOST_IN_VAIN: usize = 400;

/// What is asked of a map. Misreadings go by their numbers.
#[derive(Clone, Copy)]
pub(super) enum Wish {
    FailedBy(usize),
    PassedBy(usize),
    /// If the first fails it, a program that has the second too does not pass by that.
    NotUndone(usize, usize),
    NewAnswer,
}

pub(super) struct Search<'a> {
    pub problem: &'a Problem,
    pub skill: &'a MapSkill,
    pub simplify: &'a Simplify,
    /// What a map must meet, from the most needed.
    pub needs: Vec<Wish>,
    /// Each with what it costs if it is not met. Those that were last broken come first.
    pub wishes: Vec<(Wish, usize)>,
    /// Those of the maps that are chosen already.
    pub answers: &'a HashSet<String>,
}

pub(super) struct Candidate {
    /// As it is changed, and as it is simplified and sent.
    draft: Grid<u8>,
    pub map: Grid<u8>,
    unmet: Vec<Wish>,
    pub cost: usize,
}

impl Search<'_> {
    /// None if no draft meets even the first need.
    pub fn run(mut self, drafts: &[Grid<u8>], edits: &Edits, random: &mut Random) -> Result<Option<Candidate>, Halt> {
        let mut starts = self.starts(drafts, random)?;
        while starts.is_empty() && self.needs.len() > 1 {
            self.needs.pop();
            starts = self.starts(drafts, random)?;
        }
        let mut ends: Vec<Candidate> = Vec::new();
        for start in starts {
            if ends.iter().all(|end| end.cost > 0) {
                ends.push(self.improve(start, edits, random)?);
            }
        }
        Ok(ends.into_iter().min_by_key(|end| end.cost))
    }

    fn starts(&mut self, drafts: &[Grid<u8>], random: &mut Random) -> Result<Vec<Candidate>, Halt> {
        let form = &self.problem.form;
        let outside = self.problem.facts.outside.as_ref().map_or(form.blank, |outside| outside.sign);
        let (earlier, later) = drafts.split_at(random.below(drafts.len()));
        let mut starts = Vec::new();
        for draft in later.iter().chain(earlier) {
            if starts.len() < STARTS && self.sound_map(draft, None)?.is_some() {
                // Open ground suits a program that can do too little, and a corridor one that can do too much.
                let plain = self.plainest(draft.clone(), [form.blank, outside][starts.len() % 2])?;
                starts.extend(self.rate(plain, None, usize::MAX)?);
            }
        }
        Ok(starts)
    }

    /// The draft without the rows and columns that it does not need, and with one sign in all such cells.
    fn plainest(&self, mut draft: Grid<u8>, sign: u8) -> Result<Grid<u8>, Halt> {
        let turned = |map: &Grid<u8>| map.oriented(Orientation::TRANSPOSED);
        for row in (0..draft.size().height).rev() {
            if draft.size().height > 1 {
                draft = self.sound_or(draft.without_rows(row..row + 1), draft)?;
            }
        }
        for col in (0..draft.size().width).rev() {
            if draft.size().width > 1 {
                draft = self.sound_or(turned(&turned(&draft).without_rows(col..col + 1)), draft)?;
            }
        }
        for cell in Vec::from_iter(draft.find(|own| own != sign)) {
            let mut plainer = draft.clone();
            plainer[cell] = sign;
            draft = self.sound_or(plainer, draft)?;
        }
        Ok(draft)
    }

    fn sound_or(&self, new: Grid<u8>, old: Grid<u8>) -> Result<Grid<u8>, Halt> {
        Ok(if self.sound_map(&new, None)?.is_some() { new } else { old })
    }

    /// Each change is meant to meet one more wish. Most fail at that, and so cost a single run of one misreading.
    fn improve(&mut self, mut best: Candidate, edits: &Edits, random: &mut Random) -> Result<Candidate, Halt> {
        let mut last_gain = 0;
        for tried in 0..MOST_TRIES {
            if best.cost == 0 || tried - last_gain > MOST_IN_VAIN {
                break;
            }
            let draft = (0..random.within(1..=3)).fold(best.draft.clone(), |draft, _| edits.apply(draft, random));
            if let Some(next) = self.rate(draft, Some(random.pick(&best.unmet)), best.cost)? {
                last_gain = if next.cost < best.cost { tried } else { last_gain };
                best = next;
            }
        }
        Ok(best)
    }

    /// None if the draft has no sound map, or costs more than `most`.
    fn rate(&mut self, draft: Grid<u8>, also: Option<Wish>, most: usize) -> Result<Option<Candidate>, Halt> {
        let Some(map) = self.sound_map(&draft, also)? else { return Ok(None) };
        let (mut unmet, mut cost) = (Vec::new(), 0);
        for nth in 0..self.wishes.len() {
            let (wish, weight) = self.wishes[nth];
            if !self.meets(wish, &map)? {
                self.wishes[..=nth].rotate_right(1);
                unmet.push(wish);
                cost += weight;
                if cost > most {
                    return Ok(None);
                }
            }
        }
        Ok(Some(Candidate { draft, map, unmet, cost }))
    }

    /// The map of a draft, if it is valid, suits the skill, and meets the needs and `also` another wish.
    fn sound_map(&self, draft: &Grid<u8>, also: Option<Wish>) -> Result<Option<Grid<u8>>, Halt> {
        let Some(map) = self.problem.validated((self.simplify)(draft))? else { return Ok(None) };
        for &wish in also.iter().chain(&self.needs) {
            if !self.meets(wish, &map)? {
                return Ok(None);
            }
        }
        Ok(self.skill.can_use(&map).then_some(map))
    }

    fn meets(&self, wish: Wish, map: &Grid<u8>) -> Result<bool, Halt> {
        let fails = |misreadings: &[usize]| self.problem.costs(misreadings, self.skill, map);
        Ok(match wish {
            Wish::FailedBy(misreading) => fails(&[misreading])?,
            Wish::PassedBy(misreading) => !fails(&[misreading])?,
            Wish::NotUndone(first, second) => !fails(&[first])? || fails(&[first, second])?,
            Wish::NewAnswer => !self.answers.contains(&self.problem.answer(map)?),
        })
    }
}
