//! The snake as a problem, for any hand and heading.

use std::ops::Range;

use super::cases::Mazes;
use super::misread::catalogue;
use super::skills::skills;
use super::texts::texts;
use super::worked::worked;
use super::{LEGEND, Maze, Snake, scene};
use crate::grid::{Grid, Pos, Size};
use crate::problem::case::{Case, published_inputs};
use crate::problem::facts::Facts;
use crate::problem::role::Role;
use crate::problem::{Comparison, InputForm, Mistake, Problem};

const PUBLISHED: &[&str] = published_inputs!("snake": "01" "02" "03" "04");

/// Each start has floor on three sides, so that a snake that tries them in another order goes another way.
const SAMPLES: [(&str, &str); 3] = [
    ("an open room", ".o../...."),
    ("a way around a wall", ".o.../...#./....."),
    ("stuck with floor left", "..#.../..o.../#..###"),
];

/// Whether a maze has an outer wall, which the statement leaves to the entry.
#[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum OuterWall {
    Drawn,
    Implied,
}

pub fn problem(snake: Snake, walls: OuterWall) -> Problem {
    let mazes = Mazes { snake, outer_wall: walls == OuterWall::Drawn };
    let choice = if mazes.outer_wall { "the outer wall drawn" } else { "no outer wall" };
    Problem {
        texts: texts(snake),
        form: InputForm {
            noun: LEGEND.noun.into(),
            blank: LEGEND.floor,
            blank_as_sent: LEGEND.floor,
            unique: vec![LEGEND.start],
            choice: choice.into(),
        },
        published: published(snake, walls),
        samples: samples(mazes, &published(snake, walls)),
        reference: Role::new(move |map| Ok(answer(snake, map))),
        checker: Role::new(move |Comparison { map, output, .. }| {
            let mistake = maze(map).check(snake, output).err();
            Ok(mistake.map(|mistake| Mistake { sentence: mistake.to_string(), place: Some(mistake.pos()) }))
        }),
        validator: Some(Role::new(move |map| Ok(mazes.mended(map)))),
        generator: Some(mazes.generator()),
        wrong_solutions: Some(catalogue(snake).into()),
        skills: skills(snake),
        facts: facts(snake),
    }
}

pub fn published(snake: Snake, walls: OuterWall) -> Vec<Case> {
    let mazes = Mazes { snake, outer_wall: walls == OuterWall::Drawn };
    Case::published(PUBLISHED, |map| {
        let Size { width, height } = map.size();
        mazes.enclosed(&map.crop(Pos::new(1, 1), Size::new(width - 2, height - 2)))
    })
}

fn maze(map: &Grid<u8>) -> Maze {
    Maze::from_signs(map.clone())
}

pub fn answer(snake: Snake, map: &Grid<u8>) -> String {
    maze(map).solve(snake).to_string()
}

/// Those of a variant have other answers than under the standard rules, unless it is just like them.
fn samples(mazes: Mazes, published: &[Case]) -> Vec<Case> {
    if mazes.snake == Snake::default() {
        return [2, 4, 3].map(|number| published[number - 1].clone()).into();
    }
    SAMPLES.iter().map(|&named| mazes.case(named)).collect()
}

fn facts(snake: Snake) -> Facts {
    let pictures = move |map: &Grid<u8>, output: &str| {
        let maze = maze(map);
        let fault = maze.check(snake, output).err().map(|mistake| mistake.pos());
        let mut expected = scene::solved(&maze, snake);
        scene::point_out(&mut expected, fault);
        [expected, scene::written("the entry's answer", output, Pos::default(), map.size(), fault)]
    };
    Facts {
        answers_in: Some(Box::new(|map, output| mazes_in(output, map.size()))),
        counts: Some(Box::new(move |map| vec![("steps", maze(map).solve(snake).length - 1)])),
        pictures: Some(Box::new(pictures)),
        worked: Some(Box::new(move |map| worked(&maze(map), snake))),
        ..Facts::of_walk()
    }
}

fn mazes_in(output: &str, Size { width, height }: Size) -> Vec<Range<usize>> {
    let mut start = 0;
    let mut lines = Vec::new();
    for line in output.split('\n') {
        lines.push(start..start + line.trim_end_matches('\r').len());
        start += line.len() + 1;
    }
    // A prompt leaves the first row on its own line.
    let row = |line: &Range<usize>| output.get(line.end.saturating_sub(width).max(line.start)..line.end);
    let is_row =
        |line| row(line).is_some_and(|row| row.len() == width && row.chars().all(|sign| "# o^>v<".contains(sign)));
    let mazes = lines.windows(height).filter(|rows| rows.iter().all(is_row));
    mazes.map(|rows| rows[0].end - width..rows[height - 1].end).collect()
}
