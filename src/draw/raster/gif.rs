//! The scene as an animated GIF. Only the parts of a frame that can have changed are drawn, and only the pixels that did
//! change are kept.

use std::io::{self, Write};

use foldhash::{HashMap, HashMapExt};
use tiny_skia::{IntRect, Rect};

use super::canvas::Canvas;
use crate::draw::Theme;
use crate::draw::painter::Painter;
use crate::grid::Pos;
use crate::scene::{Ground, Scene};

const SMALLEST_CELL: usize = 3;
const MOST_FRAMES: usize = 150;
/// In hundredths of a second: about how long a run lasts, the range for one frame, and the pause at the end.
const RUN: usize = 900;
const DELAYS: (usize, usize) = (6, 70);
const PAUSE: u16 = 300;
const UNCHANGED: u8 = 255;

pub(in crate::draw) fn write(scene: &Scene, theme: Option<Theme>, out: &mut dyn Write) -> io::Result<()> {
    let frames = scene.thinned(MOST_FRAMES);
    let painter = Painter::new(scene, SMALLEST_CELL, &frames, true);
    let mut trodden = Canvas::new(&painter.layout, theme);
    let (width, height) = (trodden.pixels.width() as usize, trodden.pixels.height() as usize);
    painter.still(&mut trodden);
    painter.words(&mut trodden, scene.last_frame());
    let mut palette = Palette::of(&trodden);

    let mut encoder = gif::Encoder::new(out, width as u16, height as u16, &palette.table()).map_err(to_io)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(to_io)?;
    painter.backdrop(&mut trodden);
    let (mut shown, mut drawn_to) = (vec![UNCHANGED; width * height], 0);
    for &frame in &frames {
        let (before, is_last) = (std::mem::replace(&mut drawn_to, frame), frame == scene.last_frame());
        painter.trail(&mut trodden, before..frame);
        if is_last {
            painter.ground(&mut trodden, Ground::Missed);
        }
        let mut changes = Vec::new();
        for area in stale_areas(&painter, before, frame) {
            let mut part = trodden.part(area);
            let items = scene.items_in(frame).filter(|item| reach(&painter, item.pos).intersect(&area).is_some());
            items.for_each(|item| painter.item(&mut part, item));
            painter.walker(&mut part, frame);
            painter.words(&mut part, frame);
            let places = (area.top()..area.bottom())
                .flat_map(|y| (area.left()..area.right()).map(move |x| (x as usize, y as usize)));
            for (colour, (x, y)) in part.colours().zip(places) {
                let index = palette.index(colour);
                if std::mem::replace(&mut shown[y * width + x], index) != index {
                    changes.push((x as u16, y as u16, index));
                }
            }
        }
        let delay = if is_last { PAUSE } else { (RUN / frames.len()).clamp(DELAYS.0, DELAYS.1) as u16 };
        encoder.write_frame(&gif::Frame { delay, ..frame_of(&changes) }).map_err(to_io)?;
    }
    encoder.into_inner().map(drop).map_err(to_io)
}

/// The pixels that a thing on a cell may cover.
fn reach(painter: &Painter, pos: Pos) -> IntRect {
    let ((x, y), reach) = (painter.layout.centre(pos), painter.layout.cell.max(painter.layout.type_size));
    area(x - reach, y - reach, x + reach, y + reach)
}

fn area(left: f32, top: f32, right: f32, bottom: f32) -> IntRect {
    Rect::from_ltrb(left, top, right, bottom).and_then(|area| area.round_out()).expect("an area has a size")
}

/// What may differ between two frames: the caption, and the cells that the walker passes or whose items change.
fn stale_areas(painter: &Painter, before: usize, frame: usize) -> Vec<IntRect> {
    let (scene, layout) = (painter.scene, &painter.layout);
    let whole = area(0.0, 0.0, layout.width, layout.height);
    if frame == 0 || frame == scene.last_frame() {
        return vec![whole];
    }
    let items = scene.items.iter().filter(|item| item.frames.contains(&before) != item.frames.contains(&frame));
    let cells = scene.trail[before..=frame].iter().copied().chain(items.map(|item| item.pos));
    let walked = cells
        .map(|cell| reach(painter, cell))
        .reduce(|a, b| a.to_rect().join(&b.to_rect()).and_then(|both| both.round_out()).unwrap_or(whole));
    let lines = layout.caption(scene, before).len().max(layout.caption(scene, frame).len());
    let caption =
        area(0.0, layout.caption_top, layout.width, layout.caption_top + lines as f32 * layout.line_height() + 1.0);
    walked.into_iter().chain([caption]).filter_map(|area| area.intersect(&whole)).collect()
}

/// The smallest frame that holds some pixels, each with its place.
fn frame_of(changes: &[(u16, u16, u8)]) -> gif::Frame<'static> {
    let span = |along: fn(&(u16, u16, u8)) -> u16| {
        let first = changes.iter().map(along).min().unwrap_or(0);
        (first, changes.iter().map(along).max().unwrap_or(0) + 1 - first)
    };
    let ((left, width), (top, height)) = (span(|change| change.0), span(|change| change.1));
    let mut buffer = vec![UNCHANGED; usize::from(width) * usize::from(height)];
    for &(x, y, index) in changes {
        buffer[usize::from(y - top) * usize::from(width) + usize::from(x - left)] = index;
    }
    gif::Frame {
        transparent: Some(UNCHANGED),
        left,
        top,
        width,
        height,
        buffer: buffer.into(),
        ..gif::Frame::default()
    }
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
