//! A minimum spanning tree of the stops under true distances, from one search of the map.
//!
//! Give each cell to its nearest stop. Every edge of a minimum tree then runs across a border between two stops'
//! cells (Mehlhorn, 1988), so no other pair of stops need be measured.

use std::collections::VecDeque;

use super::{Edge, Graph};
use crate::grid::Sets;

/// The tree when a step costs `step` and an edge costs the `tolls` of both its ends as well.
pub(super) fn tree(graph: &Graph, stops: &[u32], tolls: &[i64], step: i64) -> Vec<Edge> {
    let nearest = nearest_stops(graph, stops, tolls, step);
    let mut borders = Vec::new();
    for (cell, here) in nearest.iter().enumerate() {
        let Some((owner, distance)) = *here else { continue };
        for next in graph.neighbours(cell as u32).filter(|&next| next > cell as u32) {
            if let Some((other, beyond)) = nearest[next as usize].filter(|&(other, _)| other != owner) {
                borders.push(Edge { length: distance + step + beyond, ends: [owner, other] });
            }
        }
    }
    // A stop with a high toll may lose its own cell to another.
    for (stop, &cell) in (0..).zip(stops) {
        if let Some((owner, distance)) = nearest[cell as usize].filter(|&(owner, _)| owner != stop) {
            borders.push(Edge { length: distance + tolls[stop as usize], ends: [owner, stop] });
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
fn nearest_stops(graph: &Graph, stops: &[u32], tolls: &[i64], step: i64) -> Vec<Option<(u32, i64)>> {
    let mut sources: Vec<(i64, u32, u32)> =
        (0..).zip(stops).map(|(stop, &cell)| (tolls[stop as usize], stop, cell)).collect();
    sources.sort_unstable();
    let mut sources = sources.into_iter().peekable();
    let mut queue: VecDeque<(i64, u32, u32)> = VecDeque::new();
    let mut nearest = vec![None; graph.size().cells()];
    while let Some((cost, stop, cell)) =
        sources.next_if(|source| queue.front().is_none_or(|next| source.0 <= next.0)).or_else(|| queue.pop_front())
    {
        if nearest[cell as usize].is_none() {
            nearest[cell as usize] = Some((stop, cost));
            let unclaimed = graph.neighbours(cell).filter(|&next| nearest[next as usize].is_none());
            queue.extend(unclaimed.map(|next| (cost + step, stop, next)));
        }
    }
    nearest
}

/// The stops in the order of a walk around the tree that saves the deepest branch for last, as it need not come back.
pub(super) fn preorder(tree: &[Edge]) -> Vec<u32> {
    let mut branches = vec![Vec::new(); tree.len() + 1];
    for &Edge { length, ends: [a, b] } in tree {
        branches[a as usize].push((b, length));
        branches[b as usize].push((a, length));
    }
    let mut outward = vec![0];
    for next in 0..branches.len() {
        let stop = outward[next];
        for (child, _) in branches[stop as usize].clone() {
            branches[child as usize].retain(|&(neighbour, _)| neighbour != stop);
            outward.push(child);
        }
    }
    let mut depths = vec![0; branches.len()];
    for &stop in outward.iter().rev() {
        let depth = |&(child, length): &(u32, i64)| length + depths[child as usize];
        branches[stop as usize].sort_by_key(|branch| -depth(branch));
        depths[stop as usize] = branches[stop as usize].first().map_or(0, depth);
    }
    let (mut order, mut stack) = (Vec::new(), vec![0]);
    while let Some(stop) = stack.pop() {
        order.push(stop);
        stack.extend(branches[stop as usize].iter().map(|&(child, _)| child));
    }
    order
}
