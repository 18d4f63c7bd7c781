//! Strips back into lines of text.

use std::ops::Range;
use std::sync::mpsc;
use std::thread;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, mask8x64, u8x64};

use super::Strips;
use crate::grid::Heading;
use crate::read::WALL;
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
        // A row's last block runs over into the next line, which is written afterwards.
        text.resize(rows.len() * line + 64, 0);
        for (nth, row) in rows.clone().enumerate() {
            let text = &mut text[nth * line..];
            dispatch!(self.level, simd => self.fill_row(simd, row, text));
            text[line - 1] = b'\n';
            if row == self.head.row {
                text[self.head.col] = HEAD;
            }
        }
        text.truncate(rows.len() * line);
    }

    #[inline(always)]
    fn fill_row<S: Simd>(&self, simd: S, row: usize, text: &mut [u8]) {
        let [north, east, south, west] = Heading::ALL.map(|heading| u8x64::splat(simd, heading.arrow()));
        let [wall, space, dot] = [WALL, b' ', b'.'].map(|sign| u8x64::splat(simd, sign));
        for (strip, block) in text.as_chunks_mut().0.iter_mut().take(self.size.width.div_ceil(64)).enumerate() {
            let word = self.word(row, strip);
            let south_or_west = mask8x64::from_bitmask(simd, self.south_or_west[word]);
            let sideways = mask8x64::from_bitmask(simd, self.sideways[word]);
            let mut signs = sideways.select(south_or_west.select(west, east), south_or_west.select(south, north));
            let floor = match self.dots.get(word) {
                Some(&dots) => mask8x64::from_bitmask(simd, dots).select(dot, space),
                None => space,
            };
            signs = mask8x64::from_bitmask(simd, self.free[word]).select(floor, signs);
            mask8x64::from_bitmask(simd, self.walls[word]).select(wall, signs).store_array(block);
        }
    }
}
