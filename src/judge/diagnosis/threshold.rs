//! Failures that begin at some width, height or count.
//!
//! Every measure has a least value among the failures. The one that matters is that below which the most maps pass.

use super::batch::{Lab, Seen};
use super::inquiry::Stop;
use super::{Cause, Diagnosis};
use crate::grid::{Grid, Size};
use crate::problem::Batch;
use crate::problem::suite::extremes;
use crate::random::Random;
use crate::text::{count, grouped};

const DRAWN: usize = 12;
const SIDES: [usize; 5] = [6, 13, 28, 60, 130];
const LEAST_FAILURES: usize = 3;

fn measures(puzzle: &impl Batch, map: &Grid<u8>) -> Vec<(&'static str, usize)> {
    let Size { width, height } = map.size();
    let plain = [
        ("columns", width),
        ("rows", height),
        ("rows or columns", width.max(height)),
        ("rows and columns", width.min(height)),
        ("characters of input", (width + 1) * height),
    ];
    plain.into_iter().chain(puzzle.counts(map)).collect()
}

pub(super) fn diagnose<P: Batch>(lab: &mut Lab<P>) -> Result<Option<Diagnosis>, Stop> {
    let puzzle = lab.puzzle;
    // Up to the size of a crafted map, a mistake may just need the room.
    let crafted: Vec<_> = puzzle.crafted().iter().map(|(_, map)| measures(puzzle, map)).collect();
    let is_large = |nth: usize, value: usize| crafted.iter().all(|measures| measures[nth].1 < value);
    let failure = measures(puzzle, &lab.seen[0].map);
    if !failure.iter().enumerate().any(|(nth, &(_, value))| is_large(nth, value)) {
        return Ok(None);
    }
    let spread = lab.try_maps(spread(lab))?;
    let measured =
        |seen: &[Seen]| seen.iter().map(|seen| (seen.passed(), measures(puzzle, &seen.map))).collect::<Vec<_>>();
    let (all, spread) = (measured(&lab.seen), measured(&spread));
    let values = |seen: &[(bool, Vec<(&str, usize)>)], nth: usize, passed: bool| -> Vec<usize> {
        seen.iter().filter(|seen| seen.0 == passed).map(|seen| seen.1[nth].1).collect()
    };

    let thresholds = (0..failure.len()).filter_map(|nth| Some((nth, values(&all, nth, false).into_iter().min()?)));
    let misfit = |&(nth, first): &(usize, usize)| {
        [&spread, &all].map(|seen| values(seen, nth, true).iter().filter(|&&value| value >= first).count())
    };
    let Some((nth, first)) = thresholds.filter(|&(nth, first)| is_large(nth, first)).min_by_key(misfit) else {
        return Ok(None);
    };
    let (failed, passed) = (values(&spread, nth, false).len(), misfit(&(nth, first))[0]);
    if failed < LEAST_FAILURES.max(2 * passed) {
        return Ok(None);
    }
    let below: Vec<usize> = values(&all, nth, true).into_iter().filter(|&value| value < first).collect();
    let (noun, last) = (failure[nth].0, below.iter().copied().max().unwrap_or(0));
    let bound = if last + 1 == first {
        format!("from {} {noun} on", grouped(first))
    } else {
        format!("beyond {} {noun}", grouped(last))
    };
    let sentences = [
        format!(
            "Your program fails only {bound}. Look for an array, a number type or a recursion that runs out there."
        ),
        format!(
            "It was right on all {} tried with fewer than {}, and failed {failed} of {} made with more.",
            count(below.len(), "map"),
            grouped(first),
            failed + passed
        ),
    ];
    Ok(Some(Diagnosis::of(Cause::Size, sentences)))
}

/// Large maps of many shapes, some of them just narrower or lower than the failure.
fn spread<P: Batch>(lab: &Lab<P>) -> Vec<Grid<u8>> {
    let (most, Size { width, height }, mut random) = (lab.exam.0.most(), lab.seen[0].map.size(), Random::new(0, 3));
    let side = width.max(height) - 1;
    let sizes = [Size::new(width - 1, most.height), Size::new(most.width, height - 1), Size::new(side, side)];
    let sizes = sizes.map(|size| size.capped(most)).into_iter().filter(|size| size.width.min(size.height) > 3);
    let drawn = (0..DRAWN).filter_map(|nth| {
        let [long, short] = [random.within(60..=150), random.within(4..=8 + 10 * nth)];
        lab.puzzle
            .probe(if nth % 2 == 0 { Size::new(long, short) } else { Size::new(short, long) }.capped(most), &mut random)
    });
    let table = SIDES.iter().flat_map(|&width| SIDES.map(|height| Size::new(width, height).capped(most)));
    let fullest = table.filter_map(|size| extremes(lab.puzzle, size).last());
    sizes.flat_map(|size| extremes(lab.puzzle, size)).chain(fullest).map(|case| case.map).chain(drawn).collect()
}
