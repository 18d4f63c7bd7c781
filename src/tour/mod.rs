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
pub(crate) const EXACT_STOPS: usize = 16;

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
    /// No walk is shorter than this, as is known without more work.
    at_least: usize,
    /// Short ways between stops, which connect them all; none if that bound cannot be improved.
    edges: Vec<Edge>,
}

impl Tour {
    /// `targets` are distinct cells other than `start` that can be reached from it. `progress` hears from 0 to 1.
    pub fn find(graph: &Graph, start: Pos, targets: &[Pos], care: Care, progress: &mut dyn FnMut(f64)) -> Self {
        let stops: Vec<u32> = [start].iter().chain(targets).map(|&pos| graph.cell(pos)).collect();
        let mut search = Search::new(graph);
        let (order, tree_length, edges) = if targets.len() <= EXACT_STOPS {
            (exact::order(&mut search, &stops), None, Vec::new())
        } else {
            let (order, tree_length, edges) = heuristic(&mut search, &stops, care, progress);
            (order, Some(tree_length), edges)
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
        let at_least = tree_length.unwrap_or(walk.len() - 1);
        Self { walk: walk.into_iter().map(|cell| graph.pos(cell)).collect(), stops, at_least, edges }
    }

    /// No walk through all the targets has fewer steps.
    pub fn lower_bound(&self, graph: &Graph, progress: &mut dyn FnMut(f64)) -> usize {
        let steps = self.walk.len() - 1;
        if self.edges.is_empty() || self.at_least == steps {
            return self.at_least;
        }
        self.at_least.max(bound::lower(graph, &self.stops, &self.edges, steps, progress))
    }
}

/// A good order of the stops, the length of their spanning tree, and the edges on which a better bound can be tuned.
fn heuristic(
    search: &mut Search,
    stops: &[u32],
    care: Care,
    progress: &mut dyn FnMut(f64),
) -> (Vec<u32>, usize, Vec<Edge>) {
    let mut edges = spanning::tree(search.graph, stops, &vec![0; stops.len()], 1);
    let (first, tree_length) = (spanning::preorder(&edges), edges.iter().map(|edge| edge.length as usize).sum());
    let is_tuned = stops.len() <= bound::MOST_STOPS;
    if !is_tuned {
        edges = Vec::new();
    }
    let mut distances = Distances::new(search, stops);
    progress(0.1);
    let order = improve::order(first, &mut distances, care, &mut |done| progress(0.1 + 0.9 * done));
    if is_tuned {
        edges.extend(distances.short_edges());
        edges.extend(
            order.array_windows().filter_map(|&[a, b]| Some(Edge::new(a, b, distances.below(a, b, i64::MAX)?))),
        );
    }
    (order, tree_length, edges)
}
