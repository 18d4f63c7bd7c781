//! Time that grows faster than the map, measured on one kind of map at ever larger sizes.

use std::time::Duration;

use super::inquiry::{Inquiry, Stop};
use super::{Cause, Diagnosis};
use crate::grid::Size;
use crate::judge::Answers;
use crate::judge::shrink::SMALL;
use crate::problem::Batch;
use crate::problem::suite::extremes;
use crate::text::list;

const SIDES: [usize; 16] = [9, 11, 13, 16, 19, 23, 28, 34, 41, 49, 59, 71, 85, 102, 122, 150];
/// A shorter time than this, less the start-up, is mostly noise.
const MEASURABLE: Duration = Duration::from_millis(15);
/// Sizes are tried until the time is this many times the first that could be measured.
const SPAN: f64 = 10.0;

pub(super) fn diagnose<P: Batch>(exam: &Answers<P>, inquiry: &Inquiry) -> Result<Option<Diagnosis>, Stop> {
    let Some(failed) = inquiry.failure.size().filter(|size| size.cells() > SMALL) else { return Ok(None) };
    let kinds = extremes(exam.0.puzzle, Size::new(SIDES[0], SIDES[0])).count();
    // The last of the extremes are the fullest.
    for kind in (0..kinds).rev() {
        let Some((name, points)) = timed(exam, inquiry, kind)? else { continue };
        let power = |[(small, short), (large, long)]: &[(Size, f64); 2]| {
            (long / short).ln() / (large.cells() as f64 / small.cells() as f64).ln()
        };
        let powers: Vec<f64> = points.array_windows().map(power).collect();
        let (overall, (size, seconds)) = (power(&[points[0], points[2]]), points[2]);
        let foreseen = seconds * (failed.cells() as f64 / size.cells() as f64).powf(overall);
        let growth = match overall {
            // A program may be slow, and fail for an endless loop all the same.
            _ if foreseen < inquiry.failure.cpu.as_secs_f64() / 2.0 => continue,
            _ if powers.iter().any(|&power| power < 1.2) => continue,
            ..1.35 => continue,
            ..1.7 => "about as the cells times their square root",
            ..2.5 => "with about the square of the cells",
            ..3.5 => "with about the cube of the cells",
            _ => "faster than the cube of the cells",
        };
        let times = list(points.iter().map(|(size, seconds)| format!("{seconds:.2} s at {size}")), 3);
        let sentences = [
            format!("Your program's time grows {growth}, where a few steps for each cell are enough."),
            "Look for work on each step that goes through a whole list or the whole map.".into(),
            format!("With {name} it took {times}, less its start-up."),
        ];
        return Ok(Some(Diagnosis::of(Cause::Growth, sentences)));
    }
    Ok(None)
}

/// What a kind of map is, and the seconds for it at three sizes.
type Series = (String, [(Size, f64); 3]);

fn timed<P: Batch>(exam: &Answers<P>, inquiry: &Inquiry, kind: usize) -> Result<Option<Series>, Stop> {
    let (mut name, mut start_up, mut points) = (String::new(), Duration::MAX, Vec::new());
    for size in SIDES.map(|side| Size::new(side, side)).into_iter().filter(|size| size.fits_in(exam.0.most())) {
        let Some(case) = extremes(exam.0.puzzle, size).nth(kind).filter(|case| case.map.size() == size) else { break };
        let trial = inquiry.measure(exam, &case)?;
        if !trial.passed() {
            break;
        }
        (name, start_up) = (case.name, start_up.min(trial.cpu));
        let time = trial.cpu - start_up;
        points.extend((time >= MEASURABLE.max(start_up / 2)).then_some((size, time.as_secs_f64())));
        if points.len() >= 3 && time.as_secs_f64() >= SPAN * points[0].1 {
            break;
        }
    }
    Ok((points.len() >= 3).then(|| (name, [0, points.len() / 2, points.len() - 1].map(|nth| points[nth]))))
}
