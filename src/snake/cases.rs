//! The mazes that the judge makes up.

use super::generate::Recipe;
use super::{LEGEND, Snake};
use crate::grid::{Grid, Orientation, Pos, Size};
use crate::map::{Promise, WALL};
use crate::problem::case::Case;
use crate::problem::generator::{Generator, RandomMaps};
use crate::problem::role::Role;
use crate::random::Random;
use crate::terrain::{Style, framed, winding};
use crate::text::Named;

/// The mazes that keep the promise of one snake.
#[derive(Clone, Copy)]
pub(super) struct Mazes {
    pub snake: Snake,
    /// Whether they have a drawn outer wall.
    pub outer_wall: bool,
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

impl Mazes {
    pub fn generator(self) -> Generator {
        Generator {
            crafted: CRAFTED.iter().map(|&named| self.case(named)).collect(),
            every_value: Vec::new(),
            overflowing: self.overflowing(),
            extremes: Role::new(move |&most| Ok(self.extremes(most))),
            random: RandomMaps::new(move |size, random| Ok(self.any_maze(size, random))),
            probes: RandomMaps::new(move |size, random| Ok(self.probe(size, random))),
            probe_side: 7 + 2 * self.snake.legend().promise.map_or(0, |promise| promise.reach()),
            laborious: RandomMaps::new(move |size, _| Ok(Some(self.corridor(size)))),
        }
    }

    /// A maze for the standard snake, turned for this one and with any outer wall.
    pub fn enclosed(self, inner: &Grid<u8>) -> Grid<u8> {
        let turned = inner.oriented(self.snake.orientation());
        if self.outer_wall { framed(&turned, WALL) } else { turned }
    }

    /// From a name, and a maze that is written as the crafted ones are.
    pub fn case(self, (name, art): (&str, &str)) -> Case {
        Case::new(name, self.enclosed(&Grid::from_art(&art.replace('.', " "))))
    }

    fn overflowing(self) -> Vec<Case> {
        // The start and the whole walk lie beyond row and column 127, and the walk has more than 255 steps.
        let room = |pos: Pos| match (pos.row, pos.col) {
            (128, 128) => LEGEND.start,
            (128.., 128..) => LEGEND.floor,
            _ => WALL,
        };
        vec![Case::new("a start in the far corner", self.enclosed(&Grid::from_fn(Size::new(145, 145), room)))]
    }

    /// The size within any outer wall, for the standard snake.
    fn inside(self, size: Size) -> Size {
        let frame = 2 * usize::from(self.outer_wall);
        Size::new(size.width - frame, size.height - frame).oriented(self.snake.orientation())
    }

    fn with_start(self, walls: Grid<bool>, start: Pos) -> Grid<u8> {
        let mut grid = walls.map(|wall| if wall { WALL } else { LEGEND.floor });
        grid[start] = LEGEND.start;
        self.enclosed(&grid)
    }

    /// The snake has only one way to go, and leaves the floor behind its start.
    fn corridor(self, size: Size) -> Grid<u8> {
        self.with_start(winding(self.inside(size)), Pos::new(0, 2))
    }

    fn extremes(self, most: Size) -> Vec<Case> {
        let Size { width, height } = self.inside(most);
        let from_corner = |walls| self.with_start(walls, Pos::default());
        let room = |width, height| from_corner(Grid::filled(Size::new(width, height), false));
        let maps = [
            ("one long row", room(width, 1)),
            ("one long column", room(1, height)),
            ("a long corridor", from_corner(winding(Size::new(width, height)))),
            ("a long corridor", from_corner(winding(Size::new(height, width)).oriented(Orientation::TRANSPOSED))),
            ("a large empty room", room(width, height)),
        ];
        maps.map(|(name, map)| Case::new(name, map)).into()
    }

    fn any_maze(self, size: Size, random: &mut Random) -> Option<Grid<u8>> {
        let usual = Recipe::usual(random.pick(Style::VARIANTS), self.outer_wall, self.snake);
        Recipe { walls: usual.style.any_walls(random), ..usual }.generate(size, random)
    }

    fn probe(self, size: Size, random: &mut Random) -> Option<Grid<u8>> {
        let usual = Recipe::usual(random.pick(Style::VARIANTS), self.outer_wall, self.snake);
        let factor = if usual.style == Style::Noise { [0.5, 1.0, 2.5] } else { [0.7, 0.9, 1.0] };
        Recipe { walls: usual.walls * random.pick(&factor), ..usual }.generate(size, random)
    }

    /// The maze with the walls that are promised, unless one of them would stand on its start.
    pub fn mended(self, map: &Grid<u8>) -> Option<Grid<u8>> {
        let (size, start) = (map.size(), map.find(|sign| sign == LEGEND.start).next()?);
        let [side, ..] = self.snake.hand.choices(self.snake.heading);
        let must_be_wall = |pos| pos == start.toward(side) || self.outer_wall && size.on_edge(pos);
        let map = Grid::from_fn(size, |pos| if must_be_wall(pos) { WALL } else { map[pos] });
        (map[start] == LEGEND.start && self.snake.broken(&map, start).is_none()).then_some(map)
    }
}
