use super::*;
use crate::problem::suite::LARGEST;
use crate::rogue::problem::{Floor, problem};
use crate::rogue::{Corners, Moves, SightShape};

fn answer(ids: &[&str], art: &str) -> String {
    let known = catalogue(Rules::new());
    let numbers: Vec<usize> = ids.iter().map(|id| known.number(id).unwrap()).collect();
    known.reading(&numbers).outputs(&Grid::from_art(art))[0].trim_end().into()
}

#[test]
fn the_right_reading_gives_the_solvers_answer_under_any_rules() {
    let far = Rules::new().sight(3).sight_shape(SightShape::Diamond).walls_hide(true);
    for rules in [Rules::new(), far, far.moves(Moves::Four), Rules::new().corners(Corners::Cut).wake(Wake::FirstTurn)] {
        let rogue = problem(rules, Floor::Dot);
        for map in rogue.probes(LARGEST).unwrap() {
            assert_eq!(RogueReading::right(rules).outputs(&map), [rogue.answer(&map).unwrap()], "{rules:?}\n{map}");
        }
    }
}

#[test]
fn misreadings_give_the_answers_that_their_sentences_say() {
    for (id, art, right, wrong) in [
        ("wakes-third-turn", "@.$$$$/###g##", "1", "2"),
        ("watched-dead-end", "@.#$/##$#/#g##", "2", "1"),
        ("takes-while-waking", "@.$$$/###g#", "1", "2"),
        ("wraps", "@#$/###/$##", "0", "2"),
        ("rows-joined", "#$#@/$###", "0", "2"),
        ("negative-index", "@$", "1", "4"),
        ("sight-wraps", "@#g/.##/$##", "1", "0"),
        ("drops-last-column", "@$$", "2", "1"),
        ("line-end-as-floor", "#@/##/#$", "0", "1"),
        ("line-end-as-monster", "@.$/##$/##$", "3", "2"),
        ("start-swapped", "##@/###/.$#", "0", "1"),
        ("overlooks-s", "@.$$$/###g#", "1", "3"),
        ("gold-left", "@$#$$", "1", "2"),
    ] {
        assert_eq!([answer(&[], art), answer(&[id], art)], [right, wrong], "{id}");
    }
    assert_eq!(answer(&["four-moves", "gold-left"], "@$#/##$"), "1");
}
