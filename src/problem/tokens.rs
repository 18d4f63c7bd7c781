//! Compares an output with an answer word by word, as contests do where a problem has no checker.

use super::Mistake;
use crate::grid::Pos;
use crate::text::quoted;

/// A shorter answer needs no mark at the place where it differs.
const SHORT: usize = 8;

/// By default, words must be the same in every letter, and white space only parts them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Comparison {
    pub ignores_case: bool,
    pub minds_spaces: bool,
    /// Two numbers are the same if they differ by no more than this, or than this share of the answer.
    pub absolute: Option<f64>,
    pub relative: Option<f64>,
}

impl Comparison {
    /// With both an absolute and a relative one, if there is one.
    pub fn with_tolerance(self, tolerance: Option<f64>) -> Self {
        Self { absolute: tolerance.or(self.absolute), relative: tolerance.or(self.relative), ..self }
    }

    pub fn has_tolerance(self) -> bool {
        self.absolute.or(self.relative).is_some()
    }

    pub fn mistake(self, output: &str, answer: &str) -> Option<Mistake> {
        if output == answer {
            return None;
        }
        mistake_in_words(output, answer, self).or_else(|| self.minds_spaces.then(|| mistake_in_gaps(output, answer))?)
    }

    fn are_same(self, got: &str, expected: &str) -> bool {
        let real = |word: &str| word.parse::<f64>().ok().filter(|number| number.is_finite());
        let is_near = |(got, it): (f64, f64)| {
            (got - it).abs() <= self.absolute.unwrap_or(0.0).max(self.relative.unwrap_or(0.0) * it.abs())
        };
        got == expected
            || self.ignores_case && got.eq_ignore_ascii_case(expected)
            || self.has_tolerance() && real(got).zip(real(expected)).is_some_and(is_near)
    }
}

fn mistake_in_words(output: &str, answer: &str, comparison: Comparison) -> Option<Mistake> {
    let (mut given, mut wanted) = (words(output), words(answer));
    let is_single = words(answer).nth(1).is_none();
    let at = |pos: Pos| if is_single { String::new() } else { format!("in line {}, ", pos.row + 1) };
    loop {
        let (sentence, place) = match (given.next(), wanted.next()) {
            (None, None) => return None,
            (Some((_, got)), Some((_, expected))) if comparison.are_same(got, expected) => continue,
            (Some((pos, got)), Some((wanted_at, expected))) => {
                let alike = got.chars().zip(expected.chars()).take_while(|(one, other)| one == other).count();
                let is_worth_a_mark = pos == wanted_at && (!is_single || expected.len() > SHORT);
                let sentence = format!("{}expected {}, but got {}", at(pos), quoted(expected), quoted(got));
                (sentence, is_worth_a_mark.then_some(Pos::new(pos.row, pos.col + alike)))
            }
            (None, Some((_, expected))) if output.trim().is_empty() => {
                (format!("expected {}, but got nothing", quoted(expected)), None)
            }
            (None, Some((pos, expected))) => {
                (format!("the output ends before {}, in line {} of the answer", quoted(expected), pos.row + 1), None)
            }
            (Some((pos, got)), None) => {
                (format!("the output goes on after the answer, with {} in line {}", quoted(got), pos.row + 1), None)
            }
        };
        return Some(Mistake { sentence, place });
    }
}

fn words(text: &str) -> impl Iterator<Item = (Pos, &str)> {
    text.lines().enumerate().flat_map(|(row, line)| {
        let with_places = line.split(is_space).scan(0, move |col, word| {
            let pos = Pos::new(row, *col);
            *col += word.chars().count() + 1;
            Some((pos, word))
        });
        with_places.filter(|(_, word)| !word.is_empty())
    })
}

fn is_space(sign: char) -> bool {
    sign.is_ascii_whitespace() || sign == '\x0b'
}

