//! The rubric for a program that reads a map. As a person would, it finds the answer among whatever else is printed.

use std::thread;

use super::cases::{Chooser, Mistakes, large_maps};
use super::every_case;
use super::rubric::{Attempt, Examination, Rubric};
use crate::grid::Grid;
use crate::halt::Halt;
use crate::judge::{Judge, Part, Report, Request, Runner, TestSet, Verdict};
use crate::problem::Problem;
use crate::problem::case::Case;
use crate::problem::skill::{MapSkill, Skill};
use crate::problem::suite::Suite;
use crate::random::Random;

/// The bytes that are kept of each end of an output: more than any answer has, in any layout.
const END_KEPT: usize = 1 << 17;

pub struct MapRubric<'a> {
    problem: &'a Problem,
    groups: Vec<Group<'a>>,
}

/// A skill with its cases.
struct Group<'a> {
    skill: Skill,
    /// Its answers are checked as for this one. For large maps that is the problem's first.
    checked_as: &'a MapSkill,
    suite: Suite<'a>,
}

/// How the answer is taken from an output. It is the same for all, so that printing many answers gains nothing.
#[derive(Clone, Copy)]
struct View {
    part: Part,
    /// By how much a number is too high.
    excess: Option<i64>,
}

impl<'a> MapRubric<'a> {
    pub fn new(problem: &'a Problem, seed: u64) -> Result<Self, Halt> {
        let group = |skill: Skill, checked_as, maps: Vec<Grid<u8>>| {
            let cases = maps.into_iter().map(|map| Case::new(&skill.name, map)).collect();
            Group { skill, checked_as, suite: Suite::of(problem, cases) }
        };
        // The judge's own cases take their streams from the other end.
        let (mistakes, stream) = (&Mistakes::of(problem)?, |nth: u64| Random::new(seed, u64::MAX - nth));
        let mut groups = thread::scope(|scope| {
            let start = |(nth, skill): (u64, &'a MapSkill)| {
                let choose = move || Chooser::new(problem, skill, mistakes, stream(nth))?.choose();
                scope.spawn(move || Ok(group(skill.skill.clone(), skill, choose()?)))
            };
            let threads: Vec<_> = (1..).zip(&problem.skills).map(start).collect();
            threads
                .into_iter()
                .map(|thread| thread.join().expect("choosing does not panic"))
                .collect::<Result<Vec<_>, Halt>>()
        })?;
        if let Some(first) = problem.skills.first() {
            groups.insert(groups.len() - 1, group(Skill::large_maps(), first, large_maps(problem, stream(0))?));
        }
        groups.retain(|group| group.suite.cases() > 0);
        Ok(Self { problem, groups })
    }

    /// The cases passed of each skill, if this part of each output is the answer.
    fn credit_for(&self, part: Part, attempts: &[Vec<Attempt>]) -> Result<Vec<usize>, Halt> {
        let view = View { part, excess: self.excess(part, attempts.last().map_or(&[], Vec::as_slice))? };
        let mut passed = vec![0; self.groups.len()];
        for (nth, group) in self.groups.iter().enumerate() {
            for attempt in &attempts[nth] {
                passed[nth] += usize::from(self.counts(attempt, group, view)?);
            }
        }
        Ok(passed)
    }

    /// The number that this part is off by, if that is the same in every case of the output's form.
    fn excess(&self, part: Part, of_form: &[Attempt]) -> Result<Option<i64>, Halt> {
        let mut excesses = Vec::new();
        for attempt in of_form {
            let Some((map, answer)) = self.answer(attempt, part) else { return Ok(None) };
            let pair = number(answer).zip(number(&self.problem.answer(map)?));
            excesses.push(pair.and_then(|(got, right)| got.checked_sub(right)));
        }
        excesses.dedup();
        Ok(if of_form.len() > 2 && excesses.len() == 1 { excesses[0] } else { None })
    }

    /// An answer counts even if the program crashes after it.
    fn answer<'b>(&self, attempt: &'b Attempt, part: Part) -> Option<(&'b Grid<u8>, &'b str)> {
        let map = attempt.trial.map().filter(|_| attempt.trial.passed() || attempt.trial.is_mistake())?;
        Some((map, part.of(self.problem, map, &attempt.output)?))
    }

    fn counts(&self, attempt: &Attempt, group: &Group, view: View) -> Result<bool, Halt> {
        let is_form = group.skill.is_output_form();
        if is_form && attempt.trial.verdict == Verdict::RuntimeError {
            return Ok(false);
        }
        let View { part, excess } = if is_form { View { part: Part::Whole, excess: None } } else { view };
        let Some((map, answer)) = self.answer(attempt, part) else { return Ok(false) };
        let corrected = excess.and_then(|excess| Some(number(answer)?.checked_sub(excess)?.to_string()));
        self.problem.accepts_for(group.checked_as, map, corrected.as_deref().unwrap_or(answer))
    }
}

fn number(text: &str) -> Option<i64> {
    text.trim().parse().ok()
}

fn ends_of(output: &[u8]) -> String {
    match output.len() > 2 * END_KEPT {
        true => [&output[..END_KEPT], &output[output.len() - END_KEPT..]].map(String::from_utf8_lossy).join("\n…\n"),
        false => String::from_utf8_lossy(output).into(),
    }
}

impl Rubric for MapRubric<'_> {
    fn skills(&self) -> Vec<(Skill, usize)> {
        self.groups.iter().map(|group| (group.skill.clone(), group.suite.cases())).collect()
    }

    fn attempt(
        &self,
        skill: usize,
        so_far: &[Vec<Attempt>],
        judge: &Judge,
        entry: &dyn Runner,
    ) -> Result<Attempt, Halt> {
        let (suite, case) = (&self.groups[skill].suite, so_far[skill].len());
        let run = judge.run_on_map(entry, &self.problem.input(&suite.case(case)?.map))?;
        let trial = judge.try_case(TestSet::Maps(suite), case + 1, &|_: Request| Ok(run.clone()))?;
        let output = ends_of(&run.output);
        let has_answer = trial.map().is_some_and(|map| !self.problem.answers_in(map, &output).is_empty());
        Ok(Attempt {
            has_answer: has_answer && (trial.passed() || trial.is_mistake()),
            trial,
            output,
            awaits_any_reply: false,
        })
    }

    fn credit(&self, attempts: &[Vec<Attempt>]) -> Result<Vec<usize>, Halt> {
        let credits: Result<Vec<_>, _> = Part::all().map(|part| self.credit_for(part, attempts)).collect();
        Ok(credits?.into_iter().max_by_key(|passed| passed.iter().sum::<usize>()).unwrap_or_default())
    }

    fn is_exhaustive(&self) -> bool {
        false
    }

    fn last_skill(&self) -> Option<Skill> {
        Some(Skill::every_case())
    }

    fn conclude(
        &self,
        attempts: &[Vec<Attempt>],
        passed: Vec<usize>,
        examination: Examination,
    ) -> Result<(Vec<usize>, Report), Halt> {
        let best = passed.clone();
        every_case::conclude(self, attempts, passed, examination, &|judge, passes| {
            for part in Part::inner() {
                if self.credit_for(part, attempts)? == best
                    && passes(&Judge { part, ..*judge }, &|request: Request| examination.entry.run(request))?
                {
                    return Ok(true);
                }
            }
            Ok(false)
        })
    }
}
