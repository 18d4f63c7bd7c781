//! The few shapes that every picture is made of, in pixels, and their colours.

pub(super) type Point = (f32, f32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Colour(pub [u8; 3]);

impl Colour {
    pub const PAPER: Self = Self([0x12, 0x14, 0x1c]);
    pub const FLOOR: Self = Self([0x1d, 0x21, 0x30]);
    pub const SPECK: Self = Self([0x39, 0x40, 0x59]);
    pub const WALL: Self = Self([0x59, 0x62, 0x84]);
    pub const WATCHED: Self = Self([0x40, 0x25, 0x36]);
    pub const HATCH: Self = Self([0x70, 0x39, 0x4d]);
    pub const MISSED: Self = Self([0x33, 0x2d, 0x28]);
    pub const CROSS: Self = Self([0x94, 0x7c, 0x4e]);
    pub const GOLD: Self = Self([0xff, 0xc9, 0x40]);
    pub const DANGER: Self = Self([0xff, 0x6b, 0x7a]);
    pub const INK: Self = Self([0xf2, 0xf4, 0xfa]);
    pub const FAINT_INK: Self = Self([0xa9, 0xb1, 0xcc]);

    /// A trail's colour, from its start at 0 to its end at 1. It grows lighter, so its order shows in grey too.
    pub fn along_trail(part: f32) -> Self {
        let stops: [[f32; 3]; 4] =
            [[122.0, 104.0, 255.0], [56.0, 166.0, 255.0], [45.0, 222.0, 180.0], [214.0, 245.0, 110.0]];
        let along = part.clamp(0.0, 1.0) * 3.0;
        let first = (along as usize).min(2);
        let blend = |channel: usize| {
            stops[first][channel] + (stops[first + 1][channel] - stops[first][channel]) * (along - first as f32)
        };
        Self([0, 1, 2].map(|channel| blend(channel) as u8))
    }
}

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
