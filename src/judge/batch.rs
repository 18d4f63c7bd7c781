//! The exam for a program that reads a map and prints an answer.

use super::diagnosis::{self, Cause, Diagnosis, Inquiry, Stop};
use super::exam::{Exam, Terms};
use super::outcome::{Evidence, Trial, Verdict};
use super::runner::{Halt, Input};
use super::shrink::{Budget, Fails, shrink};
use crate::grid::Size;
use crate::problem::Batch;
use crate::problem::suite::{Case, Suite};
use crate::scene::Scene;

/// How much more of an output than the right answer's length is kept for the report.
const EXCESS_KEPT: usize = 1 << 14;
/// A larger failing case is reported as text alone.
const DRAWN: Size = Size::new(256, 256);

pub struct Answers<'a, P>(pub Suite<'a, P>);

impl<P: Batch> Exam for Answers<'_, P> {
    type Case = Case;

    fn cases(&self) -> usize {
        self.0.cases()
    }

    fn case(&self, number: usize) -> Case {
        self.0.case(number - 1)
    }

    fn case_of(&self, trial: &Trial) -> Case {
        match &trial.evidence {
            Evidence::Answer { map, .. } => Case { name: trial.name.clone(), map: map.clone() },
            _ => self.case(trial.case),
        }
    }

    fn is_heavy(&self, number: usize) -> bool {
        self.0.is_among_largest(number - 1)
    }

    fn try_case(&self, number: usize, case: &Case, terms: Terms) -> Result<Trial, Halt> {
        let (puzzle, Case { name, map }) = (self.0.puzzle, case.clone());
        let input = puzzle.input(&map);
        let run = terms.run(Input::Text(&input))?;
        let got = String::from_utf8_lossy(&run.output);
        let (verdict, message, fault) = match (terms.failure(&run), puzzle.check(&map, &got)) {
            (Some((Verdict::RuntimeError, message)), Ok(())) => (
                Verdict::RuntimeError,
                format!("{message}, after a right answer; --allow-error-exit judges the output alone"),
                None,
            ),
            (Some((verdict, message)), _) => (verdict, message, None),
            (None, Ok(())) => (Verdict::Accepted, String::new(), None),
            (None, Err((message, fault))) => (Verdict::WrongAnswer, message, fault),
        };
        let expected = puzzle.answer(&map);
        let got = got[..got.floor_char_boundary(expected.len() + EXCESS_KEPT)].into();
        Ok(Trial::new(number, name, (verdict, message), Evidence::Answer { map, input, expected, got, fault }, run))
    }

    fn shrink(&self, Case { name, map }: Case, budget: Budget, fails: Fails<Case>) -> Result<(), Halt> {
        shrink(self.0.puzzle, map, self.0.fresh_limit(), budget, &mut |map| {
            fails(&Case { name: name.clone(), map: map.clone() })
        })
    }

    fn diagnose(&self, inquiry: &Inquiry) -> Result<Option<Diagnosis>, Stop> {
        diagnosis::of_answers(self, inquiry)
    }

    fn witness(&self, failure: &Trial, diagnosis: Option<&Diagnosis>) -> Vec<String> {
        let Evidence::Answer { map, got, .. } = &failure.evidence else { return Vec::new() };
        // Where the program has found the right answer, there is nothing to prove.
        if failure.verdict != Verdict::WrongAnswer || diagnosis.is_some_and(|known| known.cause == Cause::Label) {
            return Vec::new();
        }
        let catalogue = self.0.puzzle.catalogue();
        let misreadings = diagnosis.iter().flat_map(|known| &known.misreadings);
        let numbers: Vec<usize> = misreadings.filter_map(|misreading| catalogue.number(&misreading.id)).collect();
        self.0.puzzle.witness(map, got, (!numbers.is_empty()).then(|| catalogue.reading(&numbers)).as_ref())
    }

    fn pictures(&self, evidence: &Evidence) -> Vec<(&'static str, Scene)> {
        match evidence {
            Evidence::Answer { map, got, .. } if map.size().fits_in(DRAWN) => {
                ["Expected", "Got"].into_iter().zip(self.0.puzzle.compare(map, got)).collect()
            }
            _ => Vec::new(),
        }
    }
}
