//! Ladders of programs, from those that do nothing to the right one, as closures.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::*;
use crate::grid::Grid;
use crate::judge::{Answers, Ending, Input, Limits, Request, Run};
use crate::problem::Batch;
use crate::problem::misreading::Reading;
use crate::problem::suite::{LARGEST, Suite, probes};
use crate::rogue::cases::RogueCases;
use crate::rogue::{Corners, Moves, Rules, Wake};
use crate::snake::cases::SnakeCases;
use crate::snake::{Hand, Snake};

const JUDGE: Judge = Judge::new(Limits { cpu: Duration::from_secs(2), memory: 1 << 30, output: 1 << 20 });

struct Ladder<'a, P>(&'a P, MapRubric<'a, P>);

impl<'a, P: Batch> Ladder<'a, P> {
    fn new(puzzle: &'a P, seed: u64) -> Self {
        Self(puzzle, MapRubric::new(puzzle, seed))
    }

    fn marks(&self, runner: &dyn Runner) -> Vec<Mark> {
        let exam = Answers(Suite::standard(self.0, 300, 1, LARGEST).unwrap());
        let (passed, _) = assess(&self.1, &JUDGE, runner, &|| JUDGE.judge(&exam, runner)).unwrap();
        let mark = |((skill, cases), passed): ((Skill, _), _)| Mark {
            name: skill.name.into(),
            weight: skill.weight,
            passed,
            cases,
        };
        all_skills(&self.1).into_iter().zip(passed).map(mark).collect()
    }

    #[track_caller]
    fn gives(&self, scores: RangeInclusive<u32>, what: &str, program: impl Fn(&Grid<u8>) -> String + Sync) {
        let marks = self.marks(&|request: Request| {
            let Input::Text(text) = request.input else { unreachable!() };
            Ok(Run { output: program(&Grid::from_art(text)).into(), ..Run::default() })
        });
        let passed: Vec<_> = marks.iter().map(|mark| (&mark.name, mark.passed, mark.cases)).collect();
        assert!(scores.contains(&score(&marks)), "{what} gets {}: {passed:?}", score(&marks));
    }

    fn climb(&self, idle: &str, with_misreadings: bool) {
        let (puzzle, catalogue) = (self.0, self.0.catalogue());
        self.gives(100..=100, "the right one", |map| puzzle.answer(map));
        self.gives(80..=95, "a label", |map| format!("Answer:\n{}", puzzle.answer(map)));
        for constant in ["", "0", "1", "2", "5", "0 1 2 3 4 5 6 7 8 9"] {
            self.gives(0..=15, constant, |_| constant.into());
        }
        let idle = catalogue.reading(&[catalogue.number(idle).unwrap()]);
        self.gives(0..=15, "no search", |map| idle.outputs(map).remove(0));
        for number in catalogue.shown_by(&probes(puzzle, LARGEST)).into_iter().filter(|_| with_misreadings) {
            let (id, reading) = (&catalogue.entries[number].id, catalogue.reading(&[number]));
            let scores = if P::SKILLS.iter().any(|skill| skill.has(id)) { 50..=92 } else { 0..=60 };
            self.gives(scores, id, |map| reading.outputs(map).remove(0));
        }
    }
}

fn rogue(rules: Rules) -> RogueCases {
    RogueCases { floor: b'.', rules }
}

#[test]
fn the_rogues_marks_rise_with_what_a_program_gets_right() {
    let puzzle = rogue(Rules::new());
    let ladder = Ladder::new(&puzzle, 1);
    ladder.climb("all-gold", true);
    ladder.gives(50..=92, "one too many", |map| (puzzle.answer(map).trim().parse::<u32>().unwrap() + 1).to_string());
    ladder.gives(50..=92, "a limit", |map| if map.size().width > 64 { "0".into() } else { puzzle.answer(map) });
}

#[test]
fn the_snakes_marks_rise_with_what_a_program_gets_right() {
    Ladder::new(&SnakeCases { outer_wall: true, snake: Snake::default() }, 1).climb("never-moves", true);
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
    let snake = Snake::new(Hand::Right, crate::Heading::South);
    Ladder::new(&SnakeCases { outer_wall: true, snake }, 7).climb("never-moves", false);
}

#[test]
fn every_id_of_a_skill_is_in_the_catalogue_and_the_weights_make_a_hundred() {
    fn check<P: Batch>(puzzle: &P) {
        let ids: Vec<String> = puzzle.catalogue().entries.into_iter().map(|entry| entry.id).collect();
        for word in P::SKILLS.iter().flat_map(|skill| skill.misreadings.split(' ').chain(skill.shunned.split(' '))) {
            assert!(ids.iter().any(|id| id.starts_with(word.trim_end_matches('*'))), "{word}");
        }
        assert!(ids.iter().all(|id| P::SKILLS.iter().filter(|skill| skill.has(id)).count() <= 1));
        assert_eq!(all_skills(&MapRubric::new(puzzle, 1)).iter().map(|(skill, _)| skill.weight).sum::<u32>(), 100);
    }
    check(&rogue(Rules::new()));
    check(&SnakeCases { outer_wall: true, snake: Snake::default() });
}

#[test]
fn an_endless_program_is_run_only_a_few_times() {
    let (puzzle, runs) = (rogue(Rules::new()), std::sync::atomic::AtomicUsize::new(0));
    let marks = Ladder::new(&puzzle, 1).marks(&|_: Request| {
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
