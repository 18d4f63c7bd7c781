//! The tests in a plain folder that are named as contest sites name them, and not as `NAME.in` beside `NAME.ans`.

use std::collections::HashMap;

use super::files::{ANSWERS, Files};
use crate::text::{escaped, list};

/// Each word that marks an input, and those that may stand in its place for the answer.
const WORDS: [(&str, [&str; 3]); 4] = [
    ("in", ["out", "ans", "sol"]),
    ("input", ["output", "answer", "solution"]),
    ("inputs", ["outputs", "answers", "solutions"]),
    ("i", ["o", "a", "s"]),
];

/// Gives each such test the usual names. It returns a note on the inputs for which it finds no answer.
pub(super) fn rename(files: &mut Files) -> Option<String> {
    let paths = Vec::from_iter(files.starting("").map(String::from));
    let by_lower_case: HashMap<String, &String> = paths.iter().map(|path| (path.to_lowercase(), path)).collect();
    let mut unanswered = Vec::new();
    for input in &paths {
        let stem = input.strip_suffix(".in").unwrap_or(input);
        let has = |path: &str| files.get(path).is_some();
        let is_settled = !has(input) || ANSWERS.iter().any(|end| has(&format!("{stem}{end}")));
        if is_settled || !may_be_test(input) || (stem == input && has(&format!("{stem}.in"))) {
            continue;
        }
        let names = answer_names(&input.to_lowercase());
        match names.iter().find_map(|name| by_lower_case.get(name).filter(|answer| has(answer))) {
            Some(answer) => {
                files.rename(answer, format!("{stem}.ans"));
                files.rename(input, format!("{stem}.in"));
            }
            // One that ends in `.in` is refused later.
            None => unanswered.extend((!names.is_empty() && stem == input).then(|| escaped(input))),
        }
    }
    (!unanswered.is_empty()).then(|| format!("no test is made of {}: no answer was found", list(unanswered, 3)))
}

/// It is neither a source file nor the `input.txt` that a person tries things with.
fn may_be_test(path: &str) -> bool {
    let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
    let end = name.rsplit_once('.').map_or("", |(_, end)| end).to_lowercase();
    let is_text = ["", "txt"].contains(&&end[..]) || end.starts_with(|sign: char| sign.is_ascii_digit());
    let is_among_inputs = WORDS.iter().any(|(word, _)| folder.split('/').any(|it| it.eq_ignore_ascii_case(word)));
    end == "in" || (is_text && (is_among_inputs || name.contains(|sign: char| sign.is_ascii_digit())))
}

/// What an input's answer may be called. Its mark is in its folder, at its end, or in both, as in `in/01.in`.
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
    let choices = [&marks[..], &marks[..1], &marks[marks.len() - 1..]];
    choices.into_iter().flat_map(|changed| (0..3).map(move |style| renamed(changed, style))).collect()
}
