//! The rubric for a program that reads a map. As a person would, it makes a mistake cost one skill, and not every case
//! that the mistake carries through to.

use super::cases::Chooser;
use super::rubric::Rubric;
use crate::grid::Grid;
use crate::halt::Halt;
use crate::judge::{Diagnosis, Evidence, Judge, Part, Report, TestSet, Trial, Verdict, Warm};
use crate::problem::Problem;
use crate::problem::case::Case;
use crate::problem::misreading::Misreading;
use crate::problem::skill::{MapSkill, Skill};
use crate::problem::suite::Suite;

pub struct MapRubric<'a> {
    problem: &'a Problem,
    groups: Vec<Group<'a>>,
}

/// A skill with its cases.
struct Group<'a> {
    skill: Skill,
    /// None for large maps, which are no skill of the problem's own, and have no misreadings.
    own: Option<&'a MapSkill>,
    suite: Suite<'a>,
}

/// The mistakes of a program that have cost it a skill, and are excused in the others.
#[derive(Clone, Copy, Default)]
struct Excuses<'a> {
    misreadings: &'a [Misreading],
    /// By how much its number is always too high.
    excess: Option<i64>,
}

impl<'a> MapRubric<'a> {
    pub fn new(problem: &'a Problem, seed: u64) -> Result<Self, Halt> {
        let group = |skill: Skill, own, maps: Vec<Grid<u8>>| {
            let cases = maps.into_iter().map(|map| Case::new(&skill.name, map)).collect();
            Group { skill, own, suite: Suite::of(problem, cases) }
        };
        let (mut chooser, mut groups) = (Chooser::new(problem, seed), Vec::new());
        for own in &problem.skills {
            groups.push(group(own.skill.clone(), Some(own), chooser.small(own)?));
        }
        if let Some(first) = problem.skills.first() {
            groups.insert(groups.len() - 1, group(Skill::large_maps(), None, chooser.large(first)?));
        }
        groups.retain(|group| group.suite.cases() > 0);
        Ok(Self { problem, groups })
    }

    fn excuses<'b>(&self, diagnosis: Option<&'b Diagnosis>) -> Excuses<'b> {
        let has_a_skill = |misreading: &Misreading| self.problem.skills.iter().any(|skill| skill.has(&misreading.id));
        match diagnosis {
            Some(Diagnosis::Offset { excess, .. }) => Excuses { excess: Some(*excess), ..Excuses::default() },
            Some(Diagnosis::Misreading { misreadings, .. }) if misreadings.iter().all(has_a_skill) => {
                Excuses { misreadings, excess: None }
            }
            _ => Excuses::default(),
        }
    }

    /// Whether a trial counts as passed, if that part of the output is taken for the answer.
    fn counts(&self, trial: &Trial, group: &Group, part: Part, excuses: Excuses) -> Result<bool, Halt> {
        let Evidence::Answer { map, got, .. } = &trial.evidence else { return Ok(false) };
        // The output's form is marked on all of the output, as it is.
        let is_form = group.skill.is_output_form();
        let answer = match trial.verdict {
            Verdict::WrongAnswer if is_form => Some(&got[..]),
            Verdict::WrongAnswer | Verdict::RuntimeError if !is_form => part.of(self.problem, map, got),
            _ => return Ok(trial.passed()),
        };
        let Some(answer) = answer else { return Ok(false) };
        let corrected = excuses.excess.filter(|_| !is_form).and_then(|excess| less(answer, excess));
        if self.problem.accepts(map, corrected.as_deref().unwrap_or(answer))? {
            return Ok(true);
        }
        self.is_wrong_by_other_skills(group, map, answer, excuses.misreadings)
    }

    /// Whether the misreadings give this answer, and those of them that belong to this skill would not make it wrong.
    fn is_wrong_by_other_skills(
        &self,
        group: &Group,
        map: &Grid<u8>,
        answer: &str,
        misreadings: &[Misreading],
    ) -> Result<bool, Halt> {
        let problem = self.problem;
        let mut of_this_skill = misreadings.to_vec();
        of_this_skill.retain(|misreading| group.own.is_some_and(|own| own.has(&misreading.id)));
        Ok(problem.prints_with(&problem.numbers_of(misreadings), map, answer)?
            && !problem.fails_with(&problem.numbers_of(&of_this_skill), map)?)
    }
}

fn less(number: &str, excess: i64) -> Option<String> {
    Some(number.trim().parse::<i64>().ok()?.checked_sub(excess)?.to_string())
}

impl Rubric for MapRubric<'_> {
    fn skills(&self) -> Vec<(Skill, usize)> {
        self.groups.iter().map(|group| (group.skill.clone(), group.suite.cases())).collect()
    }

    fn attempt(&self, skill: usize, case: usize, judge: &Judge, entry: &Warm) -> Result<Trial, Halt> {
        let Group { own, suite, .. } = &self.groups[skill];
        // Each skill's first case runs fresh, as do all the large ones.
        if case == 0 || own.is_none() {
            return judge.try_case(TestSet::Maps(suite), case + 1, entry.fresh);
        }
        entry.or_fresh(|runner| judge.try_case(TestSet::Maps(suite), case + 1, runner), |trial| !trial.passed())
    }

    fn credit(&self, trials: &[Vec<Trial>], report: &Report) -> Result<Vec<usize>, Halt> {
        let excuses = self.excuses(report.diagnosis.as_ref());
        // The same part is taken of every output, so that printing many answers gains nothing.
        let mut credits = Vec::new();
        for part in Part::ALL {
            let mut passed = vec![0; self.groups.len()];
            for (nth, group) in self.groups.iter().enumerate() {
                for trial in &trials[nth] {
                    passed[nth] += usize::from(self.counts(trial, group, part, excuses)?);
                }
            }
            credits.push(passed);
        }
        Ok(credits.into_iter().max_by_key(|passed| passed.iter().sum::<usize>()).unwrap_or_default())
    }
}
