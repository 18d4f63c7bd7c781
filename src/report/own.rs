//! The verdict on a user's own problem, where the judge knows no rules.

use super::flaw::{breakdowns, of_package, reasons, remarks};
use super::form::{breach, has_other_lengths, words};
use super::jury::Tests;
use super::trial::{and_more, describe};
use super::venue::Venue;
use crate::judge::own::{Job, Origin, Own, Standing};
use crate::judge::{Evidence, Report, Trial, Verdict};
use crate::problem::tokens::Comparison;
use crate::text::{clipped, count, grouped, list};

/// Numbers that differ by less than this are likely to be meant as the same.
const NEAR: f64 = 1e-3;
const ONLY_THE_GRID: &str = "The largest inputs had only as many queries or cases as the samples, so the program may \
    still be too slow; --gen FILE can time more.";

/// The two programs that are compared.
pub struct Rivals {
    entry: String,
    reference: String,
    has_checker: bool,
    is_comparison_given: bool,
    has_tolerance: bool,
    has_validator: bool,
    has_generator: bool,
    has_limit: bool,
    has_other_lengths: bool,
    /// The samples that have an answer beside them.
    answered: Vec<String>,
    /// The form of the inputs in words, if it has been read.
    form: Option<String>,
    tests: Option<Tests>,
    /// What has come to light about the problem's programs.
    pub(super) remarks: Vec<String>,
}

impl Rivals {
    pub fn new(entry: String, own: &Own) -> Self {
        let parts = &own.parts;
        Self {
            entry,
            form: own.form().map(words),
            tests: Tests::of(own),
            remarks: Vec::new(),
            reference: own.known_reference().map(|reference| reference.name.clone()).unwrap_or_default(),
            has_checker: parts.checker.is_some(),
            is_comparison_given: parts.jury.as_ref().is_some_and(|jury| jury.states_comparison),
            has_tolerance: own.comparison(None).has_tolerance(),
            has_validator: parts.validator.is_some(),
            has_generator: parts.generator.is_some(),
            has_limit: parts.most.is_some(),
            has_other_lengths: own.form().is_some_and(has_other_lengths),
            answered: parts.samples.iter().filter(|it| it.answer.is_some()).map(|it| it.name.clone()).collect(),
        }
    }

    /// With the remarks that the problem has for now.
    pub fn with_remarks(self, own: &Own) -> Self {
        Self { remarks: remarks(own), ..self }
    }

    pub(super) fn titles(&self, trial: &Trial) -> [&str; 2] {
        let is_sample = trial.own_input().is_some_and(|(standing, _)| standing.origin == Origin::Sample);
        let is_known = self.tests.is_some() || is_sample && self.answered.contains(&trial.name);
        [if is_known { "expected" } else { &self.reference }, &self.entry]
    }

    pub(super) fn outcome(&self, report: &Report) -> String {
        let Self { entry, reference, .. } = self;
        if let Some(outcome) = self.tests.as_ref().and_then(|tests| tests.outcome(entry, report)) {
            return outcome;
        }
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
            Some(size) if standing.grid.is_some_and(|grid| grid != size) => format!(", shrunk from {size}"),
            Some(_) => ", shrunk".into(),
            None => String::new(),
        };
        let more = and_more(report);
        format!("{entry} {fails} {}{shrunk}{more}", describe(failure, report.cases))
    }

    pub(super) fn doubts(&self, trial: &Trial, venue: Venue) -> Vec<String> {
        let (Some((standing, _)), Evidence::Answer { expected, got, .. }) = (trial.own_input(), &trial.evidence) else {
            return Vec::new();
        };
        let of_package = self.tests.as_ref().and_then(|tests| tests.sources(trial, venue));
        let mut doubts =
            if trial.passed() { Vec::new() } else { of_package.unwrap_or_else(|| self.of_input(standing)) };
        // A package says itself how its answers are compared.
        if trial.verdict == Verdict::WrongAnswer
            && !self.has_checker
            && !self.is_comparison_given
            && venue == Venue::Command
        {
            let has_point = expected.contains('.') || got.contains('.');
            if has_point
                && !self.has_tolerance
                && Comparison::default().with_tolerance(Some(NEAR)).mistake(got, expected).is_none()
            {
                doubts.push("The numbers are nearly the same. If that is enough, add --tolerance 1e-6.".into());
            } else if expected.trim().parse::<f64>().is_err() && !is_yes_or_no(expected) {
                doubts.push("If many answers are right, --check FILE takes a checker.".into());
            }
        }
        doubts
    }

    fn of_input(&self, standing: &Standing) -> Vec<String> {
        let mut sentences = Vec::new();
        if !standing.is_certain() {
            sentences.push("This input is made up: check that the statement allows it, or add --valid FILE.".into());
        }
        if let Some(form) =
            self.form.as_ref().filter(|_| standing.origin == Origin::FromGenerator && !standing.is_certain())
        {
            sentences.push(format!(
                "The generator's own input fails too; add --keep-going to see it. It was read as: {form}."
            ));
        }
        let mut breaches: Vec<String> = standing.broken.iter().map(breach).collect();
        breaches.dedup();
        if !breaches.is_empty() {
            sentences.push(format!("Unlike every sample, it {}.", list(breaches, usize::MAX)));
        }
        if standing.is_larger && !standing.is_certain() {
            sentences.push("It is larger than any sample; --max-size WxH keeps to the statement's limit.".into());
        }
        sentences
    }

    /// What a run without a fault has not tried.
    pub(super) fn untried(&self, report: &Report) -> Option<String> {
        if let Some(tests) = &self.tests {
            return tests.untried(report);
        }
        let untried = [
            (!self.has_validator).then_some("--valid FILE lets the inputs go further from the samples"),
            (!self.has_limit).then_some("--max-size WxH adds the largest"),
        ];
        let untried = untried.into_iter().flatten().collect::<Vec<_>>().join(", and ");
        let is_worth_saying = report.failures.is_empty() && report.cases > 1 && !self.has_generator;
        let sentences = [
            (self.has_limit && self.has_other_lengths).then(|| ONLY_THE_GRID.into()),
            (!untried.is_empty()).then(|| format!("To try more: {untried}.")),
        ];
        let sentences = Vec::<String>::from_iter(sentences.into_iter().flatten());
        (is_worth_saying && !sentences.is_empty()).then(|| sentences.join(" "))
    }

    /// A validator is there to reject inputs, but the others may have a fault of their own.
    pub(super) fn dropped(&self, report: &Report) -> Option<String> {
        if self.tests.is_some() && !self.has_generator && self.has_validator {
            return of_package(&report.dropped);
        }
        let suspects = breakdowns(&report.dropped).filter(|breakdown| breakdown.job != Job::Validator);
        let last_words = suspects.filter_map(|it| Some((&it.program, it.words.trim_end().lines().last()?))).next();
        let said = last_words.map(|(program, line)| format!(". Once, {program} said: {}", clipped(line, 160)));
        let (dropped, reasons) = (count(report.dropped.len(), "input"), reasons(&report.dropped));
        (!report.dropped.is_empty()).then(|| format!("dropped {dropped}: {reasons}{}", said.unwrap_or_default()))
    }
}

fn is_yes_or_no(answer: &str) -> bool {
    answer.split_whitespace().all(|word| word.eq_ignore_ascii_case("yes") || word.eq_ignore_ascii_case("no"))
}