/// For an output whose words are right. Its lines may end as Windows ends them.
fn mistake_in_gaps(output: &str, answer: &str) -> Option<Mistake> {
    fn gaps(line: &str) -> impl Iterator<Item = &[u8]> {
        let runs = line.as_bytes().chunk_by(|&a, &b| is_space(a.into()) == is_space(b.into()));
        runs.map(|run| if is_space(run[0].into()) { run } else { &[] })
    }
    let output = output.replace("\r\n", "\n");
    let (mut given, mut wanted) = (output.split_inclusive('\n'), answer.split_inclusive('\n'));
    let pairs = std::iter::from_fn(|| Some((given.next(), wanted.next())).filter(|pair| *pair != (None, None)));
    let mut pairs = pairs.map(|(got, expected)| (got.unwrap_or_default(), expected.unwrap_or_default()));
    let row = pairs.position(|(got, expected)| !gaps(got).eq(gaps(expected)))?;
    let sentence = format!("in line {}, the spaces or the line end differ, and this problem minds that", row + 1);
    Some(Mistake { sentence, place: None })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sentence(output: &str, answer: &str, tolerance: Option<f64>) -> String {
        let comparison = Comparison::default().with_tolerance(tolerance);
        comparison.mistake(output, answer).map(|mistake| mistake.sentence).unwrap_or_default()
    }

    #[test]
    fn white_space_counts_only_as_a_gap() {
        assert_eq!(sentence("1  2 \r\n3\n\n", "1\n2 3", None), "");
        assert_eq!(sentence("12 3", "1 2 3", None), "in line 1, expected `1`, but got `12`");
        assert_eq!(sentence("yes", "Yes", None), "expected `Yes`, but got `yes`");
        assert_eq!(sentence(" \n", "4", None), "expected `4`, but got nothing");
        assert_eq!(sentence("1", "1\n2", None), "the output ends before `2`, in line 2 of the answer");
        assert_eq!(sentence("1\n2", "1", None), "the output goes on after the answer, with `2` in line 2");
    }

    #[test]
    fn a_tolerance_is_absolute_or_relative_and_for_finite_numbers() {
        for (output, answer) in [("0.0000009", "0"), ("1000000.9", "1e6"), ("4", "4.0"), ("nan", "nan")] {
            assert_eq!(sentence(output, answer, Some(1e-6)), "");
        }
        for (output, answer) in [("0.000002", "0"), ("nan", "1"), ("inf", "1e400"), ("a", "b")] {
            assert_ne!(sentence(output, answer, Some(1e-6)), "");
        }
        assert_ne!(sentence("4", "4.0", None), "");
    }

    #[test]
    fn the_first_sign_that_differs_is_marked() {
        let place = |output, answer| Comparison::default().mistake(output, answer).unwrap().place;
        assert_eq!(place("..\n.é#\n", "..\n.é.\n"), Some(Pos::new(1, 2)));
        assert_eq!(place("5\n", "4\n"), None);
    }

    #[test]
    fn case_spaces_and_each_tolerance_can_be_set_alone() {
        let plain = Comparison::default();
        let takes = |comparison: Comparison, output, answer| comparison.mistake(output, answer).is_none();
        assert!(takes(Comparison { ignores_case: true, ..plain }, "yes\x0b1", "YES 1"));
        let (absolute, relative) =
            (Comparison { absolute: Some(0.1), ..plain }, Comparison { relative: Some(0.1), ..plain });
        assert!(takes(absolute, "0.05", "0") && !takes(absolute, "105", "100"));
        assert!(!takes(relative, "0.05", "0") && takes(relative, "105", "100"));
        let exact = Comparison { minds_spaces: true, ..absolute };
        assert!(takes(exact, "1.05 2\r\n", "1 2\n"));
        for output in ["1 2", "1  2\n", " 1 2\n", "1\n2\n", "1 2\n\n", "1 2 \n"] {
            assert!(!takes(exact, output, "1 2\n"), "{output:?}");
        }
    }
}
