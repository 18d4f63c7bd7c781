//! Chooses a skill's maps. Its own misreadings fail them and the other skills' do not, as far as the rules allow, so one
//! mistake costs one skill. No two have the same answer, so a program that does not search passes next to none.
//!
//! A mistake that is not catalogued mostly lies between two that are, such as a sight that is too short on one side only.
//! On a map where neither of those matters, it does not either.

use std::collections::HashSet;

use super::edits::Edits;
use super::search::{Candidate, Search, Wish};
use crate::grid::{Grid, Size};
use crate::halt::Halt;
use crate::problem::Problem;
use crate::problem::skill::{MapSkill, Simplify, is_listed};
use crate::problem::suite::LARGEST;
use crate::random::Random;

const DRAWN: usize = 600;
const LEAST_CASES: usize = 8;
const CASES_OF_FORM: usize = 4;
/// The fewest maps that a chief misreading fails.
const CASES_OF_A_CHIEF: usize = 4;
const LARGE_SIDES: [usize; 5] = [50, 80, 100, 130, LARGEST.width];

/// What it costs if a map's answer is not new, if another skill's misreading fails it, and if one of the skill's own
/// that still lacks maps does not.
const SAME_ANSWER: usize = 1_000;
const FOREIGN: usize = 2;
const FOREIGN_CHIEF: usize = 8;
const UNDONE: usize = 3;
const MISSED: usize = 1;
/// Stands for the mistakes that are not catalogued, on a map that has what belongs to other skills.
const NOT_SIMPLE: usize = 20;

/// What is known of a problem's misreadings under its rules.
pub(super) struct Mistakes {
    /// The numbers of those that are mistakes, and maps that between them show each.
    numbers: Vec<usize>,
    probes: Vec<Grid<u8>>,
}

impl Mistakes {
    pub fn of(problem: &Problem) -> Result<Self, Halt> {
        let probes = problem.probes(LARGEST)?;
        Ok(Self { numbers: problem.misreadings_shown_by(&probes)?, probes })
    }
}

/// A misreading of the skill's own.
struct Aim<'a> {
    misreading: usize,
    /// The first of the skill's simplifications that lets it show.
    simplify: &'a Simplify,
    /// How many of the chosen maps it should fail, and does.
    due: usize,
    failed: usize,
    /// What its maps cost, as far as that is known.
    cost: usize,
}

impl Aim<'_> {
    fn lacks_maps(&self) -> bool {
        self.failed < self.due
    }

    /// The lowest has the next map. Once none lacks any, those that disturb other skills least have the rest.
    fn rank(&self) -> (bool, usize) {
        if self.lacks_maps() { (false, self.failed) } else { (true, self.failed + self.cost) }
    }
}

pub(super) struct Chooser<'a> {
    problem: &'a Problem,
    skill: &'a MapSkill,
    mistakes: &'a Mistakes,
    random: Random,
    drafts: Vec<Grid<u8>>,
    edits: Edits<'a>,
    answers: HashSet<String>,
}

impl<'a> Chooser<'a> {
    pub fn new(
        problem: &'a Problem,
        skill: &'a MapSkill,
        mistakes: &'a Mistakes,
        mut random: Random,
    ) -> Result<Self, Halt> {
        let (sides, mut drafts) = (problem.probe_side() / 2..=problem.probe_side(), Vec::new());
        for _ in 0..DRAWN {
            let size = Size::new(random.within(sides.clone()), random.within(sides.clone()));
            drafts.extend(problem.probe(size, &mut random)?);
        }
        drafts.extend_from_slice(&mistakes.probes);
        let edits = Edits::new(problem, &drafts);
        Ok(Self { problem, skill, mistakes, random, drafts, edits, answers: HashSet::new() })
    }

