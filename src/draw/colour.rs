//! The colours of the pictures, in both themes.

use crate::scene::TINTS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    Dark,
    Light,
}

/// As `0xRRGGBB`, for each theme. No two have the same dark one, by which an SVG's style sheet knows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Colour(u32, u32);

impl Colour {
    pub const PAPER: Self = Self(0x12141c, 0xffffff);
    pub const FLOOR: Self = Self(0x1d2130, 0xf3f4f8);
    pub const SPECK: Self = Self(0x394059, 0xb9bfd2);
    pub const WALL: Self = Self(0x596284, 0x69718f);
    pub const WATCHED: Self = Self(0x362434, 0xfde9ec);
    pub const SHARED: Self = Self(0x4f2a3d, 0xf9d0d8);
    pub const HATCH: Self = Self(0x8f4a60, 0xd9788d);
    pub const MISSED: Self = Self(0x332d28, 0xf7ecd4);
    pub const CROSS: Self = Self(0x947c4e, 0xb39552);
    pub const GOLD: Self = Self(0xffc940, 0xf5b800);
    /// Gold as a thin line, and what is written on gold.
    pub const GOLD_LINE: Self = Self(0xffc941, 0x9a6a00);
    pub const ON_GOLD: Self = Self(0x12141d, 0x1b1e2b);
    pub const DANGER: Self = Self(0xff6b7a, 0xd1243f);
    pub const SAFE: Self = Self(0x2ddeb5, 0x007d5c);
    pub const INK: Self = Self(0xf2f4fa, 0x1b1e2b);
    pub const FAINT_INK: Self = Self(0xa9b1cc, 0x555d78);
    /// For monsters and the outlines of their zones.
    pub const TINTS: [Self; TINTS] = [
        Self::DANGER,
        Self(0xe58cff, 0x9333b8),
        Self(0xff9f52, 0xbf5200),
        Self(0xffc4d6, 0x7a2e4a),
        Self(0xc9b79c, 0x6f5b3e),
        Self(0xff5fc1, 0xc2188a),
    ];

    /// A trail's colour, from its start at 0 to its end at 1. It stands out ever more, so its order shows in grey too.
    pub fn along_trail(part: f32) -> Self {
        let stops =
            [Self(0x7a68ff, 0x9a86ff), Self(0x38a6ff, 0x2b8be8), Self(0x2ddeb4, 0x008577), Self(0xd6f56e, 0x2c5e14)];
        let along = part.clamp(0.0, 1.0) * 3.0;
        let first = (along as usize).min(2);
        let blend = |theme| {
            let [from, to] = [first, first + 1].map(|stop| stops[stop].rgb(theme).map(f32::from));
            (0..3).fold(0, |all, channel| {
                all << 8 | (from[channel] + (to[channel] - from[channel]) * (along - first as f32)) as u32
            })
        };
        Self(blend(Theme::Dark), blend(Theme::Light))
    }

    pub fn rgb(self, theme: Theme) -> [u8; 3] {
        let [_, rgb @ ..] = [self.0, self.1][theme as usize].to_be_bytes();
        rgb
    }

    pub fn hex(self, theme: Theme) -> String {
        format!("#{:06x}", [self.0, self.1][theme as usize])
    }
}
