//! The rogue as a problem, under any rules.

use std::ops::Range;

use super::cases::generator;
use super::generate::place_start;
use super::misread::catalogue;
use super::samples::samples;
use super::signs::{GOLD, LEGEND, is_monster};
use super::skills::skills;
use super::texts::texts;
use super::worked::worked;
use super::{Dungeon, Rules, scene};
use crate::grid::Grid;
use crate::map::Promise;
use crate::problem::case::{Case, published_inputs};
use crate::problem::facts::{Counted, Facts};
use crate::problem::role::Role;
use crate::problem::{Comparison, InputForm, Mistake, Problem};

pub const PUBLISHED: &[&str] = published_inputs!("rogue": "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11");

/// The sign for floor in an entry's input, which the statement leaves to the entry.
#[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Floor {
    Dot,
    Space,
}

pub fn problem(rules: Rules, floor: Floor) -> Problem {
    let dungeon = move |map: &Grid<u8>| Dungeon::from_signs(map.clone(), rules);
    let (blank_as_sent, choice) = match floor {
        Floor::Dot => (b'.', "`.` for floor".into()),
        Floor::Space => (b' ', "spaces for floor".into()),
    };
    Problem {
        texts: texts(rules),
        form: InputForm {
            noun: LEGEND.noun.into(),
            blank: LEGEND.floor,
            blank_as_sent,
            unique: vec![LEGEND.start],
            choice,
        },
        published: published(rules),
        samples: samples(rules, &published(rules)),
        reference: Role::new(move |map| Ok(format!("{}\n", dungeon(map).solve().gold))),
        checker: Role::new(move |Comparison { map, output, .. }| {
            Ok(dungeon(map).check(output).err().map(|mistake| Mistake { sentence: mistake.to_string(), place: None }))
        }),
        validator: Some(Role::new(move |map: &Grid<u8>| Ok(keeps_promises(map, rules).then(|| map.clone())))),
        generator: Some(generator(rules)),
        wrong_solutions: Some(catalogue(rules).into()),
        skills: skills(rules),
        facts: facts(rules),
    }
}

pub fn published(rules: Rules) -> Vec<Case> {
    Case::published(PUBLISHED, |mut map| {
        let start = Dungeon::from_signs(map.clone(), rules).start();
        place_start(&mut map, start, rules);
        map
    })
}

fn keeps_promises(map: &Grid<u8>, rules: Rules) -> bool {
    let start = map.find(|sign| sign == LEGEND.start).next();
    map.size().cells() > 1 && start.is_some_and(|start| rules.broken(map, start).is_none())
}

fn facts(rules: Rules) -> Facts {
    let dungeon = move |map: &Grid<u8>| Dungeon::from_signs(map.clone(), rules);
    let counts = move |map: &Grid<u8>| {
        let (reach, monsters) = (dungeon(map).reach(), map.find(is_monster).count());
        vec![("cells within reach", reach.cells().count()), ("pieces to take", reach.gold()), ("monsters", monsters)]
    };
    let witness = move |map: &Grid<u8>, output: &str, misreadings: &[usize]| {
        let taken = (!misreadings.is_empty()).then(|| catalogue(rules).reading(misreadings).pieces(map));
        dungeon(map).witness(output.trim().parse().ok(), taken)
    };
    let pictures = move |map: &Grid<u8>, output: &str| {
        let dungeon = dungeon(map);
        [scene::solved(&dungeon, &dungeon.route(&mut |_| {}), &dungeon.missed()), scene::claimed(&dungeon, output)]
    };
    Facts {
        answers_in: Some(Box::new(|_, output| numbers_in(output))),
        counted: Some(Counted { sign: GOLD, noun: "piece".into() }),
        counts: Some(Box::new(counts)),
        witness: Some(Box::new(witness)),
        pictures: Some(Box::new(pictures)),
        worked: Some(Box::new(move |map| worked(&dungeon(map)))),
        ..Facts::of_walk()
    }
}

fn numbers_in(output: &str) -> Vec<Range<usize>> {
    let (mut numbers, mut start) = (Vec::new(), 0);
    for part in output.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if part[0].is_ascii_digit() {
            let has_minus = output[..start].ends_with('-');
            numbers.push(start - usize::from(has_minus)..start + part.len());
        }
        start += part.len();
    }
    numbers
}
