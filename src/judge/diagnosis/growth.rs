//! Time that grows faster than the map, measured on one kind of map at ever larger sizes.

use std::time::Duration;

use super::cause::Diagnosis;
use super::inquiry::{Inquiry, Stop};
use crate::grid::Size;
use crate::halt::Halt;
use crate::judge::ending::Verdict;
use crate::judge::trial::Trial;
use crate::problem::facts::Speed;
use crate::problem::suite::Suite;

const SIDES: [usize; 16] = [9, 11, 13, 16, 19, 23, 28, 34, 41, 49, 59, 71, 85, 102, 122, 150];
const LEAST_SIDE: usize = 5;
/// A shorter time than this, less the start-up, is mostly noise.
const MEASURABLE: Duration = Duration::from_millis(15);
/// Sizes are tried until the time is this many times the first that could be measured.
const SPAN: f64 = 10.0;
/// The least power of the cells that is named, and the least from any one size to the next.
const LEAST_POWER: f64 = 1.35;
const LEAST_POWER_OF_A_STEP: f64 = 1.2;

/// A size, and the seconds that it took.
type Timing = (Size, f64);

/// A problem's maps at the limits of a size, the fullest last.
pub(super) struct Extremes<'a> {
    pub kinds: usize,
    pub most: Size,
    pub speed: Option<Speed>,
    /// Tries the one of a size and a kind alone and fresh, if there is one.
    pub try_extreme: &'a dyn Fn(Size, usize) -> Result<Option<Trial>, Halt>,
}

pub(super) fn diagnose(inquiry: &Inquiry, suite: &Suite) -> Result<Option<Diagnosis>, Stop> {
    let problem = suite.problem;
    let try_extreme = |size, nth| {
        let case = problem.extremes(size)?.into_iter().nth(nth).filter(|case| case.map.size() == size);
        case.map(|case| inquiry.judge.try_map(problem, 0, case, inquiry.warm.fresh)).transpose()
    };
    let kinds = problem.extremes(Size::new(SIDES[0], SIDES[0]))?.len();
    measure(
        inquiry,
        &Extremes { kinds, most: suite.most(), speed: problem.facts.speed.clone(), try_extreme: &try_extreme },
    )
}

pub(super) fn measure(inquiry: &Inquiry, extremes: &Extremes) -> Result<Option<Diagnosis>, Stop> {
    let (Some(failed), kinds) = (inquiry.failure.size(), extremes.kinds) else { return Ok(None) };
    // A program that fails on a small map gets slow within a few rows, if its size is the cause at all.
    let (sides, tried) = match inquiry.failure.is_runaway() {
        true => ((LEAST_SIDE..=failed.cells().isqrt()).collect(), 1),
        false => (SIDES.to_vec(), kinds),
    };
    for nth in (0..kinds).rev().take(tried) {
        let Some((kind, seconds @ [first, middle, last])) = time(extremes, nth, &sides)? else { continue };
        let power = power_between(first, last);
        let is_steady = power_between(first, middle).min(power_between(middle, last)) >= LEAST_POWER_OF_A_STEP;
        // A program may be slow, and fail for an endless loop all the same.
        let (largest, took) = last;
        let foreseen = took * (failed.cells() as f64 / largest.cells() as f64).powf(power);
        let explains_failure = foreseen >= inquiry.failure.cpu.as_secs_f64() / 2.0;
        if power >= LEAST_POWER && is_steady && explains_failure {
            return Ok(Some(Diagnosis::Growth { power, kind, seconds, speed: extremes.speed.clone() }));
        }
    }
    Ok(None)
}

fn power_between((small, short): Timing, (large, long): Timing) -> f64 {
    (long / short).ln() / (large.cells() as f64 / small.cells() as f64).ln()
}

/// What one of the extremes is, and the time for it at three sizes.
fn time(extremes: &Extremes, nth: usize, sides: &[usize]) -> Result<Option<(String, [Timing; 3])>, Stop> {
    let (mut kind, mut start_up, mut timings) = (String::new(), Duration::MAX, Vec::<Timing>::new());
    for size in sides.iter().map(|&side| Size::new(side, side)).filter(|size| size.fits_in(extremes.most)) {
        let Some(trial) = (extremes.try_extreme)(size, nth)? else { break };
        if trial.verdict == Verdict::TimeLimit && timings.len() < 3 {
            return Err(Stop::Spent);
        }
        if !trial.passed() {
            break;
        }
        (kind, start_up) = (trial.name, start_up.min(trial.cpu));
        let time = trial.cpu - start_up;
        if time >= MEASURABLE.max(start_up / 2) {
            timings.push((size, time.as_secs_f64()));
        }
        if let [(_, first), _, _, ..] = timings[..]
            && time.as_secs_f64() >= SPAN * first
        {
            break;
        }
    }
    let [first, _, .., last] = timings[..] else { return Ok(None) };
    Ok(Some((kind, [first, timings[timings.len() / 2], last])))
}
