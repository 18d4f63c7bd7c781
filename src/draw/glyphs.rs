//! How each thing looks in a terminal or a pipe.
//!
//! Colours are of middle lightness and no background is set, so they read on dark and light terminals alike.

use anstyle::{Ansi256Color, Style};

use crate::grid::{Direction, Heading};
use crate::scene::{Ground, Mark, TINTS, TrailStyle};

/// Which characters to draw with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// ASCII, and no escape codes.
    Plain,
    /// Box drawing and colour.
    Rich,
}

pub(super) type Glyph = (char, Style);

const fn colour(code: u8) -> Style {
    Ansi256Color(code).on_default()
}

const FAINT: Style = colour(244);
const GOLD: Style = colour(136).bold();
const DANGER: Style = colour(197).bold();
const SHADES: [u8; 9] = [99, 63, 33, 32, 31, 30, 29, 28, 64];
/// Each tint has a pattern of its own, plain and rich, so that a seam between two zones shows without colour.
const ZONES: [(char, char, u8); TINTS] =
    [(':', '░', 168), ('~', '≈', 134), ('=', '≡', 166), ('"', '"', 96), ('-', '-', 101), (';', ';', 163)];

impl Look {
    fn pick(self, plain: char, rich: char) -> char {
        if self == Self::Plain { plain } else { rich }
    }

    /// A cell's two columns.
    pub(super) fn ground(self, ground: Ground) -> [Glyph; 2] {
        match ground {
            Ground::Floor => [(self.pick('.', '·'), FAINT), (' ', Style::new())],
            Ground::Wall => [(self.pick('#', '█'), FAINT); 2],
            Ground::Watched(tint) => {
                let (plain, rich, code) = ZONES[usize::from(tint)];
                [(self.pick(plain, rich), colour(code)); 2]
            }
            Ground::Shared => [(self.pick('%', '╬'), colour(131)); 2],
            Ground::Missed => [(self.pick(':', '░'), colour(137)); 2],
        }
    }

    /// What a mark puts in a cell's first and second column. Numbers are laid out by the caller.
    pub(super) fn mark(self, mark: Mark) -> [Option<Glyph>; 2] {
        match mark {
            Mark::Start => [Some((self.pick('0', '○'), Style::new().bold())), None],
            Mark::Gold => [Some(('$', GOLD)), None],
            Mark::GoldTaken => [Some((self.pick('+', '✓'), GOLD)), None],
            Mark::GoldMissed => [Some(('$', GOLD)), Some((self.pick('x', '×'), DANGER))],
            Mark::Monster(sign) => [Some((sign, DANGER)), None],
            Mark::Blocker(sign) => [Some((sign, DANGER.underline())), Some(('!', DANGER))],
            Mark::Crossing(_) => [None, Some((self.pick('|', '◆'), Style::new().bold()))],
            Mark::Safe => [None, Some((self.pick('*', '•'), colour(29).bold()))],
            Mark::Wakes(sign) => [None, Some((sign, DANGER.invert()))],
            Mark::Special => [Some(('*', GOLD)), None],
            Mark::Number(_) => [None; 2],
            Mark::Arrow(heading) => [Some(self.route(heading.into(), 0.3)), None],
            Mark::Sign(sign) => [Some((sign, Style::new().bold())), None],
            Mark::Fault => [None, Some(('?', DANGER.invert()))],
        }
    }

    pub(super) fn walker(self, style: TrailStyle) -> Glyph {
        (if style == TrailStyle::Body { self.pick('o', '●') } else { '@' }, Style::new().bold())
    }

    /// The step out of a cell, `part` of the way along a route.
    pub(super) fn route(self, way: Direction, part: f32) -> Glyph {
        let arrows = ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'];
        (self.pick(br"^/>\v/<\"[way as usize].into(), arrows[way as usize]), shade(part))
    }

    /// A cell of a body that was entered and is left by these steps. A straight one may be made to point.
    pub(super) fn body(self, entered: Heading, left: Heading, pointed: bool, part: f32) -> Glyph {
        use Heading::{East, North, South, West};
        let line = match (entered, left) {
            _ if entered == left && pointed => ['▲', '►', '▼', '◄'][left as usize],
            (North, East) | (West, South) => '┏',
            (North, West) | (East, South) => '┓',
            (South, East) | (West, North) => '┗',
            (South, West) | (East, North) => '┛',
            (_, North | South) => '┃',
            (_, East | West) => '━',
        };
        (self.pick(left.arrow().into(), line), shade(part))
    }

    /// What joins two cells of a body that lie side by side.
    pub(super) fn joint(self, part: f32) -> Glyph {
        (self.pick(' ', '━'), shade(part))
    }
}

fn shade(part: f32) -> Style {
    colour(SHADES[((part * SHADES.len() as f32) as usize).min(SHADES.len() - 1)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_colour_has_a_contrast_of_three_on_black_and_on_white() {
        let own = [FAINT, GOLD, DANGER]
            .into_iter()
            .chain([Ground::Shared, Ground::Missed].map(|ground| Look::Rich.ground(ground)[0].1));
        for style in own.chain(SHADES.map(colour)).chain(ZONES.map(|zone| colour(zone.2))) {
            let Some(anstyle::Color::Ansi256(Ansi256Color(code))) = style.get_fg_color() else { unreachable!() };
            let levels = [36, 6, 1].map(|step| match (code, (code - 16) / step % 6) {
                (232.., _) => 8 + 10 * (code - 232),
                (_, 0) => 0,
                (_, level) => 55 + 40 * level,
            });
            let [red, green, blue] = levels.map(|level| ((f64::from(level) / 255.0 + 0.055) / 1.055).powf(2.4));
            let luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
            assert!(luminance / 0.05 >= 3.0 && 1.05 / luminance >= 3.0, "{code}");
        }
    }
}
