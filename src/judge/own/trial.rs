//! One trial of an entry against the reference.

use super::Own;
use super::flaw::{Breakdown, Dropped, Flaw, Job};
use super::input::{Origin, OwnInput, Standing};
use super::parts::Parts;
use crate::halt::Halt;
use crate::judge::ending::{Ending, Verdict};
use crate::judge::runner::{Input, Run, Runner};
use crate::judge::settings::Judge;
use crate::judge::trial::{EXCESS_KEPT, Evidence, Subject, Trial, extent};
use crate::problem::{Mistake, tokens};
use crate::text::clipped;

/// A validator's statuses for a valid input: the usual one, and that of the ICPC's format.
const VALID: [Ending; 2] = [Ending::Done, Ending::Failed(42)];
/// What a program prints when its search has found nothing, and its author knew that this cannot happen.
const NO_VALUES: [&str; 9] = ["", "None", "inf", "nan", "Infinity", "NaN", "undefined", "null", "nil"];
const LONGEST_COMPLAINT: usize = 200;

impl Own<'_> {
    /// Tries the input with a number, from 1.
    pub(in crate::judge) fn try_case(&self, judge: &Judge, number: usize, runner: &dyn Runner) -> Result<Trial, Halt> {
        match self.samples.get(number - 1) {
            Some((sample, Some(answer))) => self.try_with(judge, number, sample, answer, runner),
            Some((_, None)) => Ok(dropped(judge, number, Dropped::TooLarge)),
            None => match self.input(number - 1 - self.samples.len())? {
                Some(input) => self.try_surely(judge, number, &input, runner),
                None => Ok(dropped(judge, number, Dropped::Unmade)),
            },
        }
    }

    /// The same input and answer once more.
    pub(in crate::judge) fn retry(&self, judge: &Judge, trial: &Trial, runner: &dyn Runner) -> Result<Trial, Halt> {
        let Evidence::Answer { subject: Subject::Own(standing), input, expected, .. } = &trial.evidence else {
            return self.try_case(judge, trial.case, runner);
        };
        let Standing { grid, origin, is_compared, .. } = *standing;
        let input = OwnInput { name: trial.name.clone(), text: input.clone(), grid, origin, is_compared };
        self.try_with(judge, trial.case, &input, expected, runner)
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
        let (Verdict::WrongAnswer, Evidence::Answer { expected, .. }) = (trial.verdict, &trial.evidence) else {
            return Ok(trial);
        };
        match self.steady_answer(input, expected)? {
            Ok(answer) if answer == *expected => Ok(trial),
            Ok(answer) => self.try_with(judge, number, input, &answer, runner),
            Err(why) => Ok(dropped(judge, number, why)),
        }
    }

    /// The `first` answer if a fresh reference agrees with it. That one may have been warm, so else two fresh ones decide.
    fn steady_answer(&self, input: &OwnInput, first: &str) -> Result<Result<String, Dropped>, Halt> {
        let (Parts { reference, checker, limits, halt, .. }, mut answer) = (&self.parts, first.to_owned());
        for _ in 0..2 {
            let run = reference.run_fresh(Input::Text(&input.text), *limits)?;
            if run.ending != Ending::Done {
                return Ok(Err(Dropped::Refused(Breakdown::new(Job::Reference, &reference.name, &run, *limits))));
            }
            let again = String::from_utf8_lossy(&run.output);
            if self.mistake(&input.name, &input.text, &again, &answer)?.is_none() {
                return Ok(Ok(answer));
            }
            if again != answer {
                reference.stay_fresh();
            }
            answer = again.into();
        }
        let Some(checker) = checker else {
            return Err(halt(Flaw::Unsteady { reference: &reference.name, input: &input.text }));
        };
        let run = (checker.run)([&input.text, &answer, &answer], *limits)?;
        Ok(Err(Dropped::Refused(Breakdown::new(Job::Checker, &checker.name, &run, *limits))))
    }

    pub(in crate::judge) fn try_input(
        &self,
        judge: &Judge,
        number: usize,
        input: &OwnInput,
        runner: &dyn Runner,
    ) -> Result<Trial, Halt> {
        judge.check_cancelled()?;
        let answer = match self.refusal(&input.name, &input.text)? {
            Some(refusal) => Err(refusal),
            None if input.is_compared => self.answer(input)?,
            None => Ok(String::new()),
        };
        match answer {
            Ok(answer) => self.try_with(judge, number, input, &answer, runner),
            Err(why) => Ok(dropped(judge, number, why)),
        }
    }

    fn try_with(
        &self,
        judge: &Judge,
        number: usize,
        input: &OwnInput,
        answer: &str,
        runner: &dyn Runner,
    ) -> Result<Trial, Halt> {
        let run = runner.run(judge.request(Input::Text(&input.text))?)?;
        let (got, of_ending) = (String::from_utf8_lossy(&run.output), run.ending.verdict(judge.allow_error_exit));
        let mistake = match of_ending {
            None if !input.is_compared => None,
            None => self.mistake(&input.name, &input.text, &got, answer)?,
            // A checker is spared what a crash has left. Without an answer, no output is known to be right.
            Some(_) if input.is_compared => tokens::mistake(&got, answer, self.parts.tolerance),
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
        let trial = Trial::new(number, input.name.clone(), verdict, evidence, run, judge.limits);
        Ok(Trial { mistake: mistake.map(|mistake| mistake.sentence), ..trial })
    }

    fn standing(&self, input: &OwnInput, verdict: Verdict) -> Standing {
        let OwnInput { grid, origin, is_compared, .. } = *input;
        let form = self.form().filter(|_| verdict != Verdict::Accepted && origin == Origin::MadeUp);
        let broken = form.and_then(|form| Some(form.kept_and_broken(&form.read(&input.text)?).1));
        let is_larger = form.zip(grid).is_some_and(|(form, grid)| grid.width.max(grid.height) > form.longest_side());
        Standing {
            grid,
            origin,
            is_compared,
            is_validated: self.parts.validator.is_some(),
            broken: broken.into_iter().flatten().cloned().collect(),
            is_larger: is_larger && self.parts.most.is_none(),
        }
    }

    /// Why the validator does not take an input, if it does not.
    pub(super) fn refusal(&self, name: &str, input: &str) -> Result<Option<Dropped>, Halt> {
        let Some(validator) = &self.parts.validator else { return Ok(None) };
        let run = validator.run(input, self.parts.limits)?;
        let breakdown = || Breakdown::new(Job::Validator, &validator.name, &run, self.parts.limits);
        match run.ending {
            ref ending if VALID.contains(ending) => Ok(None),
            Ending::Clock { idle: true } => Err((self.parts.halt)(Flaw::Broke { input: name, breakdown: breakdown() })),
            _ => Ok(Some(Dropped::Refused(breakdown()))),
        }
    }

    fn answer(&self, input: &OwnInput) -> Result<Result<String, Dropped>, Halt> {
        let cells = input.grid.unwrap_or_else(|| extent(&input.text)).cells();
        let Some(limits) = self.patience.limits(cells, self.parts.limits) else { return Ok(Err(Dropped::TooLarge)) };
        let reference = &self.parts.reference;
        let run = reference.run(&input.text, limits)?;
        let verdict = run.ending.verdict(false);
        self.patience.note(cells, verdict.is_some_and(|verdict| verdict != Verdict::RuntimeError));
        let answer = String::from_utf8_lossy(&run.output);
        Ok(match verdict {
            Some(_) => Err(Dropped::Refused(Breakdown::new(Job::Reference, &reference.name, &run, limits))),
            None if input.origin != Origin::Generator && self.lacks_value(&answer) => Err(Dropped::Unanswered),
            None => Ok(answer.into()),
        })
    }

    fn lacks_value(&self, answer: &str) -> bool {
        let has = |answer: &str, word: &str| answer.trim() == word || answer.split_whitespace().any(|it| it == word);
        let is_in_samples = |word| self.samples.iter().flat_map(|(_, answer)| answer).any(|answer| has(answer, word));
        NO_VALUES.into_iter().any(|word| has(answer, word) && !is_in_samples(word))
    }

    pub(super) fn mistake(&self, name: &str, input: &str, output: &str, answer: &str) -> Result<Option<Mistake>, Halt> {
        let Some(checker) = &self.parts.checker else {
            return Ok(tokens::mistake(output, answer, self.parts.tolerance));
        };
        let run = (checker.run)([input, output, answer], self.parts.limits)?;
        let breakdown = Breakdown::new(Job::Checker, &checker.name, &run, self.parts.limits);
        match run.ending {
            Ending::Done => Ok(None),
            Ending::Failed(_) | Ending::Killed(_) => Ok(Some(Mistake { sentence: complaint(&breakdown), place: None })),
            _ => Err((self.parts.halt)(Flaw::Broke { input: name, breakdown })),
        }
    }
}

/// The last line is the one that says most, in a traceback too.
fn complaint(Breakdown { program, ending, words, .. }: &Breakdown) -> String {
    match (words.trim_end().lines().last(), ending) {
        (Some(line), _) => format!("{program} rejects the output: {}", clipped(line.trim(), LONGEST_COMPLAINT)),
        (None, Ending::Failed(status)) => format!("{program} rejects the output, with status {status}"),
        (None, _) => format!("{program} crashes on the output"),
    }
}

fn dropped(judge: &Judge, number: usize, why: Dropped) -> Trial {
    Trial::new(number, String::new(), Verdict::Accepted, Evidence::Dropped(why), Run::default(), judge.limits)
}
