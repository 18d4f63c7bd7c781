//! The last frame as PNG.

use std::io::{self, Write};

use super::canvas::Canvas;
use crate::draw::Theme;
use crate::draw::painter::Painter;
use crate::scene::Scene;

/// Room for a line with a gap beside it.
const SMALLEST_CELL: usize = 3;

pub(in crate::draw) fn write(scene: &Scene, theme: Option<Theme>, out: &mut dyn Write) -> io::Result<()> {
    let painter = Painter::new(scene, SMALLEST_CELL, &[scene.last_frame()], true);
    let mut canvas = Canvas::new(&painter.layout, theme);
    painter.still(&mut canvas);
    painter.words(&mut canvas, scene.last_frame());

    let mut encoder = png::Encoder::new(out, canvas.pixels.width(), canvas.pixels.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(canvas.colours().collect::<Vec<_>>().as_flattened())?;
    Ok(writer.finish()?)
}
