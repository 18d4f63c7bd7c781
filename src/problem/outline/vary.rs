//! Makes an input like some others, by changing one of them with what the others have in the same places.

use super::Outline;
use super::words::{Place, number, with_words, words};
use crate::random::Random;

/// A line with more words is a list, whose words are all of a kind.
const MOST_FIELDS: usize = 4;
const SMALL_NUMBERS: usize = 6;

/// `inputs` are small, and there is at least one.
pub fn variation(inputs: &[&str], random: &mut Random) -> String {
    let mut text = random.pick(inputs).to_owned();
    for _ in 0..random.below(3) {
        text = shortened(&text, random).unwrap_or(text);
    }
    let numbers = Outline::of(&text).numbers(&text);
    let values = Vec::from_iter(words(&text).map(|(place, _)| place).filter(|&place| numbers.is_value(place)));
    let share = random.pick(&[0.0, 0.0, 0.2, 0.5, 1.0]);
    let (surely, is_small) = (values.get(random.below(values.len())).copied(), random.chance(0.3));
    let other = random.pick(inputs);
    with_words(&text, |place, word| {
        let is_changed = Some(place) == surely || numbers.is_value(place) && random.chance(share);
        let kin = is_changed.then(|| [kin(&text, place), kin(other, place)].concat())?;
        Some(match number(word) {
            Some(own) => other_number(own, &kin, is_small, random).to_string(),
            None => other_word(word, &kin, share, random),
        })
    })
}

fn shortened(text: &str, random: &mut Random) -> Option<String> {
    let counts = Outline::of(text).whole_counts();
    let count = counts.get(random.below(counts.len())).filter(|count| count.items() > 1)?;
    let thickness = random.within(1..=count.items() - 1);
    let first = random.within(0..=count.items() - thickness);
    let mend = random.pick(&count.mends());
    Some(count.cut(text, first..first + thickness, mend).0)
}

/// The words of an input that may be of the same kind as one at a place.
fn kin(text: &str, place: Place) -> Vec<&str> {
    let lengths = Vec::from_iter(text.lines().map(|line| line.split_ascii_whitespace().count()));
    let own_length = lengths.get(place.line).copied().unwrap_or(0);
    let is_kin = |other: Place| match other.line == place.line {
        true => other.word == place.word || own_length > MOST_FIELDS,
        false => place.line > 0 && other.line > 0 && lengths[other.line] == own_length && other.word == place.word,
    };
    words(text).filter(|&(other, _)| is_kin(other)).map(|(_, word)| word).collect()
}

fn other_number(own: i64, kin: &[&str], is_small: bool, random: &mut Random) -> i64 {
    let known = Vec::from_iter(kin.iter().copied().filter_map(number).chain([own]));
    let (least, most) = known.iter().fold((own, own), |(least, most), &it| (least.min(it), most.max(it)));
    let within = |random: &mut Random, span: u64| random.below(span.min(u32::MAX.into()) as usize) as u64;
    match random.below(4) {
        _ if is_small => least.clamp(0, 1) + random.below(SMALL_NUMBERS) as i64,
        0 => random.pick(&known),
        1 => own.saturating_add(random.pick(&[-2, -1, 1, 2])),
        _ => least.saturating_add_unsigned(within(random, most.abs_diff(least).saturating_add(1))),
    }
}

/// Another word of the kin, or this one with a share of its signs changed to theirs.
fn other_word(own: &str, kin: &[&str], share: f64, random: &mut Random) -> String {
    if random.chance(0.2) {
        return random.pick(kin).into();
    }
    let (known, mut signs) = (Vec::from_iter(kin.iter().flat_map(|word| word.chars())), Vec::from_iter(own.chars()));
    let surely = random.below(signs.len());
    for (nth, sign) in signs.iter_mut().enumerate() {
        if nth == surely || random.chance(share) {
            *sign = random.pick(&known);
        }
    }
    signs.into_iter().collect()
}
