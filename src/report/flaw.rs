//! What is wrong with the programs or the samples of a user's own problem, in words.

use std::collections::BTreeMap;

use super::trial::{ending_words, message};
use super::venue::Venue;
use crate::halt::Halt;
use crate::judge::own::{Breakdown, Dropped, Flaw, Job, Own, Remark};
use crate::judge::{Ending, Verdict};
use crate::problem::form::Unreadable;
use crate::text::{clipped, count, escaped, grouped, list, quoted};

const GEN: &str = "--gen FILE takes a generator, which is given a seed and prints an input";
const MOST_QUOTED_LINES: usize = 12;

pub(super) fn breakdowns(dropped: &[Dropped]) -> impl Iterator<Item = &Breakdown> {
    dropped.iter().filter_map(|why| if let Dropped::Refused(breakdown) = why { Some(breakdown) } else { None })
}

pub fn remarks(own: &Own) -> Vec<String> {
    let reference = own.known_reference().map_or("", |reference| &reference.name);
    let sample = |nth: usize| &own.parts.samples[nth].name;
    let words = |remark: Remark| match remark {
        Remark::TooSlow(nth) => {
            format!("{reference} is too slow for {}, so only an answer beside it is used", sample(nth))
        }
        Remark::BeyondLimit(nth) => {
            format!("{} is larger than --max-size, in which the width comes first", sample(nth))
        }
        Remark::IgnoresSeed => {
            "the generator gave two inputs for one seed, so a run will not repeat; --save DIR keeps a failure".into()
        }
        Remark::LaxValidator => {
            "the validator takes a sample with a foreign value in it, so the inputs stay like the samples. \
            To reject an input, it must exit with another status than 0 or 42"
                .into()
        }
        Remark::LaxChecker => {
            "the checker takes nonsense for a sample's answer, so a pass says little. To reject an output, \
            it must exit with another status than 0"
                .into()
        }
        Remark::BlindValidator => {
            "the input validator takes even an empty input and nonsense, so it is not used".into()
        }
        Remark::PartialValidator => {
            "no input is validated: the validator that runs does not check the whole form".into()
        }
        Remark::Unusable { job, why } => format!("{}: {why}", not_used(job)),
        Remark::Fails { job, program, failure } => {
            let (test, why) = (escaped(&failure.name), message(&failure, Venue::Browser));
            format!("{}: {program} fails {test}: {why}", not_used(job))
        }
        Remark::RejectsTest { test, breakdown, is_used } => {
            let last = breakdown.words.trim_end().lines().last().map(|line| format!(": {}", clipped(line, 160)));
            let how = match breakdown.ending {
                Ending::Failed(0) => ": it exits with 0, and a valid input needs 42".into(),
                _ => last.unwrap_or_default(),
            };
            let so = if is_used { "the test may be at fault" } else { not_used(Job::Validator) };
            format!("{so}: {} rejects {}{how}", breakdown.program, escaped(&test))
        }
        Remark::TimeLimit { limit, multiplier, slowest } => {
            let why = slowest.map_or("no accepted submission passes here".into(), |(program, time)| {
                format!("{multiplier} times the {:.2} s of {program}, rounded up", time.as_secs_f64())
            });
            format!("the time limit is {} s: {why}; --time-limit sets another", limit.as_secs_f64())
        }
    };
    let mut remarks: Vec<String> = own.take_remarks().into_iter().map(words).collect();
    // Jobs find them in any order, and some more than once.
    remarks.sort();
    remarks.dedup();
    remarks
}

fn not_used(job: Job) -> &'static str {
    match job {
        Job::Reference => "not used as the reference",
        Job::Timer => "not used for the time limit",
        Job::Misreading => "not used as a misreading",
        _ => "no input is validated",
    }
}

