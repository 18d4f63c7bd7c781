//! Cuts a band of items out of all that a number counts, and lowers the number to match.

use std::collections::HashMap;
use std::ops::Range;

use super::numbers::relabelled;
use super::words::{Place, number, with_numbers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Lines,
    /// Those in each line `after` the first few.
    Words {
        after: usize,
    },
    Signs,
}

/// So many items: these lines, or the words or the signs in each of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Series {
    pub kind: Kind,
    pub lines: Range<usize>,
    pub items: usize,
}

/// Some series that grow and shrink together, and any numbers that say their length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    value: usize,
    places: Vec<Place>,
    series: Vec<Series>,
}

/// What becomes of the other numbers that are no larger than the count, and so may name its items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mend {
    Nothing,
    /// Those outside its series follow their items, as queries would.
    Outside,
    All,
    /// They are numbered anew, as in a permutation.
    Ranks,
    /// Each line that goes was an edge of a tree, whose ends become one.
    Tree,
}

impl Count {
    pub(super) fn new(value: usize, places: Vec<Place>, series: Vec<Series>) -> Option<Self> {
        (!series.is_empty()).then_some(Self { value, places, series })
    }

    pub(super) fn into_places(self) -> Vec<Place> {
        self.places
    }

    /// How many items can be cut.
    pub fn items(&self) -> usize {
        self.series.iter().map(|series| series.items).min().unwrap_or(0)
    }

    /// Those that may help, the plainest first.
    pub fn mends(&self) -> Vec<Mend> {
        let all = [Mend::Nothing, Mend::Outside, Mend::All, Mend::Ranks].into_iter();
        let all = all.chain(self.edges().map(|_| Mend::Tree));
        all.take(if self.places.is_empty() { 1 } else { usize::MAX }).collect()
    }

    fn edges(&self) -> Option<&Series> {
        self.series.iter().find(|series| series.kind == Kind::Lines && series.items + 1 == self.value)
    }

    /// The text without a band of items, and this count in that text.
    pub fn cut(&self, text: &str, band: Range<usize>, mend: Mend) -> (String, Self) {
        let (rest, after) = (self.without(text, &band), self.after(&band));
        let first_line = after.places.first().map_or(0, |place| place.line);
        let is_outside = |place: Place| !after.series.iter().any(|series| series.lines.contains(&place.line));
        let [start, end, most] = [band.start, band.end, self.value].map(|number| number as i64);
        let follow = |item: i64| if item > end { item - (end - start) } else { item.min(start.max(1)) };
        let mended = |place: Place, item: i64| match mend {
            _ if after.places.contains(&place) => Some(after.value as i64),
            _ if place.line < first_line || !(0..=most).contains(&item) => None,
            Mend::All => Some(follow(item)),
            Mend::Outside if is_outside(place) => Some(follow(item)),
            _ => None,
        };
        let rest = if self.places.is_empty() { rest } else { with_numbers(&rest, mended) };
        let is_label = |place: Place| !after.places.contains(&place) && place.line >= first_line;
        let rest = match mend {
            Mend::Ranks => relabelled(&rest, most, |place| is_label(place) && !is_outside(place), |it| it).0,
            Mend::Tree => {
                let merged = self.merged_ends(text, &band);
                let edges = after.edges().map_or(0..0, |series| series.lines.clone());
                let is_end = |place: Place| edges.contains(&place.line) && place.word < 2;
                relabelled(&rest, most, is_end, |end| merged.get(&end).copied().unwrap_or(end)).0
            }
            _ => rest,
        };
        (rest, after)
    }

    fn without(&self, text: &str, band: &Range<usize>) -> String {
        let mut rest = String::with_capacity(text.len());
        for (nth, line) in text.lines().enumerate() {
            let own = || self.series.iter().filter(|series| series.lines.contains(&nth));
            if own().any(|series| series.kind == Kind::Lines && band.contains(&(nth - series.lines.start))) {
                continue;
            }
            match own().map(|series| series.kind).find(|&kind| kind != Kind::Lines) {
                Some(Kind::Words { after }) => {
                    let is_kept = |&(word, _): &(usize, &str)| word < after || !band.contains(&(word - after));
                    for (nth, (_, word)) in line.split_ascii_whitespace().enumerate().filter(is_kept).enumerate() {
                        rest.extend([if nth > 0 { " " } else { "" }, word]);
                    }
                }
                Some(_) => {
                    let byte = |sign| line.char_indices().nth(sign).map_or(line.len(), |(byte, _)| byte);
                    rest.extend([&line[..byte(band.start)], &line[byte(band.end)..]]);
                }
                None => rest += line,
            }
            rest.push('\n');
        }
        rest
    }

    fn after(&self, band: &Range<usize>) -> Self {
        let blocks = || self.series.iter().filter(|series| series.kind == Kind::Lines);
        let gone_before =
            |line: usize, block: &Series| line.saturating_sub(block.lines.start + band.start).min(band.len());
        let moved = |line: usize| line - blocks().map(|block| gone_before(line, block)).sum::<usize>();
        let shorter = |Series { kind, lines, items }: &Series| Series {
            kind: *kind,
            lines: moved(lines.start)..moved(lines.end),
            items: items - band.len(),
        };
        Self {
            value: self.value.saturating_sub(band.len()),
            places: self.places.iter().map(|place| Place { line: moved(place.line), ..*place }).collect(),
            series: self.series.iter().map(shorter).collect(),
        }
    }

    /// For each end of an edge in the band, the one that stands for all that the band joins it to.
    fn merged_ends(&self, text: &str, band: &Range<usize>) -> HashMap<i64, i64> {
        let mut neighbours = HashMap::<i64, Vec<i64>>::new();
        for line in text.lines().skip(self.edges().map_or(0, |it| it.lines.start) + band.start).take(band.len()) {
            let mut ends = line.split_ascii_whitespace().map_while(number);
            if let Some((one, other)) = ends.next().zip(ends.next()) {
                neighbours.entry(one).or_default().push(other);
                neighbours.entry(other).or_default().push(one);
            }
        }
        let (mut ends, mut merged) = (Vec::from_iter(neighbours.keys().copied()), HashMap::new());
        ends.sort_unstable();
        for first in ends {
            let mut waiting = vec![first];
            while let Some(end) = waiting.pop() {
                merged.entry(end).or_insert(first);
                waiting.extend(neighbours.remove(&end).into_iter().flatten());
            }
        }
        merged
    }
}
