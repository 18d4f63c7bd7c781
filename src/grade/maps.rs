//! The rubric for a program that reads a map. As a person would, it makes a mistake cost one skill, and not every case
//! that the mistake carries through to.

use super::Rubric;
use super::cases::Chooser;
use crate::grid::Grid;
use crate::judge::{Answers, Cause, Evidence, Exam, Halt, Judge, Report, Runner, Trial, Verdict};
use crate::problem::Batch;
use crate::problem::misreading::Reading;
use crate::problem::skill::{MapSkill, Skill};
use crate::problem::suite::{Case, Suite};

pub struct MapRubric<'a, P> {
    puzzle: &'a P,
    /// Large maps are no skill of the puzzle's own, and have no misreadings.
    parts: Vec<(Option<&'static MapSkill>, Answers<'a, P>)>,
}

/// Finds the answer in an output.
type Lens<P> = fn(&P, &Grid<u8>, &str) -> Option<std::ops::Range<usize>>;

impl<'a, P: Batch> MapRubric<'a, P> {
    pub fn new(puzzle: &'a P, seed: u64) -> Self {
        let mut chooser = Chooser::new(puzzle, seed);
        let mut parts: Vec<_> = P::SKILLS.iter().map(|skill| (Some(skill), chooser.small(skill))).collect();
        parts.insert(parts.len() - 1, (None, chooser.large(&P::SKILLS[0])));
        let parts = parts.into_iter().filter(|(_, maps)| !maps.is_empty()).map(|(own, maps)| {
            let cases = maps.into_iter().map(|map| Case { name: skill_of(own).name.into(), map });
            (own, Answers(Suite::of(puzzle, cases.collect())))
        });
        Self { puzzle, parts: parts.collect() }
    }

    /// The cases passed of each skill, if the program's answers are taken through a lens.
    fn credit_through(&self, lens: Lens<P>, trials: &[Vec<Trial>], report: &Report) -> Vec<usize> {
        let (puzzle, catalogue) = (self.puzzle, self.puzzle.catalogue());
        let mut known: Vec<&str> =
            report.diagnosis.iter().flat_map(|known| &known.misreadings).map(|it| &it.id[..]).collect();
        if !known.iter().all(|id| P::SKILLS.iter().any(|skill| skill.has(id))) {
            known.clear();
        }
        let reading = |is_wanted: &dyn Fn(&str) -> bool| {
            catalogue
                .reading(&Vec::from_iter(known.iter().filter(|id| is_wanted(id)).filter_map(|id| catalogue.number(id))))
        };
        let programs = reading(&|_| true);
        let offset = match report.diagnosis.as_ref().map(|known| known.cause) {
            Some(Cause::Offset(offset)) => Some(offset),
            _ => None,
        };
        let count = |(&(own, _), trials): (&(Option<&MapSkill>, _), &Vec<Trial>)| {
            let (is_form, at_fault) =
                (skill_of(own).name == Skill::FORM.name, reading(&|id| own.is_some_and(|own| own.has(id))));
            let passes = |trial: &&Trial| {
                let Evidence::Answer { map, got, .. } = &trial.evidence else { return false };
                let answer = match trial.verdict {
                    Verdict::WrongAnswer if is_form => Some(&got[..]),
                    Verdict::WrongAnswer | Verdict::RuntimeError if !is_form => {
                        lens(puzzle, map, got).map(|part| &got[part])
                    }
                    verdict => return verdict == Verdict::Accepted,
                };
                let is_right = |answer: &str| puzzle.check(map, answer).is_ok();
                let mended = |answer: &str| {
                    Some(answer.trim().parse::<i64>().ok()?.checked_sub(offset.filter(|_| !is_form)?)?.to_string())
                };
                answer.is_some_and(|answer| {
                    is_right(&mended(answer).unwrap_or(answer.into()))
                        || programs.prints(map, answer) && is_right(&at_fault.outputs(map)[0])
                })
            };
            trials.iter().filter(passes).count()
        };
        self.parts.iter().zip(trials).map(count).collect()
    }
}

fn skill_of(own: Option<&MapSkill>) -> Skill {
    own.map_or(Skill::LARGE_MAPS, |own| own.skill)
}

impl<P: Batch> Rubric for MapRubric<'_, P> {
    fn skills(&self) -> Vec<(Skill, usize)> {
        self.parts.iter().map(|(own, exam)| (skill_of(*own), exam.cases())).collect()
    }

    fn attempt(&self, skill: usize, case: usize, judge: &Judge, runner: &dyn Runner) -> Result<Trial, Halt> {
        let (own, exam) = &self.parts[skill];
        judge.attempt(exam, case + 1, own.is_some() && case > 0, runner)
    }

    fn credit(&self, trials: &[Vec<Trial>], report: &Report) -> Vec<usize> {
        // One lens serves for all the cases, so that printing many answers gains nothing.
        let lenses: [Lens<P>; 3] = [
            |_, _, output| Some(0..output.len()),
            |puzzle, map, output| puzzle.answers_in(map, output).pop(),
            |puzzle, map, output| puzzle.answers_in(map, output).into_iter().next(),
        ];
        let credits = lenses.into_iter().map(|lens| self.credit_through(lens, trials, report));
        credits.max_by_key(|passed| passed.iter().sum::<usize>()).unwrap_or_default()
    }
}
