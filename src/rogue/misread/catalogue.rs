//! The rogue's misreadings, under the rule that each gets wrong.

use std::collections::VecDeque;

use super::RogueReading;
use super::edges::Edges;
use crate::grid::{Direction, Grid, Pos, Size};
use crate::map::WALL;
use crate::problem::misreading::Catalogue;
use crate::rogue::signs::{GOLD, LEGEND, is_monster};
use crate::rogue::{Corners, Moves, Rules, SightShape, Wake};

type Known = Catalogue<RogueReading>;

pub(crate) fn catalogue(rules: Rules) -> Known {
    let mut known = Known::new(RogueReading::right(rules));
    known.rule(format!("Other rules hold here. {}", rules.changes_in_words()));
    known.add("standard-rules", "it were written for the standard rules", |it| it.rules = Rules::new());
    for topic in [moves, corners, waking, several_monsters, sight] {
        topic(&mut known, rules);
    }
    for topic in [signs, search, edges, start, counting] {
        topic(&mut known);
    }
    slips(&mut known, rules);
    known
}

fn moves(known: &mut Known, rules: Rules) {
    known.rule(rules.moves_in_words());
    known.add("four-moves", "the rogue could not step diagonally", |it| it.rules.moves = Moves::Four);
    known.add("eight-moves", "the rogue could step diagonally", |it| it.rules.moves = Moves::Eight);
    known.add("only-diagonals", "the rogue could only step diagonally", |it| it.ways.retain(|way| way.is_diagonal()));
    known.add("only-up-left", "the rogue could never step down or right", |it| {
        it.ways.retain(|way| way.offset().0 <= 0 && way.offset().1 <= 0);
    });
    known.add("only-down-right", "the rogue could never step up or left", |it| {
        it.ways.retain(|way| way.offset().0 >= 0 && way.offset().1 >= 0);
    });
    known.rule("The rogue walks on floor and gold, and on nothing else.");
    known.add("through-walls", "the rogue could walk through walls", |it| it.takes(|sign| sign == WALL, LEGEND.floor));
    known.add("over-monsters", "the rogue could step on a monster", |it| it.walks_on_monsters = true);
    known.add("stops-at-gold", "the rogue could not walk on from a piece of gold", |it| {
        it.passes.push(|map, from, _| map[from] != GOLD);
    });
}

fn corners(known: &mut Known, rules: Rules) {
    known.rule(rules.corners_in_words());
    known.add("no-squeeze", "a diagonal step could pass one wall, but not between two", |it| {
        it.rules.corners = Corners::Cut
    });
    known.add("no-corners", "a diagonal step could not pass a wall's corner", |it| it.rules.corners = Corners::Never);
    known.add("squeeze", "a diagonal step could pass between two walls", |it| it.rules.corners = Corners::Squeeze);
}

fn waking(known: &mut Known, rules: Rules) {
    known.rule(rules.waking_in_words());
    known.add("never-wakes", "monsters never woke, and were only in the way", |it| it.rules.sight = 0);
    known.add("no-monsters", "there were no monsters", |it| it.takes(is_monster, LEGEND.floor));
    known.add("wakes-at-once", "the rogue could never enter a watched cell", |it| it.rules.wake = Wake::FirstTurn);
    known.add("wakes-second-turn", "a monster woke only on the second turn in a row", |it| {
        it.rules.wake = Wake::SecondTurn
    });
    known.add("wakes-third-turn", "a monster woke only on the third turn in a row", |it| {
        it.wakes = Some(|step| step.by_one_thrice());
        it.looks_back = true;
    });
    known.add("watched-dead-end", "the rogue could enter a watched cell, but never leave it", |it| {
        it.wakes = Some(|step| !step.before.is_empty());
    });
    known.add("straight-steps-wake", "a diagonal step never woke a monster", |it| {
        it.wakes = Some(|step| !step.way.is_diagonal() && step.by_one_twice());
    });
}

