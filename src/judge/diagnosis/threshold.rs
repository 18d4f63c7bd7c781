//! Failures that begin at some width, height or count.
//!
//! Every measure has a least value among the failures. The one that matters is that from which the fewest maps pass.

use super::cause::Diagnosis;
use super::inquiry::Stop;
use super::observations::{Observations, Seen};
use crate::grid::{Grid, Size};
use crate::halt::Halt;
use crate::problem::Problem;
use crate::random::Random;

const DRAWN: usize = 12;
const SIDES: [usize; 5] = [6, 13, 28, 60, 130];
const LEAST_FAILURES: usize = 3;

/// A map's number of each of some things, with their nouns. They come in the same order for every map.
type Measures = Vec<(&'static str, usize)>;

/// A map that was tried.
pub(super) struct Measured {
    pub values: Measures,
    pub passed: bool,
}

pub(super) fn of_size(Size { width, height }: Size) -> Measures {
    vec![
        ("columns", width),
        ("rows", height),
        ("rows or columns", width.max(height)),
        ("rows and columns", width.min(height)),
    ]
}

fn measures(problem: &Problem, map: &Grid<u8>) -> Measures {
    let characters = ("characters of input", (map.size().width + 1) * map.size().height);
    [of_size(map.size()), vec![characters], problem.counts(map)].concat()
}

/// One measure's values on some maps.
#[derive(Clone, Default)]
struct Values {
    passed: Vec<usize>,
    failed: Vec<usize>,
}

impl Values {
    /// Those of each of so many measures.
    fn of(all: &[Measured], count: usize) -> Vec<Self> {
        let mut by_measure = vec![Self::default(); count];
        for seen in all {
            for (values, &(_, value)) in by_measure.iter_mut().zip(&seen.values) {
                if seen.passed { values.passed.push(value) } else { values.failed.push(value) }
            }
        }
        by_measure
    }

    fn passed_from(&self, least: usize) -> usize {
        self.passed.iter().filter(|&&value| value >= least).count()
    }
}

/// A measure, if the failures begin at its value `least_wrong`.
struct Threshold {
    noun: &'static str,
    least_wrong: usize,
    /// Its values on all the maps, and on the large ones that were made to find it.
    all: Values,
    made: Values,
}

pub(super) fn diagnose(known: &mut Observations) -> Result<Option<Diagnosis>, Stop> {
    let problem = known.problem;
    let of_failure = measures(problem, &known.failure().map);
    // Up to the size of a crafted map, a mistake may just need the room.
    let mut room = vec![0; of_failure.len()];
    for case in problem.crafted() {
        for (room, (_, value)) in room.iter_mut().zip(measures(problem, &case.map)) {
            *room = value.max(*room);
        }
    }
    if of_failure.iter().zip(&room).all(|(&(_, value), &room)| value <= room) {
        return Ok(None);
    }

    let made = known.try_maps(large_maps(known)?)?;
    let measured = |seen: &Seen| Measured { values: measures(problem, &seen.map), passed: seen.passed() };
    let [all, made] = [&known.seen, &made].map(|all| all.iter().map(measured).collect::<Vec<_>>());
    Ok(find(&all, &made, &room))
}

/// The first of `all` is the failure. Those that were `made` to find a threshold are among them. For each measure,
/// `room` has the value up to which none is named.
pub(super) fn find(all: &[Measured], made: &[Measured], room: &[usize]) -> Option<Diagnosis> {
    let of_failure = &all[0].values;
    let [all, made] = [all, made].map(|seen| Values::of(seen, room.len()));
    let mut thresholds = Vec::new();
    for (nth, (all, made)) in all.into_iter().zip(made).enumerate() {
        let (noun, _) = of_failure[nth];
        let least_wrong = all.failed.iter().copied().min().expect("the failure is among the maps");
        if least_wrong > room[nth] {
            thresholds.push(Threshold { noun, least_wrong, all, made });
        }
    }
    let misfits = |it: &Threshold| (it.made.passed_from(it.least_wrong), it.all.passed_from(it.least_wrong));
    thresholds.into_iter().min_by_key(misfits).and_then(Threshold::diagnosis)
}

impl Threshold {
    /// None unless most of the maps that were made beyond it fail.
    fn diagnosis(self) -> Option<Diagnosis> {
        let Self { noun, least_wrong, all, made } = self;
        let (failed, passed) = (made.failed.len(), made.passed_from(least_wrong));
        let below: Vec<usize> = all.passed.into_iter().filter(|&value| value < least_wrong).collect();
        (failed >= LEAST_FAILURES.max(2 * passed)).then(|| Diagnosis::Threshold {
            noun,
            most_right: below.iter().copied().max().unwrap_or(0),
            least_wrong,
            below: below.len(),
            failed,
            made: failed + passed,
        })
    }
}

/// Large maps of many shapes, some of them just narrower or lower than the failure.
fn large_maps(known: &Observations) -> Result<Vec<Grid<u8>>, Halt> {
    let (problem, most, Size { width, height }) = (known.problem, known.most, known.failure().map.size());
    let mut cases = Vec::new();
    let side = width.max(height) - 1;
    let just_smaller = [Size::new(width - 1, most.height), Size::new(most.width, height - 1), Size::new(side, side)];
    // The largest side is a likely limit too.
    for size in just_smaller.into_iter().chain([Size::new(most.width, SIDES[0]), Size::new(SIDES[0], most.height)]) {
        let size = size.capped(most);
        if size.width.min(size.height) > 3 {
            cases.extend(problem.extremes(size)?);
        }
    }
    for size in SIDES.iter().flat_map(|&width| SIDES.map(|height| Size::new(width, height))) {
        cases.extend(problem.extremes(size.capped(most))?.pop());
    }
    let mut maps: Vec<Grid<u8>> = cases.into_iter().map(|case| case.map).collect();
    let mut random = Random::new(0, 3);
    for nth in 0..DRAWN {
        let [long, short] = [random.within(60..=150), random.within(4..=8 + 10 * nth)];
        let size = if nth % 2 == 0 { Size::new(long, short) } else { Size::new(short, long) };
        maps.extend(problem.probe(size.capped(most), &mut random)?);
    }
    Ok(maps)
}
