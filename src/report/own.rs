//! What is said of a user's own problem, where the judge knows no rules.

use std::collections::BTreeMap;

use super::form::breach;
use super::trial::{describe, ending_words};
use super::venue::Venue;
use crate::halt::Halt;
use crate::judge::own::{Breakdown, Dropped, Flaw, Job, Origin, Own, Standing};
use crate::judge::{Ending, Evidence, Report, Trial, Verdict};
use crate::problem::form::Unreadable;
use crate::problem::tokens;
use crate::text::{clipped, count, escaped, grouped, list};

const GEN: &str = "--gen FILE takes a generator, which is given a seed and prints an input";
/// Numbers that differ by less than this are likely to be meant as the same.
const NEAR: f64 = 1e-3;
const MOST_QUOTED_LINES: usize = 12;

/// The two programs that are compared.
pub struct Rivals {
    entry: String,
    reference: String,
    has_checker: bool,
    has_tolerance: bool,
    has_validator: bool,
    has_generator: bool,
    has_limit: bool,
    /// The samples that have an answer beside them.
    answered: Vec<String>,
}

impl Rivals {
    pub fn new(entry: String, own: &Own) -> Self {
        let parts = &own.parts;
        Self {
            entry,
            reference: parts.reference.name.clone(),
            has_checker: parts.checker.is_some(),
            has_tolerance: parts.tolerance.is_some(),
            has_validator: parts.validator.is_some(),
            has_generator: parts.generator.is_some(),
            has_limit: parts.most.is_some(),
            answered: parts.samples.iter().filter(|it| it.answer.is_some()).map(|it| it.name.clone()).collect(),
        }
    }

    pub(super) fn titles(&self, trial: &Trial) -> [&str; 2] {
        let is_sample = trial.own_input().is_some_and(|(standing, _)| standing.origin == Origin::Sample);
        [if is_sample && self.answered.contains(&trial.name) { "expected" } else { &self.reference }, &self.entry]
    }

    pub(super) fn outcome(&self, report: &Report) -> String {
        let Self { entry, reference, .. } = self;
        let Some(failure) = report.failures.first() else {
            let dropped = Some(report.dropped.len()).filter(|&dropped| dropped > 0);
            let dropped =
                dropped.map(|dropped| format!("; {} more were dropped", grouped(dropped))).unwrap_or_default();
            return format!("no fault in {entry} against {reference} on {}{dropped}", count(report.passed, "input"));
        };
        let Some((standing, _)) = failure.own_input() else { return "no input was run".into() };
        let fails = if failure.verdict == Verdict::WrongAnswer && self.titles(failure)[0] == reference {
            format!("differs from {reference} on")
        } else {
            "fails".into()
        };
        let shrunk = match failure.shrunk_from {
            Some(size) if Some(size) == failure.size() => ", simplified".into(),
            Some(size) if standing.grid.is_some() => format!(", shrunk from {size}"),
            Some(size) => format!(", shrunk from {}", count(size.height, "line")),
            None => String::new(),
        };
        let more = Some(report.failures.len() - 1).filter(|&more| more > 0);
        let more = more.map(|more| format!(", and {} more", grouped(more))).unwrap_or_default();
        format!("{entry} {fails} {}{shrunk}{more}", describe(failure, report.cases))
    }

    pub(super) fn doubts(&self, trial: &Trial) -> Vec<String> {
        let (Some((standing, _)), Evidence::Answer { expected, got, .. }) = (trial.own_input(), &trial.evidence) else {
            return Vec::new();
        };
        let mut doubts = Vec::from_iter((!standing.is_certain() && !trial.passed()).then(|| self.of_input(standing)));
        if trial.verdict == Verdict::WrongAnswer && !self.has_checker {
            let has_point = expected.contains('.') || got.contains('.');
            if has_point && !self.has_tolerance && tokens::mistake(got, expected, Some(NEAR)).is_none() {
                doubts.push("The numbers are nearly the same. If that is enough, add --tolerance 1e-6.".into());
            } else if expected.trim().parse::<f64>().is_err() && !is_yes_or_no(expected) {
                doubts.push("If many answers are right, --check FILE takes a checker.".into());
            }
        }
        doubts
    }

