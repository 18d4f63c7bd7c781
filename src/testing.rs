//! What the property tests share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::grid::{Grid, Size};
use crate::random::Random;

/// A fixed seed, so that a failure repeats.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

/// Maps with one `start`, and elsewhere the signs of one of the `palettes`; a repeated sign is more frequent.
pub fn maps(
    widths: impl Strategy<Value = usize>,
    heights: impl Strategy<Value = usize>,
    start: u8,
    palettes: &'static [&'static str],
) -> impl Strategy<Value = String> {
    (widths, heights, proptest::sample::select(palettes), any::<u64>()).prop_map(
        move |(width, height, palette, seed)| {
            let mut random = Random::new(seed, 0);
            let mut grid = Grid::from_fn(Size::new(width, height), |_| random.pick(palette.as_bytes()));
            grid[Size::new(width, height).pos(random.below(width * height))] = start;
            grid.to_string()
        },
    )
}

/// Widths at which cells fall on the edges of words.
pub fn word_edges() -> impl Strategy<Value = usize> {
    prop_oneof![1..6usize, 22..27usize, 61..68usize, 126..131usize, 191..194usize]
}

/// A text after a few edits of the kind that make a clean file unclean.
pub fn damaged(texts: impl Strategy<Value = String>) -> impl Strategy<Value = Vec<u8>> {
    let edit = (0..9, any::<prop::sample::Index>(), proptest::sample::select(&b" \n\r\t@o#.;+a\0\xc3"[..]));
    (texts, proptest::collection::vec(edit, 0..3)).prop_map(|(text, edits)| {
        let mut bytes = text.into_bytes();
        for (kind, at, byte) in edits {
            let text = String::from_utf8_lossy(&bytes).into_owned();
            let at = at.index(bytes.len().max(1)).min(bytes.len());
            match kind {
                0 => bytes.insert(at, byte),
                1 => drop(bytes.splice(at..bytes.len().min(at + 1), [byte])),
                2 => drop(bytes.pop()),
                3 => bytes = text.replace('\n', "\r\n").into_bytes(),
                4 => bytes = text.replace('\n', " \n").into_bytes(),
                5 => bytes = text.lines().flat_map(|line| [" ", line, "\n"]).collect::<String>().into_bytes(),
                6 => bytes = format!("{}\n{text}", " ".repeat(text.find('\n').unwrap_or(0))).into_bytes(),
                7 => bytes = format!("{}\n{text}", "a".repeat(text.find('\n').unwrap_or(0))).into_bytes(),
                _ => bytes = format!("\u{feff}{text}").into_bytes(),
            }
        }
        bytes
    })
}
