//! A package, with closures for all programs. An input is a count and so many numbers, and the answer is their sum.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::against::{helper, program};
use super::{LIMITS, printing};
use crate::grade::{Attempts, GroupRubric};
use crate::halt::Halt;
use crate::judge::own::{Checker, Job, Jury, Own, Parts, Secrets, Test, Timing};
use crate::judge::*;
use crate::report::own::Rivals;
use crate::report::{Summary, flaw, package, text};

fn numbers(input: &str) -> Vec<i64> {
    input.split_whitespace().skip(1).flat_map(str::parse).collect()
}

fn input_of(numbers: &[i64]) -> String {
    format!("{}\n{}\n", numbers.len(), Vec::from_iter(numbers.iter().map(i64::to_string)).join(" "))
}

fn summing(term: impl Fn(i64) -> i64 + Sync) -> impl Entry {
    program(move |input| Some(numbers(input).into_iter().map(&term).sum::<i64>().to_string()))
}

fn validator() -> impl Entry {
    program(|input| {
        let all = numbers(input);
        (input == input_of(&all) && !all.is_empty() && all.iter().all(|it| (1..=1000).contains(it))).then(String::new)
    })
}

/// A sample and two secret tests. Only the last has numbers above 100, and none has a 3.
fn inputs() -> Vec<String> {
    let long = Vec::from_iter((0..5000).map(|nth| 4 + nth * 37 % 900));
    [&[1, 2][..], &[4, 2, 5, 8, 1], &long].map(input_of).into()
}

/// The same, and another 400 cases.
fn parts<'a>(accepted: &[&'a dyn Runner], validator: Option<&'a dyn Runner>) -> Parts<'a> {
    let test = |(nth, input): (usize, &String)| Test {
        name: format!("test-{nth}"),
        bytes: input.len() as u64,
        answer_bytes: 8,
        is_sample: nth == 0,
        comparison: Default::default(),
    };
    let jury = Jury {
        tests: inputs().iter().enumerate().map(test).collect(),
        read: Box::new(|nth| Ok([inputs().remove(nth), numbers(&inputs()[nth]).iter().sum::<i64>().to_string()])),
        accepted: accepted.iter().map(|&runner| helper(runner)).collect(),
        wrong: Vec::new(),
        lacks_validators: false,
        states_comparison: true,
        timing: None,
        allowance: None,
        checks_every_test: false,
        secrets: None,
        jobs: 2,
    };
    Parts { jury: Some(jury), validator: validator.map(helper), cases: 403, ..Parts::new(LIMITS, flaw::halt) }
}

