//! Whose fault a failure is. Its case is run again, alone and fresh: if it then passes, the cause may be the warm
//! runtime, the other cases or the machine, and only if it can be none of them is the program wrong at random.

use std::time::Duration;

use super::course::Course;
use super::ending::Ending;
use super::exam::Exam;
use super::outcome::{Evidence, Trial, Verdict};
use super::runner::Halt;

/// How often a time limit that does not repeat is put down to the machine.
const MOST_PARDONS: usize = 3;

/// How far a case is repeated to see whether chance has a part in it.
#[derive(Clone, Copy)]
struct Patience(usize, Duration);
/// For a failure that may be rare, and for one that has come twice.
const THOROUGH: Patience = Patience(30, Duration::from_millis(1500));
const BRIEF: Patience = Patience(8, Duration::from_millis(200));

const DOES_NOT_REPEAT: &str = "its answer does not repeat";

pub(super) enum Ruling {
    Fails(Box<Trial>),
    Passes,
    /// It passes, but the cases before it ran on terms that cannot be trusted.
    StartAgain,
}

impl<E: Exam> Course<'_, E> {
    pub fn confirm(&mut self, failure: Trial) -> Result<Ruling, Halt> {
        let again = self.judge.retry(self.exam, &failure, self.runner)?;
        if !again.passed() {
            return Ok(Ruling::Fails(again.into()));
        }
        if failure.is_mistake()
            && let Some(relapse) = self.first_unlike(&again, THOROUGH)?
        {
            return Ok(Ruling::Fails(self.by_chance(relapse, "it passed").into()));
        }
        let Trial { case, message, .. } = &failure;
        let is_time = failure.verdict == Verdict::TimeLimit;
        let is_first_clock = matches!(failure.ending, Ending::Clock { .. }) && self.pardons == 0;
        if failure.was_warm {
            self.may_be_warm = false;
            self.slowed_by.extend(warm_note(&failure));
        } else if self.jobs > 1 && !is_first_clock {
            self.jobs = 1;
            self.note_disturbance(&failure);
        } else if is_time && self.pardons < MOST_PARDONS {
            self.pardons += 1;
            let (first, seconds) = (message.split([':', ';']).next().unwrap_or_default(), again.cpu.as_secs_f64());
            self.tally().report.notes.push(format!(
                "case {case} passed on a second try, in {seconds:.3} s; on the first, perhaps from a cold start or a busy machine, {first}"
            ));
        } else {
            return Ok(Ruling::Fails(self.by_chance(failure, "it passed").into()));
        }
        self.pass(again);
        Ok(if failure.is_mistake() { Ruling::StartAgain } else { Ruling::Passes })
    }

    fn note_disturbance(&mut self, failure: &Trial) {
        const REMEDY: &str = "--jobs 1 avoids that";
        let cause = if failure.is_mistake() { "through a file that they share" } else { "by taking the processor" };
        if !self.slowed_by.iter().any(|note| note.ends_with(REMEDY)) {
            self.slowed_by.push(format!(
                "case {} failed beside other cases and passed alone, so the run went on with one job. The cases may \
                 disturb each other, as {cause}; {REMEDY}",
                failure.case
            ));
        }
    }

    /// The failure, with a word on chance if the same input does not always give it.
    pub fn checked_for_chance(&mut self, failure: Trial) -> Result<Trial, Halt> {
        if !failure.is_mistake() || is_by_chance(&failure) {
            return Ok(failure);
        }
        Ok(match self.first_unlike(&failure, BRIEF)? {
            Some(other) if other.passed() => self.by_chance(failure, "it passed"),
            Some(other) if other.is_mistake() => self.by_chance(failure, "it gave another"),
            _ => failure,
        })
    }

    pub fn by_chance(&mut self, mut failure: Trial, otherwise: &str) -> Trial {
        // Chance explains the earlier failures too.
        self.slowed_by.clear();
        failure.message += &format!(
            "; {DOES_NOT_REPEAT}: on another run with the same input {otherwise}. Look for unset variables, random \
             numbers, or state that outlives a run"
        );
        failure
    }

    /// The first of some more trials of the same case whose outcome is another.
    fn first_unlike(&self, trial: &Trial, Patience(runs, time): Patience) -> Result<Option<Trial>, Halt> {
        fn wrong_output(trial: &Trial) -> Option<&str> {
            match &trial.evidence {
                Evidence::Answer { got, .. } if trial.verdict == Verdict::WrongAnswer => Some(got),
                _ => None,
            }
        }
        let deadline = (self.judge.stopwatch)() + time;
        for _ in (0..runs).take_while(|_| (self.judge.stopwatch)() + trial.cpu < deadline) {
            let other = self.judge.retry(self.exam, trial, self.runner)?;
            let is_comparable = other.passed() || other.is_mistake();
            if is_comparable && (other.verdict, wrong_output(&other)) != (trial.verdict, wrong_output(trial)) {
                return Ok(Some(other));
            }
        }
        Ok(None)
    }
}

pub(super) fn is_by_chance(failure: &Trial) -> bool {
    failure.message.contains(DOES_NOT_REPEAT)
}

/// A warm run has tighter limits, so one that only breaks those is not worth a word.
fn warm_note(failure: &Trial) -> Option<String> {
    let why = match &failure.ending {
        Ending::NeedsFresh(what) => what.clone(),
        _ if failure.is_mistake() => {
            format!("case {} failed in a warm runtime, but passes in a fresh one", failure.case)
        }
        _ => return None,
    };
    Some(format!("{why}, so the run went on with a fresh process for each case"))
}
