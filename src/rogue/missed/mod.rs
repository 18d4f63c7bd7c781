//! Gold that cannot be collected, and what is in the way.

mod prune;
mod regions;

use std::collections::{HashMap, HashSet};

use self::regions::Regions;
use super::Dungeon;
use crate::grid::Pos;

/// On maps of up to this many cells, no list of blockers has one to spare.
const EXACT_CELLS: usize = 10_000;
/// On larger maps that holds for the lists that start out this short.
const EXACT_BLOCKERS: usize = 12;

/// Why a piece of gold cannot be collected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// It would stay out of reach with every monster turned to floor.
    Walled,
    /// Monsters are in the way.
    Guarded,
}

impl Reason {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Walled => "walled",
            Self::Guarded => "guarded",
        }
    }
}

/// The pieces of gold that are out of reach.
///
/// ```
/// use gridwalk::{Pos, rogue::{Dungeon, Reason}};
///
/// let dungeon: Dungeon = "@.g.$#$".parse()?;
/// let missed = dungeon.missed();
/// assert_eq!(missed.pieces(), [(Pos::new(0, 4), Reason::Guarded), (Pos::new(0, 6), Reason::Walled)]);
/// assert_eq!(missed.blockers(Pos::new(0, 4)), [Pos::new(0, 2)]);
/// # Ok::<(), gridwalk::ReadError>(())
/// ```
#[derive(Debug)]
pub struct Missed<'a> {
    dungeon: &'a Dungeon,
    pieces: Vec<(Pos, Reason)>,
    /// Left out when nothing is missed, since finding them costs far more than solving.
    regions: Option<Regions>,
    /// On a small map, the blockers of each region that has gold.
    known: HashMap<u32, Vec<Pos>>,
}

impl Dungeon {
    /// Finds the gold that is out of reach, without computing a route.
    pub fn missed(&self) -> Missed<'_> {
        let mut missed = Missed { dungeon: self, pieces: Vec::new(), regions: None, known: HashMap::new() };
        let solution = self.solve();
        if solution.gold < solution.total_gold {
            let regions = Regions::find(self);
            for piece in self.pieces() {
                match regions.at(piece) {
                    Some(Regions::START) => {}
                    None => missed.pieces.push((piece, Reason::Walled)),
                    Some(region) => {
                        missed.pieces.push((piece, Reason::Guarded));
                        if self.map.grid.size().cells() <= EXACT_CELLS {
                            missed.known.entry(region).or_insert_with(|| blockers(self, &regions, region));
                        }
                    }
                }
            }
            missed.regions = Some(regions);
        }
        missed
    }
}

impl Missed<'_> {
    /// Each piece with its reason, in reading order.
    pub fn pieces(&self) -> &[(Pos, Reason)] {
        &self.pieces
    }

    /// Monsters whose removal frees a guarded piece, in reading order; none for any other piece.
    ///
    /// On a map of up to 10,000 cells, no monster can be dropped from the list.
    pub fn blockers(&self, piece: Pos) -> Vec<Pos> {
        let Some((regions, region)) = self.region(piece) else { return Vec::new() };
        self.known.get(&region).cloned().unwrap_or_else(|| blockers(self.dungeon, regions, region))
    }

    /// Up to `most` of the blockers and whether there are more, in time that does not grow with their number.
    pub(crate) fn some_blockers(&self, piece: Pos, most: usize) -> (Vec<Pos>, bool) {
        let mut some = match self.region(piece) {
            Some((regions, region))
                if self.known.is_empty() && regions.in_the_way(region).nth(EXACT_BLOCKERS).is_some() =>
            {
                distinct(regions.in_the_way(region)).take(most + 1).collect()
            }
            _ => self.blockers(piece),
        };
        let more = some.len() > most;
        some.truncate(most);
        (some, more)
    }

    fn region(&self, piece: Pos) -> Option<(&Regions, u32)> {
        let regions = self.regions.as_ref()?;
        Some((regions, regions.at(piece)?))
    }
}

fn blockers(dungeon: &Dungeon, regions: &Regions, region: u32) -> Vec<Pos> {
    let mut monsters: Vec<Pos> = distinct(regions.in_the_way(region)).collect();
    if dungeon.map.grid.size().cells() <= EXACT_CELLS || regions.in_the_way(region).nth(EXACT_BLOCKERS).is_none() {
        monsters = prune::needed(dungeon, regions, region, &monsters);
    }
    monsters.sort_unstable();
    monsters
}

fn distinct(monsters: impl Iterator<Item = Pos>) -> impl Iterator<Item = Pos> {
    let mut seen = HashSet::new();
    monsters.filter(move |&monster| seen.insert(monster))
}
