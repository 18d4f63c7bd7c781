//! A problem that is known by its samples and a reference alone, with closures for all programs.

use super::{LIMITS, printing};
use crate::grid::Size;
use crate::halt::Halt;
use crate::judge::own::{Helper, Own, Parts, Sample};
use crate::judge::*;
use crate::report::flaw::halt;
use crate::report::own::Rivals;
use crate::report::{Summary, text};

const SAMPLES: [&str; 2] = ["3 3\n#.$\n.$.\n$.#\n", "2 3\n$$#\n#..\n"];

/// It crashes where the closure gives nothing.
pub(super) fn program(answer: impl Fn(&str) -> Option<String> + Sync) -> impl Entry {
    move |request: Request| {
        let (Input::Text(text) | Input::Arguments(text)) = request.input else { panic!("this is no dialogue") };
        Ok(answer(text).map_or(Run { ending: Ending::Failed(1), ..Run::default() }, printing))
    }
}

fn gold(input: &str) -> Option<String> {
    Some(input.matches('$').count().to_string())
}

fn size(input: &str) -> Size {
    Size::new(input.lines().last().unwrap().len(), input.lines().count() - 1)
}

/// Right on the samples, and else unless a closure says otherwise.
fn wrong_if(is_wrong: impl Fn(&str) -> bool + Sync) -> impl Entry {
    program(move |input| if is_wrong(input) && !SAMPLES.contains(&input) { Some("-1".into()) } else { gold(input) })
}

fn parts<'a>(samples: &[&str], reference: &'a dyn Runner) -> Parts<'a> {
    let sample = |input: &&str| Sample { name: "1.in".into(), input: (*input).into(), answer: None };
    Parts {
        samples: samples.iter().map(sample).collect(),
        reference: Some(helper(reference)),
        cases: 300,
        ..Parts::new(LIMITS, halt)
    }
}

pub(super) fn helper(runner: &dyn Runner) -> Helper<'_> {
    Helper::new("helper".into(), runner, true)
}

fn try_judge(parts: Parts, entry: &dyn Entry) -> Result<Summary, Halt> {
    let own = Own::new(parts)?;
    let report = Judge::new(LIMITS).judge(TestSet::Own(&own), entry)?;
    Ok(Summary { report, rivals: Some(Rivals::new("entry".into(), &own)), ..Summary::default() })
}

fn judge(entry: &dyn Entry) -> Summary {
    try_judge(parts(&SAMPLES, &program(gold)), entry).unwrap()
}

fn failure(summary: &Summary) -> (&str, bool) {
    let failure = &summary.report.failures[0];
    (failure.own_input().unwrap().1, failure.is_certain())
}

fn error(parts: Parts, entry: &dyn Entry) -> String {
    match try_judge(parts, entry) {
        Err(Halt::Cannot { message, .. }) => message,
        _ => panic!("there is a verdict"),
    }
}

#[test]
fn a_right_program_passes_every_input() {
    assert_eq!(judge(&program(gold)).report.passed, 300);
}

#[test]
fn a_failure_shrinks_with_true_sizes_and_is_not_called_certain() {
    let summary = judge(&wrong_if(|input| input.contains("$#$#$")));
    let (input, is_certain) = failure(&summary);
    assert!(input.starts_with("2 5\n") && size(input) == Size::new(5, 2) && input.matches('.').count() == 5, "{input}");
    assert!(!is_certain && text(&summary).contains("--valid") && !text(&summary).contains("wrong answer"));
}

#[test]
fn a_validator_makes_it_certain_and_lets_it_shrink_further() {
    let (reference, validator) = (program(gold), program(|input| (!input.contains('`')).then(String::new)));
    let parts = Parts { validator: Some(helper(&validator)), ..parts(&SAMPLES, &reference) };
    let summary = try_judge(parts, &wrong_if(|input| input.contains("$$$"))).unwrap();
    assert!(failure(&summary) == ("1 3\n$$$\n", true), "{}", text(&summary));
}

#[test]
fn a_validator_that_checks_little_gets_no_bolder_inputs() {
    let (reference, validator) = (program(gold), program(|_| Some(String::new())));
    let parts = Parts { validator: Some(helper(&validator)), ..parts(&["2 3\nA$#\n#..\n"], &reference) };
    assert_eq!(try_judge(parts, &wrong_if(|input| input.matches('A').count() != 1)).unwrap().report.passed, 300);
}

#[test]
fn the_gaps_within_a_samples_lines_stay_as_they_are() {
    let (sample, reference) = ("2\t3\n1  5 7\n4 8 6\n", program(gold));
    assert_eq!(failure(&try_judge(parts(&[sample], &reference), &program(|_| None)).unwrap()), (sample, true));
}

#[test]
fn a_generator_of_one_input_gives_no_pass() {
    let (reference, generator) = (program(gold), program(|_| Some(SAMPLES[0].into())));
    let parts = Parts { generator: Some(helper(&generator)), ..parts(&[], &reference) };
    assert!(error(parts, &program(gold)).contains("the same input for every seed"));
}

#[test]
fn a_sample_is_shown_as_it_is() {
    assert_eq!(failure(&judge(&program(|_| Some("9".into())))), (SAMPLES[0], true));
}

#[test]
fn an_input_without_a_sign_comes_late_and_says_so() {
    let summary = judge(&wrong_if(|input| !input.contains('$')));
    assert!(summary.report.passed > 200 && text(&summary).replace('\n', " ").contains("has no `$`"));
}

