//! Strips back into lines of text.

use std::ops::Range;
use std::sync::mpsc;
use std::thread;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, mask8x64, u8x64};

use super::Strips;
use crate::grid::Heading;
use crate::map::WALL;
use crate::snake::HEAD;

/// Bytes in a block of lines: few enough to be still in the cache when they are written.
const BLOCK: usize = 1 << 18;

impl Strips {
    /// Passes the answer to `take` in blocks of whole lines. A second thread, if allowed, prepares the next block.
    pub fn render<E>(&self, mut take: impl FnMut(&[u8]) -> Result<(), E>) -> Result<(), E> {
        let (height, rows) = (self.size.height, (BLOCK / self.size.width).max(1));
        let mut blocks = (0..height).step_by(rows).map(|first| first..height.min(first + rows));
        thread::scope(|scope| {
            let (send_full, full) = mpsc::channel();
            let (send_empty, empty) = mpsc::channel();
            let ahead = blocks.clone();
            let prepare = move || {
                ahead.zip([Vec::new(), Vec::new(), Vec::new()].into_iter().chain(empty)).try_for_each(
                    |(rows, mut text)| {
                        self.fill(rows, &mut text);
                        send_full.send(text)
                    },
                )
            };
            if self.threads > 1 && thread::Builder::new().spawn_scoped(scope, prepare).is_ok() {
                // The helper has stopped when it takes no more buffers.
                return full.into_iter().try_for_each(|text| take(&text).map(|()| drop(send_empty.send(text))));
            }
            let mut text = Vec::new();
            blocks.try_for_each(|rows| {
                self.fill(rows, &mut text);
                take(&text)
            })
        })
    }

    fn fill(&self, rows: Range<usize>, text: &mut Vec<u8>) {
        let line = self.size.width + 1;
        // The last strip runs over into the next line, so the strips are written from the last to the first.
        text.resize(rows.len() * line + 64, 0);
        for strip in (0..self.size.width.div_ceil(64)).rev() {
            dispatch!(self.level, simd => self.fill_strip(simd, strip, rows.clone(), &mut text[64 * strip..]));
        }
        text.truncate(rows.len() * line);
        text.chunks_exact_mut(line).for_each(|row| row[line - 1] = b'\n');
        if rows.contains(&self.head.row) {
            text[(self.head.row - rows.start) * line + self.head.col] = HEAD;
        }
    }

    #[inline(always)]
    fn fill_strip<S: Simd>(&self, simd: S, strip: usize, rows: Range<usize>, text: &mut [u8]) {
        let [north, east, south, west] = Heading::ALL.map(|heading| u8x64::splat(simd, heading.arrow()));
        let [wall, space, dot] = [WALL, b' ', b'.'].map(|sign| u8x64::splat(simd, sign));
        let words = self.word(rows.start, strip)..self.word(rows.end, strip);
        let (floor, free) = (&self.floor[words.clone()], &self.free[words.clone()]);
        let (sideways, south_or_west) = (&self.sideways[words.clone()], &self.south_or_west[words.clone()]);
        let dots = self.dots.get(words);
        for row in 0..floor.len() {
            let south_or_west = mask8x64::from_bitmask(simd, south_or_west[row]);
            let sideways = mask8x64::from_bitmask(simd, sideways[row]);
            let mut signs = sideways.select(south_or_west.select(west, east), south_or_west.select(south, north));
            if free[row] != 0 {
                let missed = mask8x64::from_bitmask(simd, dots.map_or(0, |dots| dots[row])).select(dot, space);
                signs = mask8x64::from_bitmask(simd, free[row]).select(missed, signs);
            }
            signs = mask8x64::from_bitmask(simd, floor[row]).select(signs, wall);
            signs.store_slice(&mut text[row * (self.size.width + 1)..][..64]);
        }
    }
}
