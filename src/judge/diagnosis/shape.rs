//! Failures that go away when the same maps are padded with what lies outside them.

use super::cause::{Diagnosis, Shape};
use super::inquiry::Stop;
use super::observations::{FIRST_PROBES, Observations, Seen};
use crate::grid::{Grid, Size};
use crate::terrain::framed;

/// With fewer failures than this, it could be chance that none comes back.
const LEAST_FAILURES: usize = 10;
const MOST_FAILURES: usize = 40;

pub(super) fn swapped(known: &mut Observations) -> Result<Option<Diagnosis>, Stop> {
    let Some(outside) = &known.problem.facts.outside else { return Ok(None) };
    let is_square = |seen: &&Seen| seen.map.size().width == seen.map.size().height;
    let squared = |map: &Grid<u8>| {
        let side = map.size().width.max(map.size().height);
        Grid::from_fn(Size::new(side, side), |pos| map.get(pos).unwrap_or(outside.sign))
    };
    if !is_mended_by(known, squared)? || known.failed().any(|seen| is_square(&seen)) {
        return Ok(None);
    }
    let failed = known.failed().count();
    let shape = match known.failed().filter(|seen| seen.map.size().width > seen.map.size().height).count() {
        0 => Shape::Tall,
        wide if wide == failed => Shape::Wide,
        _ => Shape::NotSquare,
    };
    Ok(Some(Diagnosis::Swapped { shape, failed, squares: known.seen.iter().filter(is_square).count() }))
}

pub(super) fn edges(known: &mut Observations) -> Result<Option<Diagnosis>, Stop> {
    let Some(outside) = &known.problem.facts.outside else { return Ok(None) };
    let is_framed = |seen: &&Seen| seen.map.find(|sign| sign != outside.sign).all(|pos| !seen.map.size().on_edge(pos));
    if !is_mended_by(known, |map| framed(map, outside.sign))? || known.failed().any(|seen| is_framed(&seen)) {
        return Ok(None);
    }
    let (failed, framed) = (known.failed().count(), known.seen.iter().filter(is_framed).count());
    Ok(Some(Diagnosis::Edges { outside: outside.clone(), failed, framed }))
}

/// Whether it passes once the maps are changed so: many that it failed, and for comparison others too.
fn is_mended_by(known: &mut Observations, change: impl Fn(&Grid<u8>) -> Grid<u8>) -> Result<bool, Stop> {
    let failed = known.small().filter(|seen| !seen.passed()).map(|seen| change(&seen.map));
    let mut maps: Vec<Grid<u8>> = failed.filter(|map| map.size().fits_in(known.most)).take(MOST_FAILURES).collect();
    if maps.len() < LEAST_FAILURES {
        return Ok(false);
    }
    maps.extend(known.probes.iter().take(FIRST_PROBES).map(&change));
    for some in maps.chunks(8) {
        if !known.try_maps(some.into())?.iter().all(Seen::passed) {
            return Ok(false);
        }
    }
    Ok(true)
}