    /// None, if the rules leave nothing of the skill to get wrong.
    pub fn choose(mut self) -> Result<Vec<Grid<u8>>, Halt> {
        let (mut aims, mut chosen) = (self.aims()?, Vec::new());
        let is_form = self.skill.skill.is_output_form();
        let least = if is_form { CASES_OF_FORM } else { LEAST_CASES };
        while let Some(next) = (0..aims.len()).min_by_key(|&nth| aims[nth].rank())
            && (aims[next].lacks_maps() || chosen.len() < least)
        {
            let found = self.search(Some(&aims[next]), &aims)?;
            let Some(Candidate { map, cost, .. }) = found.filter(|it| it.cost < SAME_ANSWER || aims[next].failed == 0)
            else {
                aims.remove(next);
                continue;
            };
            aims[next].cost = aims[next].cost.max(cost);
            for aim in &mut aims {
                aim.failed += usize::from(self.problem.costs(&[aim.misreading], self.skill, &map)?);
            }
            self.answers.insert(self.problem.answer(&map)?);
            chosen.push(map);
        }
        // Any map shows a label or a prompt.
        while is_form
            && chosen.len() < least
            && let Some(Candidate { map, .. }) = self.search(None, &[])?
        {
            self.answers.insert(self.problem.answer(&map)?);
            chosen.push(map);
        }
        Ok(chosen)
    }

    /// The last leaves a map as it is.
    fn simplifications(&self) -> Vec<&'a Simplify> {
        self.skill.simplifications.iter().map(Box::as_ref).chain([&Grid::clone as &Simplify]).collect()
    }

    fn aims(&self) -> Result<Vec<Aim<'a>>, Halt> {
        let mut aims = Vec::new();
        for misreading in self.misreadings(|id| self.skill.has(id)) {
            for (nth, simplify) in self.simplifications().into_iter().enumerate() {
                if self.can_show(misreading, simplify)? {
                    let is_chief = nth == 0 && is_listed(self.id(misreading), self.skill.chief);
                    let due = if is_chief { CASES_OF_A_CHIEF } else { 1 };
                    aims.push(Aim { misreading, simplify, due, failed: 0, cost: nth * NOT_SIMPLE });
                    break;
                }
            }
        }
        Ok(aims)
    }

    fn can_show(&self, misreading: usize, simplify: &Simplify) -> Result<bool, Halt> {
        for draft in &self.drafts {
            if let Some(map) = self.problem.validated(simplify(draft))?
                && self.problem.costs(&[misreading], self.skill, &map)?
                && self.skill.can_use(&map)
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A map that one of the `aims` fails for certain.
    fn search(&mut self, aim: Option<&Aim>, aims: &[Aim]) -> Result<Option<Candidate>, Halt> {
        let Self { problem, skill, .. } = *self;
        let shunned = self.misreadings(|id| is_listed(id, skill.shunned));
        let needs = aim.map(|aim| aim.misreading).into_iter().chain(shunned).map(Wish::FailedBy).collect();

        let foreign = self.misreadings(|id| !skill.has(id) && problem.skills.iter().any(|other| other.has(id)));
        let chiefs = self.misreadings(|id| problem.skills.iter().any(|any| is_listed(id, any.chief)));
        let (own_chiefs, foreign_chiefs): (Vec<usize>, _) =
            chiefs.iter().partition(|&&chief| skill.has(self.id(chief)));
        let lacking = aims.iter().filter(|other| other.lacks_maps());
        let mut wishes = vec![(Wish::NewAnswer, SAME_ANSWER)];
        let weight = |number| if chiefs.contains(&number) { FOREIGN_CHIEF } else { FOREIGN };
        wishes.extend(foreign.into_iter().map(|number| (Wish::PassedBy(number), weight(number))));
        for own in own_chiefs.into_iter().chain(aim.map(|aim| aim.misreading)) {
            wishes.extend(foreign_chiefs.iter().map(|&other| (Wish::NotUndone(own, other), UNDONE)));
        }
        wishes.extend(lacking.map(|other| (Wish::FailedBy(other.misreading), MISSED)));

        let simplify = aim.map_or(self.simplifications()[0], |aim| aim.simplify);
        let search = Search { problem, skill, simplify, needs, wishes, answers: &self.answers };
        search.run(&self.drafts, &self.edits, &mut self.random)
    }

    fn id(&self, misreading: usize) -> &'a str {
        &self.problem.misreadings()[misreading].id
    }

    /// The numbers of the mistakes with some ids.
    fn misreadings(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<usize> {
        self.mistakes.numbers.iter().copied().filter(|&number| is_wanted(self.id(number))).collect()
    }
}

pub(super) fn large_maps(problem: &Problem, mut random: Random) -> Result<Vec<Grid<u8>>, Halt> {
    let maps = LARGE_SIDES.into_iter().map(|side| problem.laborious_map(Size::new(side, side), &mut random));
    maps.filter_map(Result::transpose).collect()
}
