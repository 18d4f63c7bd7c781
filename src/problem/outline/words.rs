//! The words of an input by their places.

use std::fmt::{Display, Write};

/// Both are counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub line: usize,
    pub word: usize,
}

pub(super) fn words(text: &str) -> impl Iterator<Item = (Place, &str)> {
    text.lines().enumerate().flat_map(|(line, text)| {
        let own = text.split(' ').filter(|word| !word.is_empty());
        own.enumerate().map(move |(word, text)| (Place { line, word }, text))
    })
}

/// Only a word that prints as it is written is a number, so that `007` stays what it is.
pub(super) fn number(word: &str) -> Option<i64> {
    let digits = word.strip_prefix('-').unwrap_or(word);
    word.parse().ok().filter(|_| word == "0" || !digits.starts_with(['0', '+']))
}

pub(super) fn numbers(text: &str) -> impl Iterator<Item = (Place, i64)> {
    words(text).filter_map(|(place, word)| Some((place, number(word)?)))
}

/// The text with some of its words changed, and all its gaps kept.
pub(super) fn with_words<T: Display>(text: &str, mut change: impl FnMut(Place, &str) -> Option<T>) -> String {
    let mut changed = String::with_capacity(text.len());
    for (line, text) in text.lines().enumerate() {
        let mut place = Place { line, word: 0 };
        for (nth, word) in text.split(' ').enumerate() {
            changed.extend((nth > 0).then_some(' '));
            match (!word.is_empty()).then(|| change(place, word)).flatten() {
                Some(new) => write!(changed, "{new}").expect("a string takes any text"),
                None => changed += word,
            }
            place.word += usize::from(!word.is_empty());
        }
        changed.push('\n');
    }
    changed
}

pub(super) fn with_numbers(text: &str, mut change: impl FnMut(Place, i64) -> Option<i64>) -> String {
    with_words(text, |place, word| change(place, number(word)?))
}
