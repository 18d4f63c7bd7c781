//! Gold that cannot be collected, and what is in the way.

#[cfg(feature = "core")]
mod cause;
#[cfg(feature = "cli")]
mod causes;
mod prune;
mod regions;

use std::sync::OnceLock;

use self::regions::Regions;
use super::Dungeon;
use crate::grid::Pos;
use crate::text::named;

/// A list of blockers is pruned if its length times the map's cells is at most this. So every list is, on a map of up to
/// 10,000 cells, and on larger maps the work falls off by degrees.
const PRUNING_EFFORT: usize = 100_000_000;
/// Naming a few monsters must cost much less than listing them all.
#[cfg(feature = "core")]
const NAMING_EFFORT: usize = PRUNING_EFFORT / 100;
/// A list this short is pruned on any map.
const ALWAYS_PRUNED: usize = 12;

/// Why a piece of gold cannot be collected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// It would stay out of reach with every monster turned to floor.
    Walled,
    /// Monsters are in the way.
    Guarded,
}

named!(Reason { Walled = "walled", Guarded = "guarded" });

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
    /// Left out when nothing is missed, since finding them costs far more than solving.
    regions: Option<Regions<'a>>,
    pieces: OnceLock<Vec<(Pos, Reason)>>,
}

impl Dungeon {
    /// Finds the gold that is out of reach, without computing a route.
    pub fn missed(&self) -> Missed<'_> {
        let solution = self.solve();
        let regions = (solution.gold < solution.total_gold).then(|| Regions::find(self));
        Missed { dungeon: self, regions, pieces: OnceLock::new() }
    }
}

impl Missed<'_> {
    /// Each piece with its reason, in reading order.
    pub fn pieces(&self) -> &[(Pos, Reason)] {
        let reason = |region: Option<u32>| region.map_or(Reason::Walled, |_| Reason::Guarded);
        self.pieces.get_or_init(|| self.with_regions().map(|(piece, region)| (piece, reason(region))).collect())
    }

    /// Monsters whose removal frees a guarded piece, in reading order; none for any other piece.
    ///
    /// On a map of up to 10,000 cells, no monster can be dropped from the list.
    pub fn blockers(&self, piece: Pos) -> Vec<Pos> {
        self.region_at(piece).map(|region| self.blockers_of(region, PRUNING_EFFORT, usize::MAX)).unwrap_or_default()
    }

    /// The monsters that a picture marks as blockers, in no order and with repeats.
    #[cfg(feature = "core")]
    pub(crate) fn nearest_blockers(&self) -> impl Iterator<Item = Pos> {
        // A list can be thousands long on a large map.
        const MOST_MARKED: usize = 100;
        let mut seen = foldhash::HashSet::default();
        let regions = self.with_regions().filter_map(|(_, region)| region).filter(move |&region| seen.insert(region));
        let most = (PRUNING_EFFORT / 10 / self.dungeon.map.grid.size().cells()).clamp(4, MOST_MARKED);
        regions.flat_map(move |region| self.blockers_of(region, NAMING_EFFORT, most))
    }

    fn region_at(&self, pos: Pos) -> Option<u32> {
        self.regions.as_ref()?.at(pos)
    }

    /// Each piece with its region, unless it is walled off.
    fn with_regions(&self) -> impl Iterator<Item = (Pos, Option<u32>)> {
        self.regions.iter().flat_map(|regions| {
            let pieces = self.dungeon.pieces().map(|piece| (piece, regions.at(piece)));
            pieces.filter(|&(_, region)| region != Some(regions.start))
        })
    }

    /// Up to `most` of a region's blockers. Of a list that is too long to prune, they are the nearest.
    fn blockers_of(&self, region: u32, effort: usize, most: usize) -> Vec<Pos> {
        let Some(regions) = &self.regions else { return Vec::new() };
        let mut longest_pruned = (effort / self.dungeon.map.grid.size().cells()).max(ALWAYS_PRUNED);
        if most < usize::MAX {
            // Far sight makes each monster dearer, by its steps and again by the cells around each of them.
            longest_pruned /= self.dungeon.rules.hindrance().pow(3);
        }
        let mut monsters: Vec<Pos> = regions.in_the_way(region).take(most.max(longest_pruned + 1)).collect();
        if monsters.len() <= longest_pruned {
            monsters = prune::needed(self.dungeon, regions, region, &monsters);
            monsters.sort_unstable();
        }
        monsters.truncate(most);
        monsters.sort_unstable();
        monsters
    }
}
