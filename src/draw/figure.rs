//! The few shapes that every picture is made of, in pixels.

pub(super) use super::colour::Colour;

pub(super) type Point = (f32, f32);

/// The width of a character, as a share of the text's size. All text is monospaced, so it can be laid out unseen.
pub(super) const ADVANCE: f32 = 0.602;

#[derive(Clone, Debug)]
pub(super) enum Figure {
    Rect {
        corner: Point,
        width: f32,
        height: f32,
    },
    Disc {
        centre: Point,
        radius: f32,
    },
    Ring {
        centre: Point,
        radius: f32,
        width: f32,
    },
    /// With round ends and corners.
    Line {
        points: Vec<Point>,
        width: f32,
    },
    Polygon {
        points: Vec<Point>,
    },
    /// One line of text. `start` is the left end of the line through the middle of its capitals.
    Text {
        start: Point,
        size: f32,
        text: String,
    },
}

impl Figure {
    /// How far the baseline lies below the middle of the capitals, as a share of the size.
    pub const BASELINE: f32 = 0.36;

    pub fn centred_text(centre: Point, size: f32, text: String) -> Self {
        Self::Text { start: (centre.0 - text.chars().count() as f32 * ADVANCE * size / 2.0, centre.1), size, text }
    }
}

/// Something that figures are drawn on, each over the earlier ones.
pub(super) trait Surface {
    fn draw(&mut self, figure: Figure, colour: Colour);
}