/// What the dropped inputs show of a package's own programs. Each of those inputs has passed its validator.
pub(super) fn of_package(dropped: &[Dropped]) -> Option<String> {
    let is_telling = |why: &&Dropped| match why {
        Dropped::Refused(breakdown) => breakdown.job != Job::Validator,
        other => matches!(other, Dropped::Disputed { .. }),
    };
    let telling = Vec::from_iter(dropped.iter().filter(is_telling).cloned());
    let shown = |why: &Dropped| if let Dropped::Disputed { input, .. } = why { Some(quoted(input)) } else { None };
    let example = telling.iter().filter_map(shown).min_by_key(String::len).map(|input| format!(", such as {input}"));
    let (inputs, reasons) = (count(telling.len(), "valid input"), reasons(&telling));
    (!telling.is_empty())
        .then(|| format!("dropped {inputs} beyond the tests: {reasons}{}", example.unwrap_or_default()))
}

/// Each with how often it holds, the commonest first.
pub(super) fn reasons(dropped: &[Dropped]) -> String {
    let mut counts = BTreeMap::new();
    dropped.iter().for_each(|why| *counts.entry(reason(why)).or_insert(0) += 1);
    let mut counts: Vec<(String, usize)> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    list(counts.into_iter().map(|(reason, count)| format!("{} {reason}", grouped(count))), usize::MAX)
}

/// It goes on from a number of inputs.
fn reason(why: &Dropped) -> String {
    match why {
        Dropped::Unmade => "that could not be made like the samples".into(),
        Dropped::Unanswered => "that the reference printed no value for".into(),
        Dropped::TooLarge => "too large for the reference".into(),
        Dropped::Disputed { programs: [one, other], .. } => format!("on which {one} and {other} disagree"),
        Dropped::Refused(Breakdown { job, program, ending, .. }) => match (job, ending.verdict(false)) {
            (_, Some(Verdict::TimeLimit)) => format!("that {program} took too long on"),
            (Job::Validator, _) => format!("that {program} rejected"),
            (Job::Checker, _) => format!("on which {program} rejected the reference's answer"),
            _ => format!("that {program} failed on"),
        },
    }
}

pub fn halt(flaw: Flaw) -> Halt {
    match flaw {
        Flaw::Unreadable { sample, place: Unreadable { line, differs, .. } } => {
            let form = if differs {
                "the form of the samples before it"
            } else {
                "the lines before it in any form that is known"
            };
            let message = match line {
                Some(line) => format!("{sample}, line {line}: this does not fit {form}"),
                None => match differs {
                    true => format!("{sample} ends too soon to fit {form}"),
                    false => format!("{sample} has fewer lines than its numbers say, or no form that is known"),
                },
            };
            Halt::cannot(message, format!("if the sample is as it should be, {GEN}"))
        }
        Flaw::Rigid => Halt::cannot(
            "no form was found in the samples that allows other inputs",
            format!("add samples with --like; or {GEN}"),
        ),
        Flaw::TooLarge { most_cells } => {
            Halt::cannot(format!("--max-size allows up to {} cells", grouped(most_cells)), "give a smaller size")
        }
        Flaw::Broke { input, breakdown } => broke(input, &breakdown),
        Flaw::Disagrees { reference, answer_file, mistake, has_checker: false } => Halt::cannot(
            format!("the reference {reference} does not give the answer in {answer_file}: {mistake}"),
            "mend one of the two. If many answers are right, add --check FILE; for real numbers, --tolerance X",
        ),
        Flaw::Disagrees { reference, answer_file, mistake, has_checker: true } => Halt::cannot(
            format!("the answer of the reference {reference} does not pass for {answer_file}: {mistake}"),
            "a checker is given the files INPUT OUTPUT ANSWER, and exits with 0 if the output is right",
        ),
        Flaw::Unpassable { test, breakdown } => Halt::cannot(
            format!(
                "{} takes neither the answer of {} nor what an accepted submission prints for it",
                breakdown.program,
                escaped(test)
            ),
            format!("the fault is the package's{}", last_said(&breakdown)),
        ),
        Flaw::Unsolved { failures } => {
            let failures = failures.iter().map(|[program, test]| format!("{program} fails {}", escaped(test)));
            Halt::cannot(
                format!("no accepted submission passes the tests: {}", list(failures, 5)),
                "mend or delete the test or the submission: a wrong test would cost every student points",
            )
        }
        Flaw::NoReference => Halt::cannot(
            "--like and --gen need a reference, and the package has no accepted submission that can be used",
            "name one with --against FILE",
        ),
        Flaw::Unsteady { reference, input } => Halt::cannot(
            format!("the reference {reference} gives different answers for one input:\n{}", quotation(input)),
            "look for unset variables or random numbers in it. If many answers are right, add --check FILE",
        ),
        Flaw::EmptyInput { generator, seed } => Halt::cannot(
            format!("the generator {generator} printed nothing for the seed {seed}"),
            "it is given a seed as its only argument, and prints one input",
        ),
        Flaw::OneInput { generator } => Halt::cannot(
            format!(
                "the generator {generator} prints the same input for every seed, which is too little for a verdict"
            ),
            "it is given a seed as its only argument: seed its random numbers with that",
        ),
        Flaw::FewLeft { left, dropped, has_generator } => few_left(left, dropped, has_generator),
    }
}

