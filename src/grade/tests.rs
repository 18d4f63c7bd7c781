//! Ladders of programs, from those that do nothing to the right one, as closures.

use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::*;
use crate::grid::{Grid, Heading};
use crate::judge::tests::{LIMITS, printing, reading};
use crate::judge::{Ending, Entry, Judge, Request, Run, Runner, TestSet};
use crate::problem::Problem;
use crate::problem::skill::is_listed;
use crate::problem::suite::{LARGEST, Suite};
use crate::rogue::problem::Floor;
use crate::rogue::{Corners, Moves, Rules, SightShape, Wake};
use crate::snake::problem::OuterWall;
use crate::snake::{Hand, Snake};

const JUDGE: Judge = Judge { diagnoses: false, ..Judge::new(LIMITS) };

struct Ladder<'a> {
    problem: &'a Problem,
    rubric: MapRubric<'a>,
}

impl<'a> Ladder<'a> {
    fn new(problem: &'a Problem, seed: u64) -> Self {
        Self { problem, rubric: MapRubric::new(problem, seed).unwrap() }
    }

    fn marks(&self, judge: &Judge, entry: &dyn Entry) -> Vec<Mark> {
        let suite = Suite::standard(self.problem, 200, 1, LARGEST).unwrap().unwrap();
        let attempts = Attempts::make(&self.rubric, judge, entry, &|| false).unwrap();
        let (passed, _) =
            attempts.conclude(judge, entry, &|judge, entry| judge.judge(TestSet::Maps(&suite), entry)).unwrap();
        marks(&all_skills(&self.rubric), &passed)
    }

    /// Those of a program with some misreadings, which is taken to fail `every-case`.
    fn marks_with(&self, numbers: &[usize]) -> Vec<Mark> {
        let entry = reading(|map| printing(self.problem.outputs_with(numbers, map).unwrap().remove(0)));
        marks(&all_skills(&self.rubric), &Attempts::make(&self.rubric, &JUDGE, &entry, &|| false).unwrap().passed)
    }

    fn number(&self, id: &str) -> usize {
        self.problem.misreadings().iter().position(|misreading| misreading.id == id).unwrap()
    }

    /// The misreadings that are mistakes under its rules, each with its id and any skill of its own.
    fn mistakes(&self) -> Vec<(usize, &str, Option<&str>)> {
        let problem = self.problem;
        let described = |number: usize| {
            let id = &problem.misreadings()[number].id[..];
            (number, id, problem.skills.iter().find(|skill| skill.has(id)).map(|own| &own.skill.name[..]))
        };
        problem.misreadings_shown_by(&problem.probes(LARGEST).unwrap()).unwrap().into_iter().map(described).collect()
    }

    /// Whether it is right on half of the probes or more, or costs only its own skill.
    fn is_subtle(&self, number: usize, marks: &[Mark]) -> bool {
        let probes = self.problem.probes(LARGEST).unwrap();
        let right = probes.iter().filter(|map| !self.problem.fails_with(&[number], map).unwrap()).count();
        2 * right >= probes.len() || lost(marks).len() == 1
    }

    #[track_caller]
    fn gives(&self, scores: RangeInclusive<u32>, what: &str, program: impl Fn(&Grid<u8>) -> String + Sync) {
        let marks = self.marks(&JUDGE, &reading(|map| printing(program(map))));
        assert!(scores.contains(&score(&marks)), "{what} gets {}: {:?}", score(&marks), lost(&marks));
    }

