//! A problem that is none of the puzzles, made at run time: count the `x` in a map that has one `A` and one `B`.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use super::{LIMITS, printing, reading};
use crate::grid::{Grid, Size};
use crate::halt::Halt;
use crate::judge::{Diagnosis, Judge, Report, TestSet, Verdict};
use crate::problem::case::Case;
use crate::problem::generator::{Generator, RandomMaps};
use crate::problem::misreading::{Misreading, WrongSolutions};
use crate::problem::role::Role;
use crate::problem::suite::Suite;
use crate::problem::{Comparison, InputForm, Mistake, Problem};
use crate::random::Random;

fn count(map: &Grid<u8>, signs: &[u8]) -> String {
    format!("{}\n", map.find(|sign| signs.contains(&sign)).count())
}

fn draw(size: Size, random: &mut Random) -> Result<Option<Grid<u8>>, Halt> {
    let mut map = Grid::from_fn(size, |_| random.pick(b"--xy"));
    let places: Vec<_> = map.find(|_| true).collect();
    let (a, b) = (random.pick(&places), random.pick(&places));
    (map[a], map[b]) = (b'A', b'B');
    Ok((a != b).then_some(map))
}

/// With nothing that is optional.
fn bare() -> Problem {
    Problem {
        texts: Default::default(),
        form: InputForm {
            noun: "field".into(),
            blank: b'-',
            blank_as_sent: b'-',
            unique: b"AB".into(),
            choice: String::new(),
        },
        published: Vec::new(),
        samples: Vec::new(),
        reference: Role::new(|map| Ok(count(map, b"x"))),
        checker: Role::new(|Comparison { output, answer, .. }| {
            Ok((output != answer).then(|| Mistake { sentence: "it differs".into(), place: None }))
        }),
        validator: None,
        generator: None,
        wrong_solutions: None,
        skills: Vec::new(),
        facts: Default::default(),
    }
}

fn with_generator_and_wrong_solution() -> Problem {
    let generator = Generator {
        laborious: RandomMaps::new(|_, _| Ok(None)),
        crafted: Vec::new(),
        every_value: Vec::new(),
        overflowing: Vec::new(),
        extremes: Role::new(|_| Ok(Vec::new())),
        random: RandomMaps::new(draw),
        probes: RandomMaps::new(draw),
        probe_side: 6,
    };
    let wrong_solutions = WrongSolutions {
        misreadings: vec![Misreading { id: "y-too".into(), sentence: "counts `y`".into(), rule: String::new() }],
        can_be_paired: false,
        outputs: Role::new(|(numbers, map): &(Vec<usize>, _)| {
            Ok(vec![count(map, if numbers.is_empty() { b"x" } else { b"xy" })])
        }),
    };
    Problem { generator: Some(generator), wrong_solutions: Some(wrong_solutions), ..bare() }
}

/// The verdict on a program that counts some signs.
fn judged(problem: &Problem, signs: &[u8]) -> Result<Report, Halt> {
    let given = || Suite::of(problem, vec![Case::new("given", Grid::from_art("x-A--x/-xx-y-/x---xB"))]);
    let suite = Suite::standard(problem, 60, 1, Size::new(20, 20))?.unwrap_or_else(given);
    Judge { jobs: 2, ..Judge::new(LIMITS) }.judge(TestSet::Maps(&suite), &reading(|map| printing(count(map, signs))))
}

#[test]
fn a_failure_shrinks_with_no_start_sign_and_keeps_each_unique_one() {
    let report = judged(&bare(), b"xy").unwrap();
    let mut signs = report.failures[0].map().unwrap().cells().to_vec();
    signs.sort_unstable();
    assert_eq!((&signs[..], report.diagnosis.is_none()), (&b"ABy"[..], true));
}

#[test]
fn a_wrong_solution_is_named_and_a_right_program_accepted() {
    let problem = with_generator_and_wrong_solution();
    assert_eq!(judged(&problem, b"xy").unwrap().diagnosis.unwrap().misreadings()[0].id, "y-too");
    assert!(matches!(judged(&problem, b"xA").unwrap().diagnosis, Some(Diagnosis::Offset { excess: 1, .. })));
    assert_eq!(judged(&problem, b"x").unwrap().passed, 60);
}

#[test]
fn the_reference_is_asked_once_for_each_map_however_many_entries_are_judged() {
    let asked = Arc::new(Mutex::new(HashSet::new()));
    let log = asked.clone();
    let reference = Role::new(move |map: &Grid<u8>| {
        assert!(log.lock().unwrap().insert(map.clone()), "{map}");
        Ok(count(map, b"x"))
    });
    let problem = Problem { reference, ..with_generator_and_wrong_solution() };
    for signs in [&b"x"[..], b"xy", b"y", b"x"] {
        assert_eq!(judged(&problem, signs).unwrap().verdict() == Verdict::Accepted, signs == b"x");
    }
    assert!(asked.lock().unwrap().len() > 60);
}

#[test]
fn a_role_that_gives_nothing_halts_the_run() {
    assert_eq!(Suite::compact(&bare(), 1).unwrap().cases(), 0);
    let mut problem = with_generator_and_wrong_solution();
    problem.wrong_solutions.as_mut().unwrap().outputs = Role::new(|_| Ok(Vec::new()));
    assert!(matches!(judged(&problem, b"xy"), Err(Halt::Cannot { message, .. }) if message.contains("no output")));
    problem.generator.as_mut().unwrap().random = RandomMaps::new(|_, _| Ok(None));
    let case = Suite::compact(&problem, 1).unwrap().case(0);
    assert!(matches!(case, Err(Halt::Cannot { message, .. }) if message.contains("no map")));
}

#[test]
fn a_role_that_fails_halts_the_run_and_gives_the_entry_no_verdict() {
    fn broken<T>() -> Result<T, Halt> {
        Err(Halt::cannot("it is broken", ""))
    }
    let breakages: [fn(&mut Problem); 5] = [
        |problem| problem.reference = Role::new(|_| broken()),
        |problem| problem.checker = Role::new(|_| broken()),
        |problem| problem.validator = Some(Role::new(|_| broken())),
        |problem| problem.generator.as_mut().unwrap().random = RandomMaps::new(|_, _| broken()),
        |problem| problem.wrong_solutions.as_mut().unwrap().outputs = Role::new(|_| broken()),
    ];
    for breakage in breakages {
        let mut problem = with_generator_and_wrong_solution();
        breakage(&mut problem);
        assert!(matches!(judged(&problem, b"xy"), Err(Halt::Cannot { message, .. }) if message == "it is broken"));
    }
}
