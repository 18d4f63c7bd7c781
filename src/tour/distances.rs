//! Distances between stops: the nearest few of each up front, and any other when it is asked for.

use std::collections::HashMap;
use std::ops::ControlFlow;

use super::Edge;
use super::graph::Search;

/// How many neighbours each stop knows. Local search tries only moves that bring two of them together.
const NEAR: usize = 8;

#[derive(Clone, Copy)]
enum Known {
    Exactly(u32),
    AtLeast(u32),
}

pub(super) struct Distances<'a, 'g> {
    search: &'a mut Search<'g>,
    stops: &'a [u32],
    /// For each stop, the nearest others and their distances, nearest first.
    near: Vec<[(u32, u32); NEAR]>,
    far: HashMap<(u32, u32), Known>,
}

impl<'a, 'g> Distances<'a, 'g> {
    /// There must be more than [`NEAR`] stops.
    pub fn new(search: &'a mut Search<'g>, stops: &'a [u32]) -> Self {
        let mut stop_at = vec![None; search.graph.size().cells()];
        (0..).zip(stops).for_each(|(stop, &cell)| stop_at[cell as usize] = Some(stop));
        let nearest = |&from: &u32| {
            let (mut near, mut found) = ([(0, 0); NEAR], 0);
            search.outward(from, |cell, distance| {
                if let Some(stop) = stop_at[cell as usize].filter(|_| cell != from) {
                    near[found] = (stop, distance);
                    found += 1;
                }
                if found == NEAR { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            near
        };
        let near = stops.iter().map(nearest).collect();
        Self { search, stops, near, far: HashMap::new() }
    }

    pub fn near(&self, stop: u32) -> [(u32, u32); NEAR] {
        self.near[stop as usize]
    }

    /// The cells that searches for other distances have visited.
    pub fn work(&self) -> u64 {
        self.search.work
    }

    /// The distance between two stops, if it is below `limit`.
    pub fn below(&mut self, a: u32, b: u32, limit: i64) -> Option<u32> {
        let limit = limit.clamp(0, u32::MAX.into()) as u32;
        let (near_a, near_b) = (&self.near[a as usize], &self.near[b as usize]);
        let listed = near_a.iter().find(|near| near.0 == b).or_else(|| near_b.iter().find(|near| near.0 == a));
        if let Some(&(_, distance)) = listed {
            return (distance < limit).then_some(distance);
        }
        let (graph, from, to) = (self.search.graph, self.stops[a as usize], self.stops[b as usize]);
        if near_a[NEAR - 1].1.max(near_b[NEAR - 1].1) >= limit
            || graph.at_least(graph.pos(from), graph.pos(to)) >= limit
        {
            return None;
        }
        let known = self.far.entry((a.min(b), a.max(b))).or_insert(Known::AtLeast(0));
        if matches!(*known, Known::AtLeast(least) if least < limit) {
            *known = self.search.distance(from, to, limit).map_or(Known::AtLeast(limit), Known::Exactly);
        }
        match *known {
            Known::Exactly(distance) => (distance < limit).then_some(distance),
            Known::AtLeast(_) => None,
        }
    }

    /// Every pair of stops whose distance is known and likely to matter, in no fixed order and perhaps twice.
    pub fn short_edges(&self) -> impl Iterator<Item = Edge> {
        (0..).zip(&self.near).flat_map(move |(a, near)| near.map(|(b, distance)| Edge::new(a, b, distance)))
    }
}