    fn of_input(&self, standing: &Standing) -> String {
        let mut breaches: Vec<String> = standing.broken.iter().map(breach).collect();
        breaches.dedup();
        let unlike = match breaches.is_empty() {
            true => String::new(),
            false => format!(" Unlike every sample, it {}.", list(breaches, usize::MAX)),
        };
        let larger = match standing.is_larger && !self.has_limit {
            true => " It is larger than any sample; --max-size WxH keeps to the statement's limit.",
            false => "",
        };
        let what = match standing.origin {
            Origin::FromGenerator => {
                "This input is made up from the generator's, which fails too and which --keep-going shows"
            }
            _ => "This input is made up",
        };
        format!("{what}: hold it against the statement, or let a validator do so, with --valid FILE.{unlike}{larger}")
    }

    /// What a run without a fault has not tried.
    pub(super) fn untried(&self, report: &Report) -> Option<String> {
        let flags = [
            (!self.has_validator).then_some("--valid FILE lets them go beyond that"),
            (!self.has_limit).then_some("--max-size WxH adds the largest"),
        ];
        let flags = flags.into_iter().flatten().collect::<Vec<_>>().join(", and ");
        let is_worth_saying =
            report.failures.is_empty() && report.cases > 1 && !self.has_generator && !flags.is_empty();
        is_worth_saying.then(|| match self.has_validator {
            true => format!("The inputs were small: {flags}."),
            false => format!("The inputs kept to what the samples show: {flags}."),
        })
    }

    pub(super) fn dropped(&self, report: &Report) -> Option<String> {
        (!report.dropped.is_empty())
            .then(|| format!("dropped {}: {}", count(report.dropped.len(), "input"), reasons(&report.dropped)))
    }
}

fn is_yes_or_no(answer: &str) -> bool {
    answer.split_whitespace().all(|word| word.eq_ignore_ascii_case("yes") || word.eq_ignore_ascii_case("no"))
}

/// What the setting up has found that is worth a note.
pub fn notes(own: &Own) -> Vec<String> {
    let reference = &own.parts.reference.name;
    let too_slow = (!own.too_slow.is_empty()).then(|| {
        format!("{reference} is too slow for {}, so only an answer beside it is used", list(&own.too_slow, 4))
    });
    let unseeded = own.parts.generator.as_ref().filter(|_| own.ignores_seed).map(|generator| {
        format!("{} gave two inputs for one seed, so a run will not repeat; --save DIR keeps a failure", generator.name)
    });
    too_slow.into_iter().chain(unseeded).collect()
}

/// Each with how often it holds, the commonest first.
fn reasons(dropped: &[Dropped]) -> String {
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
                None => format!("{sample} ends too soon to fit {form}"),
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
        Flaw::Unsteady { reference, input } => Halt::cannot(
            format!("the reference {reference} gives different answers for one input:\n{}", quotation(input)),
            "look for unset variables or random numbers in it. If many answers are right, add --check FILE",
        ),
        Flaw::EmptyInput { generator, seed } => Halt::cannot(
            format!("the generator {generator} printed nothing for the seed {seed}"),
            "it is given a seed as its only argument, and prints one input",
        ),
        Flaw::FewLeft { left, dropped, has_generator } => few_left(left, dropped, has_generator),
    }
}

fn broke(input: &str, breakdown: &Breakdown) -> Halt {
    let Breakdown { job, program, ending, limits, .. } = breakdown;
    let (role, help) = match job {
        Job::Reference => ("reference", "it reads an input on standard input, prints the answer, and exits with 0"),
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

fn few_left(left: usize, dropped: &[Dropped], has_generator: bool) -> Halt {
    let first =
        dropped.iter().find_map(|why| if let Dropped::Refused(breakdown) = why { Some(breakdown) } else { None });
    let message = format!(
        "only {} of {} could be judged, which is too few for a verdict. Dropped: {}{}",
        grouped(left),
        count(left + dropped.len(), "input"),
        reasons(dropped),
        first.map(said).unwrap_or_default()
    );
    let help = match has_generator {
        true => "have the generator make small inputs that keep the statement's promises".into(),
        false => format!("the statement may promise what the samples do not show; {GEN}"),
    };
    Halt::cannot(message, help)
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
