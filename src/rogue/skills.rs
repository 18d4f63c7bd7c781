//! What a mark for the rogue is made of. Only a map that is about the edges is open there, or not square.

use super::signs::{GOLD, LEGEND, is_monster};
use super::{Corners, Moves, Rules};
use crate::grid::{Grid, Pos, Size};
use crate::map::WALL;
use crate::problem::skill::{MapSkill, Simplify, Skill};

const ANY: usize = usize::MAX;

pub(super) fn skills(rules: Rules) -> Vec<MapSkill> {
    let walled = |most: usize, sign: fn(u8) -> u8| -> Box<Simplify> {
        Box::new(move |map| walled_in(&with_monsters(map, most, sign), rules))
    };
    let open = |most: usize| -> Box<Simplify> { Box::new(move |map| with_monsters(map, most, plain_letter)) };
    // Where no step may squeeze between walls, a diagonal one matters only beside monsters. It need pass no corner.
    let with_any = walled(ANY, plain_letter);
    let without_inner_walls: Box<Simplify> =
        Box::new(move |map| with_any(&map.map(|sign| if sign == WALL { LEGEND.floor } else { sign })));
    vec![
        MapSkill {
            skill: Skill::new("moving", "a search from the start, in every direction", 15),
            misreadings: match has_way_in(rules) {
                true => "four-moves eight-moves stops-at-gold no-step-* starts-top-left start-swapped",
                false => "four-moves eight-moves stops-at-gold no-step-* start-swapped",
            },
            chief: "four-moves eight-moves",
            shunned: "all-gold",
            simplifications: vec![walled(0, plain_letter), without_inner_walls, walled(ANY, plain_letter)],
            suits: None,
            lets_pass: None,
        },
        MapSkill {
            skill: Skill::new("walls-and-corners", "steps past walls, and the edges of the map", 15),
            misreadings: "no-squeeze no-corners squeeze wraps rows-joined negative-index avoids-* drops-* line-end-*",
            chief: "no-squeeze no-corners squeeze",
            shunned: "all-gold through-walls",
            simplifications: vec![open(0), open(1)],
            suits: None,
            lets_pass: None,
        },
        MapSkill {
            skill: Skill::new("one-monster", "which cells a monster watches, and when it wakes", 20),
            misreadings: "wakes-* watched-* over-monsters straight-steps-wake diamond-sight square-sight sees-* walls-hide \
                corner-hides two-corners-hide looks-up-left gold-unwatched overlooks-* seen-too-early* takes-while-waking \
                edge-monsters-blind sight-wraps",
            chief: "wakes-at-once wakes-second-turn diamond-sight square-sight sees-less-far sees-through-walls",
            shunned: "all-gold never-wakes",
            simplifications: vec![walled(1, plain_letter), walled(ANY, plain_letter), open(1)],
            suits: None,
            lets_pass: None,
        },
        MapSkill {
            skill: Skill::new("several-monsters", "cells next to more than one monster", 15),
            misreadings: "any-two-turns two-at-once same-letter first-watcher last-watcher remembers-* same-watchers \
                all-old-watchers no-new-watcher",
            chief: "any-two-turns same-letter",
            shunned: "all-gold",
            simplifications: [2, ANY].map(|most| walled(most, plain_letter)).into(),
            suits: None,
            lets_pass: None,
        },
        MapSkill {
            skill: Skill::new("every-sign", "all the signs that are monsters, and no others", 10),
            misreadings: "symbols-* star-* ampersand-* capitals-* small-letters-*",
            chief: "",
            shunned: "all-gold",
            simplifications: vec![walled(1, outermost_sign)],
            suits: None,
            lets_pass: None,
        },
        MapSkill {
            skill: Skill::output_form(),
            misreadings: "nothing-for-zero",
            chief: "",
            shunned: "all-gold",
            simplifications: vec![walled(0, plain_letter)],
            suits: None,
            lets_pass: None,
        },
    ]
}

/// A letter that any test for monsters takes for one.
fn plain_letter(sign: u8) -> u8 {
    b'g' + sign % 4
}

/// For a letter, one at an end of its range, where a test is likeliest to be off.
fn outermost_sign(sign: u8) -> u8 {
    match sign {
        b'a'..=b'm' => b'a',
        b'n'..=b'z' => b'z',
        b'A'..=b'M' => b'A',
        b'N'..=b'Z' => b'Z',
        _ => sign,
    }
}

/// The map with only its first few monsters, each with a new sign.
fn with_monsters(map: &Grid<u8>, most: usize, sign: fn(u8) -> u8) -> Grid<u8> {
    let mut simpler = map.clone();
    for (nth, pos) in map.find(is_monster).enumerate() {
        simpler[pos] = if nth < most { sign(map[pos]) } else { LEGEND.floor };
    }
    simpler
}

/// Whether a program that starts at the top left can get through the wall around a map, by one cell of floor. Further
/// sight would reach past the edge from that cell.
fn has_way_in(rules: Rules) -> bool {
    rules.sight <= 1 && rules.moves == Moves::Eight && rules.corners == Corners::Squeeze
}

/// A square, with wall around the map as far as a monster sees. Gold is sealed into its last row, and the more the map has the
/// more of it, so that counting all the gold is not even off by the same on two maps.
fn walled_in(map: &Grid<u8>, rules: Rules) -> Grid<u8> {
    let thickness = rules.sight.max(2);
    let side = map.size().width.max(map.size().height) + 2 * thickness;
    let (back, sealed) = (-(thickness as isize), 1 + 2 * map.find(|sign| sign == GOLD).count());
    let around = |pos: Pos| match (pos.row, pos.col) {
        (row, col) if row == side - 1 && (1..=sealed).contains(&col) => GOLD,
        (1, 1) if has_way_in(rules) => LEGEND.floor,
        _ => WALL,
    };
    Grid::from_fn(Size::new(side, side), |pos| map.get(pos.moved((back, back))).unwrap_or(around(pos)))
}
