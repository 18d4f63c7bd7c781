//! Walls in five styles, for the generators of every puzzle.

use crate::grid::{Grid, Heading, Pos, Size};
use crate::map::{Legend, Map, WALL};
use crate::random::Random;
use crate::read::{ReadError, ReadErrorKind, ReadOptions};
use crate::text::named;

/// The most cells of a generated map.
pub(crate) const MAX_GENERATED: usize = 1 << 28;

/// How a generated map's walls are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Few walls or none.
    Open,
    /// Walls at random.
    Noise,
    /// Rounded caverns.
    Cave,
    /// Corridors with one way between any two places.
    Maze,
    /// Rooms that corridors join.
    Rooms,
}

named!(Style { Open = "open", Noise = "noise", Cave = "cave", Maze = "maze", Rooms = "rooms" });

impl Style {
    /// The density at which the style looks most like itself.
    pub(crate) fn usual_walls(self) -> f64 {
        [0.02, 0.25, 0.44, 1.0, 0.5][self as usize]
    }

    /// Any density that the style can have, from no walls to so many that little floor is joined.
    #[cfg(feature = "core")]
    pub(crate) fn any_walls(self, random: &mut Random) -> f64 {
        match self {
            Self::Open => any_share(0.05, random),
            Self::Noise => any_share(0.6, random),
            Self::Cave | Self::Maze | Self::Rooms => self.usual_walls() * (1.0 - any_share(0.5, random)),
        }
    }

    /// Whether each cell is wall. `walls`, from 0 to 1, is the share of walls in `Open` and `Noise`, the share before
    /// smoothing in `Cave`, the share of a perfect maze's walls that stand, and the share of rock around `Rooms`.
    pub(crate) fn build(self, size: Size, walls: f64, random: &mut Random) -> Grid<bool> {
        match self {
            Self::Open | Self::Noise => noise(size, walls, random),
            Self::Cave => (0..4).fold(noise(size, walls, random), |grid, _| smooth(&grid)),
            Self::Maze => maze(size, walls, random),
            Self::Rooms => rooms(size, walls, random),
        }
    }

    /// The same inside an outer wall, which is part of the size. Both sides must be 3 or more.
    pub(crate) fn build_walled(self, size: Size, walls: f64, random: &mut Random) -> Grid<bool> {
        framed(&self.build(Size::new(size.width - 2, size.height - 2), walls, random), true)
    }
}

/// The map that a generator makes from a seed, or why there is none.
pub(crate) fn generated(
    size: Size,
    legend: &Legend,
    seed: u64,
    generate: impl FnOnce(Size, &mut Random) -> Option<Grid<u8>>,
) -> Result<Map, ReadError> {
    ReadOptions::new().max_cells(MAX_GENERATED).check_size(size, legend)?;
    let no_room = || ReadError::new(ReadErrorKind::Empty, format!("{size} leaves no room for a step"));
    generate(size, &mut Random::new(seed, 0)).map(|grid| Map::from_signs(grid, legend)).ok_or_else(no_room)
}

/// A grid with one more cell on every side.
pub(crate) fn framed<T: Copy>(inner: &Grid<T>, frame: T) -> Grid<T> {
    let size = Size::new(inner.size().width + 2, inner.size().height + 2);
    Grid::from_fn(size, |pos| inner.get(Pos::new(pos.row.wrapping_sub(1), pos.col.wrapping_sub(1))).unwrap_or(frame))
}

/// A random place for a start: the first that `score` rates as roomy on the part of the map around it, or else the best
/// of a few. A score counts the cells that can be visited from there.
pub(crate) fn choose_start(
    map: &Grid<u8>,
    margin: usize,
    random: &mut Random,
    score: impl Fn(Grid<u8>, Pos) -> usize,
) -> Pos {
    let Size { width, height } = map.size();
    let window = map.size().capped(Size::new(81, 81));
    let mut best = (0, Pos::new(margin, margin));
    // Many tries on a tiny map would always find the same place.
    for _ in 0..(map.size().cells() / 8).clamp(2, 16) {
        let pos = Pos::new(random.within(margin..=height - 1 - margin), random.within(margin..=width - 1 - margin));
        if best.0 > 0 && map[pos] == WALL {
            continue;
        }
        let corner = map.size().window_around(pos, window);
        let cells = score(map.crop(corner, window), Pos::new(pos.row - corner.row, pos.col - corner.col));
        if cells >= best.0 {
            best = (cells, pos);
        }
        if 3 * cells >= window.cells() {
            break;
        }
    }
    best.1
}

