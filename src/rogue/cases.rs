//! The rogue as the judge and the exporter see it.

use std::ops::Range;

use strum::VariantArray;

use super::generate::{MONSTERS, Recipe, place_start, thinned};
use super::misread::{RogueReading, catalogue};
use super::separate::{differ, separating};
use super::signs::{GOLD, is_monster};
use super::texts::texts;
use super::{Dungeon, LEGEND, Rules, scene};
use crate::grid::{Grid, Orientation, Pos, Size};
use crate::map::{Legend, Promise, WALL};
use crate::problem::misreading::Catalogue;
use crate::problem::skill::MapSkill;
use crate::problem::suite::{Case, some_published};
use crate::problem::texts::Texts;
use crate::problem::{Batch, Published, published};
use crate::random::Random;
use crate::scene::Scene;
use crate::terrain::{Style, winding};

/// The sign for floor in an entry's input, which the statement leaves to the entry.
#[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Floor {
    Dot,
    Space,
}

pub struct RogueCases {
    /// `.` or a space.
    pub floor: u8,
    pub rules: Rules,
}

impl RogueCases {
    fn dungeon(&self, map: &Grid<u8>) -> Dungeon {
        Dungeon::from_signs(map.clone(), self.rules)
    }
}

const CRAFTED: &[(&str, &str)] = &[
    ("a squeeze between two walls", "@#/#$"),
    ("the edges do not wrap around", "@#$/##$/$$#"),
    ("a single row", "$$@.#$"),
    ("the start is shut in", "@#$/###"),
    ("no gold", "..@/.#."),
    ("gold that two ways lead to", "@../.#./..$"),
    ("a monster cannot be walked on", "@.g.$"),
    ("one watched cell on the way", "@.#$/##$#/#g##"),
    ("gold in two watched cells side by side", "@.$$$/###g#"),
    ("a diagonal step between two watched cells", "@.$g/###$/###$"),
    ("a monster watches across the corners of walls", "@.$$./##g##"),
    ("from one monster to another of the same letter", ".g./.../$../g.@"),
    ("from one monster straight to another", "a####/#.$#b/.##$#/@####"),
    ("the second of two watchers", "@.z./...$/..b."),
    ("a cell that is safe from one side only", "@.D/..$/..."),
    ("a cell that two monsters watch", "###a#/@.$$#/##$#$/#b###"),
    ("a cell that two monsters watch", "#####/@.$#a/###$#/##b#$"),
    ("back to a monster later", "@...$/$#.#$/.$g$./#####"),
    ("a squeeze between two monsters", "@.$a/##b$"),
    ("watched cells that are reached only the long way", "@..$$./.###g#/.####$/#....."),
    ("monsters on the far edge watch nothing here", "$.#g/$.##/@.#g"),
];

impl Batch for RogueCases {
    type Reading = RogueReading;
    const LEGEND: &'static Legend<'static> = &LEGEND;
    const PUBLISHED: &'static [Published] = published!("rogue": "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11");
    const SKILLS: &'static [MapSkill] = super::skills::SKILLS;