fn several_monsters(known: &mut Known, rules: Rules) {
    let rule = |words: &str| if rules.wake == Wake::FirstTurn { rules.waking_in_words() } else { words.into() };
    known.rule(rule("It can be, by two different monsters: only the same one must not watch it twice."));
    known.add("any-two-turns", "the rogue could never be watched on two turns in a row", |it| {
        it.wakes = Some(|step| step.on_both_turns());
    });
    known.rule(rule("Any number of monsters may watch a cell, and each wakes only on its own second turn."));
    known.add("two-at-once", "the rogue could never enter a cell that two monsters watch", |it| {
        it.wakes = Some(|step| step.after.len() > 1 || step.by_one_twice());
    });
    known.rule("Two monsters with the same letter are still separate monsters.");
    known.add("same-letter", "monsters with the same letter were one monster", |it| {
        it.notes.push(|watchers| watchers.iter_mut().for_each(|watcher| watcher.pos = Pos::default()));
    });
    known.rule(rule("Several monsters can watch one cell, and any one of them that watches the next cell too wakes."));
    known.add("first-watcher", "only the first of the monsters around a cell watched it", |it| {
        it.notes.push(|watchers| watchers.truncate(1));
    });
    known.add("last-watcher", "only the last of the monsters around a cell watched it", |it| {
        it.notes.push(|watchers| *watchers = Vec::from_iter(watchers.pop()));
    });
    known.add("remembers-first", "only the first of the last turn's watchers could wake", |it| {
        it.wakes = Some(|step| step.still_has(step.before.first()));
    });
    known.add("remembers-last", "only the last of the last turn's watchers could wake", |it| {
        it.wakes = Some(|step| step.still_has(step.before.last()));
    });
    known.add("same-watchers", "a step woke monsters only if just the same ones watch both its ends", |it| {
        it.wakes = Some(|step| step.on_both_turns() && step.before == step.after);
    });
    known.add("all-old-watchers", "a step woke monsters only if all the last turn's watchers watch again", |it| {
        it.wakes = Some(|step| step.on_both_turns() && step.before.iter().all(|old| step.after.contains(old)));
    });
    known.add("no-new-watcher", "a step woke monsters only if no new one watches after it", |it| {
        it.wakes = Some(|step| step.on_both_turns() && step.after.iter().all(|new| step.before.contains(new)));
    });
}

fn sight(known: &mut Known, rules: Rules) {
    known.rule(rules.sight_in_words());
    let diamond = if rules.sight > 1 { "a diamond of cells, not a square" } else { "only the four cells at its sides" };
    known
        .add("diamond-sight", &format!("a monster watched {diamond}"), |it| it.rules.sight_shape = SightShape::Diamond);
    known.add("square-sight", "a monster watched a whole square of cells", |it| {
        it.rules.sight_shape = SightShape::Square
    });
    known.add("sees-further", "a monster watched one cell further", |it| it.rules.sight += 1);
    known.add("sees-less-far", "a monster watched one cell less far", move |it| {
        it.rules.sight -= usize::from(it.rules.sight > 1);
    });
    known.add("sees-through-walls", "a monster watched through walls", |it| it.rules.walls_hide = false);
    known.add("walls-hide", "walls hid the cells behind them", |it| it.rules.walls_hide = true);
    known.add("corner-hides", "a wall's corner blocked a monster's view", |it| {
        it.watches.push(|map, monster, cell| walls_beside(map, monster, cell) == 0);
    });
    known.add("two-corners-hide", "a monster could not watch between two walls", |it| {
        it.watches.push(|map, monster, cell| walls_beside(map, monster, cell) < 2);
    });
    known.add("looks-up-left", "no monster below or right of the rogue watched it", |it| {
        it.watches.push(|_, monster, cell| monster.row <= cell.row && monster.col <= cell.col);
    });
    known.add("gold-unwatched", "no monster watched a cell with gold", |it| {
        it.watches.push(|map, _, cell| map[cell] != GOLD)
    });
    known.add("edge-monsters-blind", "a monster on the map's edge watched nothing", |it| {
        it.watches.push(|map, monster, _| !map.size().on_edge(monster));
    });
}

fn signs(known: &mut Known) {
    known.rule("The monsters are `a` to `z`, `A` to `Z`, `*` and `&`, and no other sign is one.");
    type Group = (&'static str, &'static str, fn(u8) -> bool);
    let groups: [Group; 7] = [
        ("symbols", "`*` and `&`", |sign| b"*&".contains(&sign)),
        ("star", "`*`", |sign| sign == b'*'),
        ("ampersand", "`&`", |sign| sign == b'&'),
        ("capitals", "capital letters", |sign| sign.is_ascii_uppercase()),
        ("small-letters", "small letters", |sign| sign.is_ascii_lowercase()),
        ("capitals-and-symbols", "capital letters, `*` and `&`", |sign| is_monster(sign) && !sign.is_ascii_lowercase()),
        ("small-letters-and-symbols", "small letters, `*` and `&`", |sign| {
            is_monster(sign) && !sign.is_ascii_uppercase()
        }),
    ];
    for (id, words, test) in groups {
        for (kind, sign) in [("floor", LEGEND.floor), ("wall", WALL)] {
            known.add(&format!("{id}-as-{kind}"), &format!("{words} were {kind}"), move |it| it.takes(test, sign));
        }
    }
    known.add("walls-watch", "`#` were a monster too", |it| it.takes(|sign| sign == WALL, b'&'));
    known.add("start-watches", "`@` were a monster too", |it| it.takes(|sign| sign == LEGEND.start, b'&'));
}

fn search(known: &mut Known) {
    known.rule("A cell that is unsafe from one side may be safe from another: mark it as seen only after a safe step.");
    const BELIEF: &str = "a cell were lost for good once one step into it is unsafe";
    known.add("seen-too-early", &format!("{BELIEF}, in a search with a queue"), |it| it.sees_early = true);
    known.add("seen-too-early-stack", &format!("{BELIEF}, in a search with a stack"), |it| {
        (it.sees_early, it.next) = (true, VecDeque::pop_back);
    });
}

