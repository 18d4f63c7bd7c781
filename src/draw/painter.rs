//! A scene as figures, in layers, so that an animation draws only what is new.

use std::mem::discriminant;
use std::ops::Range;

use super::figure::{ADVANCE, Colour, Figure, Point, Surface};
use super::layout::Layout;
use super::marks::{DETAILED, Pen, ground_colour, unit};
use super::outline::outlines;
use crate::grid::{Direction, Pos};
use crate::scene::{Ground, Item, Key, Mark, Scene, TrailStyle, Zone};

/// The number of colours along a trail.
const SHADES: usize = 64;
/// Above this many cells the floor has no specks, which would only make the file large.
const SPECKLED: usize = 2_500;
/// A longer trail has no arrowheads: on a map that is small enough for them, they would only cover each other.
const POINTED: usize = 50_000;

pub(super) struct Painter<'a> {
    pub scene: &'a Scene,
    pub layout: Layout,
}

impl<'a> Painter<'a> {
    /// See [`Layout::new`].
    pub fn new(scene: &'a Scene, smallest_cell: usize, frames: &[usize], words: bool) -> Self {
        Self { scene, layout: Layout::new(scene, smallest_cell, frames, words) }
    }

    /// The whole of the last frame, but for its title and caption.
    pub fn still(&self, surface: &mut dyn Surface) {
        self.frame(surface, self.scene.last_frame());
    }

    /// The same of any frame.
    pub fn frame(&self, surface: &mut dyn Surface, frame: usize) {
        self.backdrop(surface);
        if frame == self.scene.last_frame() {
            self.ground(surface, Ground::Missed);
        }
        self.trail(surface, 0..frame);
        self.figures(surface, frame);
    }

    /// What never changes: the paper, the ground and the legend.
    pub fn backdrop(&self, surface: &mut dyn Surface) {
        let (layout, size) = (&self.layout, self.scene.ground.size());
        surface.draw(Figure::Rect { corner: (0.0, 0.0), width: layout.width, height: layout.height }, Colour::PAPER);
        let (width, height) = (size.width as f32 * layout.cell, size.height as f32 * layout.cell);
        surface.draw(Figure::Rect { corner: layout.corner(Pos::default()), width, height }, Colour::FLOOR);
        if size.cells() <= SPECKLED {
            size.positions().for_each(|pos| self.pen(surface, pos).pattern(Ground::Floor));
        }
        [Ground::Watched(0), Ground::Shared, Ground::Wall].into_iter().for_each(|kind| self.ground(surface, kind));
        self.scene.zones.iter().for_each(|zone| self.zone(surface, zone));
        for &(key, label, centre) in &layout.legend {
            self.sample(surface, key, centre);
            let start = (centre.0 + layout.sample() / 2.0 + ADVANCE * layout.type_size, centre.1);
            surface.draw(Figure::Text { start, size: layout.type_size, text: label.into() }, Colour::FAINT_INK);
        }
    }

    /// Each tint has its own distance from the edge, so that two outlines along one edge both show.
    fn zone(&self, surface: &mut dyn Surface, zone: &Zone) {
        let (tint, width) = (usize::from(zone.tint), (1.0 / self.layout.cell).max(0.04));
        let inset = [0.06, 0.13, 0.2, 0.27, 0.095, 0.165][tint];
        for line in outlines(&zone.cells, inset) {
            self.pen(surface, zone.corner).line(&line, width, Colour::TINTS[tint]);
        }
    }

    /// All the ground of one kind, whatever its tint, a run of cells at a time.
    pub fn ground(&self, surface: &mut dyn Surface, kind: Ground) {
        let (cell, is_kind) = (self.layout.cell, |ground: Ground| discriminant(&ground) == discriminant(&kind));
        for (row, cells) in self.scene.ground.rows().enumerate() {
            let mut col = 0;
            for run in cells.chunk_by(|&a, &b| is_kind(a) == is_kind(b)) {
                if is_kind(run[0]) {
                    let corner = self.layout.corner(Pos::new(row, col));
                    surface.draw(
                        Figure::Rect { corner, width: run.len() as f32 * cell, height: cell },
                        ground_colour(kind),
                    );
                }
                col += run.len();
            }
        }
        if cell >= DETAILED && (kind != Ground::Watched(0) || self.scene.ground.size().cells() <= SPECKLED) {
            self.scene.ground.find(is_kind).for_each(|pos| self.pen(surface, pos).pattern(kind));
        }
    }