    fn climb(&self, idle: &str) {
        let right = |map: &Grid<u8>| self.problem.answer(map).unwrap();
        self.gives(100..=100, "the right one", right);
        self.gives(93..=95, "a label", |map| format!("Answer:\n{}", right(map)));
        self.gives(93..=95, "a long trace", |map| {
            "visit 3 4\n".repeat(30 * map.size().cells().min(1000)) + &right(map)
        });
        for constant in ["", "0", "1", "2", "3", "5", "0 1 2 3 4 5 6 7 8 9"] {
            self.gives(0..=15, constant, |_| constant.into());
        }
        self.gives(0..=15, idle, |map| self.problem.outputs_with(&[self.number(idle)], map).unwrap().remove(0));

        for (number, id, own) in self.mistakes() {
            let marks = self.marks_with(&[number]);
            let (score, lost) = (score(&marks), lost(&marks));
            let scores = match (own, self.is_subtle(number, &marks)) {
                (Some(_), true) => 50..=89,
                (None, false) if id != "standard-rules" => 0..=60,
                _ => 0..=89,
            };
            assert!(
                scores.contains(&score) && own.is_none_or(|own| lost.contains(&own)),
                "{id} gets {score}: {lost:?}"
            );
        }
    }
}

/// The skills but `every-case` that are not whole.
fn lost(marks: &[Mark]) -> Vec<&str> {
    let skills = marks[..marks.len() - 1].iter();
    skills.filter(|mark| mark.passed < mark.cases).map(|mark| &mark.name[..]).collect()
}

fn rogue(rules: Rules) -> Problem {
    crate::rogue::problem::problem(rules, Floor::Dot)
}

fn snake(rules: Snake) -> Problem {
    crate::snake::problem::problem(rules, OuterWall::Drawn)
}

const VARIANT: Rules = Rules { corners: Corners::Never, sight: 2, ..Rules::new() };

#[test]
fn the_rogues_ladder_holds_under_any_rules_and_seed() {
    let standard = Rules::new();
    let variants = [
        standard,
        VARIANT,
        Rules { sight: 0, ..standard },
        Rules { sight: 3, walls_hide: true, ..standard },
        Rules { moves: Moves::Four, ..standard },
        Rules { corners: Corners::Cut, sight_shape: SightShape::Diamond, ..standard },
        Rules { corners: Corners::Never, wake: Wake::FirstTurn, ..standard },
    ];
    for (seed, rules) in (1..).zip(variants) {
        Ladder::new(&rogue(rules), seed).climb("all-gold");
    }
}

#[test]
fn the_snakes_ladder_holds_under_any_rules_and_seed() {
    let variants = [Snake::default(), Snake::new(Hand::Right, Heading::South), Snake::new(Hand::Left, Heading::West)];
    for (seed, rules) in (1..).zip(variants) {
        let problem = snake(rules);
        let ladder = Ladder::new(&problem, seed);
        ladder.climb("never-moves");
        ladder.gives(0..=15, "all floor filled", |maze| maze.to_string().replace(' ', ">"));
    }
    Ladder::new(&crate::snake::problem::problem(Snake::default(), OuterWall::Implied), 4).climb("never-moves");
}

#[test]
fn a_mistake_that_the_rules_keep_apart_costs_its_own_skill_alone() {
    let problem = rogue(VARIANT);
    let ladder = Ladder::new(&problem, 1);
    for (id, own) in [
        ("squeeze", "walls-and-corners"),
        ("no-squeeze", "walls-and-corners"),
        ("same-letter", "several-monsters"),
        ("symbols-as-wall", "every-sign"),
    ] {
        assert_eq!(lost(&ladder.marks_with(&[ladder.number(id)])), [own], "{id}");
    }

    // No catalogue has these.
    let right = |map: &Grid<u8>| problem.answer(map).unwrap();
    let costs = |own: &str, program: &(dyn Fn(&Grid<u8>) -> String + Sync)| {
        assert_eq!(lost(&ladder.marks(&JUDGE, &reading(|map| printing(program(map))))), [own]);
    };
    costs("output-form", &|map| (right(map).trim().parse::<u32>().unwrap() + 1).to_string());
    costs("output-form", &|map| if map.size().width == 1 { format!("thin!\n{}", right(map)) } else { right(map) });
    costs("large-maps", &|map| if map.size().width > 64 { "0".into() } else { right(map) });

    costs("output-form", &|map| format!("Week 3\nGold: {} took 0.01 s", right(map)));
    costs("output-form", &|map| format!("{}{}{0}", "visit 1 2\n".repeat(map.size().height), right(map)));

    for (seed, rules) in [(1, Snake::default()), (77, Snake::new(Hand::Right, Heading::South))] {
        let problem = snake(rules);
        let ladder = Ladder::new(&problem, seed);
        for (from, to, own) in
            [("o", "X", "drawing"), ("v", "V", "drawing"), ("#", "# ", "output-form"), ("\n", "", "output-form")]
        {
            let entry = reading(|map| printing(problem.answer(map).unwrap().replace(from, to)));
            assert_eq!(lost(&ladder.marks(&JUDGE, &entry)), [own], "{to:?} for {from:?}");
        }
    }
}