fn edges(known: &mut Known) {
    known.rule("Everything outside the map is wall, and every cell inside it counts.");
    for (id, belief, edges) in [
        ("wraps", "each edge of the map led to the opposite one", Edges::Wrapped),
        ("rows-joined", "the end of a row led to the start of the next", Edges::RowsJoined),
        ("negative-index", "an index of -1 led to the last row or column", Edges::NegativeIndex),
        (
            "sight-wraps",
            "monsters in the last row and column watched the first, by an index of -1",
            Edges::NegativeIndexInSight,
        ),
    ] {
        known.add(id, belief, move |it| it.edges = Some(edges));
    }
    known.add("avoids-first-line", "the rogue could not enter the first row or column", |it| {
        it.passes.push(|_, _, to| to.row > 0 && to.col > 0);
    });
    known.add("avoids-last-line", "the rogue could not enter the last row or column", |it| {
        it.passes.push(|map, _, to| map.size().contains(to.toward(Direction::SouthEast)));
    });
    known.add("avoids-border", "the rogue could not enter the outermost cells", |it| {
        it.passes.push(|map, _, to| !map.size().on_edge(to));
    });
    known.add("drops-last-row", "the map's last row were not there", |it| {
        it.reads.push(|map| wall_off_edge(map, Direction::South));
    });
    known.add("drops-last-column", "the map's last column were not there", |it| {
        it.reads.push(|map| wall_off_edge(map, Direction::East));
    });

    known.rule("A row ends before its line end. To keep that, or to read one cell too far, gives such a cell.");
    known.add("line-end-as-floor", "each row had one more cell, of floor", |it| {
        it.reads.push(|map| add_column(map, LEGEND.floor));
    });
    known.add("line-end-as-monster", "each row had one more cell, with a monster", |it| {
        it.reads.push(|map| add_column(map, b'g'));
    });
}

fn start(known: &mut Known) {
    known.rule("The rogue starts at the `@`, wherever that is.");
    known.add("starts-top-left", "the rogue started at the top left", |it| it.start = |_| Pos::default());
    known
        .add("start-swapped", "the start's row and column were swapped", |it| it.start = |at| Pos::new(at.col, at.row));
}

fn counting(known: &mut Known) {
    known.rule("The answer is the number of pieces on cells that the rogue can safely enter, and 0 if there are none.");
    known.add("all-gold", "every piece could be taken", |it| it.prints = |_, all| all.to_string());
    known.add("gold-left", "the gold that is out of reach were asked for", |it| {
        it.prints = |taken, all| all.saturating_sub(taken).to_string();
    });
    known.add("one-piece", "one piece were the most to take", |it| it.prints = |taken, _| taken.min(1).to_string());
    known.add("counts-cells", "the cells that can be reached were asked for", |it| it.counts = |_, _| true);
    known.add("watched-gold-stays", "a piece on a watched cell could not be taken", |it| {
        it.counts = |sign, is_watched| sign == GOLD && !is_watched;
    });
    known.add("takes-while-waking", "a piece counted even if the step onto it wakes a monster", |it| {
        it.takes_early = true
    });
    known.add("nothing-for-zero", "nothing were to be printed when no gold can be taken", |it| {
        it.prints = |taken, _| if taken == 0 { String::new() } else { taken.to_string() };
    });
}

/// One entry that is missing or mistyped in a table of directions.
fn slips(known: &mut Known, rules: Rules) {
    known.rule(rules.moves_in_words());
    for way in Direction::ALL {
        let id = format!("no-step-{}", way.name().to_lowercase());
        known.add(&id, &format!("the rogue could not step {way}"), move |it| it.ways.retain(|&other| other != way));
    }
    known.rule(rules.sight_in_words());
    for way in Direction::ALL {
        let id = format!("overlooks-{}", way.name().to_lowercase());
        known.add(&id, &format!("a monster just {way} of the rogue did not watch it"), move |it| {
            it.blind_spots.push(way)
        });
    }
}

/// How many of the two cells beside a diagonal step are wall; none for any other pair of cells.
fn walls_beside(map: &Grid<u8>, from: Pos, to: Pos) -> usize {
    let is_diagonal = Direction::between(from, to).is_some_and(Direction::is_diagonal);
    [Pos::new(from.row, to.col), Pos::new(to.row, from.col)]
        .iter()
        .filter(|&&cell| is_diagonal && map[cell] == WALL)
        .count()
}

fn add_column(map: &mut Grid<u8>, sign: u8) {
    let Size { width, height } = map.size();
    *map = Grid::from_fn(Size::new(width + 1, height), |pos| map.get(pos).unwrap_or(sign));
}

fn wall_off_edge(map: &mut Grid<u8>, side: Direction) {
    let size = map.size();
    size.positions().filter(|pos| !size.contains(pos.toward(side))).for_each(|pos| map[pos] = WALL);
}
