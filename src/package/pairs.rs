//! The tests in a plain folder that are named as contest sites name them, and not as `NAME.in` beside `NAME.ans`.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use super::bounds::refusal;
use super::files::{ANSWERS, Files};
use crate::halt::Halt;
use crate::run::Language;
use crate::text::{escaped, list};

/// Each word that marks an input, and those that may stand in its place for the answer.
const WORDS: [(&str, [&str; 3]); 5] = [
    ("in", ["out", "ans", "sol"]),
    ("inp", ["out", "ans", "sol"]),
    ("input", ["output", "answer", "solution"]),
    ("inputs", ["outputs", "answers", "solutions"]),
    ("i", ["o", "a", "s"]),
];

/// Gives each such test the usual names. It returns a note on other files that may be inputs, but have no answer.
pub(super) fn rename(files: &mut Files) -> Result<Option<String>, Halt> {
    let paths = Vec::from_iter(files.starting("").map(String::from));
    let mut by_lower_case = HashMap::<String, Vec<&String>>::new();
    paths.iter().for_each(|path| by_lower_case.entry(path.to_lowercase()).or_default().push(path));
    let (mut unanswered, mut kinds_of_inputs) = (Vec::new(), HashSet::new());
    for input in &paths {
        let stem = input.strip_suffix(".in").unwrap_or(input);
        let has = |path: &str| files.get(path).is_some();
        let is_settled = !has(input) || ANSWERS.iter().any(|end| has(&format!("{stem}{end}")));
        if is_settled || !may_be_test(input) || (stem == input && has(&format!("{stem}.in"))) {
            continue;
        }
        let names = answer_names(&input.to_lowercase());
        let likest = |name| {
            let spellings = by_lower_case.get(name)?.iter().filter(|answer| has(answer));
            spellings.max_by_key(|answer| shared_ends(input, answer))
        };
        match names.iter().find_map(likest) {
            Some(answer) => {
                files.rename(answer, format!("{stem}.ans"));
                files.rename(input, format!("{stem}.in"));
                kinds_of_inputs.insert(kind(input));
            }
            // One that ends in `.in` is refused later.
            None if names.is_empty() || stem != input => {}
            None => unanswered.push(input),
        }
    }
    // Some have turned out to be answers.
    unanswered.retain(|path| files.get(path).is_some());
    if let Some(input) = unanswered.iter().find(|path| kinds_of_inputs.contains(&kind(path))) {
        return Err(refusal(format!("{} is named like the inputs of the tests, but has no answer", escaped(input))));
    }
    let names = list(unanswered.iter().map(|path| escaped(path)), 3);
    Ok((!names.is_empty()).then(|| format!("no test is made of {names}: no answer was found")))
}

/// A file's extension, unless that is the number of a test, as in `task.in.1a`.
fn kind(path: &str) -> Option<String> {
    let extension = Path::new(path).extension()?.to_str()?;
    (!extension.starts_with(|sign: char| sign.is_ascii_digit())).then(|| extension.to_lowercase())
}

/// It is neither a source file nor the `input.txt` that a person tries things with.
fn may_be_test(path: &str) -> bool {
    let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
    let is_mark = |part: &str| WORDS.iter().any(|(word, _)| part.eq_ignore_ascii_case(word));
    let is_bare = is_mark(name.split('.').next().unwrap_or(name)) && !name.contains(|sign: char| sign.is_ascii_digit());
    let is_scratch = is_bare && !folder.split('/').any(is_mark);
    path.ends_with(".in") || (!is_scratch && Language::of(Path::new(path)).is_none())
}

/// It tells names apart that differ only in case.
fn shared_ends(one: &str, other: &str) -> usize {
    let is_same = |(one, other): &(u8, u8)| one == other;
    let start = one.bytes().zip(other.bytes()).take_while(is_same).count();
    start + one.bytes().rev().zip(other.bytes().rev()).take_while(is_same).count()
}

/// What an input's answer may be called. Its mark is in its folder, at its end, or in both, as in `in/01.in`. The
/// folder's comes first, since a test may be called `max_in`.
fn answer_names(input: &str) -> Vec<String> {
    let parts = Vec::from_iter(input.as_bytes().chunk_by(|a, b| a.is_ascii_alphabetic() == b.is_ascii_alphabetic()));
    let answers_at = |nth: usize| WORDS.iter().find(|(word, _)| word.as_bytes() == parts[nth]).map(|(_, it)| it);
    let marks = Vec::from_iter((0..parts.len()).filter(|&nth| answers_at(nth).is_some()));
    if marks.is_empty() {
        // Polygon's `01` has `01.a`.
        let is_number = input.rsplit('/').next().is_some_and(|name| name.bytes().all(|byte| byte.is_ascii_digit()));
        return Vec::from_iter(is_number.then(|| format!("{input}.a")));
    }
    let renamed = |changed: &[usize], style: usize| {
        let part =
            |nth| answers_at(nth).filter(|_| changed.contains(&nth)).map_or(parts[nth], |it| it[style].as_bytes());
        String::from_utf8_lossy(&Vec::from_iter((0..parts.len()).map(part)).concat()).into_owned()
    };
    let choices = [&marks[..1], &marks[..], &marks[marks.len() - 1..]];
    choices.into_iter().flat_map(|changed| (0..3).map(move |style| renamed(changed, style))).collect()
}
