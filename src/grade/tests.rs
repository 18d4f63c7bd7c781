//! Ladders of programs, from those that do nothing to the right one, as closures.

use std::ops::RangeInclusive;

use super::*;
use crate::grid::Grid;
use crate::judge::tests::{LIMITS, printing, reading};
use crate::judge::{Ending, Entry, Request, Run, TestSet};
use crate::problem::Problem;
use crate::problem::suite::{LARGEST, Suite};
use crate::rogue::problem::Floor;
use crate::rogue::{Corners, Moves, Rules, Wake};
use crate::snake::problem::OuterWall;
use crate::snake::{Hand, Snake};

const JUDGE: Judge = Judge::new(LIMITS);

struct Ladder<'a> {
    problem: &'a Problem,
    rubric: MapRubric<'a>,
}

impl<'a> Ladder<'a> {
    fn new(problem: &'a Problem, seed: u64) -> Self {
        Self { problem, rubric: MapRubric::new(problem, seed).unwrap() }
    }

    fn marks(&self, entry: &dyn Entry) -> Vec<Mark> {
        let suite = Suite::standard(self.problem, 300, 1, LARGEST).unwrap().unwrap();
        let (passed, _) = assess(&self.rubric, &JUDGE, entry, &|| JUDGE.judge(TestSet::Maps(&suite), entry)).unwrap();
        let mark =
            |((skill, cases), passed): ((Skill, _), _)| Mark { name: skill.name, weight: skill.weight, passed, cases };
        all_skills(&self.rubric).into_iter().zip(passed).map(mark).collect()
    }

    #[track_caller]
    fn gives(&self, scores: RangeInclusive<u32>, what: &str, program: impl Fn(&Grid<u8>) -> String + Sync) {
        let marks = self.marks(&reading(|map| printing(program(map))));
        let passed: Vec<_> = marks.iter().map(|mark| (&mark.name, mark.passed, mark.cases)).collect();
        assert!(scores.contains(&score(&marks)), "{what} gets {}: {passed:?}", score(&marks));
    }

    fn climb(&self, idle: &str, with_misreadings: bool) {
        let (problem, misreadings) = (self.problem, self.problem.misreadings());
        let misread = |number| move |map: &Grid<u8>| problem.outputs_with(&[number], map).unwrap().remove(0);
        self.gives(100..=100, "the right one", |map| problem.answer(map).unwrap());
        self.gives(80..=95, "a label", |map| format!("Answer:\n{}", problem.answer(map).unwrap()));
        for constant in ["", "0", "1", "2", "5", "0 1 2 3 4 5 6 7 8 9"] {
            self.gives(0..=15, constant, |_| constant.into());
        }
        self.gives(
            0..=15,
            "no search",
            misread(misreadings.iter().position(|misreading| misreading.id == idle).unwrap()),
        );
        if !with_misreadings {
            return;
        }
        for number in problem.misreadings_shown_by(&problem.probes(LARGEST).unwrap()).unwrap() {
            let id = &misreadings[number].id;
            let scores = if problem.skills.iter().any(|skill| skill.has(id)) { 50..=92 } else { 0..=60 };
            self.gives(scores, id, misread(number));
        }
    }
}

fn rogue(rules: Rules) -> Problem {
    crate::rogue::problem::problem(rules, Floor::Dot)
}

fn snake(rules: Snake) -> Problem {
    crate::snake::problem::problem(rules, OuterWall::Drawn)
}

#[test]
fn the_rogues_marks_rise_with_what_a_program_gets_right() {
    let problem = rogue(Rules::new());
    let ladder = Ladder::new(&problem, 1);
    ladder.climb("all-gold", true);
    ladder.gives(50..=92, "one too many", |map| {
        (problem.answer(map).unwrap().trim().parse::<u32>().unwrap() + 1).to_string()
    });
    ladder.gives(
        50..=92,
        "a limit",
        |map| if map.size().width > 64 { "0".into() } else { problem.answer(map).unwrap() },
    );
}

#[test]
fn the_snakes_marks_rise_with_what_a_program_gets_right() {
    Ladder::new(&snake(Snake::default()), 1).climb("never-moves", true);
}

#[test]
fn the_ends_of_the_ladder_hold_under_other_rules_and_seeds() {
    let standard = Rules::new();
    let variants = [
        Rules { sight: 0, ..standard },
        Rules { sight: 3, walls_hide: true, ..standard },
        Rules { moves: Moves::Four, ..standard },
        Rules { corners: Corners::Never, wake: Wake::FirstTurn, ..standard },
    ];
    for (seed, rules) in (2..).zip(variants) {
        Ladder::new(&rogue(rules), seed).climb("all-gold", false);
    }
    Ladder::new(&snake(Snake::new(Hand::Right, crate::Heading::South)), 7).climb("never-moves", false);
}

#[test]
fn every_id_of_a_skill_is_in_the_catalogue_and_the_weights_make_a_hundred() {
    fn check(problem: &Problem) {
        let ids: Vec<&String> = problem.misreadings().iter().map(|entry| &entry.id).collect();
        for word in problem.skills.iter().flat_map(|skill| skill.misreadings.split(' ').chain(skill.shunned.split(' ')))
        {
            assert!(ids.iter().any(|id| id.starts_with(word.trim_end_matches('*'))), "{word}");
        }
        assert!(ids.iter().all(|id| problem.skills.iter().filter(|skill| skill.has(id)).count() <= 1));
        assert_eq!(
            all_skills(&MapRubric::new(problem, 1).unwrap()).iter().map(|(skill, _)| skill.weight).sum::<u32>(),
            100
        );
    }
    check(&rogue(Rules::new()));
    check(&snake(Snake::default()));
}

#[test]
fn an_endless_program_is_run_only_a_few_times() {
    let (problem, runs) = (rogue(Rules::new()), std::sync::atomic::AtomicUsize::new(0));
    let marks = Ladder::new(&problem, 1).marks(&|_: Request| {
        runs.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
        Ok(Run { ending: Ending::Cpu, ..Run::default() })
    });
    assert_eq!((score(&marks), runs.into_inner()), (0, 3));
}

#[test]
fn no_weights_give_a_wrong_program_a_hundred() {
    let mark = |weight, passed| Mark { name: String::new(), weight, passed, cases: 10 };
    assert_eq!(score(&[mark(5, 10), mark(0, 9)]), 99);
}
