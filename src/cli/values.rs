//! The values that flags take.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::grid::{Pos, Size};
use crate::text::Named;

/// The word of one of an enum's variants.
pub(super) fn one_of<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::all().map(T::word)).map(|word| T::from_word(&word).expect("it is a possible value"))
}

fn pair(text: &str, separators: &[char]) -> Option<(usize, usize)> {
    let number = |text: &str| match text.trim().parse::<usize>() {
        Err(error) if *error.kind() == std::num::IntErrorKind::PosOverflow => Some(usize::MAX),
        parsed => parsed.ok().filter(|&number| number > 0),
    };
    let (first, second) = text.split_once(separators)?;
    Some((number(first)?, number(second)?))
}

pub(super) fn size(text: &str) -> Result<Size, &'static str> {
    let (width, height) = pair(text, &['x', 'X', '×']).ok_or("expected WxH with both from 1, as in 40x20")?;
    Ok(Size::new(width, height))
}

pub(super) fn position(text: &str) -> Result<Pos, &'static str> {
    let (row, col) = pair(text, &[',']).ok_or("expected ROW,COL with both from 1, as in 2,3")?;
    Ok(Pos::new(row - 1, col - 1))
}

/// A whole number from 1 to `MOST`.
pub(super) fn up_to<const MOST: usize>(text: &str) -> Result<usize, String> {
    let number = text.parse().ok().filter(|number| (1..=MOST).contains(number));
    number.ok_or_else(|| format!("expected a whole number from 1 to {}", crate::text::grouped(MOST)))
}

pub(super) fn share(text: &str) -> Result<f64, &'static str> {
    let share =
        text.strip_suffix('%').map_or(text.parse(), |percent| percent.parse().map(|percent: f64| percent / 100.0));
    share.ok().filter(|share| (0.0..=1.0).contains(share)).ok_or("expected a share from 0 to 1, as in 0.05 or 5%")
}

/// As a share. A fraction with no `%` is refused, as other flags take it for a share.
pub(super) fn percent(text: &str) -> Result<f64, &'static str> {
    let percent = text.trim_end_matches('%').parse::<f64>().ok().filter(|percent| (0.0..=100.0).contains(percent));
    let percent = percent.filter(|&percent| percent == 0.0 || percent >= 1.0 || text.ends_with('%'));
    percent.map(|percent| percent / 100.0).ok_or("expected a percentage from 0 to 100, as in 80 or 80%")
}

pub(super) fn seconds(text: &str) -> Result<f64, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.ok_or("expected seconds from 0.001 to 86400, as in 0.5")
}

pub(super) fn tolerance(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|tolerance| (0.0..1.0).contains(tolerance))
        .ok_or("expected a number from 0 to below 1, as in 1e-6")
}

pub(super) fn mebibytes(text: &str) -> Result<f64, &'static str> {
    let amount = text.parse::<f64>().ok().filter(|amount| (0.001..=1e6).contains(amount));
    amount.ok_or("expected MiB from 0.001 to 1000000, as in 256")
}

/// `CHARS=KIND`. The last `=` parts them, so that `=` can be one of the characters.
pub(super) fn signs(text: &str) -> Result<(String, String), &'static str> {
    let (signs, kind) =
        text.rsplit_once('=').filter(|(signs, _)| !signs.is_empty()).ok_or("expected CHARS=KIND, as in '%|-=wall'")?;
    Ok((signs.into(), kind.into()))
}

/// As many as were asked for, or else one for each processor.
pub(super) fn jobs(asked: Option<usize>) -> usize {
    asked.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from))
}

/// The seed that was asked for, or else a fresh one that is short enough to type.
pub(super) fn seed_or_fresh(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), 0) % 1_000_000_000)
}
