//! Finds the wrong submission of a package that gives the program's answer on every input.

use std::collections::HashSet;
use std::thread;

use super::cause::Diagnosis;
use super::inquiry::{Inquiry, Stop};
use crate::halt::Halt;
use crate::judge::ending::{Ending, Verdict};
use crate::judge::own::{Helper, Job, Jury, Own};
use crate::judge::trial::{Evidence, Trial};

/// So many tests of up to so many bytes are tried, and then so many of a larger size, where the program may be slow.
const SMALL_TESTS: (usize, u64) = (60, 1 << 16);
const LARGE_TESTS: (usize, u64) = (8, 1 << 22);
/// Of the inputs from shrinking, and of those beyond the tests.
const MOST_OTHERS: usize = 100;
/// So many inputs must get a wrong answer. If that is always the same, there must be more of them, and as many with
/// another answer.
const LEAST_WRONG: usize = 3;
const LEAST_WRONG_IF_SAME: usize = 5;

/// `others` are any more trials that are remembered.
pub(super) fn diagnose(inquiry: &Inquiry, own: &Own, others: Vec<&Trial>) -> Result<Option<Diagnosis>, Stop> {
    let Some(jury) = own.parts.jury.as_ref().filter(|_| inquiry.failure.verdict == Verdict::WrongAnswer) else {
        return Ok(None);
    };
    build_all(jury);
    let mut suspects = Vec::new();
    for (misreading, program) in &jury.wrong {
        if own.can_run(program, Job::Misreading)? && does_the_same(own, program, inquiry.failure)? {
            suspects.push((misreading, program));
        }
    }
    if suspects.is_empty() {
        return Ok(None);
    }
    let more = more_trials(inquiry, own, jury)?;
    let mut inputs = HashSet::new();
    let trials = [inquiry.failure].into_iter().chain(others.into_iter().take(MOST_OTHERS)).chain(&more);
    let is_new = |trial: &&Trial| trial.own_input().is_some_and(|(_, input)| inputs.insert(input.to_owned()));
    let trials = Vec::from_iter(trials.filter(|trial| trial.passed() || trial.is_mistake()).filter(is_new));
    let Some(wrong) = telling_mistakes(&trials) else { return Ok(None) };
    'suspects: for (misreading, program) in suspects {
        for trial in &trials {
            if !does_the_same(own, program, trial)? {
                continue 'suspects;
            }
        }
        let misreadings = vec![misreading.clone()];
        return Ok(Some(Diagnosis::Misreading { misreadings, maps: trials.len(), wrong, around: None }));
    }
    Ok(None)
}

/// Any failure shows again when the program is asked for.
fn build_all(jury: &Jury) {
    for some in jury.wrong.chunks(jury.jobs) {
        thread::scope(|scope| some.iter().for_each(|(_, program)| drop(scope.spawn(|| program.prepare()))));
    }
}

fn more_trials(inquiry: &Inquiry, own: &Own, jury: &Jury) -> Result<Vec<Trial>, Stop> {
    let on_tests = |tests: Vec<usize>| {
        inquiry.try_all(tests.len(), &|judge, nth, runner| own.try_test(judge, tests[nth] + 1, runner))
    };
    // All these trials are kept, and a small input may have a long answer.
    let has_long_answers = jury.tests.iter().any(|test| test.bytes <= SMALL_TESTS.1 && test.size() > SMALL_TESTS.1);
    let beyond = if has_long_answers { &[] } else { own.inputs_beyond()? };
    let beyond = Vec::from_iter(beyond.iter().step_by(beyond.len().div_ceil(MOST_OTHERS).max(1)));
    let is_large = |&nth: &usize| (SMALL_TESTS.1 + 1..=LARGE_TESTS.1).contains(&jury.tests[nth].size());
    // The test that failed is the first of these, if it is large.
    let first = inquiry.failure.own_input().and_then(|(standing, _)| standing.test).unwrap_or(0);
    let large = (first..jury.tests.len()).filter(is_large).take(LARGE_TESTS.0).collect();
    let on_beyond = inquiry.try_all(beyond.len(), &|judge, nth, runner| own.try_input(judge, nth, beyond[nth], runner));
    let mut trials = Vec::new();
    for more in [on_tests(jury.some_tests(SMALL_TESTS.0, SMALL_TESTS.1)), on_beyond, on_tests(large)] {
        match more {
            // The verdict stands, even if the checker breaks on a later test.
            Err(Stop::Spent | Stop::Halt(Halt::Cannot { .. })) => {}
            more => trials.extend(more?),
        }
    }
    Ok(trials)
}

fn output(trial: &Trial) -> &str {
    if let Evidence::Answer { got, .. } = &trial.evidence { got.trim() } else { "" }
}

/// How many answers are wrong, if they are more than a program that always prints the same would share with this one.
fn telling_mistakes(trials: &[&Trial]) -> Option<usize> {
    let wrong = Vec::from_iter(trials.iter().filter(|it| it.verdict == Verdict::WrongAnswer).map(|it| output(it)));
    let others = trials.iter().filter(|trial| trial.has_answered() && output(trial) != wrong[0]).count();
    let is_telling = match wrong.iter().any(|&other| other != wrong[0]) {
        true => wrong.len() >= LEAST_WRONG,
        false => wrong.len().min(others) >= LEAST_WRONG_IF_SAME,
    };
    is_telling.then_some(wrong.len())
}

/// Whether a submission gives the answer of a trial, or crashes where that did.
fn does_the_same(own: &Own, program: &Helper, trial: &Trial) -> Result<bool, Halt> {
    let Some((standing, input)) = trial.own_input() else { return Ok(false) };
    let run = program.run(input, trial.limits)?;
    if !trial.has_answered() {
        return Ok(run.ending.verdict(false) == Some(trial.verdict));
    }
    let comparison = own.comparison(standing.test);
    Ok(run.ending == Ending::Done
        && comparison.mistake(String::from_utf8_lossy(&run.output).trim(), output(trial)).is_none())
}
