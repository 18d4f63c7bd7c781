//! The figures behind a difficulty, for any dungeon, and their words.

use std::fmt;

use super::difficulty::Ways;
use super::{Difficulty, Dungeon};
use crate::text::count;
use crate::tour::EXACT_STOPS;

/// On a larger map a second route through many pieces would double the wait for an explanation.
const MOST_CELLS: usize = 1 << 18;

/// Of the pieces within reach.
#[derive(serde::Serialize)]
pub struct Challenge {
    pub detour: Option<usize>,
    /// Whether both of the routes that it compares are shortest ones.
    pub detour_is_exact: bool,
    pub crossings: usize,
    #[serde(serialize_with = "by_name")]
    pub difficulty: Option<Difficulty>,
}

fn by_name<S: serde::Serializer>(difficulty: &Option<Difficulty>, serializer: S) -> Result<S::Ok, S::Error> {
    serde::Serialize::serialize(&difficulty.map(|difficulty| difficulty.to_string()), serializer)
}

impl Challenge {
    /// `turns` are those of the dungeon's own route.
    pub fn of(dungeon: &Dungeon, turns: usize) -> Self {
        let (grid, start) = (&dungeon.map.grid, dungeon.start());
        let ways = Ways::of(grid, start, dungeon.rules);
        let pieces: Vec<_> = dungeon.pieces().filter(|&piece| ways.crossings[piece].is_some()).collect();
        let (is_few, is_watched) = (pieces.len() <= EXACT_STOPS, ways.watched.cells().contains(&true));
        let detour = match is_watched {
            true => (is_few || grid.size().cells() <= MOST_CELLS)
                .then(|| turns.saturating_sub(ways.blind_turns(start, &pieces))),
            false => Some(0),
        };
        Self {
            detour,
            detour_is_exact: is_few || !is_watched,
            crossings: ways.most_crossings(&pieces),
            difficulty: dungeon.difficulty(),
        }
    }
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let about = if self.detour_is_exact { "" } else { "about " };
        let detour = self
            .detour
            .map_or("not worked out at this size".into(), |turns| format!("{about}{}", count(turns, "turn")));
        let difficulty = self.difficulty.map_or("none".into(), |difficulty| difficulty.to_string());
        write!(f, "Detour: {detour}. Crossings: {}. Difficulty: {difficulty}.", self.crossings)
    }
}
