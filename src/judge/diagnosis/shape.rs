//! Failures that more wall around the same maps does away with.

use super::batch::{FIRST_PROBES, Lab, Seen};
use super::inquiry::Stop;
use super::{Cause, Diagnosis};
use crate::grid::{Grid, Size};
use crate::map::WALL;
use crate::problem::Batch;
use crate::terrain::framed;
use crate::text::count;

/// With fewer failures than this, it could be chance that none comes back.
const LEAST_FAILURES: usize = 10;
const MOST_FAILURES: usize = 40;

pub(super) fn swapped<P: Batch>(lab: &mut Lab<P>) -> Result<Option<Diagnosis>, Stop> {
    let is_square = |seen: &Seen| seen.map.size().width == seen.map.size().height;
    let square = |map: &Grid<u8>| {
        let side = map.size().width.max(map.size().height);
        Grid::from_fn(Size::new(side, side), |pos| map.get(pos).unwrap_or(WALL))
    };
    if !is_mended_by(lab, square)? || lab.seen.iter().any(|seen| is_square(seen) && !seen.passed()) {
        return Ok(None);
    }
    let failed = || lab.seen.iter().filter(|seen| !seen.passed()).map(|seen| seen.map.size());
    let shape = match failed().filter(|size| size.width > size.height).count() {
        0 => "taller than they are wide",
        wide if wide == failed().count() => "wider than they are tall",
        _ => "not square",
    };
    let (squares, failures) = (lab.seen.iter().filter(|seen| is_square(seen)).count(), failed().count());
    let sentences = [
        format!("Your program fails only on maps that are {shape}, as if rows and columns were swapped somewhere."),
        format!("It failed {failures} of them, and was right on all {} tried.", count(squares, "square map")),
    ];
    Ok(Some(Diagnosis::of(Cause::Swapped, sentences)))
}

pub(super) fn edges<P: Batch>(lab: &mut Lab<P>) -> Result<Option<Diagnosis>, Stop> {
    let is_walled = |Seen { map, .. }: &Seen| map.find(|sign| sign != WALL).all(|pos| !map.size().on_edge(pos));
    if !is_mended_by(lab, |map| framed(map, WALL))? || lab.seen.iter().any(|seen| is_walled(seen) && !seen.passed()) {
        return Ok(None);
    }
    let [walled, failures] = [&is_walled as &dyn Fn(&Seen) -> bool, &|seen| !seen.passed()]
        .map(|test| lab.seen.iter().filter(|seen| test(seen)).count());
    let sentences = [
        "Your program fails only on maps with no wall drawn around them: look at what it does at the edges.".into(),
        "Everything outside the map is wall, and every cell inside it counts.".into(),
        format!(
            "It failed {failures} such maps, and was right on all {} tried with a wall around.",
            count(walled, "map")
        ),
    ];
    Ok(Some(Diagnosis::of(Cause::Edges, sentences)))
}

/// Whether it passes once the maps are changed so: many that it failed, and for comparison others too.
fn is_mended_by<P: Batch>(lab: &mut Lab<P>, change: impl Fn(&Grid<u8>) -> Grid<u8>) -> Result<bool, Stop> {
    let fits = |map: &Grid<u8>| map.size().fits_in(lab.exam.0.most());
    let failed = lab.small().filter(|seen| !seen.passed()).map(|seen| change(&seen.map)).filter(fits);
    let failed: Vec<Grid<u8>> = failed.take(MOST_FAILURES).collect();
    if failed.len() < LEAST_FAILURES {
        return Ok(false);
    }
    let maps: Vec<Grid<u8>> = failed.into_iter().chain(lab.probes.iter().take(FIRST_PROBES).map(&change)).collect();
    for some in maps.chunks(8) {
        if !lab.try_maps(some.iter().cloned())?.iter().all(Seen::passed) {
            return Ok(false);
        }
    }
    Ok(true)
}
