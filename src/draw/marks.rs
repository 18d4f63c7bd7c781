//! How each thing on a cell looks. Every one has a shape of its own, so that no meaning rests on colour.

use super::figure::{Colour, Figure, Point, Surface};
use crate::grid::Direction;
use crate::scene::{Ground, Mark, TrailStyle};

/// Below this many pixels a cell, letters and patterns are left out.
pub(super) const DETAILED: f32 = 7.0;

/// Draws on one cell, in units of its side, from its middle.
pub(super) struct Pen<'a> {
    pub surface: &'a mut dyn Surface,
    pub centre: Point,
    pub side: f32,
}

impl Pen<'_> {
    /// The pattern that goes over a ground's colour.
    pub fn pattern(&mut self, ground: Ground) {
        match ground {
            Ground::Floor => self.disc((0.0, 0.0), 0.05, Colour::SPECK),
            Ground::Watched(_) => self.disc((0.0, 0.0), 0.05, Colour::HATCH),
            Ground::Shared => self.line(&[(-0.2, 0.2), (0.2, -0.2)], 0.06, Colour::HATCH),
            Ground::Missed => self.cross((0.0, 0.0), 0.12, 0.06, Colour::CROSS),
            Ground::Wall => {}
        }
    }

    /// `tint` is a monster's.
    pub fn mark(&mut self, mark: Mark, tint: u8) {
        match mark {
            Mark::Start => {
                self.disc((0.0, 0.0), 0.24, Colour::PAPER);
                self.ring(0.21, 0.1, Colour::INK);
            }
            Mark::Gold => {
                self.disc((0.0, 0.0), 0.36, Colour::GOLD);
                self.text("$", 0.56, Colour::ON_GOLD);
            }
            Mark::GoldTaken => {
                self.disc((0.0, 0.0), 0.32, Colour::PAPER);
                self.ring(0.3, 0.07, Colour::GOLD_LINE);
                self.line(&[(-0.14, 0.01), (-0.04, 0.12), (0.14, -0.11)], 0.08, Colour::GOLD_LINE);
            }
            Mark::GoldMissed => {
                self.disc((0.0, 0.0), 0.36, Colour::CROSS);
                self.text("$", 0.56, Colour::ON_GOLD);
                self.disc((0.27, 0.27), 0.21, Colour::PAPER);
                self.cross((0.27, 0.27), 0.1, 0.07, Colour::INK);
            }
            Mark::Monster(sign) => {
                self.polygon(
                    &[(-0.34, -0.44), (-0.16, -0.3), (0.16, -0.3), (0.34, -0.44), (0.34, 0.36), (-0.34, 0.36)],
                    Colour::TINTS[usize::from(tint)],
                );
                self.text(&sign.to_string(), 0.54, Colour::PAPER);
            }
            Mark::Blocker(sign) => {
                self.ring(0.47, 0.06, Colour::INK);
                Pen { surface: self.surface, side: 0.82 * self.side, ..*self }.mark(Mark::Monster(sign), tint);
            }
            Mark::Crossing(way) => {
                let (down, right) = way.offset();
                let corners = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)];
                let diamond =
                    |reach: f32| corners.map(|(x, y)| (x * reach - right as f32 / 2.0, y * reach - down as f32 / 2.0));
                self.polygon(&diamond(0.22), Colour::PAPER);
                self.polygon(&diamond(0.17), Colour::INK);
            }
            Mark::Safe => self.ring(0.42, 0.07, Colour::SAFE),
            Mark::Wakes(sign) => {
                self.disc((0.24, -0.24), 0.24, Colour::DANGER);
                let centre = self.placed(&[(0.24, -0.24)])[0];
                Pen { surface: self.surface, centre, ..*self }.text(&sign.to_string(), 0.4, Colour::PAPER);
            }
            Mark::Special => {
                let tip = |nth: u8| {
                    let (angle, reach) =
                        (f32::from(nth) * std::f32::consts::PI / 5.0, if nth.is_multiple_of(2) { 0.5 } else { 0.26 });
                    (reach * angle.sin(), -reach * angle.cos())
                };
                self.polygon(&(0..10).map(tip).collect::<Vec<_>>(), Colour::GOLD);
            }
            Mark::Number(number) => {
                self.disc((0.0, 0.0), 0.24, Colour::PAPER);
                self.text(&number.to_string(), if number < 100 { 0.32 } else { 0.22 }, Colour::INK);
            }
            Mark::Arrow(heading) => self.arrowhead(heading.into(), (0.0, 0.0), 0.3, Colour::along_trail(0.4)),
            Mark::Sign(sign) => {
                self.disc((0.0, 0.0), 0.1, Colour::FLOOR);
                self.text(&sign.to_string(), 0.9, Colour::INK);
            }
            Mark::Fault => {
                let reach = 0.56f32.max(6.0 / self.side);
                let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)]
                    .map(|(x, y)| (x * reach, y * reach));
                self.line(&corners, 0.2 * reach, Colour::DANGER);
            }
        }
    }

    pub fn walker(&mut self, style: TrailStyle, facing: Direction) {
        match style {
            TrailStyle::Route => {
                self.disc((0.0, 0.0), 0.29, Colour::PAPER);
                self.disc((0.0, 0.0), 0.26, Colour::INK);
                self.text("@", 0.44, Colour::PAPER);
            }
            TrailStyle::Body => {
                self.disc((0.0, 0.0), 0.48, Colour::INK);
                let (x, y) = unit(facing);
                for side in [-0.19, 0.19] {
                    self.disc((0.14 * x - side * y, 0.14 * y + side * x), 0.1, Colour::PAPER);
                }
            }
        }
    }

    /// A triangle around `at` that points one way.
    pub fn arrowhead(&mut self, way: Direction, at: Point, reach: f32, colour: Colour) {
        let (x, y) = unit(way);
        let corner =
            |ahead: f32, aside: f32| (at.0 + reach * (ahead * x - aside * y), at.1 + reach * (ahead * y + aside * x));
        self.polygon(&[corner(1.0, 0.0), corner(-0.8, 0.9), corner(-0.8, -0.9)], colour);
    }

    pub fn line(&mut self, points: &[Point], width: f32, colour: Colour) {
        self.surface.draw(Figure::Line { points: self.placed(points), width: width * self.side }, colour);
    }

    fn cross(&mut self, at: Point, reach: f32, width: f32, colour: Colour) {
        let stroke = [(-1.0, -1.0), (1.0, 1.0), (0.0, 0.0), (-1.0, 1.0), (1.0, -1.0)];
        self.line(&stroke.map(|(x, y)| (at.0 + x * reach, at.1 + y * reach)), width, colour);
    }

    fn disc(&mut self, at: Point, radius: f32, colour: Colour) {
        self.surface.draw(Figure::Disc { centre: self.placed(&[at])[0], radius: radius * self.side }, colour);
    }

    fn ring(&mut self, radius: f32, width: f32, colour: Colour) {
        self.surface
            .draw(Figure::Ring { centre: self.centre, radius: radius * self.side, width: width * self.side }, colour);
    }

    fn polygon(&mut self, points: &[Point], colour: Colour) {
        self.surface.draw(Figure::Polygon { points: self.placed(points) }, colour);
    }

    fn text(&mut self, text: &str, size: f32, colour: Colour) {
        if self.side >= DETAILED {
            self.surface.draw(Figure::centred_text(self.centre, size * self.side, text.into()), colour);
        }
    }

    fn placed(&self, points: &[Point]) -> Vec<Point> {
        points.iter().map(|(x, y)| (self.centre.0 + x * self.side, self.centre.1 + y * self.side)).collect()
    }
}

/// A direction as a vector of length 1.
pub(super) fn unit(way: Direction) -> Point {
    let (down, right) = way.offset();
    let length = (down as f32).hypot(right as f32);
    (right as f32 / length, down as f32 / length)
}

pub(super) fn ground_colour(ground: Ground) -> Colour {
    match ground {
        Ground::Floor => Colour::FLOOR,
        Ground::Wall => Colour::WALL,
        Ground::Watched(_) => Colour::WATCHED,
        Ground::Shared => Colour::SHARED,
        Ground::Missed => Colour::MISSED,
    }
}
