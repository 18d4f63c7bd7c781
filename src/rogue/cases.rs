//! The dungeons that the judge makes up.

use super::Rules;
use super::generate::{MONSTERS, Recipe, thinned};
use super::overflowing::overflowing;
use super::separate::{differ, separating};
use super::signs::{GOLD, LEGEND, is_monster};
use crate::grid::{Grid, Orientation, Pos, Size};
use crate::map::WALL;
use crate::problem::case::Case;
use crate::problem::generator::{Generator, RandomMaps};
use crate::problem::role::Role;
use crate::random::Random;
use crate::terrain::{Style, any_share, winding};
use crate::text::Named;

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

pub(super) fn generator(rules: Rules) -> Generator {
    Generator {
        crafted: crafted(rules),
        every_value: [every_sign(), every_number_of_watchers()].concat(),
        overflowing: overflowing(),
        extremes: Role::new(move |&most| Ok(extremes(rules, most))),
        random: RandomMaps::new(move |size, random| Ok(any_dungeon(rules, size, random))),
        probes: RandomMaps::new(move |size, random| Ok(probe(rules, size, random))),
        probe_side: 7 + 2 * rules.legend().promise.map_or(0, |promise| promise.reach()),
        laborious: RandomMaps::new(move |size, random| Ok(Some(hall(rules, size, random)))),
    }
}

fn crafted(rules: Rules) -> Vec<Case> {
    // The published cases tell the standard rules from all their neighbours.
    let rules = rules.effective();
    let mut cases: Vec<Case> = Vec::new();
    for (name, other) in rules.neighbours().filter(|_| rules != Rules::new()) {
        if !cases.iter().any(|case| differ(&case.map, rules, other)) {
            cases.extend(separating(rules, &[other]).map(|map| Case::new(name, map)));
        }
    }
    cases.extend(CRAFTED.iter().map(|&(name, art)| Case::new(name, Grid::from_art(art))));
    cases
}

fn every_sign() -> Vec<Case> {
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
    MONSTERS.chunks(6).map(|signs| Case::new("every sign for a monster", guards(signs))).collect()
}

/// A piece with ever more monsters around it, which the start is two diagonal steps from. With five it can still be
/// taken, unless one of them watches the cell between too.
fn every_number_of_watchers() -> Vec<Case> {
    const AROUND: [&str; 12] = [
        "a.b#/.$.#/c..#/###@",
        "abc#/.$.#/d..#/###@",
        "abc#/d$.#/e..#/###@",
        "ab.#/.$.#/.c.#/###@",
        "abc#/.$.#/.d.#/###@",
        "abc#/d$.#/.e.#/###@",
        "abc#/d$.#/ef.#/###@",
        "abc#/d$e#/fg.#/###@",
        "abc.$/d$e../fgh../....@",
        // The same beside other watched cells, into whose lists a list that is too short would spill.
        "a$b.@/...../cde..",
        "@.a$b/...../..cde",
        "abc../...../d$e.@",
    ];
    let case = |art: &str| Case::new("a cell that many monsters watch", Grid::from_art(art));
    let half_turned = |case: Case| [Case { map: case.map.oriented(Orientation::HALF_TURN), ..case.clone() }, case];
    AROUND.into_iter().map(case).flat_map(half_turned).collect()
}

fn extremes(rules: Rules, most: Size) -> Vec<Case> {
    let from_corner = |mut grid: Grid<u8>| {
        grid[Pos::default()] = LEGEND.start;
        grid
    };
    let corridor = |size| from_corner(winding(size).map(|wall| if wall { WALL } else { GOLD }));
    let middle = Pos::new(most.height / 2, most.width / 2);
    let apart = 2 * rules.sight.max(1) + 2;
    let lattice = |pos: Pos| match (pos.row % apart, pos.col % apart) {
        _ if pos == middle => LEGEND.start,
        (1, 1) if pos.king_moves(middle) > rules.sight => MONSTERS[(pos.row + pos.col / 4) % MONSTERS.len()],
        _ => GOLD,
    };
    let maps = [
        ("one long row", from_corner(Grid::filled(Size::new(most.width, 1), GOLD))),
        (
            "one long column",
            from_corner(Grid::filled(Size::new(1, most.height), GOLD)).oriented(Orientation::UPSIDE_DOWN),
        ),
        ("a long corridor", corridor(most).oriented(Orientation::HALF_TURN)),
        ("a long corridor", corridor(Size::new(most.height, most.width)).oriented(Orientation::TRANSPOSED)),
        ("very many monsters", Grid::from_fn(most, lattice)),
        ("gold on every cell", from_corner(Grid::filled(most, GOLD))),
    ];
    maps.map(|(name, map)| Case::new(name, map)).into()
}

/// A walled hall around a sealed vault, which has all the monsters. The gold lies far from those and from the edges, and
/// there are many ways to each piece.
fn hall(rules: Rules, size: Size, random: &mut Random) -> Grid<u8> {
    let (side, margin) = (size.width.min(size.height), rules.sight + 2);
    let depth = |pos: Pos| [pos.row, pos.col, size.height - 1 - pos.row, size.width - 1 - pos.col].into_iter().min();
    let vault = (side / 3).max(2 * margin + 1).min(side / 2 - 2);
    let mut hall = Grid::from_fn(size, |pos| match depth(pos).unwrap_or(0) {
        depth if depth > vault => random.pick(&[GOLD, LEGEND.floor, b'g', b'k']),
        depth if depth == vault || depth == 0 => WALL,
        depth if depth < margin || depth + margin > vault => LEGEND.floor,
        _ if pos.row % 2 == 0 && pos.col % 2 == 0 && random.chance(0.7) => GOLD,
        _ => LEGEND.floor,
    });
    hall[Pos::new(size.height - 1 - margin, size.width - 1 - margin)] = LEGEND.start;
    hall
}

fn any_dungeon(rules: Rules, size: Size, random: &mut Random) -> Option<Grid<u8>> {
    // Mistakes show where monsters and walls meet, which noise gives most often.
    let style = if random.chance(0.5) { Style::Noise } else { random.pick(Style::VARIANTS) };
    let (walls, monsters) = (style.any_walls(random), thinned(any_share(0.4, random), rules));
    // Gold is what shows a mistake, so much of it is as likely as little.
    let gold = (1.0 - monsters) * any_share(1.0, random).sqrt();
    let map = Recipe { rules, style, walls, monsters, gold }.generate(size, random)?;
    let signs = random.pick(&[MONSTERS, MONSTERS, &MONSTERS[..26], &MONSTERS[26..], b"g"]);
    Some(map.map(|sign| if is_monster(sign) { random.pick(signs) } else { sign }))
}

fn probe(rules: Rules, size: Size, random: &mut Random) -> Option<Grid<u8>> {
    // With gold on most cells, any cell that only one reading reaches changes the answer.
    let (walls, gold) = (random.pick(&[0.0, 0.15, 0.3, 0.45]), random.pick(&[0.4, 0.7, 0.7]));
    let monsters = thinned(random.pick(&[0.08, 0.15, 0.22]), rules);
    let map = Recipe { rules, style: Style::Noise, walls, monsters, gold }.generate(size, random)?;
    let signs = random.pick(&[MONSTERS, b"g", b"gG*&", b"*&"]);
    Some(map.map(|sign| if is_monster(sign) { random.pick(signs) } else { sign }))
}
