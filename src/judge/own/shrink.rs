//! Which ways of shrinking a failure gets, and in which order.

use super::Own;
use super::flaw::Dropped;
use super::form_shrink::{self, Freedom};
use super::input::{Origin, OwnInput};
use super::remark::Remark;
use super::text_shrink::TextShrinker;
use super::vetting::Rigour;
use crate::grid::Size;
use crate::halt::Halt;
use crate::judge::budget::{Budget, cost_of_text};
use crate::judge::ending::Verdict;
use crate::judge::runner::Runner;
use crate::judge::settings::Judge;
use crate::judge::shrink::{Outcome, SMALL};
use crate::judge::trial::{Evidence, Trial};
use crate::problem::form::Case;

/// Besides its share of the runs, shrinking a test gets so many as large as the test.
const RUNS_OF_FULL_SIZE: usize = 40;
/// A longer result may owe its length to where it came from, so other inputs are tried too.
const AT_A_GLANCE: usize = 60;
const LONGEST_SAMPLE_AS_IT_IS: usize = 200;
/// Some mistakes need a long input. So on one of over so many bytes, a way of shrinking is given up after so many tries
/// that have not taken a tenth off it.
const LONG: usize = 1_000;
const MOST_IDLE_TRIES: usize = 100;

/// A search for a simpler failure.
struct Shrinking<'a> {
    own: &'a Own<'a>,
    judge: &'a Judge<'a>,
    runner: &'a dyn Runner,
    weigh: &'a mut dyn FnMut(Trial) -> Outcome,
    number: usize,
    /// The last input that has failed, with the origin of those that are made of it.
    best: OwnInput,
    /// Its length when it last lost a tenth, and the tries since.
    milestone: usize,
    idle_tries: usize,
}

impl Own<'_> {
    /// Tries ever simpler inputs for about so many runs, and has each trial weighed. The last that fails is the result.
    pub(in crate::judge) fn shrink(
        &self,
        failure: &Trial,
        judge: &Judge,
        runner: &dyn Runner,
        runs: usize,
        weigh: &mut dyn FnMut(Trial) -> Outcome,
    ) -> Result<(), Halt> {
        let Some((standing, text)) = failure.own_input() else { return Ok(()) };
        // A student knows the samples, and would not know what became of one.
        let is_for_student = self.parts.jury.as_ref().is_some_and(|jury| jury.secrets.is_some());
        if is_for_student && text.len() <= LONGEST_SAMPLE_AS_IT_IS && !self.is_secret(failure)? {
            return Ok(());
        }
        let (rigour, reference) = self.vet_both()?;
        // A sample is certain, and what is made of it would not be.
        let must_stay = standing.origin == Origin::Sample && rigour == Rigour::Nothing;
        if must_stay || reference.is_none() && failure.verdict == Verdict::WrongAnswer {
            return Ok(());
        }
        if let Some(Dropped::Refused(breakdown)) = self.refusal_of_test(failure)? {
            self.remark(Remark::RejectsTest { test: failure.name.clone(), breakdown, is_used: true });
        }
        let best = OwnInput {
            is_compared: standing.is_compared && reference.is_some(),
            test: standing.test,
            ..OwnInput::new(failure.name.clone(), text.into(), standing.origin.of_parts())
        };
        let mut shrinking = Shrinking {
            own: self,
            judge,
            runner,
            weigh,
            number: failure.case,
            best,
            milestone: usize::MAX,
            idle_tries: 0,
        };
        if self.parts.jury.is_none() {
            return shrinking.by_form(runs);
        }
        shrinking.every_way(rigour, runs)?;
        if shrinking.try_others()? { shrinking.every_way(rigour, runs / 2) } else { Ok(()) }
    }

    fn refusal_of_test(&self, failure: &Trial) -> Result<Option<Dropped>, Halt> {
        let test = failure.own_input().filter(|(standing, _)| standing.origin == Origin::Test);
        test.map_or(Ok(None), |(_, input)| self.refusal(&failure.name, input))
    }
}