    /// The steps that lead from the first of these frames to the frame after them.
    pub fn trail(&self, surface: &mut dyn Surface, steps: Range<usize>) {
        let (trail, cell) = (&self.scene.trail, self.layout.cell);
        let shade = |step: usize| step * SHADES / self.scene.last_frame();
        let colour = |step| Colour::along_trail(shade(step) as f32 / (SHADES - 1) as f32);
        let moves = || steps.clone().filter_map(|step| Some((step, Direction::between(trail[step], trail[step + 1])?)));
        let width = (self.trail_width() * cell).max(1.0);

        let mut moves_left = moves().peekable();
        while let Some((first, mut facing)) = moves_left.next() {
            let mut points = vec![self.layout.centre(trail[first]), self.layout.centre(trail[first + 1])];
            while let Some((step, way)) =
                moves_left.next_if(|&(step, _)| shade(step) == shade(first) && points.len() < 256)
            {
                points.truncate(points.len() - usize::from(std::mem::replace(&mut facing, way) == way));
                points.push(self.layout.centre(trail[step + 1]));
            }
            surface.draw(Figure::Line { points, width }, colour(first));
        }
        let spacing = if self.scene.style == TrailStyle::Body { 3 } else { 1 };
        let is_pointed = cell >= DETAILED && self.scene.last_frame() <= POINTED;
        for (step, way) in moves().filter(|(step, _)| is_pointed && step % spacing == 0) {
            self.pointer(&mut self.pen(surface, trail[step]), way, colour(step));
        }
    }

    fn trail_width(&self) -> f32 {
        match self.scene.style {
            TrailStyle::Body => 0.66,
            TrailStyle::Route if self.layout.cell < DETAILED => 0.4,
            TrailStyle::Route => 0.11,
        }
    }

    /// Shows the direction of the step out of the pen's cell. On a route it lies past the middle, so that a step there
    /// and one back both show.
    fn pointer(&self, pen: &mut Pen, way: Direction, colour: Colour) {
        let (down, right) = way.offset();
        let (x, y) = unit(way);
        match self.scene.style {
            TrailStyle::Body => pen.arrowhead(way, (0.5 * x, 0.5 * y), 0.15, Colour::PAPER),
            TrailStyle::Route => {
                pen.arrowhead(way, (0.5 * right as f32 + 0.11 * x, 0.5 * down as f32 + 0.11 * y), 0.14, colour)
            }
        }
    }

    /// The items and the walker of a frame.
    pub fn figures(&self, surface: &mut dyn Surface, frame: usize) {
        self.scene.items_in(frame).for_each(|item| self.item(surface, item));
        self.walker(surface, frame);
    }

    pub fn item(&self, surface: &mut dyn Surface, item: &Item) {
        self.pen(surface, item.pos).mark(item.mark, self.scene.tint_at(item.pos));
    }

    pub fn walker(&self, surface: &mut dyn Surface, frame: usize) {
        let trail = &self.scene.trail;
        if let Some(&at) = trail.get(frame) {
            let facing = Direction::between(trail[frame.saturating_sub(1)], at).unwrap_or(Direction::East);
            // It must be easy to find on the largest map.
            let side = self.layout.cell.max(self.layout.type_size);
            Pen { surface, centre: self.layout.centre(at), side }.walker(self.scene.style, facing);
        }
    }

    /// The title and a frame's caption.
    pub fn words(&self, surface: &mut dyn Surface, frame: usize) {
        let layout = &self.layout;
        let mut write = |text, y, colour| {
            surface.draw(Figure::Text { start: (layout.margin, y), size: layout.type_size, text }, colour)
        };
        write(
            layout.lines(&self.scene.title).swap_remove(0),
            layout.margin + 0.6 * layout.type_size,
            Colour::FAINT_INK,
        );
        for (nth, line) in layout.caption(self.scene, frame).into_iter().enumerate() {
            write(line, layout.caption_top + (nth as f32 + 0.5) * layout.line_height(), Colour::INK);
        }
    }

    pub fn sample(&self, surface: &mut dyn Surface, key: Key, centre: Point) {
        let side = self.layout.sample();
        if let Key::Ground(ground) = key {
            let corner = (centre.0 - side / 2.0, centre.1 - side / 2.0);
            surface.draw(Figure::Rect { corner, width: side, height: side }, ground_colour(ground));
        }
        let mut pen = Pen { surface, centre, side };
        match key {
            Key::Ground(Ground::Watched(_)) => {
                let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0)];
                pen.line(&corners.map(|(x, y)| (0.42 * x, 0.42 * y)), 0.07, Colour::TINTS[0]);
            }
            Key::Ground(ground) => pen.pattern(ground),
            Key::Mark(mark @ Mark::Crossing(_)) => {
                Pen { centre: (centre.0 + side, centre.1), side: 2.0 * side, ..pen }.mark(mark, 0)
            }
            Key::Mark(mark) => Pen { side: 0.9 * side, ..pen }.mark(mark, 0),
            Key::Walker => pen.walker(self.scene.style, Direction::East),
            Key::Trail => {
                let (width, colour) = (self.trail_width(), Colour::along_trail(0.4));
                pen.line(&[(width / 2.0 - 0.5, 0.0), (0.5 - width / 2.0, 0.0)], width, colour);
                self.pointer(&mut Pen { centre: (centre.0 - side / 2.0, centre.1), ..pen }, Direction::East, colour);
            }
        }
    }

    fn pen<'s>(&self, surface: &'s mut dyn Surface, pos: Pos) -> Pen<'s> {
        Pen { surface, centre: self.layout.centre(pos), side: self.layout.cell }
    }
}