    fn legend(&self) -> Legend<'_> {
        self.rules.legend()
    }

    fn texts(&self) -> Texts {
        texts(self.rules)
    }

    fn samples(&self) -> Vec<Case> {
        let (rules, standard) = (self.rules.effective(), Rules::new());
        if rules == standard {
            // BAPCtools spoils the first two samples by swapping their case, and expects a refusal: they can have no monster.
            return some_published(self, &[1, 6, 8, 9]);
        }
        // One for each setting that is changed, in which that setting matters.
        let changed = rules.neighbours().filter(|&(_, other)| other.changes() < rules.changes());
        let sample = |(name, other): (&str, Rules)| {
            Some(Case { name: name.into(), map: separating(rules, &[standard, other])? })
        };
        changed.filter_map(sample).collect()
    }

    fn crafted(&self) -> Vec<(&'static str, Grid<u8>)> {
        // The published cases tell the standard rules from all their neighbours.
        let rules = self.rules.effective();
        let neighbours = rules.neighbours().filter(|_| rules != Rules::new());
        let mut maps: Vec<(&str, Grid<u8>)> = Vec::new();
        for (name, other) in neighbours {
            if !maps.iter().any(|(_, map)| differ(map, rules, other)) {
                maps.extend(separating(rules, &[other]).map(|map| (name, map)));
            }
        }
        maps.into_iter().chain(CRAFTED.iter().map(|&(name, art)| (name, Grid::from_art(art)))).collect()
    }

    fn every_sign(&self) -> Vec<(&'static str, Grid<u8>)> {
        // Each monster guards a piece at the end of a corridor, which is open if it is taken for wall or floor.
        let guards = |signs: &[u8]| {
            Grid::from_fn(Size::new(3 * signs.len(), 4), |Pos { row, col }| match (row, col % 3) {
                (0, 0) if col == 0 => LEGEND.start,
                (0, _) | (1 | 2, 0) => LEGEND.floor,
                (2, 1) => signs[col / 3],
                (3, 0) => GOLD,
                _ => WALL,
            })
        };
        MONSTERS.chunks(6).map(|signs| ("every sign for a monster", guards(signs))).collect()
    }

    fn extremes(&self, most: Size) -> Vec<(&'static str, Grid<u8>)> {
        let from_corner = |mut grid: Grid<u8>| {
            grid[Pos::default()] = LEGEND.start;
            grid
        };
        let corridor = |size| from_corner(winding(size).map(|wall| if wall { WALL } else { GOLD }));
        let middle = Pos::new(most.height / 2, most.width / 2);
        let apart = 2 * self.rules.sight.max(1) + 2;
        let lattice = |pos: Pos| match (pos.row % apart, pos.col % apart) {
            _ if pos == middle => LEGEND.start,
            (1, 1) if pos.king_moves(middle) > self.rules.sight => MONSTERS[(pos.row + pos.col / 4) % MONSTERS.len()],
            _ => GOLD,
        };
        vec![
            ("one long row", from_corner(Grid::filled(Size::new(most.width, 1), GOLD))),
            (
                "one long column",
                from_corner(Grid::filled(Size::new(1, most.height), GOLD)).oriented(Orientation::UPSIDE_DOWN),
            ),
            ("a long corridor", corridor(most).oriented(Orientation::HALF_TURN)),
            ("a long corridor", corridor(Size::new(most.height, most.width)).oriented(Orientation::TRANSPOSED)),
            ("very many monsters", Grid::from_fn(most, lattice)),
            ("gold on every cell", from_corner(Grid::filled(most, GOLD))),
        ]
    }

    fn random(&self, size: Size, random: &mut Random) -> Option<Grid<u8>> {
        // Mistakes show where monsters and walls meet, which noise gives most often.
        let style = if random.chance(0.5) { Style::Noise } else { random.pick(Style::VARIANTS) };
        let crowd = if size.cells() < 200 { [0.05, 0.1, 0.15] } else { [0.01, 0.04, 0.08] };
        let walls = Recipe::usual(style, self.rules).walls * random.pick(&[0.6, 0.9, 1.0]);
        Recipe {
            rules: self.rules,
            style,
            walls,
            monsters: thinned(random.pick(&crowd), self.rules),
            gold: random.pick(&[0.1, 0.3, 0.6]),
        }
        .generate(size, random)
    }

    fn probe(&self, size: Size, random: &mut Random) -> Option<Grid<u8>> {
        // With gold on most cells, any cell that only one reading reaches changes the answer.
        let (walls, gold) = (random.pick(&[0.0, 0.15, 0.3, 0.45]), random.pick(&[0.4, 0.7, 0.7]));
        let monsters = thinned(random.pick(&[0.08, 0.15, 0.22]), self.rules);
        let map = Recipe { rules: self.rules, style: Style::Noise, walls, monsters, gold }.generate(size, random)?;
        let signs = random.pick(&[MONSTERS, b"g", b"gG*&", b"*&"]);
        Some(map.map(|sign| if is_monster(sign) { random.pick(signs) } else { sign }))
    }

    fn mend(&self, map: Grid<u8>) -> Option<Grid<u8>> {
        let start = map.find(|sign| sign == LEGEND.start).next()?;
        (map.size().cells() > 1 && self.rules.broken(&map, start).is_none()).then_some(map)
    }

    fn adapt(&self, mut published: Grid<u8>) -> Grid<u8> {
        let start = self.dungeon(&published).start();
        place_start(&mut published, start, self.rules);
        published
    }

    fn floor(&self) -> u8 {
        self.floor
    }

    fn answer(&self, map: &Grid<u8>) -> String {
        format!("{}\n", self.dungeon(map).solve().gold)
    }

    fn check(&self, map: &Grid<u8>, output: &str) -> Result<(), (String, Option<Pos>)> {
        self.dungeon(map).check(output).map_err(|mistake| (mistake.to_string(), None))
    }

    fn answers_in(&self, _: &Grid<u8>, output: &str) -> Vec<Range<usize>> {
        let mut end = 0;
        let parts = output.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(|part| {
            end += part.len();
            end - part.len()..end
        });
        parts.filter(|part| output.as_bytes()[part.start].is_ascii_digit()).collect()
    }

    fn catalogue(&self) -> Catalogue<RogueReading> {
        catalogue(self.rules)
    }

    fn counts(&self, map: &Grid<u8>) -> Vec<(&'static str, usize)> {
        let reach = self.dungeon(map).reach();
        let monsters = map.find(is_monster).count();
        vec![("cells within reach", reach.cells().count()), ("pieces to take", reach.gold()), ("monsters", monsters)]
    }

    fn witness(&self, map: &Grid<u8>, output: &str, reading: Option<&RogueReading>) -> Vec<String> {
        self.dungeon(map).witness(output.trim().parse().ok(), reading.map(|reading| reading.pieces(map)))
    }

    fn compare(&self, map: &Grid<u8>, output: &str) -> [Scene; 2] {
        let dungeon = self.dungeon(map);
        [scene::solved(&dungeon, &dungeon.route(&mut |_| {}), &dungeon.missed()), scene::claimed(&dungeon, output)]
    }
}
