//! Why one piece is missed, in words.

use std::fmt;

use super::{Missed, NAMING_EFFORT, Reason};
use crate::grid::Pos;
use crate::text::list;

/// The most monsters that a cause names.
pub(super) const MOST_NAMED: usize = 4;

/// Why a piece is missed. It displays as words that start with the reason's name.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cause {
    /// Monsters in the way, with their signs; none if the piece is walled off.
    pub blockers: Vec<(Pos, u8)>,
    pub has_more: bool,
}

impl Cause {
    pub fn reason(&self) -> Reason {
        if self.blockers.is_empty() { Reason::Walled } else { Reason::Guarded }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = self.blockers.iter().map(|&(monster, sign)| format!("`{}` at {monster}", char::from(sign)));
        match self.reason() {
            Reason::Walled => f.write_str("walled off"),
            Reason::Guarded => {
                write!(f, "guarded by {}", list(names.chain(self.has_more.then(|| "others".into())), usize::MAX))
            }
        }
    }
}

impl Missed<'_> {
    /// A cause that names a few monsters, in time that does not grow with their number.
    pub(crate) fn cause(&self, piece: Pos) -> Cause {
        self.cause_naming(self.region_at(piece), MOST_NAMED, NAMING_EFFORT)
    }

    pub(super) fn cause_naming(&self, region: Option<u32>, most: usize, effort: usize) -> Cause {
        let monsters =
            region.map(|region| self.blockers_of(region, effort, most.saturating_add(1))).unwrap_or_default();
        let blockers = monsters.iter().take(most).map(|&monster| (monster, self.dungeon.map.grid[monster]));
        Cause { blockers: blockers.collect(), has_more: monsters.len() > most }
    }
}
