//! Rogue: count the gold that can be collected without waking a monster.
//!
//! The rogue walks in eight directions. A monster wakes when the rogue is next to it on two turns in a row, so a step
//! is illegal exactly when one monster is next to both of its ends. Other [`Rules`] change the moves and the sight.
//!
//! ```
//! use gridwalk::{Direction, Pos, rogue::Dungeon};
//!
//! let dungeon: Dungeon = "@.$.g$\n......".parse()?;
//! assert_eq!(dungeon.solve().gold, 1);
//! assert!(dungeon.check("1").is_ok());
//! assert!(dungeon.check_route(&"E E".parse()?).is_ok());
//!
//! // Both ends of this step are next to the `g`.
//! assert!(dungeon.step(Pos::new(1, 3), Direction::East).is_err());
//! assert!(!dungeon.reach().contains(Pos::new(0, 5)));
//! # Ok::<(), gridwalk::ReadError>(())
//! ```

mod check;
mod design;
mod difficulty;
mod explain;
pub(crate) mod generate;
mod missed;
mod path;
mod reach;
mod route;
mod rules;
mod settings;
mod signs;
#[cfg(feature = "core")]
mod skills;
pub(crate) mod solve;
mod sweep;
#[cfg(test)]
mod tests;

#[cfg(feature = "core")]
mod cases;
#[cfg(feature = "core")]
#[doc(hidden)]
pub(crate) mod misread;
#[cfg(feature = "core")]
mod overflowing;
#[cfg(feature = "core")]
#[doc(hidden)]
pub(crate) mod play;
#[cfg(feature = "core")]
#[doc(hidden)]
pub(crate) mod problem;
#[cfg(feature = "core")]
#[doc(hidden)]
pub(crate) mod rating;
#[cfg(feature = "core")]
mod samples;
#[cfg(feature = "core")]
#[doc(hidden)]
pub(crate) mod scene;
#[cfg(feature = "core")]
mod separate;
#[cfg(feature = "core")]
#[doc(hidden)]
pub(crate) mod series;
#[cfg(feature = "core")]
#[doc(hidden)]
pub(crate) mod texts;
#[cfg(feature = "core")]
mod witness;
#[cfg(feature = "core")]
#[doc(hidden)]
pub(crate) mod words;
#[cfg(feature = "core")]
mod worked;
#[cfg(feature = "core")]
mod zones;

pub use check::Mistake;
pub use design::PuzzleError;
pub use difficulty::Difficulty;
pub use explain::Explanation;
pub use missed::{Missed, Reason};
pub use reach::Reach;
pub use route::Route;
pub use rules::StepError;
pub use settings::{Corners, Moves, Rules, SightShape, Wake};
pub(crate) use signs::LEGEND;
pub use solve::{Solution, solve_file};

use crate::grid::{Direction, Grid, Pos};
use crate::map::{Cell, Map};
use crate::read::{self, ReadError, map_methods};

/// A dungeon: `.` or space for floor, `#` wall, `$` gold, one `@`, and monsters `a-z`, `A-Z`, `*` and `&`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dungeon {
    pub(crate) map: Map,
    rules: Rules,
}

map_methods!(Dungeon, LEGEND);

impl Dungeon {
    /// The same dungeon under other rules, which every method then follows. The note on a broken promise follows too.
    #[must_use]
    pub fn with_rules(mut self, rules: Rules) -> Self {
        self.map.hold_to_promise(&rules.legend());
        Self { rules, ..self }
    }

    /// The rules that hold in it.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Changes one cell, in time that does not depend on the map's size. A new start leaves floor where the old one was.
    ///
    /// # Errors
    /// If the cell is outside the map, or is the start and is to become something else.
    pub fn set(&mut self, pos: Pos, cell: Cell) -> Result<(), ReadError> {
        read::set(&mut self.map, &self.rules.legend(), pos, cell)
    }

    /// Where a step leads, if it is safe. It takes for granted that the rogue stands at `from`.
    ///
    /// # Errors
    /// If the step is blocked or wakes a monster.
    pub fn step(&self, from: Pos, direction: Direction) -> Result<Pos, StepError> {
        self.rules.step(&self.map.grid, from, direction)
    }

    /// Each safe step from a cell with the cell that it leads to, clockwise from north; none from a wall or a monster.
    pub fn steps(&self, from: Pos) -> impl Iterator<Item = (Direction, Pos)> {
        let directions = if self.is_free(from) { &Direction::ALL[..] } else { &[] };
        directions.iter().filter_map(move |&direction| Some((direction, self.step(from, direction).ok()?)))
    }

    /// The monsters that watch a cell, in reading order.
    pub fn watchers(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        self.rules.watchers(&self.map.grid, pos)
    }

    /// Whether the rogue could stand on a cell.
    fn is_free(&self, pos: Pos) -> bool {
        !matches!(self.cell(pos), Cell::Wall | Cell::Monster)
    }

    pub(crate) fn from_map(map: Map) -> Self {
        Self { map, rules: Rules::new() }
    }

    /// A dungeon from a grid that is known to hold standard signs and one start.
    pub(crate) fn from_signs(grid: Grid<u8>, rules: Rules) -> Self {
        Self { map: Map::from_signs(grid, &rules.legend()), rules }
    }
}
