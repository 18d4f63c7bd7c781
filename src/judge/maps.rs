//! One trial of a program that reads a map and prints an answer.

use super::ending::{Ending, Verdict};
use super::runner::Runner;
use super::settings::Judge;
use super::trial::{EXCESS_KEPT, Evidence, Subject, Trial};
use crate::halt::Halt;
use crate::problem::Problem;
use crate::problem::case::Case;

impl Judge<'_> {
    pub(super) fn try_map(
        &self,
        problem: &Problem,
        number: usize,
        Case { name, map }: Case,
        runner: &dyn Runner,
    ) -> Result<Trial, Halt> {
        let input = problem.input(&map);
        let run = self.run_on_map(runner, &input)?;
        let expected = problem.answer(&map)?;
        let got =
            if run.ending == Ending::Pending { expected.as_str().into() } else { String::from_utf8_lossy(&run.output) };
        let mistake = problem.mistake(&map, self.part.of(problem, &map, &got).unwrap_or(&got), &expected)?;
        let of_output = if mistake.is_some() { Verdict::WrongAnswer } else { Verdict::Accepted };
        let verdict = run.ending.verdict(self.allow_error_exit).unwrap_or(of_output);

        let fault = mistake.as_ref().and_then(|mistake| mistake.place).filter(|_| verdict == Verdict::WrongAnswer);
        let got = got[..got.floor_char_boundary(expected.len() + EXCESS_KEPT)].into();
        let start = map.find(|sign| problem.form.unique.contains(&sign)).next().unwrap_or_default();
        let evidence = Evidence::Answer { subject: Subject::Map { map, start }, input, expected, got, fault };
        let trial = Trial::new(number, name, verdict, evidence, run, self.limits);
        Ok(Trial { mistake: mistake.map(|mistake| mistake.sentence), ..trial })
    }
}
