//! Any scene as text, SVG, PNG, GIF or a page. The pictures all come from one list of [figures](figure).

mod canvas;
mod figure;
mod gif;
mod glyphs;
mod layout;
mod marks;
pub(crate) mod page;
mod painter;
mod png;
pub(crate) mod svg;
pub(crate) mod text;

use std::io::{self, Write};
use std::path::Path;

use crate::grid::Size;
use crate::scene::Scene;

/// A kind of picture file.
pub(crate) struct Format {
    pub extension: &'static str,
    /// The largest map that it holds.
    pub most: Size,
    pub write: fn(&Scene, &mut dyn Write) -> io::Result<()>,
}

/// From the one that holds the largest maps.
pub(crate) static FORMATS: [Format; 4] = [
    Format { extension: "png", most: Size::new(2048, 2048), write: png::write },
    Format { extension: "svg", most: Size::new(512, 512), write: svg::write },
    Format { extension: "html", most: Size::new(512, 512), write: page::write },
    Format { extension: "gif", most: Size::new(400, 400), write: gif::write },
];

impl Format {
    pub fn of(path: &Path) -> Option<&'static Self> {
        FORMATS
            .iter()
            .find(|format| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(format.extension)))
    }
}
