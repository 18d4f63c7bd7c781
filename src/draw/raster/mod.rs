//! Pictures of pixels. Only the command has them, since they need image crates and a font.

mod canvas;
pub(super) mod gif;
pub(super) mod png;