/// A share of up to `most`. Small ones are likelier, and one in ten is none at all.
#[cfg(feature = "core")]
pub(crate) fn any_share(most: f64, random: &mut Random) -> f64 {
    let part = random.within(1..=1000) as f64 / 1000.0;
    if random.chance(0.1) { 0.0 } else { most * part * part }
}

/// A corridor that winds across every other row.
#[cfg(feature = "core")]
pub(crate) fn winding(size: Size) -> Grid<bool> {
    Grid::from_fn(size, |Pos { row, col }| row % 2 == 1 && col != if row % 4 == 1 { size.width - 1 } else { 0 })
}

fn noise(size: Size, walls: f64, random: &mut Random) -> Grid<bool> {
    Grid::from_fn(size, |_| random.chance(walls))
}

/// A cell becomes what most of the nine cells at and around it are. Beyond the edge they repeat the edge.
fn smooth(grid: &Grid<bool>) -> Grid<bool> {
    let Size { width, height } = grid.size();
    let row = |row: usize| &grid.cells()[row * width..][..width];
    let (mut cells, mut sums) = (Vec::with_capacity(width * height), vec![0; width + 2]);
    for middle in 0..height {
        let column = row(middle.saturating_sub(1)).iter().zip(row(middle)).zip(row((middle + 1).min(height - 1)));
        sums[1..]
            .iter_mut()
            .zip(column)
            .for_each(|(sum, ((&a, &b), &c))| *sum = u8::from(a) + u8::from(b) + u8::from(c));
        (sums[0], sums[width + 1]) = (sums[1], sums[width]);
        cells.extend(sums.array_windows().map(|[a, b, c]| a + b + c >= 5));
    }
    Grid::new(grid.size(), cells)
}

/// A depth-first walk between the cells of even row and column. An even side leaves its last line as wall.
fn maze(size: Size, walls: f64, random: &mut Random) -> Grid<bool> {
    let mut grid = Grid::filled(size, true);
    let mut at = Pos::new(random.below(size.height) & !1, random.below(size.width) & !1);
    let mut way_back: Vec<Heading> = Vec::new();
    loop {
        grid[at] = false;
        let (mut ways, mut count) = (Heading::ALL, 0);
        for way in Heading::ALL {
            ways[count] = way;
            count += usize::from(grid.get(at.toward(way).toward(way)) == Some(true));
        }
        let onward = (count > 0).then(|| random.pick(&ways[..count])).inspect(|way| way_back.push(way.back()));
        let Some(way) = onward.or_else(|| way_back.pop()) else { break };
        grid[at.toward(way)] = false;
        at = at.toward(way).toward(way);
    }
    if walls < 1.0 { grid.map(|wall| wall && random.chance(walls)) } else { grid }
}

/// One room in each sector, with a corridor to the room above it or left of it, and sometimes to both.
fn rooms(size: Size, walls: f64, random: &mut Random) -> Grid<bool> {
    let mut grid = Grid::filled(size, true);
    let mut dig = |a: Pos, b: Pos| {
        for row in a.row.min(b.row)..=a.row.max(b.row) {
            (a.col.min(b.col)..=a.col.max(b.col)).for_each(|col| grid[Pos::new(row, col)] = false);
        }
    };
    let sectors = Size::new(
        (size.width / 11).max(1 + usize::from(size.width > 6)),
        (size.height / 8).max(1 + usize::from(size.height > 6)),
    );
    // The first and last line of a room in the nth of `count` sectors, which has a line of wall after it.
    let span = |nth: usize, count: usize, lines: usize, random: &mut Random| {
        let edge = |nth: usize| (nth as u64 * (lines as u64 + 1) / count as u64) as usize;
        let (first, room) = (edge(nth), edge(nth + 1) - edge(nth) - 1);
        let rock = random.within(0..=(room as f64 * walls * 1.2) as usize).min(room.saturating_sub(2));
        let before = random.within(0..=rock);
        first + before..=first + before + room - rock - 1
    };
    let mut doors = Grid::filled(sectors, Pos::default());
    for sector in sectors.positions() {
        let rows = span(sector.row, sectors.height, size.height, random);
        let cols = span(sector.col, sectors.width, size.width, random);
        dig(Pos::new(*rows.start(), *cols.start()), Pos::new(*rows.end(), *cols.end()));
        let door = Pos::new(random.within(rows), random.within(cols));
        doors[sector] = door;
        let earlier: Vec<Pos> =
            [Heading::North, Heading::West].iter().filter_map(|&way| doors.get(sector.toward(way))).collect();
        let needed = random.below(earlier.len());
        for (nth, &other) in earlier.iter().enumerate() {
            if nth == needed || random.chance(0.3) {
                dig(door, Pos::new(door.row, other.col));
                dig(Pos::new(door.row, other.col), other);
            }
        }
    }
    grid
}
