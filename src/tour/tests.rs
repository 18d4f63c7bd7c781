use proptest::prelude::*;

use super::*;
use crate::grid::{Direction, Grid, Heading};
use crate::testing::{maps, seeded};

proptest! {
    #![proptest_config(seeded(12))]

    /// Just past the size that is ordered exactly, where the true optimum can still be had.
    #[test]
    fn the_bound_is_never_above_the_optimum(text in maps(9..16usize, 9..16usize, b'@', &["....#"]), diagonal: bool) {
        let grid = Grid::from_art(&text);
        let ways = if diagonal { Direction::ALL.to_vec() } else { Heading::ALL.map(Direction::from).to_vec() };
        let is_open = |from: Pos, way| grid.get(from.toward(way)).is_some_and(|sign| sign != b'#');
        let start = grid.find(|sign| sign == b'@').next().unwrap();
        let mut reached = Grid::filled(grid.size(), false);
        reached.flood(start, &ways, is_open);
        let targets: Vec<Pos> = reached.find(|reached| reached).filter(|&pos| pos != start).step_by(3).take(17).collect();
        prop_assume!(targets.len() > EXACT_STOPS);

        let graph = Graph::new(grid.size(), &ways, is_open);
        let tour = Tour::find(&graph, start, &targets, Care::Thorough, &mut |_| {});
        let mut search = Search::new(&graph);
        let best = exact::order(&mut search, &tour.stops);
        let leg = |ends: &[u32]| search.path(tour.stops[ends[0] as usize], tour.stops[ends[1] as usize]).len();
        let optimum: usize = best.windows(2).map(leg).sum();
        prop_assert!(targets.iter().all(|target| tour.walk.contains(target)));
        let bound = tour.lower_bound(&graph, &mut |_| {});
        prop_assert!(bound <= optimum && optimum < tour.walk.len());
        prop_assert!(tour.walk.len() - 1 <= optimum + 2);
    }
}
