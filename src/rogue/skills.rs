//! What a mark for the rogue is made of.

use super::signs::{LEGEND, is_monster};
use crate::grid::Grid;
use crate::problem::skill::{MapSkill, Skill};

pub(super) fn skills() -> Vec<MapSkill> {
    vec![
        MapSkill {
            skill: Skill::new("moving", "a search from the start, in every direction", 15),
            misreadings: "four-moves eight-moves only-diagonals stops-at-gold no-step-* starts-top-left start-swapped"
                .into(),
            shunned: "all-gold".into(),
            simplify: |map| with_monsters(map, 0),
        },
        MapSkill {
            skill: Skill::new("walls-and-corners", "steps past walls, and the edges of the map", 15),
            misreadings: "no-squeeze no-corners squeeze wraps rows-joined negative-index avoids-* drops-* \
            line-end-*"
                .into(),
            shunned: "all-gold through-walls".into(),
            simplify: |map| with_monsters(map, 0),
        },
        MapSkill {
            skill: Skill::new("one-monster", "which cells a monster watches, and when it wakes", 20),
            misreadings:
                "wakes-* watched-* over-monsters straight-steps-wake diamond-sight square-sight sees-* walls-hide \
            corner-hides two-corners-hide looks-up-left gold-unwatched edge-monsters-blind overlooks-* sight-wraps \
            seen-too-early* takes-while-waking"
                    .into(),
            shunned: "all-gold never-wakes".into(),
            simplify: |map| with_monsters(map, 1),
        },
        MapSkill {
            skill: Skill::new("several-monsters", "cells next to more than one monster", 15),
            misreadings: "any-two-turns two-at-once same-letter first-watcher last-watcher remembers-* same-watchers \
            all-old-watchers no-new-watcher"
                .into(),
            shunned: "all-gold never-wakes".into(),
            simplify: |map| with_monsters(map, usize::MAX),
        },
        MapSkill {
            skill: Skill::new("every-sign", "all the signs that are monsters, and no others", 10),
            misreadings: "symbols-* star-* ampersand-* capitals-* small-letters-* walls-watch start-watches".into(),
            shunned: "all-gold".into(),
            simplify: |map| map,
        },
        MapSkill {
            skill: Skill::output_form(),
            misreadings: "nothing-for-zero".into(),
            shunned: "all-gold".into(),
            simplify: |map| with_monsters(map, 0),
        },
    ]
}

/// The map with only its first few monsters, as small letters.
fn with_monsters(mut map: Grid<u8>, most: usize) -> Grid<u8> {
    for (nth, pos) in map.find(is_monster).collect::<Vec<_>>().into_iter().enumerate() {
        map[pos] = if nth < most { b'a' + map[pos] % 26 } else { LEGEND.floor };
    }
    map
}
