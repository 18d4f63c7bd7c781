//! The snake as the judge and the exporter see it.

use std::ops::Range;

use strum::VariantArray;

use super::generate::Recipe;
use super::misread::{SnakeReading, catalogue};
use super::texts::texts;
use super::{LEGEND, Maze, Snake, scene};
use crate::grid::{Grid, Orientation, Pos, Size};
use crate::map::{Legend, Promise, WALL};
use crate::problem::misreading::Catalogue;
use crate::problem::skill::MapSkill;
use crate::problem::suite::{Case, some_published};
use crate::problem::texts::Texts;
use crate::problem::{Batch, Published, published};
use crate::random::Random;
use crate::scene::Scene;
use crate::terrain::{Style, framed, winding};

/// Whether a maze has an outer wall, which the statement leaves to the entry.
#[derive(Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Walls {
    Drawn,
    Implied,
}

pub struct SnakeCases {
    /// Whether mazes have a drawn outer wall.
    pub outer_wall: bool,
    pub snake: Snake,
}

/// Without the outer wall, and with `.` for floor.
const CRAFTED: &[(&str, &str)] = &[
    ("a snake of two cells", "o."),
    ("a single row", "..o.."),
    ("the first step goes south", "o#/../.."),
    ("floor on both sides of the start", ".o./..."),
    ("a spiral along its own body", "o.../..../...."),
    ("a left turn at once", ".#../.o../...."),
    ("two left turns around a wall", "..../.#../.#../#o.."),
    ("a dead end with floor left", "#.#/#.#/o../..."),
    ("a start on a wall that stands alone", "...../..#../..o../....."),
    ("a fork where straight ahead is walled", "##./o../##."),
    ("walls that touch at a corner", "o.#./.#../#..."),
    ("a room out of reach", "o.#../..#.."),
    ("a ring around a pillar", ".o./.#./..."),
    ("past its own start", "..#./..o./#..#"),
];

impl SnakeCases {
    /// A maze for the standard snake, turned for this one and with any outer wall.
    fn enclosed(&self, inner: &Grid<u8>) -> Grid<u8> {
        let turned = inner.oriented(self.snake.orientation());
        if self.outer_wall { framed(&turned, WALL) } else { turned }
    }
}

impl Batch for SnakeCases {
    type Reading = SnakeReading;
    const LEGEND: &'static Legend<'static> = &LEGEND;
    const PUBLISHED: &'static [Published] = published!("snake": "01" "02" "03" "04");
    const SKILLS: &'static [MapSkill] = super::skills::SKILLS;

    fn legend(&self) -> Legend<'_> {
        self.snake.legend()
    }

    fn texts(&self) -> Texts {
        texts(self.snake)
    }

    fn samples(&self) -> Vec<Case> {
        if self.snake.is_like_standard() {
            return some_published(self, &[2, 3]);
        }
        let standard = Self { snake: Snake::default(), ..*self };
        let crafted =
            self.crafted().into_iter().filter_map(|(name, map)| Some(Case { name: name.into(), map: self.mend(map)? }));
        let cases = some_published(self, &[2, 3]).into_iter().chain(crafted);
        cases.filter(|Case { map, .. }| self.answer(map) != standard.answer(map)).take(2).collect()
    }

    fn crafted(&self) -> Vec<(&'static str, Grid<u8>)> {
        CRAFTED.iter().map(|&(name, art)| (name, self.enclosed(&Grid::from_art(&art.replace('.', " "))))).collect()
    }

    fn extremes(&self, most: Size) -> Vec<(&'static str, Grid<u8>)> {
        let frame = 2 * usize::from(self.outer_wall);
        let Size { width, height } =
            Size::new(most.width - frame, most.height - frame).oriented(self.snake.orientation());
        let from_corner = |walls: Grid<bool>| {
            let mut grid = walls.map(|wall| if wall { WALL } else { LEGEND.floor });
            grid[Pos::default()] = LEGEND.start;
            self.enclosed(&grid)
        };
        let room = |width, height| from_corner(Grid::filled(Size::new(width, height), false));
        vec![
            ("one long row", room(width, 1)),
            ("one long column", room(1, height)),
            ("a long corridor", from_corner(winding(Size::new(width, height)))),
            ("a long corridor", from_corner(winding(Size::new(height, width)).oriented(Orientation::TRANSPOSED))),
            ("a large empty room", room(width, height)),
        ]
    }

    fn random(&self, size: Size, random: &mut Random) -> Option<Grid<u8>> {
        let usual = Recipe::usual(random.pick(Style::VARIANTS), self.outer_wall, self.snake);
        let factor = if usual.style == Style::Noise { [0.5, 1.0, 2.5] } else { [0.7, 0.9, 1.0] };
        Recipe { walls: usual.walls * random.pick(&factor), ..usual }.generate(size, random)
    }

    fn mend(&self, map: Grid<u8>) -> Option<Grid<u8>> {
        let (size, start) = (map.size(), map.find(|sign| sign == LEGEND.start).next()?);
        let [side, ..] = self.snake.hand.choices(self.snake.heading);
        let must_be_wall = |pos| pos == start.toward(side) || self.outer_wall && size.on_edge(pos);
        let map = Grid::from_fn(size, |pos| if must_be_wall(pos) { WALL } else { map[pos] });
        (map[start] == LEGEND.start && self.snake.broken(&map, start).is_none()).then_some(map)
    }

    fn adapt(&self, published: Grid<u8>) -> Grid<u8> {
        let Size { width, height } = published.size();
        self.enclosed(&published.crop(Pos::new(1, 1), Size::new(width - 2, height - 2)))
    }

    fn floor(&self) -> u8 {
        LEGEND.floor
    }

    fn answer(&self, map: &Grid<u8>) -> String {
        Maze::from_signs(map.clone()).solve(self.snake).to_string()
    }

    fn check(&self, map: &Grid<u8>, output: &str) -> Result<(), (String, Option<Pos>)> {
        let verdict = Maze::from_signs(map.clone()).check(self.snake, output);
        verdict.map_err(|mistake| (mistake.to_string(), Some(mistake.pos())))
    }

    fn answers_in(&self, map: &Grid<u8>, output: &str) -> Vec<Range<usize>> {
        let Size { width, height } = map.size();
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

    fn catalogue(&self) -> Catalogue<SnakeReading> {
        catalogue(self.snake)
    }

    fn counts(&self, map: &Grid<u8>) -> Vec<(&'static str, usize)> {
        vec![("steps", Maze::from_signs(map.clone()).solve(self.snake).length - 1)]
    }

    fn compare(&self, map: &Grid<u8>, output: &str) -> [Scene; 2] {
        let maze = Maze::from_signs(map.clone());
        let fault = maze.check(self.snake, output).err().map(|mistake| mistake.pos());
        let mut expected = scene::solved(&maze, self.snake);
        scene::point_out(&mut expected, fault);
        [expected, scene::written("the entry's answer", output, Pos::default(), map.size(), fault)]
    }
}