impl Shrinking<'_> {
    /// None if the input is not fit to be judged, or to be shown.
    fn test(&mut self, text: String, grid: Option<Size>) -> Result<Option<Outcome>, Halt> {
        if self.must_hide(&text)? {
            return Ok(None);
        } else if self.is_stuck() {
            return Ok(Some(Outcome { fails: false, cost: usize::MAX }));
        }
        let input = OwnInput { name: self.best.name.clone(), text, grid, ..self.best };
        let trial = self.own.try_surely(self.judge, self.number, &input, self.runner)?;
        let outcome = (!matches!(trial.evidence, Evidence::Dropped(_))).then(|| (self.weigh)(trial));
        if outcome.as_ref().is_some_and(|outcome| outcome.fails) {
            self.best = input;
        }
        Ok(outcome)
    }

    /// Counts a try.
    fn is_stuck(&mut self) -> bool {
        let length = self.best.text.len();
        if length <= self.milestone / 10 * 9 {
            (self.milestone, self.idle_tries) = (length, 0);
        }
        self.idle_tries += 1;
        self.own.parts.jury.is_some() && length > LONG && self.idle_tries > MOST_IDLE_TRIES
    }

    fn must_hide(&self, text: &str) -> Result<bool, Halt> {
        self.own.parts.jury.as_ref().map_or(Ok(false), |jury| jury.must_hide(text))
    }

    fn every_way(&mut self, rigour: Rigour, runs: usize) -> Result<(), Halt> {
        self.by_text(rigour, runs / 2 + RUNS_OF_FULL_SIZE * cost_of_text(&self.best.text))?;
        let before = self.best.text.len();
        self.by_form(runs / 2)?;
        if self.best.text.len() < before { self.by_text(rigour, runs / 4) } else { Ok(()) }
    }

    fn by_text(&mut self, rigour: Rigour, runs: usize) -> Result<(), Halt> {
        self.idle_tries = 0;
        let text = self.best.text.clone();
        let test = &mut |candidate: &str| self.test(candidate.into(), None);
        TextShrinker::new(text, rigour == Rigour::Everything, Budget::new(runs), test).shrink()
    }

    fn by_form(&mut self, runs: usize) -> Result<(), Halt> {
        self.idle_tries = 0;
        let own = self.own;
        let Some((form, cases)) = own.form_and_cases(&self.best.text)? else { return Ok(()) };
        let freedom = match own.plan() {
            Some(plan) if plan.is_bold => Freedom::UniqueSigns,
            _ if own.has_validator() => Freedom::FirmHabits,
            _ => Freedom::AllHabits,
        };
        // A package has `try_others` for that.
        let may_be_unrelated = self.best.origin == Origin::MadeUp && self.best.is_compared;
        let unrelated = may_be_unrelated.then(|| own.parts.most.unwrap_or(Size::new(SMALL, SMALL)));
        let test = &mut |cases: &[Case]| {
            let outcome = self.test(form.layout.text(cases), form.grid_size(cases))?;
            Ok(outcome.unwrap_or(Outcome { fails: false, cost: 1 }))
        };
        form_shrink::shrink(form, cases, freedom, unrelated, Budget::new(runs), test)
    }

    /// Looks for a shorter failure among the inputs beyond the tests, or for any that can be shown.
    fn try_others(&mut self) -> Result<bool, Halt> {
        let OwnInput { text, test, origin, .. } = &self.best;
        let tells_too_much = self.own.parts.jury.as_ref().is_some_and(|jury| jury.tells_too_much(*test, text));
        let is_hidden = tells_too_much || self.must_hide(text)?;
        let (longest, origin) = (if is_hidden { usize::MAX } else { text.len() }, *origin);
        if longest <= AT_A_GLANCE {
            return Ok(false);
        }
        let mut others = Vec::from_iter(self.own.inputs_beyond()?.iter().filter(|other| other.text.len() < longest));
        others.sort_by_key(|other| other.text.len());
        let mut budget = Budget::new(2 * super::USUAL_BEYOND);
        self.best.origin = if is_hidden { Origin::Beyond } else { origin };
        for other in others {
            self.idle_tries = 0;
            let outcome = self.test(other.text.clone(), other.grid)?.unwrap_or(Outcome { fails: false, cost: 1 });
            budget.spend(outcome.cost);
            if outcome.fails || budget.is_spent() {
                return Ok(outcome.fails);
            }
        }
        Ok(false)
    }
}
