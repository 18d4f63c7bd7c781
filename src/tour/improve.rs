//! Local search on the order of the stops.
//!
//! Two kinds of move are tried around each stop: turning a stretch of the order around (2-opt), and carrying up to
//! three stops elsewhere (Or-opt). When none helps, two short stretches are swapped at random and the search goes on
//! from there; the result is kept unless it is longer.

use super::Care;
use super::distances::Distances;
use crate::random::Random;

/// Effort is counted in stops moved or copied. A cell visited by A* counts as this many.
const CELL_EFFORT: u64 = 300;
const STOP_EFFORT: u64 = 2_000;
const KICKS_PER_STOP: usize = 20;
/// The longest stretch that a kick moves.
const KICK_REACH: usize = 12;
/// Follows the last stop, at no distance from any, so that the open end needs no moves of its own.
const END: u32 = u32::MAX;

/// A better order of the stops, still from stop 0.
pub(super) fn order(first: Vec<u32>, distances: &mut Distances, care: Care, progress: &mut dyn FnMut(f64)) -> Vec<u32> {
    let effort: u64 = match care {
        Care::Thorough => 3_000_000_000,
        Care::Quick => 500_000_000,
    };
    let count = first.len();
    let order = Order { stops: first.into_iter().chain([END]).collect(), legs: vec![0; count], places: vec![0; count] };
    let mut search = Improver { order, distances, restless: Vec::new(), queued: vec![false; count], effort: 0 };
    search.order.renumber(0..count);
    (0..count).rev().for_each(|place| search.measure(place));
    let given = search.spent();
    let spent = |search: &Improver| (search.spent() - given) as f64 / effort as f64;
    search.descend(given + effort);

    let mut random = Random::new(0, 0);
    let mut best = search.order.clone();
    let mut shortest = best.length();
    let kicks = KICKS_PER_STOP * count;
    for kick in 0..kicks {
        if spent(&search) >= 1.0 {
            break;
        }
        if kick % 256 == 0 {
            progress(spent(&search).max(kick as f64 / kicks as f64));
        }
        search.kick(&mut random);
        search.descend(given + effort);
        search.effort += count as u64;
        let length = search.order.length();
        if length <= shortest {
            best.copy_from(&search.order);
            shortest = length;
        } else {
            search.order.copy_from(&best);
        }
    }
    best.stops.pop();
    best.stops
}

#[derive(Clone)]
struct Order {
    stops: Vec<u32>,
    /// The distance from the stop at each place to the next.
    legs: Vec<u32>,
    /// The place of each stop.
    places: Vec<u32>,
}

impl Order {
    fn length(&self) -> u64 {
        self.legs.iter().map(|&leg| u64::from(leg)).sum()
    }

    fn copy_from(&mut self, other: &Self) {
        self.stops.copy_from_slice(&other.stops);
        self.legs.copy_from_slice(&other.legs);
        self.places.copy_from_slice(&other.places);
    }

    fn renumber(&mut self, places: std::ops::Range<usize>) {
        places.for_each(|place| self.places[self.stops[place] as usize] = place as u32);
    }
}

struct Improver<'a, 'd, 'g> {
    order: Order,
    distances: &'a mut Distances<'d, 'g>,
    /// The stops next to a leg that changed.
    restless: Vec<u32>,
    queued: Vec<bool>,
    effort: u64,
}

