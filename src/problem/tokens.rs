//! Compares an output with an answer word by word, as contests do where a problem has no checker.

use super::Mistake;
use crate::grid::Pos;
use crate::text::quoted;

/// A shorter answer needs no mark at the place where it differs.
const SHORT: usize = 8;

/// With a `tolerance`, two numbers are the same if they differ by no more than that, or than that share of the answer.
pub fn mistake(output: &str, answer: &str, tolerance: Option<f64>) -> Option<Mistake> {
    let (mut given, mut wanted) = (words(output), words(answer));
    let is_single = words(answer).nth(1).is_none();
    let at = |pos: Pos| if is_single { String::new() } else { format!("in line {}, ", pos.row + 1) };
    loop {
        let (sentence, place) = match (given.next(), wanted.next()) {
            (None, None) => return None,
            (Some((_, got)), Some((_, expected))) if are_same(got, expected, tolerance) => continue,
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
        let with_places = line.split(|c: char| c.is_ascii_whitespace()).scan(0, move |col, word| {
            let pos = Pos::new(row, *col);
            *col += word.chars().count() + 1;
            Some((pos, word))
        });
        with_places.filter(|(_, word)| !word.is_empty())
    })
}

fn are_same(got: &str, expected: &str, tolerance: Option<f64>) -> bool {
    let real = |word: &str| word.parse::<f64>().ok().filter(|number| number.is_finite());
    let is_near = |tolerance: f64| {
        real(got).zip(real(expected)).is_some_and(|(got, it)| (got - it).abs() <= tolerance * it.abs().max(1.0))
    };
    got == expected || tolerance.is_some_and(is_near)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sentence(output: &str, answer: &str, tolerance: Option<f64>) -> String {
        mistake(output, answer, tolerance).map(|mistake| mistake.sentence).unwrap_or_default()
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
        assert_eq!(mistake("..\n.é#\n", "..\n.é.\n", None).unwrap().place, Some(Pos::new(1, 2)));
        assert_eq!(mistake("5\n", "4\n", None).unwrap().place, None);
    }
}
