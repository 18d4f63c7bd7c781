//! Any scene as text, SVG, PNG, GIF or a page. The pictures all come from one list of [figures](figure).

mod colour;
mod figure;
mod glyphs;
mod layout;
mod marks;
mod outline;
pub(crate) mod page;
mod painter;
#[cfg(feature = "cli")]
pub(crate) mod picture;
#[cfg(feature = "cli")]
mod raster;
pub(crate) mod svg;
pub(crate) mod text;

pub use self::colour::Theme;
