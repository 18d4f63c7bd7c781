//! A route that takes all the safe gold, and how good it is.

use super::{Dungeon, Missed, Route};
use crate::grid::{Direction, Pos};
use crate::tour::{Care, Graph, Tour};

/// Why a dungeon's answer is what it is.
#[derive(Debug)]
#[non_exhaustive]
pub struct Explanation<'a> {
    /// The most pieces that can be collected.
    pub gold: usize,
    /// All the pieces on the map.
    pub total_gold: usize,
    /// A safe route that takes them. It is a shortest one for up to 16 pieces, and a good one beyond that.
    pub route: Route,
    /// No such route has fewer turns. The route is known to be a shortest one only when it has this many.
    pub lower_bound: usize,
    /// The other pieces, and what keeps the rogue from each.
    pub missed: Missed<'a>,
}

impl Dungeon {
    /// Finds a route and the reasons for the gold that is missed. The same dungeon always gives the same result.
    ///
    /// It takes up to about 150 bytes a cell, and seconds for a million cells.
    ///
    /// ```
    /// let dungeon: gridwalk::rogue::Dungeon = "@.$#$".parse()?;
    /// let explanation = dungeon.explain();
    /// assert_eq!(explanation.route.to_string(), "E E");
    /// assert_eq!(explanation.missed.pieces().len(), 1);
    /// # Ok::<(), gridwalk::ReadError>(())
    /// ```
    pub fn explain(&self) -> Explanation<'_> {
        self.explain_with_progress(&mut |_| {})
    }

    /// `progress` hears the part of the work that is done, from 0 to 1.
    pub(crate) fn explain_with_progress(&self, progress: &mut dyn FnMut(f64)) -> Explanation<'_> {
        let pieces = self.safe_pieces();
        let graph = self.graph();
        let tour = Tour::find(&graph, self.start(), &pieces, Care::Thorough, &mut |done| progress(0.7 * done));
        let lower_bound = tour.lower_bound(&graph, &mut |done| progress(0.7 + 0.3 * done));
        let missed = self.missed();
        let total_gold = self.pieces().count();
        Explanation { gold: pieces.len(), total_gold, route: moves(&tour.walk), lower_bound, missed }
    }

    /// The route of [`explain`](Self::explain), without the work of its bound.
    #[cfg(feature = "core")]
    pub(crate) fn route(&self, progress: &mut dyn FnMut(f64)) -> Route {
        moves(&Tour::find(&self.graph(), self.start(), &self.safe_pieces(), Care::Thorough, progress).walk)
    }

    /// The safe steps from every cell that is not wall.
    pub(crate) fn graph(&self) -> Graph {
        let is_open = |pos| self.map.grid[pos] != crate::map::WALL;
        Graph::new(self.map.grid.size(), &Direction::ALL, |from, way| is_open(from) && self.step(from, way).is_ok())
    }
}

/// The moves that make a walk.
pub(crate) fn moves(walk: &[Pos]) -> Route {
    walk.windows(2).filter_map(|step| Direction::between(step[0], step[1])).collect()
}
