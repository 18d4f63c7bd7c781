//! The snake's walk over the strips, a leg at a time.
//!
//! A leg goes on while the cell ahead is free and the cell on the hand's side is not. Its first few steps are taken one
//! by one, which is quickest where the maze winds; a leg that outlasts them is scanned in bulk.

use fearless_simd::dispatch;

use super::Strips;
use crate::grid::Heading::{self, East, North, South, West};
use crate::grid::Pos;
use crate::snake::{Hand, Snake};

const SINGLE_STEPS: usize = 8;
/// Rows that are tested together on a long leg up or down.
const ROWS_AT_ONCE: usize = 16;

#[derive(Clone, Copy)]
struct Cursor {
    word: usize,
    /// One bit is set.
    bit: u64,
}

struct Walker<'a> {
    free: &'a mut [u64],
    sideways: &'a mut [u64],
    south_or_west: &'a mut [u64],
    stride: usize,
    at: Cursor,
    length: usize,
}

impl Strips {
    /// Draws the snake in, and returns its length and its head.
    pub fn walk(&mut self, start: Pos, snake: Snake) -> (usize, Pos) {
        let at = Cursor { word: self.word(start.row, start.col / 64), bit: 1 << (start.col % 64) };
        let (words, stride) = (self.free.len(), self.stride);
        let (sideways, south_or_west) = (&mut self.sideways[..], &mut self.south_or_west[..]);
        let free = &mut self.free[..];
        let (length, at) = dispatch!(self.level, _simd => {
            let (free, sideways, south_or_west) = (&mut free[..words], &mut sideways[..words], &mut south_or_west[..words]);
            let mut walker = Walker { free, sideways, south_or_west, stride, at, length: 1 };
            match snake.hand {
                Hand::Left => walker.walk(Hand::Left, snake.heading),
                Hand::Right => walker.walk(Hand::Right, snake.heading),
            }
            (walker.length, walker.at)
        });
        self.head = Pos::new(at.word % stride - 1, (at.word / stride - 1) * 64 + at.bit.trailing_zeros() as usize);
        (length, self.head)
    }
}

// Everything here is inlined into one copy for each hand and heading, in which the matches on them fold away.
impl Walker<'_> {
    #[inline(always)]
    fn walk(&mut self, hand: Hand, facing: Heading) {
        self.free[self.at.word] &= !self.at.bit;
        let mut next = hand.choices(facing).into_iter().find(|&way| self.is_free(way));
        while let Some(heading) = next {
            next = match heading {
                North => self.leg(hand, North),
                East => self.leg(hand, East),
                South => self.leg(hand, South),
                West => self.leg(hand, West),
            };
        }
    }

    /// Walks on from a cell whose neighbour ahead is free, and returns the next leg's heading.
    #[inline(always)]
    fn leg(&mut self, hand: Hand, heading: Heading) -> Option<Heading> {
        let [side, _, other_side, _] = hand.choices(heading);
        let mut steps = 0;
        loop {
            self.point(self.at.word, self.at.bit, heading);
            self.at = self.neighbour(heading);
            self.free[self.at.word] &= !self.at.bit;
            self.length += 1;
            steps += 1;
            if steps == SINGLE_STEPS {
                match heading {
                    East | West => self.along_row(heading, side),
                    North | South => self.along_column(heading, side),
                }
            }
            if self.is_free(side) {
                return Some(side);
            }
            if !self.is_free(heading) {
                return self.is_free(other_side).then_some(other_side);
            }
        }
    }

    /// Takes the leg's steps a word at a time, as far as it goes.
    #[inline(always)]
    fn along_row(&mut self, heading: Heading, side: Heading) {
        loop {
            let Cursor { word, bit } = self.at;
            let (free, beside) = (self.free[word], self.free[self.neighbour(side).word]);
            // The cells that the snake leaves straight ahead without leaving the word.
            let (count, left_behind, end) = if heading == East {
                let count = ((free >> 1 & !beside) >> bit.trailing_zeros()).trailing_ones();
                (count, (bit << count) - bit, bit << count)
            } else {
                let count = ((free << 1 & !beside) << bit.leading_zeros()).leading_ones();
                (count, (bit - (bit >> count)) << 1, bit >> count)
            };
            self.point(word, left_behind, heading);
            self.free[word] &= !(left_behind | end);
            self.at.bit = end;
            self.length += count as usize;
            if self.is_free(side) || !self.is_free(heading) {
                return;
            }
            self.point(word, end, heading);
            self.at = self.neighbour(heading);
            self.free[self.at.word] &= !self.at.bit;
            self.length += 1;
        }
    }

    /// Takes the leg's steps many rows at a time, as long as it surely goes on that far.
    #[inline(always)]
    fn along_column(&mut self, heading: Heading, side: Heading) {
        loop {
            let (Cursor { word, bit }, beside) = (self.at, self.neighbour(side));
            // The first of the rows that are left, of those that are entered, and of those beside the former.
            let (left, entered, passed) = match heading {
                South => (word, word + 1, beside.word),
                _ => [word + 1, word, beside.word + 1].map(|end| end.wrapping_sub(ROWS_AT_ONCE)).into(),
            };
            let rows = |first: usize| self.free.get(first..)?.first_chunk::<ROWS_AT_ONCE>();
            let (Some(ahead), Some(passed)) = (rows(entered), rows(passed)) else { return };
            if ahead.iter().zip(passed).fold(0, |stop, (ahead, passed)| stop | !ahead & bit | passed & beside.bit) != 0
            {
                return;
            }
            self.free[entered..][..ROWS_AT_ONCE].iter_mut().for_each(|word| *word &= !bit);
            if heading == South {
                self.south_or_west[left..][..ROWS_AT_ONCE].iter_mut().for_each(|word| *word |= bit);
            }
            self.at.word = if heading == South { word + ROWS_AT_ONCE } else { entered };
            self.length += ROWS_AT_ONCE;
        }
    }

    #[inline(always)]
    fn neighbour(&self, way: Heading) -> Cursor {
        let Cursor { word, bit } = self.at;
        match way {
            North => Cursor { word: word - 1, bit },
            South => Cursor { word: word + 1, bit },
            East if bit == 1 << 63 => Cursor { word: word + self.stride, bit: 1 },
            East => Cursor { word, bit: bit << 1 },
            West if bit == 1 => Cursor { word: word - self.stride, bit: 1 << 63 },
            West => Cursor { word, bit: bit >> 1 },
        }
    }

    #[inline(always)]
    fn is_free(&self, way: Heading) -> bool {
        let Cursor { word, bit } = self.neighbour(way);
        self.free[word] & bit != 0
    }

    /// Records the arrows of some cells of one word.
    #[inline(always)]
    fn point(&mut self, word: usize, cells: u64, heading: Heading) {
        if matches!(heading, East | West) {
            self.sideways[word] |= cells;
        }
        if matches!(heading, South | West) {
            self.south_or_west[word] |= cells;
        }
    }
}
