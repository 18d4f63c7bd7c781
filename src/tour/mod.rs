//! A short walk from a start through a set of cells, and a proven bound on how short one can be.
//!
//! Up to 16 stops are ordered exactly. More are ordered along a spanning tree and improved by local search. The effort
//! is counted in steps of work, never in time, so the same input always gives the same walk.

mod bound;
mod distances;
mod exact;
mod graph;
mod improve;
mod spanning;
#[cfg(test)]
mod tests;

use self::distances::Distances;
pub(crate) use self::graph::Graph;
use self::graph::Search;
use crate::grid::Pos;

/// The most stops, besides the start, that are ordered exactly.
const EXACT_STOPS: usize = 16;

/// A way between two stops, by their numbers. Stop 0 is the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Edge {
    length: i64,
    ends: [u32; 2],
}

impl Edge {
    fn new(a: u32, b: u32, length: u32) -> Self {
        Self { length: length.into(), ends: [a.min(b), a.max(b)] }
    }
}

/// How long the local search may go on.
#[derive(Clone, Copy)]
pub(crate) enum Care {
    /// A few seconds.
    Thorough,
    /// A part of a second, for a player who is waiting or is on the clock.
    Quick,
}

pub(crate) struct Tour {
    /// Every cell on the way, from the start.
    pub walk: Vec<Pos>,
    /// The cell of each stop.
    stops: Vec<u32>,
    /// Short ways between stops, which connect them all; none if the walk is known to be a shortest one.
    edges: Vec<Edge>,
}

impl Tour {
    /// `targets` are distinct cells other than `start` that can be reached from it. `progress` hears from 0 to 1.
    pub fn find(graph: &Graph, start: Pos, targets: &[Pos], care: Care, progress: &mut dyn FnMut(f64)) -> Self {
        let stops: Vec<u32> = [start].iter().chain(targets).map(|&pos| graph.cell(pos)).collect();
        let mut search = Search::new(graph);
        let (order, edges) = if targets.len() <= EXACT_STOPS {
            (exact::order(&mut search, &stops), Vec::new())
        } else {
            let tree = spanning::tree(graph, &stops, &vec![0; stops.len()], 1);
            let mut distances = Distances::new(&mut search, &stops);
            progress(0.1);
            let order =
                improve::order(spanning::preorder(&tree), &mut distances, care, &mut |done| progress(0.1 + 0.9 * done));
            let mut edges: Vec<Edge> = distances.short_edges().chain(tree).collect();
            edges.extend(
                order.array_windows().filter_map(|&[a, b]| Some(Edge::new(a, b, distances.below(a, b, i64::MAX)?))),
            );
            (order, edges)
        };

        // A stop that lay on the way to an earlier one needs no visit of its own.
        let mut walk = vec![stops[0]];
        let mut passed = vec![false; graph.size().cells()];
        for goal in order.into_iter().skip(1).map(|stop| stops[stop as usize]) {
            if !passed[goal as usize] {
                let leg = search.path(walk[walk.len() - 1], goal);
                leg.iter().for_each(|&cell| passed[cell as usize] = true);
                walk.extend(leg);
            }
        }
        Self { walk: walk.into_iter().map(|cell| graph.pos(cell)).collect(), stops, edges }
    }

    /// No walk through all the targets has fewer steps.
    pub fn lower_bound(&self, graph: &Graph, progress: &mut dyn FnMut(f64)) -> usize {
        let steps = self.walk.len() - 1;
        if self.edges.is_empty() { steps } else { bound::lower(graph, &self.stops, &self.edges, steps, progress) }
    }
}
