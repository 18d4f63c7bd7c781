//! The verdict on a package's tests, and on the inputs that are made of them.

use super::trial::and_more;
use super::venue::Venue;
use crate::judge::own::{Origin, Own, Standing};
use crate::judge::{Report, Trial, Verdict};
use crate::text::{count, escaped, grouped};

const NEEDS_VALIDATOR: &str = "an input validator: the package's own, or --valid FILE";
const NEEDS_MODEL: &str = "a sample to make inputs like (--like FILE) or an input validator (--valid FILE)";
const NEEDS_REFERENCE: &str = "a reference that passes the tests: an accepted submission, or --against FILE";

/// What a run has found out about a package.
pub(super) struct Tests {
    /// Of each.
    bytes: Vec<u64>,
    reference: Option<String>,
    has_validator: bool,
    /// What keeps it from judging other inputs for certain.
    lacks: Vec<&'static str>,
}

impl Tests {
    pub fn of(own: &Own) -> Option<Self> {
        let bytes = own.parts.jury.as_ref()?.tests.iter().map(|test| test.bytes).collect();
        let lacks = [(own.lacks_validator(), NEEDS_VALIDATOR), (own.lacks_reference(), NEEDS_REFERENCE)];
        Some(Self {
            bytes,
            reference: own.known_reference().map(|reference| reference.name.clone()),
            has_validator: own.has_validator(),
            lacks: lacks.into_iter().filter_map(|(is_lacking, words)| is_lacking.then_some(words)).collect(),
        })
    }

    /// None for a failure on a sample or a generator's input that the user has added.
    pub fn outcome(&self, entry: &str, report: &Report) -> Option<String> {
        let all =
            if self.bytes.len() == 1 { "the test".into() } else { format!("all {} tests", grouped(self.bytes.len())) };
        let Some(failure) = report.failures.first() else {
            let valid = if self.has_validator { "valid input" } else { "input" };
            return Some(match (&report.sole, report.passed.saturating_sub(self.bytes.len())) {
                (Some(sole), _) => format!("{entry} passes {}", self.name(sole)?),
                (None, 0) if report.passed < self.bytes.len() => {
                    format!("{entry} passes {}", count(report.passed, "test"))
                }
                (None, 0) => format!("{entry} passes {all}"),
                (None, beyond) => format!("{entry} passes {all}, and {} beyond the tests", count(beyond, valid)),
            });
        };
        let (standing, _) = failure.own_input()?;
        let has_passed_all = standing.origin == Origin::Beyond && report.passed >= self.bytes.len();
        let passed = if has_passed_all { format!("passes {all}, but ") } else { String::new() };
        let more = and_more(report);
        Some(format!("{entry} {passed}fails {}{more}", self.name(failure)?))
    }

    fn name(&self, trial: &Trial) -> Option<String> {
        let (standing, input) = trial.own_input()?;
        // A bare `2` would not read as a name.
        let quote = if trial.name.contains(['/', '.']) { "" } else { "`" };
        let is_shorter = standing.test.is_some_and(|nth| (input.len() as u64) < self.bytes[nth]);
        let test =
            format!("{quote}{}{quote} (test {} of {})", escaped(&trial.name), trial.case, grouped(self.bytes.len()));
        match standing.origin {
            Origin::Test => Some(test),
            Origin::FromTest if is_shorter => Some(format!("{test}, shrunk from {}", self.size(standing))),
            Origin::FromTest => Some(format!("{test}, made simpler")),
            Origin::Beyond => Some("a valid input beyond the tests".into()),
            _ => None,
        }
    }

    fn size(&self, standing: &Standing) -> String {
        match standing.test.map_or(0, |nth| self.bytes[nth]) {
            bytes @ ..10_000 => count(bytes as usize, "byte"),
            bytes @ ..1_000_000 => format!("{} kB", bytes / 1000),
            bytes => format!("{:.1} MB", bytes as f64 / 1e6),
        }
    }

    /// Where a failure's input and its answer come from. None as for the outcome.
    pub fn sources(&self, trial: &Trial, venue: Venue) -> Option<Vec<String>> {
        let (standing, _) = trial.own_input()?;
        let (name, size) = (escaped(&trial.name), self.size(standing));
        let of_answer =
            self.reference.as_ref().filter(|_| standing.is_compared && trial.verdict == Verdict::WrongAnswer);
        let of_answer =
            of_answer.map(|reference| format!(" The expected answer is that of {reference}.")).unwrap_or_default();
        let sentence = match (standing.origin, venue) {
            _ if standing.is_withheld => {
                format!("This is the test {name}, of {size}. It is secret, so it is not shown.")
            }
            (Origin::Test, Venue::Feedback) => format!("This is the sample {name}."),
            (Origin::Test, _) if self.lacks.is_empty() => return Some(Vec::new()),
            (Origin::Test, _) => {
                format!("The test is shown as it is. To shrink it for certain takes {}.", self.lacks.join(", and "))
            }
            (Origin::FromTest, _) if !standing.is_certain() => {
                format!("This input was made up, as a smaller one than {name}: check that the statement allows it.")
            }
            (Origin::FromTest, Venue::Feedback) => {
                format!("Your program fails the test {name}, and this simpler input too.")
            }
            (Origin::FromTest, _) => format!("This input has passed the validator.{of_answer}"),
            (Origin::Beyond, Venue::Feedback) => {
                format!("Your program fails the test {name}. This is another input that it fails, and a valid one.")
            }
            (Origin::Beyond, _) => format!("No test has this input, but it has passed the validator.{of_answer}"),
            _ => return None,
        };
        Some(vec![sentence])
    }

    /// For a run that has passed the tests and nothing more.
    pub fn untried(&self, report: &Report) -> Option<String> {
        let is_worth_saying = report.failures.is_empty() && report.passed == self.bytes.len() && !self.lacks.is_empty();
        let needs = Vec::from_iter(self.lacks.iter().map(|&it| if it == NEEDS_VALIDATOR { NEEDS_MODEL } else { it }));
        is_worth_saying.then(|| format!("Nothing beyond the tests was tried. That takes {}.", needs.join(", and ")))
    }
}
