//! One trial of an entry against the reference.

use super::Own;
use super::flaw::{Breakdown, Dropped, Flaw, Job};
use super::helper::Helper;
use super::input::{Origin, OwnInput, Standing};
use super::parts::Parts;
use super::vetting::Rigour;
use crate::halt::Halt;
use crate::judge::ending::{Ending, Verdict};
use crate::judge::runner::{Input, Runner};
use crate::judge::settings::Judge;
use crate::judge::trial::{EXCESS_KEPT, Evidence, Subject, Trial, extent};
use crate::problem::Mistake;

/// A validator's statuses for a valid input: the usual one, and that of the ICPC's format.
pub const VALID: [Ending; 2] = [Ending::Done, Ending::Failed(42)];
/// What a program prints when its search has found nothing, and its author knew that this cannot happen.
const NO_VALUES: [&str; 9] = ["", "None", "inf", "nan", "Infinity", "NaN", "undefined", "null", "nil"];

impl Own<'_> {
    /// Tries the input with a number, from 1.
    pub(in crate::judge) fn try_case(&self, judge: &Judge, number: usize, runner: &dyn Runner) -> Result<Trial, Halt> {
        let Some(nth) = number.checked_sub(1 + self.tests().len()) else { return self.try_test(judge, number, runner) };
        let index = match self.samples.get(nth) {
            Some((sample, Some(answer))) => return self.try_with(judge, number, sample, answer, runner),
            Some((_, None)) => return Ok(Trial::dropped(number, Dropped::TooLarge, judge.limits)),
            None => nth - self.samples.len(),
        };
        let input = match &self.parts {
            Parts { generator: Some(_), .. } => Some(self.generate(index)?),
            Parts { jury: Some(_), .. } => return self.try_beyond(judge, number, index, runner),
            _ => self.plan().and_then(|plan| OwnInput::planned(plan, index)),
        };
        match input {
            Some(input) => self.try_surely(judge, number, &input, runner),
            None => Ok(Trial::dropped(number, Dropped::Unmade, judge.limits)),
        }
    }

    /// The same input and answer once more.
    pub(in crate::judge) fn retry(&self, judge: &Judge, trial: &Trial, runner: &dyn Runner) -> Result<Trial, Halt> {
        match &trial.evidence {
            Evidence::Answer { subject: Subject::Own(standing), input, expected, .. } if !standing.is_withheld => {
                let Standing { grid, origin, is_compared, test, .. } = *standing;
                let input = OwnInput { name: trial.name.clone(), text: input.clone(), grid, origin, is_compared, test };
                self.try_with(judge, trial.case, &input, expected, runner)
            }
            _ => self.try_case(judge, trial.case, runner),
        }
    }

    /// For a trial that may be shown. Before the entry is blamed, a fresh reference must give the same answer.
    pub(super) fn try_surely(
        &self,
        judge: &Judge,
        number: usize,
        input: &OwnInput,
        runner: &dyn Runner,
    ) -> Result<Trial, Halt> {
        let trial = self.try_input(judge, number, input, runner)?;
        let Evidence::Answer { expected, .. } = &trial.evidence else { return Ok(trial) };
        let answer = match trial.verdict {
            Verdict::WrongAnswer => self.steady_answer(input, expected)?,
            Verdict::RuntimeError if input.is_compared => {
                self.dispute(input, expected)?.map_or(Ok(expected.clone()), Err)
            }
            _ => return Ok(trial),
        };
        match answer {
            Ok(answer) if answer == *expected => Ok(trial),
            Ok(answer) => self.try_with(judge, number, input, &answer, runner),
            Err(why) => Ok(Trial::dropped(number, why, judge.limits)),
        }
    }

    /// The `first` answer if a fresh reference agrees with it. That one may have been warm, so else two fresh ones decide.
    fn steady_answer(&self, input: &OwnInput, first: &str) -> Result<Result<String, Dropped>, Halt> {
        let (Some(reference), limits) = (self.reference()?, &self.reference_limits()) else {
            return Ok(Err(Dropped::Unanswered));
        };
        let mut answer = first.to_owned();
        for _ in 0..2 {
            let run = reference.run_fresh(Input::Text(&input.text), *limits)?;
            if run.ending != Ending::Done {
                return Ok(Err(Dropped::Refused(Breakdown::new(Job::Reference, &reference.name, &run, *limits))));
            }
            let again = String::from_utf8_lossy(&run.output);
            match self.mistake(input, &again, &answer)? {
                Ok(None) => return Ok(self.dispute(input, &answer)?.map_or(Ok(answer), Err)),
                Ok(Some(_)) => {}
                Err(why) => return Ok(Err(why)),
            }
            if again != answer {
                reference.stay_fresh();
            }
            answer = again.into();
        }
        match &self.parts {
            Parts { checker: Some(checker), .. } => {
                let rejection = self.check(checker, input, &answer, &answer)?.unwrap_or_else(Some);
                Ok(Err(rejection.map_or(Dropped::Unanswered, Dropped::Refused)))
            }
            Parts { jury: Some(_), .. } => Ok(Err(Dropped::Unanswered)),
            Parts { halt, .. } => Err(halt(Flaw::Unsteady { reference: &reference.name, input: &input.text })),
        }
    }

    pub(in crate::judge) fn try_input(
        &self,
        judge: &Judge,
        number: usize,
        input: &OwnInput,
        runner: &dyn Runner,
    ) -> Result<Trial, Halt> {
        judge.check_cancelled()?;
        let vet = || match self.refusal(&input.name, &input.text)? {
            Some(refusal) => Ok(Err(refusal)),
            None if input.is_compared => self.answer(input),
            None => Ok(Ok(String::new())),
        };
        let is_worth_remembering = self.parts.jury.is_some() && input.is_compared;
        match if is_worth_remembering { self.answers.get_or(&input.text, vet)? } else { vet()? } {
            Ok(answer) => self.try_with(judge, number, input, &answer, runner),
            Err(why) => Ok(Trial::dropped(number, why, judge.limits)),
        }
    }

    pub(super) fn try_with(
        &self,
        judge: &Judge,
        number: usize,
        input: &OwnInput,
        answer: &str,
        runner: &dyn Runner,
    ) -> Result<Trial, Halt> {
        let (run, limits) = self.run_entry(judge, input, runner)?;
        let (got, of_ending) = (String::from_utf8_lossy(&run.output), run.ending.verdict(judge.allow_error_exit));
        let mistake = match of_ending {
            None if !input.is_compared => None,
            // A checker may take long to start, and the reference's own output is right.
            None if got == answer && matches!(input.origin, Origin::FromTest | Origin::Beyond) => None,
            None => match self.mistake(input, &got, answer)? {
                Ok(mistake) => mistake,
                Err(why) => return Ok(Trial::dropped(number, why, judge.limits)),
            },
            // A checker is spared what a crash has left. Without an answer, no output is known to be right.
            Some(_) if input.is_compared => self.comparison(input.test).mistake(&got, answer),
            Some(_) => Some(Mistake { sentence: String::new(), place: None }),
        };
        let verdict = of_ending.unwrap_or(if mistake.is_some() { Verdict::WrongAnswer } else { Verdict::Accepted });
        let evidence = Evidence::Answer {
            subject: Subject::Own(self.standing(input, verdict)),
            input: input.text.clone(),
            expected: answer.into(),
            got: got[..got.floor_char_boundary(answer.len() + EXCESS_KEPT)].into(),
            fault: mistake.as_ref().and_then(|mistake| mistake.place).filter(|_| verdict == Verdict::WrongAnswer),
        };
        let trial = Trial::new(number, input.name.clone(), verdict, evidence, run, limits);
        Ok(Trial { mistake: mistake.map(|mistake| mistake.sentence), ..trial })
    }

    fn standing(&self, input: &OwnInput, verdict: Verdict) -> Standing {
        let OwnInput { grid, origin, is_compared, test, .. } = *input;
        let form = self.form().filter(|_| verdict != Verdict::Accepted && origin == Origin::MadeUp);
        let broken = form.and_then(|form| Some(form.kept_and_broken(&form.read(&input.text)?).1));
        let is_larger = form.zip(grid).is_some_and(|(form, grid)| grid.width.max(grid.height) > form.longest_side());
        Standing {
            grid,
            origin,
            is_compared,
            test,
            is_validated: self.has_validator(),
            is_withheld: false,
            broken: broken.into_iter().flatten().cloned().collect(),
            is_larger: is_larger && self.parts.most.is_none(),
        }
    }

    /// Why the validator does not take an input, if it does not.
    pub(super) fn refusal(&self, name: &str, input: &str) -> Result<Option<Dropped>, Halt> {
        match &self.parts.validator {
            Some(validator) if self.rigour()? != Rigour::Nothing => self.refusal_by(validator, name, input),
            _ => Ok(None),
        }
    }

    pub(super) fn refusal_by(&self, validator: &Helper, name: &str, input: &str) -> Result<Option<Dropped>, Halt> {
        let run = validator.run(input, self.parts.limits)?;
        let breakdown = || Breakdown::new(Job::Validator, &validator.name, &run, self.parts.limits);
        match run.ending {
            ref ending if VALID.contains(ending) => Ok(None),
            Ending::Clock { idle: true } if self.parts.jury.is_none() => {
                Err((self.parts.halt)(Flaw::Broke { input: name, breakdown: breakdown() }))
            }
            _ => Ok(Some(Dropped::Refused(breakdown()))),
        }
    }

    fn answer(&self, input: &OwnInput) -> Result<Result<String, Dropped>, Halt> {
        let cells = input.grid.unwrap_or_else(|| extent(&input.text)).cells();
        let Some(reference) = self.reference()? else { return Ok(Err(Dropped::Unanswered)) };
        let Some(limits) = self.patience.limits(cells, self.reference_limits()) else {
            return Ok(Err(Dropped::TooLarge));
        };
        let is_trusted = input.origin == Origin::Generator || self.parts.jury.is_some() && self.has_validator();
        let run = reference.run(&input.text, limits)?;
        let verdict = run.ending.verdict(false);
        self.patience.note(cells, verdict.is_some_and(|verdict| verdict != Verdict::RuntimeError));
        let answer = String::from_utf8_lossy(&run.output);
        Ok(match verdict {
            Some(_) => Err(Dropped::Refused(Breakdown::new(Job::Reference, &reference.name, &run, limits))),
            None if !is_trusted && self.lacks_value(&answer) => Err(Dropped::Unanswered),
            None => Ok(answer.into()),
        })
    }

    fn lacks_value(&self, answer: &str) -> bool {
        let has = |answer: &str, word: &str| answer.trim() == word || answer.split_whitespace().any(|it| it == word);
        let is_in_samples = |word| self.samples.iter().flat_map(|(_, answer)| answer).any(|answer| has(answer, word));
        NO_VALUES.into_iter().any(|word| has(answer, word) && !is_in_samples(word))
    }
}
