//! What a mark for the rogue is made of.

use super::signs::{LEGEND, is_monster};
use crate::grid::Grid;
use crate::problem::skill::{MapSkill, Skill};

pub(super) const SKILLS: &[MapSkill] = &[
    MapSkill {
        skill: Skill { name: "moving", about: "a search from the start, in every direction", weight: 15 },
        misreadings: "four-moves eight-moves only-diagonals stops-at-gold no-step-* starts-top-left start-swapped",
        shunned: "all-gold",
        simplify: |map| with_monsters(map, 0),
    },
    MapSkill {
        skill: Skill { name: "walls-and-corners", about: "steps past walls, and the edges of the map", weight: 15 },
        misreadings: "no-squeeze no-corners squeeze wraps rows-joined negative-index avoids-* drops-*",
        shunned: "all-gold through-walls",
        simplify: |map| with_monsters(map, 0),
    },
    MapSkill {
        skill: Skill { name: "one-monster", about: "which cells a monster watches, and when it wakes", weight: 20 },
        misreadings: "wakes-* watched-* over-monsters straight-steps-wake diamond-sight square-sight sees-* walls-hide \
            corner-hides two-corners-hide looks-up-left gold-unwatched edge-monsters-blind overlooks-* sight-wraps \
            seen-too-early* takes-while-waking",
        shunned: "all-gold never-wakes",
        simplify: |map| with_monsters(map, 1),
    },
    MapSkill {
        skill: Skill { name: "several-monsters", about: "cells next to more than one monster", weight: 15 },
        misreadings: "any-two-turns two-at-once same-letter first-watcher last-watcher remembers-* same-watchers \
            all-old-watchers no-new-watcher",
        shunned: "all-gold never-wakes",
        simplify: |map| with_monsters(map, usize::MAX),
    },
    MapSkill {
        skill: Skill { name: "every-sign", about: "all the signs that are monsters, and no others", weight: 10 },
        misreadings: "symbols-* star-* ampersand-* capitals-* small-letters-* walls-watch start-watches",
        shunned: "all-gold",
        simplify: |map| map,
    },
    MapSkill {
        skill: Skill::FORM,
        misreadings: "nothing-for-zero",
        shunned: "all-gold",
        simplify: |map| with_monsters(map, 0),
    },
];

/// The map with only its first few monsters, as small letters.
fn with_monsters(mut map: Grid<u8>, most: usize) -> Grid<u8> {
    for (nth, pos) in map.find(is_monster).collect::<Vec<_>>().into_iter().enumerate() {
        map[pos] = if nth < most { b'a' + map[pos] % 26 } else { LEGEND.floor };
    }
    map
}
