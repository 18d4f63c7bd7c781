//! The scene as an animated GIF. Each frame holds only the pixels that changed.

use std::collections::HashMap;
use std::io::{self, Write};

use super::canvas::Canvas;
use crate::draw::painter::Painter;
use crate::scene::{Ground, Scene};

const SMALLEST_CELL: usize = 3;
const MOST_FRAMES: usize = 150;
/// In hundredths of a second: about how long a run lasts, the range for one frame, and the pause at the end.
const RUN: usize = 900;
const DELAYS: (usize, usize) = (6, 70);
const PAUSE: u16 = 300;
const UNCHANGED: u8 = 255;

pub(in crate::draw) fn write(scene: &Scene, out: &mut dyn Write) -> io::Result<()> {
    let frames = scene.thinned(MOST_FRAMES);
    let painter = Painter::new(scene, SMALLEST_CELL, &frames, true);
    let mut trodden = Canvas::new(&painter.layout);
    let (width, height) = (trodden.pixels.width() as usize, trodden.pixels.height() as usize);
    painter.still(&mut trodden);
    painter.words(&mut trodden, scene.last_frame());
    let mut palette = Palette::of(&trodden);

    let mut encoder = gif::Encoder::new(out, width as u16, height as u16, &palette.table()).map_err(to_io)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(to_io)?;
    painter.backdrop(&mut trodden);
    let (mut shown, mut drawn_to) = (vec![UNCHANGED; width * height], 0);
    for &frame in &frames {
        let is_last = frame == scene.last_frame();
        painter.trail(&mut trodden, std::mem::replace(&mut drawn_to, frame)..frame);
        let mut canvas = trodden.clone();
        if is_last {
            painter.ground(&mut canvas, Ground::Missed);
        }
        painter.figures(&mut canvas, frame);
        painter.words(&mut canvas, frame);

        let change = |(colour, shown): (_, &mut u8)| {
            let index = palette.index(colour);
            if std::mem::replace(shown, index) == index { UNCHANGED } else { index }
        };
        let changes: Vec<u8> = canvas.colours().zip(&mut shown).map(change).collect();
        let top = changes.iter().position(|&index| index != UNCHANGED).unwrap_or(0) / width;
        let bottom = changes.iter().rposition(|&index| index != UNCHANGED).unwrap_or(0) / width + 1;
        let picture = gif::Frame {
            delay: if is_last { PAUSE } else { (RUN / frames.len()).clamp(DELAYS.0, DELAYS.1) as u16 },
            transparent: Some(UNCHANGED),
            top: top as u16,
            width: width as u16,
            height: (bottom - top) as u16,
            buffer: changes[top * width..bottom * width].into(),
            ..gif::Frame::default()
        };
        encoder.write_frame(&picture).map_err(to_io)?;
    }
    encoder.into_inner().map(drop).map_err(to_io)
}

fn to_io(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}

/// The commonest colours of the last frame, which has nearly all that any frame has.
struct Palette {
    colours: Vec<[u8; 3]>,
    nearest: HashMap<[u8; 3], u8>,
    /// Most pixels are like the one before.
    latest: ([u8; 3], u8),
}

impl Palette {
    fn of(canvas: &Canvas) -> Self {
        let mut counts = HashMap::new();
        canvas.colours().for_each(|colour| *counts.entry(colour).or_insert(0usize) += 1);
        let mut ranked: Vec<_> = counts.into_iter().map(|(colour, count)| (std::cmp::Reverse(count), colour)).collect();
        ranked.sort_unstable();
        let mut colours: Vec<[u8; 3]> = Vec::new();
        for (_, colour) in ranked {
            // A shade that the eye cannot tell from one already taken would crowd out a rarer colour.
            if colours.len() < usize::from(UNCHANGED) && colours.iter().all(|&taken| distance(taken, colour) > 60) {
                colours.push(colour);
            }
        }
        Self { latest: (colours[0], 0), colours, nearest: HashMap::new() }
    }

    fn table(&self) -> Vec<u8> {
        let mut table = self.colours.as_flattened().to_vec();
        table.resize(3 * 256, 0);
        table
    }

    fn index(&mut self, colour: [u8; 3]) -> u8 {
        if colour != self.latest.0 {
            let search = || {
                (0..self.colours.len()).min_by_key(|&index| distance(self.colours[index], colour)).unwrap_or(0) as u8
            };
            self.latest = (colour, *self.nearest.entry(colour).or_insert_with(search));
        }
        self.latest.1
    }
}

fn distance(a: [u8; 3], b: [u8; 3]) -> u32 {
    a.iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
