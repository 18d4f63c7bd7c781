//! Figures as pixels.

use tiny_skia::{FillRule, IntRect, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};
use ttf_parser::{Face, OutlineBuilder};

use crate::draw::Theme;
use crate::draw::figure::{ADVANCE, Colour, Figure, Point, Surface};
use crate::draw::layout::Layout;

/// A line this thin is drawn as rectangles where it runs straight, which is sharper and far quicker.
const THIN: f32 = 3.0;

pub(super) struct Canvas {
    pub pixels: Pixmap,
    /// Where in the picture it lies.
    corner: Point,
    theme: Theme,
    font: Face<'static>,
}

impl Canvas {
    pub fn new(layout: &Layout, theme: Option<Theme>) -> Self {
        let pixels = Pixmap::new(layout.width as u32, layout.height as u32).expect("a layout has a size");
        let font = Face::parse(epaint_default_fonts::HACK_REGULAR, 0).expect("the font is built in");
        Self { pixels, corner: (0.0, 0.0), theme: theme.unwrap_or(Theme::Dark), font }
    }

    /// A copy of a part of a whole picture.
    pub fn part(&self, area: IntRect) -> Self {
        let pixels = self.pixels.clone_rect(area).expect("the area is in the picture");
        Self { pixels, corner: (area.x() as f32, area.y() as f32), theme: self.theme, font: self.font.clone() }
    }

    /// Each pixel's red, green and blue; the picture is opaque.
    pub fn colours(&self) -> impl Iterator<Item = [u8; 3]> {
        self.pixels.data().as_chunks().0.iter().map(|&[red, green, blue, _]| [red, green, blue])
    }

    fn fill_rect(&mut self, (left, top): Point, (right, bottom): Point, colour: Colour) {
        let [red, green, blue] = colour.rgb(self.theme);
        let (width, height) = (self.pixels.width() as usize, self.pixels.height() as usize);
        let [left, right] = [left, right].map(|x| ((x.round() - self.corner.0) as usize).min(width));
        let [top, bottom] = [top, bottom].map(|y| ((y.round() - self.corner.1) as usize).min(height));
        let pixels = self.pixels.data_mut().as_chunks_mut().0;
        (top..bottom).for_each(|y| pixels[y * width..][left..right].fill([red, green, blue, 255]));
    }

    fn outline(&self, (x, y): Point, size: f32, text: &str) -> Option<Path> {
        let scale = size / f32::from(self.font.units_per_em());
        let mut pen = GlyphPen { path: PathBuilder::new(), origin: (x, y + Figure::BASELINE * size), scale };
        for c in text.chars() {
            if let Some(glyph) = self.font.glyph_index(c).or(self.font.glyph_index('?')) {
                self.font.outline_glyph(glyph, &mut pen);
            }
            pen.origin.0 += ADVANCE * size;
        }
        pen.path.finish()
    }
}

impl Surface for Canvas {
    fn draw(&mut self, figure: Figure, colour: Colour) {
        let circle = |(x, y): Point, radius| PathBuilder::from_circle(x, y, radius);
        let is_straight = |[a, b]: &[Point; 2]| a.0 == b.0 || a.1 == b.1;
        let (path, stroke) = match figure {
            Figure::Rect { corner, width, height } => {
                return self.fill_rect(corner, (corner.0 + width, corner.1 + height), colour);
            }
            Figure::Line { points, width }
                if (1.0..THIN).contains(&width) && points.array_windows().all(is_straight) =>
            {
                let reach = width.round() / 2.0;
                for [a, b] in points.array_windows() {
                    self.fill_rect(
                        (a.0.min(b.0) - reach, a.1.min(b.1) - reach),
                        (a.0.max(b.0) + reach, a.1.max(b.1) + reach),
                        colour,
                    );
                }
                return;
            }
            Figure::Disc { centre, radius } => (circle(centre, radius), None),
            Figure::Ring { centre, radius, width } => (circle(centre, radius), Some(width)),
            Figure::Line { points, width } => (through(&points), Some(width)),
            Figure::Polygon { points } => (through(&points), None),
            Figure::Text { start, size, text } => (self.outline(start, size, &text), None),
        };
        let Some(path) = path else { return };
        let mut paint = Paint::default();
        let ([red, green, blue], shift) =
            (colour.rgb(self.theme), Transform::from_translate(-self.corner.0, -self.corner.1));
        paint.set_color_rgba8(red, green, blue, 255);
        match stroke {
            Some(width) => {
                let stroke =
                    Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
                self.pixels.stroke_path(&path, &paint, &stroke, shift, None);
            }
            None => self.pixels.fill_path(&path, &paint, FillRule::Winding, shift, None),
        }
    }
}

fn through(points: &[Point]) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(points[0].0, points[0].1);
    points[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
    path.finish()
}

/// Takes a glyph's outline from the font's units, where up is positive, to the canvas.
struct GlyphPen {
    path: PathBuilder,
    origin: Point,
    scale: f32,
}

impl GlyphPen {
    fn at(&self, x: f32, y: f32) -> Point {
        (self.origin.0 + x * self.scale, self.origin.1 - y * self.scale)
    }
}

impl OutlineBuilder for GlyphPen {
    fn move_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.at(x, y);
        self.path.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.at(x, y);
        self.path.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let ((x1, y1), (x, y)) = (self.at(x1, y1), self.at(x, y));
        self.path.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let ((x1, y1), (x2, y2), (x, y)) = (self.at(x1, y1), self.at(x2, y2), self.at(x, y));
        self.path.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