#[test]
fn a_second_mistake_does_not_raise_a_mark() {
    for problem in [rogue(Rules::new()), rogue(VARIANT), snake(Snake::default())] {
        let (ladder, probes) = (Ladder::new(&problem, 1), problem.probes(LARGEST).unwrap());
        let outputs =
            |numbers: &[usize]| Vec::from_iter(probes.iter().map(|map| problem.outputs_with(numbers, map).unwrap()));
        let is_common = |id: &str| {
            is_listed(id, "symbols-as-* head-* arrows-in start-is-free avoids-border")
                || problem.skills.iter().any(|skill| is_listed(id, skill.chief))
        };
        let common = Vec::from_iter(ladder.mistakes().into_iter().filter(|(_, id, _)| is_common(id)));
        for &(first, id, own) in &common {
            let alone = score(&ladder.marks_with(&[first]));
            // One that takes the place of the first is no second mistake.
            let is_second =
                |&&(other, _, skill): &&(usize, _, _)| skill != own && outputs(&[first, other]) != outputs(&[other]);
            for &(second, other_id, _) in common.iter().filter(is_second) {
                assert!(score(&ladder.marks_with(&[first, second])) <= alone, "{id} and {other_id}");
            }
        }
    }
}

#[test]
fn the_same_answers_get_the_same_mark_at_any_speed_and_from_fresh_runs_alone() {
    let problem = rogue(VARIANT);
    let ladder = Ladder::new(&problem, 1);
    let wrong =
        reading(|map| printing(problem.outputs_with(&[ladder.number("sees-less-far")], map).unwrap().remove(0)));
    let slow = |request: Request| Ok(Run { cpu: LIMITS.cpu * 9 / 10, ..wrong.run(request)? });
    let passed = |judge, entry| Vec::from_iter(ladder.marks(judge, entry).into_iter().map(|mark| mark.passed));
    assert_eq!(passed(&Judge::new(LIMITS), &wrong), passed(&JUDGE, &slow));

    let warm = AtomicUsize::new(0);
    let counting = |request: Request| {
        warm.fetch_add(request.may_be_warm.into(), Relaxed);
        Ok(Run::default())
    };
    Attempts::make(&ladder.rubric, &JUDGE, &counting, &|| false).unwrap();
    assert_eq!(warm.into_inner(), 0);
}

#[test]
fn every_id_of_a_skill_is_in_the_catalogue_and_the_weights_make_a_hundred() {
    fn check(problem: &Problem) {
        let ids: Vec<&String> = problem.misreadings().iter().map(|entry| &entry.id).collect();
        for word in problem
            .skills
            .iter()
            .flat_map(|skill| [skill.misreadings, skill.chief, skill.shunned])
            .flat_map(str::split_whitespace)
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
    let (problem, runs) = (rogue(Rules::new()), AtomicUsize::new(0));
    let marks = Ladder::new(&problem, 1).marks(&JUDGE, &|_: Request| {
        runs.fetch_add(1, Relaxed);
        Ok(Run { ending: Ending::Cpu, ..Run::default() })
    });
    assert_eq!((score(&marks), runs.into_inner()), (0, 3));
}

#[test]
fn no_weights_give_a_wrong_program_a_hundred() {
    let mark = |weight, passed| Mark { name: String::new(), weight, passed, cases: 10 };
    assert_eq!(score(&[mark(5, 10), mark(0, 9)]), 99);
}
