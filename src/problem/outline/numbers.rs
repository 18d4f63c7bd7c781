//! Ways to make the numbers of an input smaller.

use std::ops::Range;

use super::words::{Place, numbers, with_numbers};

const DIVISORS: [i64; 4] = [1_000_000, 1_000, 10, 2];

/// Those of an input that are not seen to count anything are its values.
pub struct Numbers<'a> {
    text: &'a str,
    sizes: Vec<(Place, usize)>,
    counting: Vec<Place>,
}

impl<'a> Numbers<'a> {
    pub(super) fn new(text: &'a str, sizes: Vec<(Place, usize)>, counting: Vec<Place>) -> Self {
        Self { text, sizes, counting }
    }

    pub(super) fn is_value(&self, place: Place) -> bool {
        !self.counting.contains(&place)
    }

    /// How many numbers there are, of any kind.
    pub fn count(&self) -> usize {
        numbers(self.text).count()
    }

    /// Inputs with many numbers changed at once, in ways that keep their order.
    pub fn all_smaller(&self) -> impl Iterator<Item = String> {
        let bounds = self.sizes.iter().filter(|(place, _)| self.is_value(*place));
        let tightened = bounds.flat_map(|&bound| [2, usize::MAX].map(|columns| (bound, columns)));
        let tightened = tightened.map(|((place, most), columns)| self.tightened(place, most as i64, columns));
        let ranked = std::iter::once_with(|| relabelled(self.text, i64::MAX, |it| self.is_value(it), |it| it).0);
        let divided = DIVISORS.into_iter().map(|divisor| {
            let divided =
                |number: i64| if number.abs_diff(0) < divisor as u64 { number.signum() } else { number / divisor };
            with_numbers(self.text, |place, number| self.is_value(place).then(|| divided(number)))
        });
        tightened.chain(ranked).chain(divided)
    }

    /// With the numbers up to a bound, in the first columns of the later lines, numbered anew, and the bound to match.
    fn tightened(&self, bound: Place, most: i64, columns: usize) -> String {
        let is_label = |place: Place| place.line > bound.line && place.word < columns && self.is_value(place);
        let (text, labels) = relabelled(self.text, most, is_label, |it| it);
        with_numbers(&text, |place, _| (place == bound).then_some(labels.max(1)))
    }

    /// With the values among some of the numbers, by their order, no larger than one.
    pub fn capped(&self, some: Range<usize>, most: i64) -> String {
        let mut order = 0..;
        with_numbers(self.text, |place, number| {
            let is_among = order.next().is_some_and(|nth| some.contains(&nth));
            (is_among && self.is_value(place)).then_some(number.clamp(-most, most))
        })
    }

    /// Inputs with one number smaller, the boldest first: alone, and with all values that are the same.
    pub fn one_smaller(&self, nth: usize) -> Vec<String> {
        let Some((own, number)) = numbers(self.text).nth(nth) else { return Vec::new() };
        let roundest = 10i64.pow(number.unsigned_abs().checked_ilog10().unwrap_or(0));
        let mut smaller = vec![
            0,
            1,
            number / 100,
            number / 2,
            number / roundest * roundest,
            number - number / 8,
            number - number.signum(),
        ];
        smaller.retain(|it| it.unsigned_abs() < number.unsigned_abs());
        let alone = smaller.iter().map(|&new| with_numbers(self.text, |place, _| (place == own).then_some(new)));
        let is_same = |place, other| other == number && self.is_value(place);
        let together =
            smaller.iter().map(|&new| with_numbers(self.text, |place, it| is_same(place, it).then_some(new)));
        alone.chain(together).collect()
    }
}

/// Gives the labels, which are from 1 up to `most` and perhaps `merged`, the numbers from 1 on in the same order. It also
/// gives how many there are.
pub(super) fn relabelled(
    text: &str,
    most: i64,
    is_label: impl Fn(Place) -> bool,
    merged: impl Fn(i64) -> i64,
) -> (String, i64) {
    let label = |place, number| (is_label(place) && (1..=most).contains(&number)).then(|| merged(number));
    let mut labels = Vec::from_iter(numbers(text).filter_map(|(place, number)| label(place, number)));
    labels.retain(|&label| label > 0);
    labels.sort_unstable();
    labels.dedup();
    let rank = |label| labels.partition_point(|&other| other <= label) as i64;
    (with_numbers(text, |place, number| label(place, number).map(rank)), labels.len() as i64)
}