fn broke(input: &str, breakdown: &Breakdown) -> Halt {
    let Breakdown { job, program, ending, limits, .. } = breakdown;
    let (role, help) = match job {
        Job::OutputValidator => return broke_package(input, breakdown),
        Job::Reference | Job::Timer | Job::Misreading => {
            ("reference", "it reads an input on standard input, prints the answer, and exits with 0")
        }
        Job::Validator => ("validator", "it reads an input on standard input, and exits with 0 or 42 if that is valid"),
        Job::Generator => ("generator", "it is given a seed as its only argument, and prints one input"),
        Job::Checker => {
            ("checker", "it is given the files INPUT OUTPUT ANSWER, and exits with 0 if the output is right")
        }
    };
    let verb = if *job == Job::Validator && matches!(ending, Ending::Failed(_)) { "rejects" } else { "fails on" };
    let how = ending_words("it", ending, *limits, Venue::Command);
    Halt::cannot(format!("the {role} {program} {verb} {input}: {how}{}", said(breakdown)), help)
}

/// What it said is in the help, which no student sees.
fn broke_package(test: &str, breakdown: &Breakdown) -> Halt {
    let how = match &breakdown.ending {
        Ending::Done => "it exited with status 0".into(),
        ending => ending_words("it", ending, breakdown.limits, Venue::Command),
    };
    Halt::cannot(
        format!("the package's {} fails on {}: {how}", breakdown.program, escaped(test)),
        format!(
            "an output validator exits with 42 for a right output, and with 43 for a wrong one{}",
            last_said(breakdown)
        ),
    )
}

fn few_left(left: usize, dropped: &[Dropped], has_generator: bool) -> Halt {
    let message = format!(
        "only {} of {} could be judged, which is too few for a verdict. Dropped: {}{}",
        grouped(left),
        count(left + dropped.len(), "input"),
        reasons(dropped),
        breakdowns(dropped).next().map(said).unwrap_or_default()
    );
    let help = match has_generator {
        true => "have the generator make small inputs that keep the statement's promises".into(),
        false => format!("the statement may promise what the samples do not show; {GEN}"),
    };
    Halt::cannot(message, help)
}

/// On one line, as a row of marks needs it.
fn last_said(breakdown: &Breakdown) -> String {
    let last = breakdown.words.trim_end().lines().last();
    last.map(|line| format!(". This one said: {}", clipped(line.trim(), 160))).unwrap_or_default()
}

fn said(breakdown: &Breakdown) -> String {
    let words = breakdown.words.trim_end();
    if words.is_empty() {
        String::new()
    } else {
        format!("\n{} said:\n{}", escaped(&breakdown.program), quotation(words))
    }
}

/// The last lines of a text, indented.
fn quotation(text: &str) -> String {
    let lines = text.lines().skip(text.lines().count().saturating_sub(MOST_QUOTED_LINES));
    lines.map(|line| format!("  {}", clipped(line, 160))).collect::<Vec<_>>().join("\n")
}
