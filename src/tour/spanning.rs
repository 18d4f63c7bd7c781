//! A minimum spanning tree of the stops under true distances, from one search of the map.
//!
//! Give each cell to its nearest stop. Every edge of a minimum tree then runs across a border between two stops'
//! cells (Mehlhorn, 1988), so no other pair of stops need be measured.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::ops::Range;

use super::{Edge, Graph};
use crate::grid::Sets;

const NOBODY: u32 = u32::MAX;

/// The tree when a step costs `step` and an edge costs the `tolls` of both its ends as well.
pub(super) fn tree(graph: &Graph, stops: &[u32], tolls: &[i64], step: i64) -> Vec<Edge> {
    let nearest = nearest_stops(graph, stops, tolls, step);
    let owner = |cell: u32| Some(nearest[cell as usize]).filter(|&(owner, _)| owner != NOBODY);
    let mut borders = Vec::new();
    for cell in 0..nearest.len() as u32 {
        let Some((here, distance)) = owner(cell) else { continue };
        for next in graph.neighbours(cell).filter(|&next| next > cell) {
            if let Some((other, beyond)) = owner(next).filter(|&(other, _)| other != here) {
                borders.push(Edge { length: distance + step + beyond, ends: [here, other] });
            }
        }
        // An edge that is not in the cheapest forest of some edges is not in the tree of all.
        if borders.len() > 2 * stops.len() + (1 << 20) {
            borders = cheapest_tree(borders, stops.len());
        }
    }
    // A stop with a high toll may lose its own cell to another.
    for (stop, &cell) in (0..).zip(stops) {
        if let Some((other, distance)) = owner(cell).filter(|&(other, _)| other != stop) {
            borders.push(Edge { length: distance + tolls[stop as usize], ends: [other, stop] });
        }
    }
    cheapest_tree(borders, stops.len())
}

/// Kruskal's algorithm.
pub(super) fn cheapest_tree(mut edges: Vec<Edge>, stops: usize) -> Vec<Edge> {
    edges.sort_unstable();
    let mut sets = Sets::new(stops);
    edges.retain(|edge| sets.join(edge.ends[0], edge.ends[1]));
    edges.shrink_to_fit();
    edges
}

/// For each cell within reach, its nearest stop and the cost from there. Steps all cost the same, so two sorted queues
/// do the work of a heap.
fn nearest_stops(graph: &Graph, stops: &[u32], tolls: &[i64], step: i64) -> Vec<(u32, i64)> {
    let mut sources: Vec<(i64, u32, u32)> =
        (0..).zip(stops).map(|(stop, &cell)| (tolls[stop as usize], stop, cell)).collect();
    sources.sort_unstable();
    let mut sources = sources.into_iter().peekable();
    let mut queue: VecDeque<(i64, u32, u32)> = VecDeque::new();
    let mut nearest = vec![(NOBODY, 0); graph.size().cells()];
    let mut is_queued = vec![false; nearest.len()];
    while let Some((cost, stop, cell)) =
        sources.next_if(|source| queue.front().is_none_or(|next| source.0 <= next.0)).or_else(|| queue.pop_front())
    {
        if nearest[cell as usize].0 == NOBODY {
            nearest[cell as usize] = (stop, cost);
            for next in graph.neighbours(cell) {
                // Costs only rise, so the first step into a cell is its cheapest.
                if !std::mem::replace(&mut is_queued[next as usize], true) {
                    queue.push_back((cost + step, stop, next));
                }
            }
        }
    }
    nearest
}

/// The stops in the order of a walk around the tree that saves the deepest branch for last, as it need not come back.
pub(super) fn preorder(tree: &[Edge]) -> Vec<u32> {
    // Both directions of every edge, as the stop and the length, grouped by the stop that they leave.
    let mut ends = vec![0u32; tree.len() + 2];
    tree.iter().flat_map(|edge| edge.ends).for_each(|stop| ends[stop as usize] += 1);
    (1..ends.len()).for_each(|stop| ends[stop] += ends[stop - 1]);
    let (mut firsts, mut branches) = (ends, vec![(0, 0); 2 * tree.len()]);
    for &Edge { length, ends: [a, b] } in tree.iter().rev() {
        for (from, to) in [(a, b), (b, a)] {
            firsts[from as usize] -= 1;
            branches[firsts[from as usize] as usize] = (to, length as u32);
        }
    }
    let of = |stop: u32| -> Range<usize> { firsts[stop as usize] as usize..firsts[stop as usize + 1] as usize };
    let walk = |branches: &[(u32, u32)]| {
        let (mut order, mut stack) = (Vec::with_capacity(tree.len() + 1), vec![(0, 0)]);
        while let Some((stop, parent)) = stack.pop() {
            order.push((stop, parent));
            stack.extend(branches[of(stop)].iter().filter(|branch| branch.0 != parent).map(|branch| (branch.0, stop)));
        }
        order
    };
    let mut depths = vec![0; tree.len() + 1];
    for (stop, parent) in walk(&branches).into_iter().rev() {
        let depth = |&(child, length): &(u32, u32)| if child == parent { 0 } else { length + depths[child as usize] };
        branches[of(stop)].sort_by_key(|branch| Reverse(depth(branch)));
        depths[stop as usize] = depth(&branches[of(stop).start]);
    }
    walk(&branches).into_iter().map(|(stop, _)| stop).collect()
}
