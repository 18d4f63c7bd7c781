//! A puzzle's last skill: the judge's whole run.

use super::rubric::{Attempt, Examination, Examine, Rubric, is_endless};
use crate::halt::Halt;
use crate::judge::{Entry, Judge, Report, Verdict};

/// Says whether a run `passes` once all that is printed besides the answers is overlooked.
type Lenient<'a> = &'a dyn Fn(&Judge, Examine<bool>) -> Result<bool, Halt>;

pub(super) fn conclude(
    rubric: &dyn Rubric,
    by_skill: &[Vec<Attempt>],
    mut passed: Vec<usize>,
    Examination { judge, entry, examine }: Examination,
    passes_but_for_form: Lenient,
) -> Result<(Vec<usize>, Report), Halt> {
    let mut report = if is_endless(by_skill) { Report::default() } else { examine(judge, entry)? };
    let must_pass = report.passed + report.failures.len();
    if report.failures.is_empty() {
        let mut trials = by_skill.iter().flatten().map(|attempt| &attempt.trial);
        report.failures.extend(trials.find(|trial| !trial.passed()).cloned());
    }

    // A run that is cut short proves nothing before it is past the known failure.
    let passes = |judge: &Judge, entry: &dyn Entry| {
        examine(judge, entry).map(|lenient| lenient.failures.is_empty() && lenient.passed >= must_pass)
    };
    let skills = rubric.skills();
    let form = skills.len() - 1;
    let lacks_only_form = (0..form).all(|skill| passed[skill] == skills[skill].1)
        && report.verdict() == Verdict::WrongAnswer
        && passes_but_for_form(&Judge { diagnoses: false, ..*judge }, &passes)?;
    if lacks_only_form {
        // It may print more than the answer on only a few maps, and on none of that skill's.
        passed[form] = passed[form].min(skills[form].1 - 1);
    }
    passed.push((report.failures.is_empty() || lacks_only_form).into());
    Ok((passed, report))
}
