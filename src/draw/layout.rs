//! Where things go in a picture: the title, the map, the caption and the legend, from top to bottom.

use super::figure::{ADVANCE, Point};
use super::text::wrapped;
use crate::grid::Pos;
use crate::scene::{Key, Scene};

/// The longest side of a map in pixels, unless its cells would get too small.
const MAP_SIDE: usize = 1100;
const LARGEST_CELL: usize = 100;
const NARROWEST: f32 = 440.0;

pub(super) struct Layout {
    pub width: f32,
    pub height: f32,
    /// The side of a cell, a whole number.
    pub cell: f32,
    /// The size of the text, which grows with the picture.
    pub type_size: f32,
    pub margin: f32,
    map_corner: Point,
    is_still: bool,
    pub caption_top: f32,
    /// The legend's entries, each with the middle of its sample.
    pub legend: Vec<(Key, &'static str, Point)>,
}

impl Layout {
    /// Lays out a picture that shows some `frames`. One that is part of a page has no `words`: no title, caption or legend.
    pub fn new(scene: &Scene, smallest_cell: usize, frames: &[usize], words: bool) -> Self {
        let size = scene.ground.size();
        let longest = size.width.max(size.height);
        let cell = (MAP_SIDE / longest).min(18 + 260 / longest).clamp(smallest_cell, LARGEST_CELL) as f32;
        let (map_width, map_height) = (cell * size.width as f32, cell * size.height as f32);
        let type_size = (map_width / 75.0).max(14.0).round();
        let margin = (if words { 1.4 } else { 0.5 } * type_size).round();
        let inner = if words { map_width.max(NARROWEST) } else { map_width };
        let title_height = if words { (2.2 * type_size).round() } else { 0.0 };
        let map_corner = (margin + ((inner - map_width) / 2.0).floor(), margin + title_height);
        let caption_top = map_corner.1 + map_height + 0.8 * type_size;
        let mut layout = Self {
            width: inner + 2.0 * margin,
            height: 0.0,
            cell,
            type_size,
            margin,
            map_corner,
            is_still: frames == [scene.last_frame()],
            caption_top,
            legend: Vec::new(),
        };

        if !words {
            layout.height = map_corner.1 + map_height + margin;
            return layout;
        }
        let lines = frames.iter().map(|&frame| layout.caption(scene, frame).len()).max().unwrap_or(0);
        let (mut x, mut y) = (0.0, caption_top + lines as f32 * layout.line_height() + 1.2 * type_size);
        for (key, label) in if layout.is_still { scene.final_legend() } else { scene.legend.clone() } {
            let width = layout.sample() + (label.len() + 3) as f32 * ADVANCE * type_size;
            if x > 0.0 && x + width > inner {
                (x, y) = (0.0, y + 1.3 * layout.sample());
            }
            layout.legend.push((key, label, ((margin + x + layout.sample() / 2.0).round(), y.round())));
            x += width;
        }
        layout.height = (y + layout.sample() / 2.0 + margin).round();
        layout
    }

    /// The side of a sample in the legend.
    pub fn sample(&self) -> f32 {
        2.0 * (0.8 * self.type_size).round()
    }

    pub fn line_height(&self) -> f32 {
        1.45 * self.type_size
    }

    /// A text broken to the picture's width.
    pub fn lines(&self, text: &str) -> Vec<String> {
        wrapped(text, ((self.width - 2.0 * self.margin) / (ADVANCE * self.type_size)) as usize)
    }

    /// The lines under the map in a frame.
    pub fn caption(&self, scene: &Scene, frame: usize) -> Vec<String> {
        let captions = if self.is_still { scene.final_captions() } else { vec![(scene.caption)(frame)] };
        captions.iter().flat_map(|caption| self.lines(caption)).collect()
    }

    pub fn corner(&self, pos: Pos) -> Point {
        (self.map_corner.0 + pos.col as f32 * self.cell, self.map_corner.1 + pos.row as f32 * self.cell)
    }

    pub fn centre(&self, pos: Pos) -> Point {
        let (x, y) = self.corner(pos);
        (x + self.cell / 2.0, y + self.cell / 2.0)
    }
}
