//! Random mazes that keep the statement's promises and are worth solving.

use super::fill::fill;
use super::{LEGEND, Maze, Snake};
use crate::grid::{Grid, Heading, Pos, Size};
use crate::map::WALL;
use crate::random::Random;
use crate::read::ReadError;
use crate::terrain::{Style, choose_start, framed, generated};

impl Maze {
    /// A random maze with an outer wall, that keeps the promises for this snake.
    ///
    /// It is the one that `gridwalk snake gen` prints for the same values. A later release may give another.
    ///
    /// # Errors
    /// If the size has fewer than 2 cells inside the wall, or more than 2<sup>28</sup> in all.
    pub fn generate(width: usize, height: usize, style: Style, snake: Snake, seed: u64) -> Result<Self, ReadError> {
        let generate = |size, random: &mut Random| Recipe::usual(style, true, snake).generate(size, random);
        generated(Size::new(width, height), &snake.legend(), seed, generate).map(Self::from_map)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Recipe {
    pub snake: Snake,
    pub style: Style,
    /// As [`Style::build`] takes it.
    pub walls: f64,
    /// Whether the outer wall is drawn, as part of the size.
    pub outer_wall: bool,
    /// The least share of the floor that the snake fills.
    pub fill: f64,
}

impl Recipe {
    pub fn usual(style: Style, outer_wall: bool, snake: Snake) -> Self {
        // A snake in thick noise is soon stuck.
        Self {
            snake,
            style,
            walls: if style == Style::Noise { 0.1 } else { style.usual_walls() },
            outer_wall,
            fill: 0.0,
        }
    }

    /// A maze, unless the size has no room for a step.
    pub fn generate(self, size: Size, random: &mut Random) -> Option<Grid<u8>> {
        let orientation = self.snake.orientation();
        let maze = self.for_standard_snake(size.oriented(orientation), random)?;
        Some(if self.snake == Snake::default() { maze } else { maze.oriented(orientation) })
    }

    fn for_standard_snake(self, size: Size, random: &mut Random) -> Option<Grid<u8>> {
        let frame = 2 * usize::from(self.outer_wall);
        let inner = Some(Size::new(size.width.checked_sub(frame)?, size.height.checked_sub(frame)?))
            .filter(|inner| inner.cells() >= 2)?;
        let mut grid = self.style.build(inner, self.walls, random).map(|wall| if wall { WALL } else { LEGEND.floor });
        let mut start = choose_start(&grid, 0, random, |mut part, pos| {
            let is_floor = part[pos] != WALL;
            place_start(&mut part, pos);
            usize::from(is_floor) * Maze::from_signs(part).path(Snake::default()).count()
        });
        if start == Pos::new(inner.height - 1, inner.width - 1) {
            start = inner.pos(inner.cells() - 2);
        }
        place_start(&mut grid, start);
        if self.fill > 0.0 {
            fill(&mut grid, start, self.fill);
        }
        Some(if self.outer_wall { framed(&grid, WALL) } else { grid })
    }
}

/// Puts the start on a cell, with a wall north of it and, if the map goes on there, a way out east or south.
fn place_start(grid: &mut Grid<u8>, start: Pos) {
    grid[start] = LEGEND.start;
    if start.row > 0 {
        grid[start.toward(Heading::North)] = WALL;
    }
    let size = grid.size();
    let mut exits =
        [Heading::East, Heading::South].map(|way| start.toward(way)).into_iter().filter(|&exit| size.contains(exit));
    if exits.clone().all(|exit| grid[exit] == WALL)
        && let Some(exit) = exits.next()
    {
        grid[exit] = LEGEND.floor;
    }
}
