//! The best order of a few stops, by dynamic programming over the sets of those visited (Held and Karp).

use std::ops::ControlFlow;

use super::graph::Search;
use crate::grid::bits::ones;

/// The numbers of the stops in the order of a shortest walk, from stop 0.
pub(super) fn order(search: &mut Search, stops: &[u32]) -> Vec<u32> {
    let between = all_distances(search, stops);
    let targets = stops.len() - 1;
    // shortest[set * targets + last]: the walk through the targets in `set` that ends on target `last`.
    let mut shortest = vec![0; targets << targets];
    let best_before = |shortest: &[u64], set: u64, last: usize| {
        let rest = set & !(1 << last);
        let via = |before: usize| (shortest[rest as usize * targets + before] + between[before + 1][last + 1], before);
        ones(rest).map(|before| via(before as usize)).min().unwrap_or((between[0][last + 1], last))
    };
    for set in 1..1u64 << targets {
        for last in ones(set) {
            shortest[set as usize * targets + last as usize] = best_before(&shortest, set, last as usize).0;
        }
    }

    let mut set = (1u64 << targets) - 1;
    let mut last = (0..targets).min_by_key(|&last| shortest[set as usize * targets + last]).unwrap_or(0);
    let mut order = Vec::new();
    while set != 0 {
        order.push(last as u32 + 1);
        (set, last) = (set & !(1 << last), best_before(&shortest, set, last).1);
    }
    order.push(0);
    order.reverse();
    order
}

fn all_distances(search: &mut Search, stops: &[u32]) -> Vec<Vec<u64>> {
    let mut between = vec![vec![0; stops.len()]; stops.len()];
    for (a, &from) in stops.iter().enumerate() {
        let later = &stops[a + 1..];
        let mut left = later.len();
        search.outward(from, |cell, distance| {
            if let Some(nth) = later.iter().position(|&stop| stop == cell) {
                between[a][a + 1 + nth] = u64::from(distance);
                between[a + 1 + nth][a] = u64::from(distance);
                left -= 1;
            }
            if left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
    }
    between
}
