//! An input as stretches of lines that look alike.

use std::ops::Range;

/// Each of the first lines stands alone, since a header may look just like what follows it.
const FIRST_LINES: usize = 3;
/// All that comes later is taken for one.
const MOST_RUNS: usize = 2_000;
const LONGEST_NUMBER: usize = 9;

pub(super) struct Run {
    pub lines: Range<usize>,
    pub first_byte: usize,
    /// In each line.
    pub words: usize,
    /// In each line, if each is one word and all are as long.
    pub signs: Option<usize>,
    /// Whether each is one word that is no plain number.
    pub is_drawn: bool,
}

pub(super) fn runs_of(text: &str) -> Vec<Run> {
    let (mut runs, mut first_byte) = (Vec::<Run>::new(), 0);
    for (nth, whole) in text.split_inclusive('\n').enumerate() {
        let (line, is_full) = (whole.trim_end_matches('\n'), runs.len() >= MOST_RUNS);
        let words = line.split_ascii_whitespace().count();
        let signs = (words == 1).then(|| line.chars().count());
        let is_drawn = words == 1 && !is_plain_number(line);
        let is_alike = |run: &Run| run.words == words && run.is_drawn == is_drawn && (!is_drawn || run.signs == signs);
        match runs.last_mut() {
            Some(run) if nth > FIRST_LINES && is_alike(run) || is_full => {
                run.words = if is_alike(run) { words } else { 0 };
                run.signs = run.signs.filter(|_| run.signs == signs);
                run.lines.end += 1;
            }
            _ => runs.push(Run { lines: nth..nth + 1, first_byte, words, signs, is_drawn }),
        }
        first_byte += whole.len();
    }
    runs
}

fn is_plain_number(word: &str) -> bool {
    word.len() <= LONGEST_NUMBER && word.trim().parse::<i64>().is_ok() && (word == "0" || !word.starts_with('0'))
}
