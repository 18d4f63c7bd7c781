//! A proven lower bound on a walk through all the stops, after Held and Karp.
//!
//! A walk is a spanning tree in which every stop has two edges, but for one each at the start and the end. So put any
//! toll on each stop: the walk's length plus the tolls that it pays is at least the cheapest tree's. Tolls are tuned on
//! the short edges alone, which is quick but proves nothing; the bound then comes from the true cheapest tree.

use super::spanning::{cheapest_tree, tree};
use super::{Edge, Graph};

/// Tolls are whole numbers of this part of a step.
const STEP: i64 = 256;
/// The number of edges that all rounds of tuning together may sort.
const EFFORT: usize = 12_000_000;
const MOST_ROUNDS: usize = 600;
/// With more stops, and ten edges for each, too few rounds would be left to gain anything.
pub(super) const MOST_STOPS: usize = EFFORT / 40;

pub(super) fn lower(
    graph: &Graph,
    stops: &[u32],
    edges: &[Edge],
    known: usize,
    progress: &mut dyn FnMut(f64),
) -> usize {
    let tolls = tune(stops.len(), edges, known, progress);
    (bound(&tree(graph, stops, &tolls, STEP), &tolls).0.max(0) as usize).div_ceil(STEP as usize)
}

/// The bound that a cheapest tree gives, and the stop where ending the walk is cheapest.
fn bound(tree: &[Edge], tolls: &[i64]) -> (i64, usize) {
    let end = (1..tolls.len()).min_by_key(|&stop| tolls[stop]).unwrap_or(0);
    let paid = 2 * tolls.iter().sum::<i64>() - tolls[0] - tolls[end];
    (tree.iter().map(|edge| edge.length).sum::<i64>() - paid, end)
}

/// Raises the tolls of stops with too many edges and lowers the others, in ever smaller moves.
fn tune(stops: usize, edges: &[Edge], known: usize, progress: &mut dyn FnMut(f64)) -> Vec<i64> {
    let rounds = (EFFORT / edges.len()).min(MOST_ROUNDS);
    let mut tolls = vec![0; stops];
    let mut best = (i64::MIN, tolls.clone());
    let mut edges = edges.to_vec();
    edges.sort_unstable();
    edges.dedup();
    let mut drift = vec![0.0; stops];
    let mut pace = 1.0;
    for round in 0..rounds {
        progress(round as f64 / rounds as f64);
        let tolled = |&Edge { length, ends }: &Edge| Edge {
            length: length * STEP + tolls[ends[0] as usize] + tolls[ends[1] as usize],
            ends,
        };
        let tree = cheapest_tree(edges.iter().map(tolled).collect(), stops);
        let (bound, end) = bound(&tree, &tolls);
        if bound > best.0 {
            best = (bound, tolls.clone());
        }
        let mut excess = vec![-2.0; stops];
        tree.iter().flat_map(|edge| edge.ends).chain([0, end as u32]).for_each(|stop| excess[stop as usize] += 1.0);
        let squares: f64 = excess.iter().map(|excess| excess * excess).sum();
        let gap = known as i64 * STEP - best.0;
        if squares == 0.0 || gap < STEP {
            break;
        }
        for ((toll, drift), excess) in tolls.iter_mut().zip(&mut drift).zip(excess) {
            *drift = 0.6 * *drift + 0.4 * excess;
            *toll += (pace * gap as f64 / squares * *drift).round() as i64;
        }
        pace *= 1.0 - 3.0 / (rounds as f64 + 3.0);
    }
    best.1
}
