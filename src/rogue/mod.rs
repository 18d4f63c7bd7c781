//! Rogue: count the gold that can be collected without waking a monster.
//!
//! The rogue walks in eight directions. A monster wakes when the rogue is next to it on two turns in a row, so a step
//! is illegal exactly when one monster is next to both of its ends.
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
mod explain;
mod missed;
mod reach;
mod route;
mod rules;
mod signs;
pub(crate) mod solve;
mod sweep;
#[cfg(test)]
mod tests;

#[cfg(feature = "core")]
#[doc(hidden)]
pub(crate) mod cases;
#[cfg(feature = "core")]
#[doc(hidden)]
pub(crate) mod generate;
#[cfg(feature = "core")]
#[doc(hidden)]
pub(crate) mod play;
#[cfg(feature = "core")]
#[doc(hidden)]
pub(crate) mod scene;

pub use check::Mistake;
pub use explain::Explanation;
pub use missed::{Missed, Reason};
pub use reach::Reach;
pub use route::Route;
pub use rules::StepError;
pub(crate) use signs::LEGEND;
pub use solve::{Solution, solve_file};

use crate::map::Map;
use crate::read::map_methods;

/// A dungeon: `.` or space for floor, `#` wall, `$` gold, one `@`, and monsters `a-z`, `A-Z`, `*` and `&`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dungeon {
    pub(crate) map: Map,
}

map_methods!(Dungeon, LEGEND);

impl Dungeon {
    pub(crate) fn from_map(map: Map) -> Self {
        Self { map }
    }

    #[cfg(feature = "core")]
    pub(crate) fn from_signs(grid: crate::grid::Grid<u8>) -> Self {
        Self::from_map(Map::from_signs(grid, &LEGEND))
    }
}