fn with_jury<'a>(mut parts: Parts<'a>, change: impl FnOnce(&mut Jury<'a>)) -> Parts<'a> {
    change(parts.jury.as_mut().unwrap());
    parts
}

fn try_judge(parts: Parts, entry: &dyn Entry) -> Result<Summary, Halt> {
    let own = Own::new(parts)?;
    let mut report = Judge::new(LIMITS).judge(TestSet::Own(&own), entry)?;
    if own.parts.jury.as_ref().is_some_and(|jury| jury.secrets.is_some()) {
        own.keep_secrets(&mut report)?;
    }
    Ok(Summary { report, rivals: Some(Rivals::new("entry".into(), &own).with_remarks(&own)), ..Summary::default() })
}

fn judge(parts: Parts, entry: &dyn Entry) -> Summary {
    try_judge(parts, entry).unwrap()
}

fn shown(trial: &Trial) -> (&str, bool) {
    (trial.own_input().unwrap().1, trial.is_certain())
}

fn capped() -> impl Entry {
    summing(|term| term.min(100))
}

#[test]
fn tests_that_follow_time_outs_are_left_out_only_when_time_is_short() {
    let own = Own::new(parts(&[], None)).unwrap();
    let rubric = GroupRubric::new(&own, [("all", &[0, 1, 2][..])].into_iter());
    let endless = |_: Request| Ok(Run { ending: Ending::Cpu, ..Run::default() });
    let left_out = |entry: &dyn Runner, is_short: bool| {
        Attempts::make(&rubric, &Judge::new(LIMITS), entry, &|| is_short).unwrap().tests_left_out()
    };
    assert_eq!([left_out(&endless, false), left_out(&endless, true), left_out(&capped(), true)], [0, 1, 0]);
}

#[test]
fn for_marks_a_slow_solution_is_held_against_every_test() {
    // Two tests use up the usual time, and only the last shows its mistake.
    let slowly =
        |entry: &dyn Runner, request: Request| entry.run(request).map(|run| Run { cpu: Duration::from_secs(6), ..run });
    let (wrong, right) =
        (|request: Request| slowly(&capped(), request), |request: Request| slowly(&summing(|it| it), request));
    let check = |solution: &dyn Runner, checks_every_test: bool| {
        let parts = Parts { limits: Limits { cpu: Duration::from_secs(10), ..LIMITS }, ..parts(&[solution], None) };
        let own =
            Own::new(with_jury(parts, |jury| (jury.jobs, jury.checks_every_test) = (1, checks_every_test))).unwrap();
        own.check_solvable().map(|()| own.has_checked_answers()).ok()
    };
    assert_eq!([check(&wrong, true), check(&right, true), check(&wrong, false)], [None, Some(true), Some(false)]);
}

#[test]
fn a_solution_casts_doubt_on_a_test_unless_it_cannot_run_at_all() {
    let is_doubted = |solution: &dyn Runner| Own::new(parts(&[solution], None)).unwrap().check_solvable().is_err();
    let crashing_on = |is_hard: fn(usize) -> bool| {
        program(move |input| (!is_hard(numbers(input).len())).then(|| numbers(input).iter().sum::<i64>().to_string()))
    };
    assert!(is_doubted(&capped()) && is_doubted(&crashing_on(|n| n == 2)) && is_doubted(&crashing_on(|n| n == 5)));
    assert!(!is_doubted(&crashing_on(|_| false)) && !is_doubted(&crashing_on(|_| true)));
}

#[test]
fn a_large_test_shrinks_to_a_certain_input() {
    let summary = judge(parts(&[&summing(|it| it)], Some(&validator())), &capped());
    assert_eq!(shown(&summary.report.failures[0]), ("1\n101\n", true));
    assert_eq!(summary.headline(), "entry fails `test-2` (test 3 of 3), shrunk from 19 kB");
}

#[test]
fn without_a_validator_that_works_the_test_stands_and_a_smaller_input_is_made_up() {
    let (right, blind, stubborn) = (summing(|it| it), program(|_| Some(String::new())), program(|_| None));
    for (validator, note) in
        [(None, ""), (Some(&blind as _), "takes even an empty"), (Some(&stubborn as _), "rejects test-0")]
    {
        let summary = judge(parts(&[&right], validator), &capped());
        assert_eq!(shown(&summary.report.failures[0]), (&inputs()[2][..], true));
        let (made_up, is_certain) = shown(summary.report.made_up.as_ref().unwrap());
        assert!(made_up.len() < 20 && !is_certain && text(&summary).contains("a smaller input, made up"), "{made_up}");
        assert!(summary.notes().concat().contains(note), "{:?}", summary.notes());
    }
}

#[test]
fn a_reference_that_disagrees_with_a_test_is_not_used() {
    let summary = judge(parts(&[&capped(), &summing(|it| it)], Some(&validator())), &summing(|it| it.min(500)));
    assert_eq!(shown(&summary.report.failures[0]), ("1\n501\n", true));
    assert!(summary.notes()[0].starts_with("not used as the reference: helper fails test-2"));
    let summary = judge(parts(&[&capped()], Some(&validator())), &summing(|it| it));
    assert!(summary.report.passed == 3 && text(&summary).contains("Nothing beyond the tests was tried"));
}

#[test]
fn what_the_tests_miss_is_found_beyond_them_unless_the_jury_disagrees_with_itself() {
    let (right, validator, no_threes) = (summing(|it| it), validator(), summing(|it| if it == 3 { 0 } else { it }));
    let summary = judge(parts(&[&right], Some(&validator)), &no_threes);
    assert_eq!(shown(&summary.report.failures[0]), ("1\n3\n", true));
    assert_eq!(summary.headline(), "entry passes all 3 tests, but fails a valid input beyond the tests");

    let summary = judge(parts(&[&no_threes, &right], Some(&validator)), &right);
    assert!(summary.report.failures.is_empty() && summary.notes()[0].contains("disagree"), "{}", text(&summary));
    let two_or_more =
        program(|input| (numbers(input).len() > 1).then(|| numbers(input).iter().sum::<i64>().to_string()));
    assert_eq!(judge(parts(&[&right], Some(&validator)), &two_or_more).report.verdict(), Verdict::RuntimeError);
    assert!(judge(parts(&[&right, &two_or_more], Some(&validator)), &two_or_more).report.failures.is_empty());
    let report = judge(parts(&[&right], Some(&validator)), &right).report;
    assert!(report.passed > 200 && report.passed == report.cases);
}

#[test]
fn shrinking_does_not_end_where_only_the_reference_is_wrong() {
    let right = summing(|it| it);
    let wrong_alone =
        program(|input| Some((numbers(input).iter().sum::<i64>() + i64::from(numbers(input).len() == 1)).to_string()));
    let summary = judge(parts(&[&wrong_alone, &right], Some(&validator())), &capped());
    let mut shown = numbers(shown(&summary.report.failures[0]).0);
    shown.sort();
    assert_eq!(shown, [1, 101]);
}

#[test]
fn a_validator_of_one_promise_does_not_stand_in_for_one_that_cannot_run() {
    let (right, promise) = (summing(|it| it), program(|input| (!numbers(input).is_empty()).then(String::new)));
    let partial = with_jury(parts(&[&right], Some(&promise)), |jury| jury.lacks_validators = true);
    assert!(judge(partial, &capped()).report.made_up.is_some());
}

#[test]
fn a_wrong_submission_is_named_only_if_it_tells_something() {
    let (right, validator) = (summing(|it| it), validator());
    let (zero, near, same) = (summing(|_| 0), summing(|it| if it > 700 { 99 } else { it.min(100) }), capped());
    let named = |entry: &dyn Entry| {
        let wrong = [("zero", &zero as &dyn Runner), ("near", &near), ("same", &same)];
        let wrong = wrong.map(|(id, runner)| (package::misreading(id, id, None), helper(runner)));
        let report =
            judge(with_jury(parts(&[&right], Some(&validator)), |jury| jury.wrong = wrong.into()), entry).report;
        report.diagnosis.iter().flat_map(Diagnosis::misreadings).map(|it| it.id.clone()).collect::<String>()
    };
    assert_eq!([named(&capped()), named(&zero), named(&summing(|it| it.min(101)))], ["same", "", ""]);
}

#[test]
fn the_time_limit_is_derived_once_a_run_needs_more_than_the_least() {
    let runs = AtomicUsize::new(0);
    let taking = |tenths: u32| {
        let cpu = LIMITS.cpu * tenths / 10;
        move |request: Request| {
            let ending = if cpu > request.limits.cpu { Ending::Cpu } else { Ending::Done };
            Ok(Run { ending, cpu, ..summing(|it| it).run(request)? })
        }
    };
    let quick = taking(1);
    let accepted = |request: Request| {
        runs.fetch_add(1, Relaxed);
        taking(5)(request)
    };
    let verdict = |tenths| {
        let timing = Some(Timing { multiplier: 5.0, step: LIMITS.cpu, counts_wrong_answers: false });
        let parts = with_jury(Parts { cases: 3, ..parts(&[&quick, &accepted], None) }, |jury| jury.timing = timing);
        let report = judge(parts, &taking(tenths)).report;
        report.failures.first().map(|failure| failure.limits.cpu)
    };
    assert_eq!((verdict(9), runs.load(Relaxed)), (None, 0));
    assert_eq!([verdict(29), verdict(31)], [None, Some::<Duration>(3 * LIMITS.cpu)]);
}

#[test]
fn an_output_validator_that_gives_no_verdict_is_the_packages_fault() {
    let right = summing(|it| it);
    let error = |ending: Ending| {
        let run = Box::new(move |_: [&str; 3], _, _| Ok(Run { ending: ending.clone(), ..printing(String::new()) }));
        let checker = Some(Checker { name: "check".into(), job: Job::OutputValidator, run });
        format!("{:?}", try_judge(Parts { checker, ..parts(&[&right], None) }, &right).map(drop))
    };
    assert_eq!(error(Ending::Failed(42)), "Ok(())");
    assert!(error(Ending::Done).contains("check fails on test-0: it exited with status 0"));
    assert!(error(Ending::Failed(1)).contains("it exited with status 1"));
    assert!(error(Ending::Failed(43)).contains("takes neither the answer of test-0"));
}

#[test]
fn a_checker_that_needs_the_tests_own_answers_blames_nobody_beyond_them() {
    let (right, validator) = (summing(|it| it), validator());
    let signed = program(|input| Some(format!("+{}", numbers(input).iter().sum::<i64>())));
    let run = Box::new(|[input, ..]: [&str; 3], _, _| {
        Ok(Run { ending: Ending::Failed(if inputs().contains(&input.into()) { 42 } else { 43 }), ..Run::default() })
    });
    let checker = Some(Checker { name: "check".into(), job: Job::OutputValidator, run });
    assert_eq!(
        judge(Parts { checker, ..parts(&[&right], Some(&validator)) }, &signed).report.verdict(),
        Verdict::Accepted
    );
}

#[test]
fn a_student_is_shown_a_sample_as_it_is_and_nothing_that_is_nearly_a_secret_test() {
    let (right, validator) = (summing(|it| it), validator());
    let failure = |entry: &dyn Entry| {
        let parts = with_jury(parts(&[&right], Some(&validator)), |jury| jury.secrets = Some(Secrets::default()));
        judge(parts, entry).report.failures.remove(0)
    };
    assert_eq!(shown(&failure(&summing(|_| 0))).0, inputs()[0]);
    let small_array = program(|input| Some(numbers(input).iter().take(900).sum::<i64>().to_string()));
    assert!(failure(&small_array).is_withheld());
}

#[test]
fn no_secret_test_is_shown_even_if_the_entry_prints_it() {
    let (right, validator, secret) = (summing(|it| it), validator(), &inputs()[1]);
    let telling = |request: Request| {
        let Input::Text(input) = request.input else { unreachable!() };
        if input == secret {
            Ok(Run { stderr: input.into(), ..printing(input.replace(['\n', ' '], "_")) })
        } else {
            right.run(request)
        }
    };
    let hidden = |validator| with_jury(parts(&[&right], validator), |jury| jury.secrets = Some(Secrets::default()));
    for validator in [None, Some(&validator as _)] {
        let words = text(&judge(hidden(validator), &telling));
        assert!(words.contains("It is secret") && !words.replace('_', " ").contains("2 5 8"), "{words}");
    }
    assert_eq!(shown(&judge(hidden(Some(&validator)), &capped()).report.failures[0]), ("1\n101\n", true));
}
