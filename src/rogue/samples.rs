//! The dungeons that a statement shows. No two have the same answer.
//!
//! BAPCtools spoils the first two by swapping their case or adding the line `hello`, and expects a refusal. So they can
//! have no letter for a monster, and cannot be as wide as that word.

use super::separate::{differ, gold, small_dungeon};
use super::signs::{GOLD, LEGEND, is_monster};
use super::{Rules, Wake};
use crate::grid::Grid;
use crate::problem::case::Case;

pub(super) fn samples(rules: Rules, published: &[Case]) -> Vec<Case> {
    let rules = rules.effective();
    if rules != Rules::new() {
        return of_variant(rules);
    }
    let mut samples = [1, 7, 2, 8].map(|number| published[number - 1].clone());
    let without_letters = samples[1].map.map(|sign| if is_monster(sign) { b'&' } else { sign });
    samples[1] = Case::new("adapted published case 7", without_letters);
    samples.into()
}

/// Each has another answer than under the standard rules. There is one for each changed setting that can matter.
fn of_variant(rules: Rules) -> Vec<Case> {
    let mut samples = Vec::new();
    for (name, other) in rules.neighbours().filter(|&(_, other)| other.changes() < rules.changes()) {
        samples.extend(another(rules, &samples, |map| differ(map, rules, other)).map(|map| Case::new(name, map)));
    }
    if samples.len() < 2 {
        samples.extend(another(rules, &samples, |_| true).map(|map| Case::new("the changed rules", map)));
    }
    let last = another(rules, &samples, |map| is_worth_working(map, rules));
    samples.extend(last.map(|map| Case::new("gold taken and gold left", lettered(map))));
    samples
}

fn another(rules: Rules, samples: &[Case], is_wanted: impl Fn(&Grid<u8>) -> bool) -> Option<Grid<u8>> {
    let answers: Vec<usize> = samples.iter().map(|sample| gold(&sample.map, rules)).collect();
    small_dungeon(rules, samples.len() as u64, |map| {
        if samples.len() < 2 && map.size().width == "hello".len() {
            return false;
        }
        let answer = gold(map, rules);
        !answers.contains(&answer) && is_wanted(map) && answer != gold(map, Rules::new())
    })
}

/// It has pieces to take, one that is guarded and one that is walled off. As far as the rules allow, the route goes
/// through a watched cell, and the standard moves would get past the walls.
fn is_worth_working(map: &Grid<u8>, rules: Rules) -> bool {
    let (standard, cleared) = (Rules::new(), without_monsters(map));
    let (taken, unguarded) = (gold(map, rules), gold(&cleared, rules));
    let may_be_watched = rules.sight > 0 && rules.wake == Wake::SecondTurn;
    let moves_as_usual = (rules.moves, rules.corners) == (standard.moves, standard.corners);
    taken >= 2
        && taken < unguarded
        && unguarded < map.find(|sign| sign == GOLD).count()
        && (!may_be_watched || differ(map, rules, rules.wake(Wake::FirstTurn)))
        && (moves_as_usual || differ(&cleared, rules, standard))
}

pub(super) fn without_monsters(map: &Grid<u8>) -> Grid<u8> {
    map.map(|sign| if is_monster(sign) { LEGEND.floor } else { sign })
}

/// With a letter of its own for each monster, by which a text can name it.
fn lettered(map: Grid<u8>) -> Grid<u8> {
    let mut letters = b'a'..=b'z';
    map.map(|sign| if is_monster(sign) { letters.next().unwrap_or(sign) } else { sign })
}
