//! What the numbers of one input may count, as far as its own text shows. It takes any input, and little more memory
//! than that; but it only guesses, so a validator must have the last word.
//!
//! `count` cuts an input shorter, `numbers` makes its numbers smaller, and `vary` makes another like it.

mod count;
mod numbers;
mod runs;
#[cfg(test)]
mod tests;
mod vary;
mod words;

use std::collections::BTreeSet;

pub use self::count::{Count, Mend};
use self::count::{Kind, Series};
pub use self::numbers::Numbers;
use self::runs::{Run, runs_of};
pub use self::vary::variation;
use self::words::Place;

/// A line with more words is a list, and says no sizes.
const MOST_WORDS_OF_A_HEADER: usize = 6;
const MOST_HEADERS: usize = 12;
/// For each number and each kind of item.
const MOST_SERIES: usize = 4;
/// In so many lines at the start, a list may begin with its own length.
const MOST_OWN_LISTS: usize = 40;
const MOST_FREE_RUNS: usize = 12;

pub struct Outline {
    runs: Vec<Run>,
    /// The numbers that may be sizes, in order.
    sizes: Vec<(Place, usize)>,
    /// The lines that begin with the number of their other words.
    own_lists: Vec<(usize, usize)>,
}

impl Outline {
    pub fn of(text: &str) -> Self {
        let runs = runs_of(text);
        let is_header = |run: &&Run| run.lines.len() == 1 && run.words <= MOST_WORDS_OF_A_HEADER;
        let mut sizes = Vec::new();
        for run in runs.iter().filter(is_header).take(MOST_HEADERS) {
            let words = text[run.first_byte..].lines().next().unwrap_or_default().split_ascii_whitespace();
            let size = |(word, text): (usize, &str)| Some((Place { line: run.lines.start, word }, text.parse().ok()?));
            sizes.extend(words.enumerate().filter_map(size).filter(|&(_, value)| value > 0));
        }
        let own_list = |(line, text): (usize, &str)| {
            let mut words = text.split_ascii_whitespace();
            words.next()?.parse().ok().filter(|&length| length > 0 && length == words.count()).map(|it| (line, it))
        };
        let own_lists = text.lines().take(MOST_OWN_LISTS).enumerate().filter_map(own_list).collect();
        Self { runs, sizes, own_lists }
    }

    fn lines(&self) -> usize {
        self.runs.last().map_or(0, |run| run.lines.end)
    }

    /// For each value, all numbers that have it, with all that they may count. Cuts by these keep equal what is equal.
    pub fn whole_counts(&self) -> Vec<Count> {
        let values = BTreeSet::from_iter(self.sizes.iter().map(|&(_, value)| value));
        let whole = |value| {
            let places = Vec::from_iter(self.sizes.iter().filter(|size| size.1 == value).map(|size| size.0));
            Count::new(value, places.clone(), apart(self.series(places[0].line, value)))
        };
        let own_list = |&(line, items): &(usize, usize)| {
            let series = Series { kind: Kind::Words { after: 1 }, lines: line..line + 1, items };
            Count::new(items, vec![Place { line, word: 0 }], vec![series])
        };
        values.into_iter().rev().map(whole).chain(self.own_lists.iter().map(own_list)).flatten().collect()
    }

    /// Those, then each number with some of what it may count, and then what needs no number.
    pub fn all_counts(&self) -> Vec<Count> {
        let mut counts = self.whole_counts();
        for &(place, value) in &self.sizes {
            let all = self.series(place.line, value);
            let (rows, within_rows): (Vec<_>, Vec<_>) = all.iter().cloned().partition(|it| it.kind == Kind::Lines);
            let choices = [apart(all.clone()), within_rows, apart(rows)].into_iter();
            let choices = choices.chain(all.into_iter().map(|series| vec![series]));
            counts.extend(choices.filter_map(|series| Count::new(value, vec![place], series)));
        }
        counts.extend(self.free_series().into_iter().filter_map(|series| Count::new(0, Vec::new(), vec![series])));
        let mut seen = Vec::new();
        counts.into_iter().for_each(|count| seen.extend((!seen.contains(&count)).then_some(count)));
        seen
    }

    /// What comes after a line, and has so many items, or one less as the edges of a tree have.
    fn series(&self, line: usize, value: usize) -> Vec<Series> {
        let borders = self.borders();
        let mut all = Vec::new();
        for items in [value, value - 1].into_iter().filter(|&items| items > 0) {
            let starts = borders.range(line + 1..).filter(|&&start| borders.contains(&start.saturating_add(items)));
            let rows = starts.map(|&start| Series { kind: Kind::Lines, lines: start..start + items, items });
            all.extend(rows.take(MOST_SERIES));
            all.extend(self.alike(line + 1, Kind::Words { after: 0 }, items).into_iter().take(MOST_SERIES));
            all.extend(self.alike(line + 1, Kind::Signs, items).into_iter().take(MOST_SERIES));
        }
        all
    }

    /// The lines where a block may start or end. Two blocks of the same shape meet where a size says.
    fn borders(&self) -> BTreeSet<usize> {
        let from_the_end = self.sizes.iter().filter_map(|&(_, value)| self.lines().checked_sub(value));
        self.runs.iter().map(|run| run.lines.start).chain([self.lines()]).chain(from_the_end).collect()
    }

    /// The stretches of lines, from one on, that each have so many words or signs.
    fn alike(&self, first: usize, kind: Kind, items: usize) -> Vec<Series> {
        let has_them = |run: &Run| if kind == Kind::Signs { run.signs == Some(items) } else { run.words == items };
        let later = &self.runs[self.runs.partition_point(|run| run.lines.start < first)..];
        let stretches = later.chunk_by(|one, next| has_them(one) == has_them(next)).filter(|runs| has_them(&runs[0]));
        stretches
            .map(|runs| Series { kind, lines: runs[0].lines.start..runs[runs.len() - 1].lines.end, items })
            .collect()
    }

    fn free_series(&self) -> Vec<Series> {
        let mut all = vec![Series { kind: Kind::Lines, lines: 0..self.lines(), items: self.lines() }];
        for run in self.runs.iter().take(MOST_FREE_RUNS) {
            all.push(Series { kind: Kind::Lines, lines: run.lines.clone(), items: run.lines.len() });
            let (kind, items) = match run.signs {
                Some(signs) if run.is_drawn => (Kind::Signs, signs),
                _ => (Kind::Words { after: 0 }, run.words),
            };
            all.extend(self.alike(0, kind, items).into_iter().find(|it| it.lines.contains(&run.lines.start)));
            all.push(Series { kind, lines: run.lines.clone(), items });
        }
        all.retain(|series| series.items > 1);
        all
    }

    /// The numbers of an input, of which this is the outline, for making them smaller.
    pub fn numbers<'a>(&self, text: &'a str) -> Numbers<'a> {
        let counting = self.whole_counts().into_iter().flat_map(Count::into_places).collect();
        Numbers::new(text, self.sizes.clone(), counting)
    }
}

/// Without the blocks of lines that overlap an earlier one.
fn apart(all: Vec<Series>) -> Vec<Series> {
    let mut kept: Vec<Series> = Vec::new();
    for series in all {
        let overlaps = |other: &Series| other.lines.start < series.lines.end && series.lines.start < other.lines.end;
        let is_alike = |other: &Series| (other.kind == Kind::Lines) == (series.kind == Kind::Lines);
        if !kept.iter().any(|other| is_alike(other) && overlaps(other)) {
            kept.push(series);
        }
    }
    kept
}
