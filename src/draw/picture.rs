//! The kinds of picture file.

use std::io::{self, Write};
use std::path::Path;

use super::{Theme, page, raster, svg};
use crate::grid::Size;
use crate::scene::Scene;

pub(crate) struct PictureKind {
    pub extension: &'static str,
    /// The largest map that it holds.
    pub most: Size,
    pub write: fn(&Scene, Option<Theme>, &mut dyn Write) -> io::Result<()>,
}

/// From the one that holds the largest maps.
pub(crate) static PICTURE_KINDS: [PictureKind; 4] = [
    PictureKind { extension: "png", most: Size::new(2048, 2048), write: raster::png::write },
    PictureKind { extension: "svg", most: Size::new(512, 512), write: svg::write },
    PictureKind { extension: "html", most: Size::new(512, 512), write: page::write },
    PictureKind { extension: "gif", most: Size::new(400, 400), write: raster::gif::write },
];

impl PictureKind {
    pub fn of(path: &Path) -> Option<&'static Self> {
        PICTURE_KINDS
            .iter()
            .find(|format| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(format.extension)))
    }
}