impl Improver<'_, '_, '_> {
    fn spent(&self) -> u64 {
        self.effort + CELL_EFFORT * self.distances.work()
    }

    /// The distance between the stops at two places, if it is below `limit`.
    fn below(&mut self, a: usize, b: usize, limit: i64) -> Option<i64> {
        match (self.order.stops[a], self.order.stops[b]) {
            (END, _) | (_, END) => (limit > 0).then_some(0),
            (a, b) => self.distances.below(a, b, limit).map(i64::from),
        }
    }

    fn leg(&self, place: usize) -> i64 {
        self.order.legs[place].into()
    }

    /// Measures a new leg, and has its ends looked at again.
    fn measure(&mut self, place: usize) {
        self.order.legs[place] = self.below(place, place + 1, i64::MAX).expect("every stop can be reached") as u32;
        for stop in [self.order.stops[place], self.order.stops[place + 1]] {
            if stop != END && !std::mem::replace(&mut self.queued[stop as usize], true) {
                self.restless.push(stop);
            }
        }
    }

    /// Turns around the stops between two legs, and leaves those legs to be measured.
    fn reverse(&mut self, before: usize, last: usize) {
        self.order.stops[before + 1..=last].reverse();
        self.order.legs[before + 1..last].reverse();
        self.order.renumber(before + 1..last + 1);
        self.effort += 4 * (last - before) as u64;
    }

    /// Swaps the two stretches between three legs, each turned around if its flag says so.
    fn swap(&mut self, [a, b, c]: [usize; 3], turn_first: bool, turn_second: bool) {
        if !turn_first {
            self.reverse(a, b);
        }
        if !turn_second {
            self.reverse(b, c);
        }
        self.reverse(a, c);
        [a, a + c - b, c].into_iter().for_each(|place| self.measure(place));
    }

    fn kick(&mut self, random: &mut Random) {
        let last = self.order.legs.len() - 1;
        let a = random.below(last - 1);
        let b = random.within(a + 1..=(a + KICK_REACH).min(last - 1));
        let c = random.within(b + 1..=(b + KICK_REACH).min(last));
        self.swap([a, b, c], false, false);
    }

    fn descend(&mut self, effort_limit: u64) {
        while let Some(stop) = self.restless.pop() {
            self.queued[stop as usize] = false;
            if self.spent() < effort_limit {
                self.effort += STOP_EFFORT;
                let here = self.order.places[stop as usize] as usize;
                for (other, distance) in self.distances.near(stop) {
                    let there = self.order.places[other as usize] as usize;
                    if self.try_reversal(here, there, distance.into()) || self.try_carry(here, there, distance.into()) {
                        break;
                    }
                }
            }
        }
    }

    /// Makes the stops at two places neighbours by cutting the leg after each, or the leg before each.
    fn try_reversal(&mut self, here: usize, there: usize, distance: i64) -> bool {
        let (low, high) = (here.min(there), here.max(there));
        for shift in 0..=usize::from(low > 0) {
            let (a, b) = (low - shift, high - shift);
            let saved = self.leg(a) + self.leg(b) - distance;
            let is_promising = b > a + 1 && (distance < self.leg(here - shift) || self.order.stops[b + 1] == END);
            if is_promising && self.below(a + 1 - shift, b + 1 - shift, saved).is_some() {
                self.reverse(a, b);
                self.measure(a);
                self.measure(b);
                return true;
            }
        }
        false
    }

    /// Carries a stretch with one end `here` so that this end lies next to the stop `there`.
    fn try_carry(&mut self, here: usize, there: usize, distance: i64) -> bool {
        let last_place = self.order.legs.len() - 1;
        for far_end in here.saturating_sub(2).max(1)..=(here + 2).min(last_place) {
            let (first, last) = (here.min(far_end), here.max(far_end));
            if first == 0 || (first..=last).contains(&there) {
                continue;
            }
            let freed = self.leg(first - 1) + self.leg(last) - distance;
            let Some(closing) = self.below(first - 1, last + 1, freed) else { continue };
            // The stretch goes into the leg after `there` or the leg before it.
            for (gap, neighbour) in [(there, there + 1), (there.wrapping_sub(1), there.wrapping_sub(1))] {
                let is_elsewhere = gap <= last_place && !(first - 1..=last).contains(&gap);
                if is_elsewhere && self.below(far_end, neighbour, freed - closing + self.leg(gap)).is_some() {
                    let turned = (gap == there) != (here == first);
                    if gap > last {
                        self.swap([first - 1, last, gap], turned, false);
                    } else {
                        self.swap([gap, first - 1, last], false, turned);
                    }
                    return true;
                }
            }
        }
        false
    }
}
