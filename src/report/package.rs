//! A package in words, before anything is judged on it.

use crate::judge::Limits;
use crate::judge::own::Own;
use crate::problem::misreading::Misreading;
use crate::problem::tokens::Comparison;
use crate::text::{count, escaped};

/// A wrong submission, with the first comment in its file.
pub fn misreading(id: &str, file: &str, comment: Option<String>) -> Misreading {
    let comment = comment.map(|comment| format!(", which says: \"{}\"", comment.trim_end_matches('.')));
    let sentence = format!("answers as the wrong solution {file} does{}", comment.unwrap_or_default());
    Misreading { id: id.into(), sentence, rule: String::new() }
}

/// How it was read.
pub fn line(name: &str, groups: usize, own: &Own, limits: Limits) -> String {
    let samples = own.tests().iter().filter(|test| test.is_sample).count();
    let in_groups = if groups > 1 { format!(" in {}", count(groups, "group")) } else { String::new() };
    let tests =
        format!("{} and {}{in_groups}", count(samples, "sample"), count(own.tests().len() - samples, "secret test"));
    let last = own.comparison(None);
    let checked = match &own.parts.checker {
        Some(checker) => format!("checked by {}", checker.name),
        None if (0..own.tests().len()).all(|nth| own.comparison(Some(nth)) == last) => comparison_words(last),
        None => "compared as each group says".into(),
    };
    let is_derived = own.parts.jury.as_ref().is_some_and(|jury| jury.timing.is_some());
    let time = format!("{}{} s", if is_derived { "at least " } else { "" }, limits.cpu.as_secs_f64());
    format!("{}: {tests}, {checked}; {time} and {} MiB for each", escaped(name), limits.memory >> 20)
}

fn comparison_words(Comparison { ignores_case, minds_spaces, absolute, relative }: Comparison) -> String {
    let tolerance = match (absolute, relative) {
        (None, None) => None,
        (Some(absolute), None) => Some(format!("numbers within {absolute:e}")),
        (None, Some(relative)) => Some(format!("numbers within a share of {relative:e}")),
        (Some(absolute), Some(relative)) if absolute == relative => Some(format!("numbers within {absolute:e}")),
        (Some(absolute), Some(relative)) => Some(format!("numbers within {absolute:e} or a share of {relative:e}")),
    };
    let minded = [
        Some(if ignores_case { "ignoring case" } else { "minding case" }.into()),
        minds_spaces.then(|| "minding spaces".into()),
        tolerance,
    ];
    ["compared word by word".into()].into_iter().chain(minded.into_iter().flatten()).collect::<Vec<_>>().join(", ")
}
