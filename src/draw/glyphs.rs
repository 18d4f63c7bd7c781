//! How each thing looks in a terminal or a pipe.
//!
//! Colours are of middle lightness and no background is set, so they read on dark and light terminals alike.

use anstyle::{Ansi256Color, Style};

use crate::grid::{Direction, Heading};
use crate::scene::{Ground, Mark, TrailStyle};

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
const GOLD: Style = colour(172).bold();
const DANGER: Style = colour(197).bold();
const SHADES: [u8; 10] = [99, 63, 33, 32, 31, 37, 36, 35, 34, 70];

impl Look {
    fn pick(self, plain: char, rich: char) -> char {
        if self == Self::Plain { plain } else { rich }
    }

    /// A cell's two columns.
    pub(super) fn ground(self, ground: Ground) -> [Glyph; 2] {
        match ground {
            Ground::Floor => [(self.pick('.', '·'), FAINT), (' ', Style::new())],
            Ground::Wall => [(self.pick('#', '█'), FAINT); 2],
            Ground::Watched => [(self.pick(':', '░'), colour(168)); 2],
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