#[test]
fn each_cause_is_named() {
    let cause = |entry: &dyn Entry| judge(entry).diagnosis().join(" ");
    let shifted = |shift: fn(usize) -> String| program(move |input| Some(shift(input.matches('$').count())));
    for (found, wanted) in [
        (cause(&wrong_if(|input| size(input).width != size(input).height)), "only on inputs that are not square"),
        (cause(&wrong_if(|input| size(input).height >= 11)), "only from 11 rows on"),
        (cause(&wrong_if(|input| size(input).width == 1)), "only those with a single row or column"),
        (cause(&wrong_if(|input| input.contains('$'))), "only those with `$`"),
        (cause(&shifted(|gold| (gold + 1).to_string())), "1 too high on all"),
        (cause(&shifted(|gold| gold.saturating_sub(1).to_string())), "but where it is `0`"),
        (cause(&shifted(|gold| format!("gold: {gold}"))), "prints `gold: ` before it"),
        (cause(&shifted(|_| "7".into())), "prints `7` on all"),
    ] {
        assert!(found.contains(wanted), "no {wanted:?} in {found:?}");
    }
    assert_eq!(cause(&wrong_if(|input| input.bytes().map(usize::from).sum::<usize>() % 7 == 3)), "");
}

#[test]
fn a_failure_after_an_earlier_case_keeps_two_cases() {
    let sample = "2\n2 3\n.$#\n#..\n1 2\n#.\n";
    let stale =
        program(|input| if input.starts_with("1\n") || input == sample { gold(input) } else { Some("-1".into()) });
    let summary = try_judge(parts(&[sample], &program(gold)), &stale).unwrap();
    assert!(failure(&summary).0.starts_with("2\n") && summary.diagnosis()[0].contains("only after an earlier case"));
}

#[test]
fn what_the_reference_rejects_is_dropped_and_counted() {
    let reference = program(|input| gold(input).filter(|_| size(input).width != 4));
    let report = try_judge(parts(&SAMPLES, &reference), &wrong_if(|input| size(input).width == 4)).unwrap().report;
    assert!(report.failures.is_empty() && report.dropped.len() > 20 && report.passed + report.dropped.len() == 300);
}

#[test]
fn few_inputs_left_are_no_pass() {
    let reference = program(|input| gold(input).filter(|_| SAMPLES.contains(&input)));
    assert!(error(parts(&SAMPLES, &reference), &program(gold)).contains("too few for a verdict"));
}

#[test]
fn a_reference_that_does_not_repeat_is_no_fault_of_the_entry() {
    let runs = std::sync::atomic::AtomicUsize::new(0);
    let unsteady = program(|input| match SAMPLES.contains(&input) {
        true => gold(input),
        false => Some(runs.fetch_add(1, std::sync::atomic::Ordering::Relaxed).to_string()),
    });
    assert!(error(parts(&SAMPLES, &unsteady), &program(gold)).contains("gives different answers for one input"));
}

#[test]
fn a_slow_reference_costs_few_time_outs() {
    let late = std::sync::atomic::AtomicUsize::new(0);
    let slow = |request: Request| match request.input {
        Input::Text(input) if size(input).cells() <= 20 => Ok(printing(gold(input).unwrap())),
        _ => {
            late.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
            Ok(Run { ending: Ending::Cpu, ..Run::default() })
        }
    };
    let report = try_judge(parts(&SAMPLES, &slow), &program(gold)).unwrap().report;
    assert!(report.passed > 150 && report.dropped.len() > 60 && late.into_inner() < 20, "{}", report.passed);
}

#[test]
fn the_largest_inputs_run_without_the_reference_and_a_crash_on_one_shrinks() {
    let reference = program(|input| {
        assert!(size(input).width <= 150);
        gold(input)
    });
    let small_array = program(|input| gold(input).filter(|_| size(input).width <= 200));
    let summary =
        try_judge(Parts { most: Some(Size::new(300, 40)), ..parts(&SAMPLES, &reference) }, &small_array).unwrap();
    assert_eq!(size(failure(&summary).0), Size::new(201, 2));
    assert!(summary.diagnosis()[0].contains("from 201 columns on"), "{:?}", summary.diagnosis());
}

#[test]
fn a_validator_settles_which_number_is_the_rows() {
    let is_columns_first = |input: &str| {
        !input.contains('`') && input.starts_with(&format!("{} {}\n", size(input).width, size(input).height))
    };
    let (reference, validator) = (program(gold), program(|input| is_columns_first(input).then(String::new)));
    let parts = Parts { validator: Some(helper(&validator)), ..parts(&SAMPLES[..1], &reference) };
    let summary = try_judge(parts, &wrong_if(|input| size(input).width > size(input).height)).unwrap();
    assert!(failure(&summary).0.starts_with("2 1\n"), "{}", text(&summary));
}

#[test]
fn a_generators_input_shrinks_and_is_then_made_up() {
    let generator = program(|seed| {
        let (rows, columns) = (6 + seed.parse::<usize>().ok()? % 3, 9 + seed.parse::<usize>().ok()? % 5);
        let row = |nth: usize| ".$#$$..#.$.$#.$..#$.$$."[nth..nth + columns].to_owned() + "\n";
        Some(format!("{rows} {columns}\n{}", (0..rows).map(row).collect::<String>()))
    });
    let reference = program(gold);
    let parts = Parts { generator: Some(helper(&generator)), ..parts(&[], &reference) };
    let summary = try_judge(parts, &wrong_if(|input| input.contains("$$"))).unwrap();
    let (input, is_certain) = failure(&summary);
    assert!(
        size(input).cells() <= 6 && !is_certain && text(&summary).contains("shrunk from 10x7"),
        "{}",
        text(&summary)
    );
}
