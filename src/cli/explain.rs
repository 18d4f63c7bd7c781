//! What every `explain` shares.

use super::console::Console;
use super::line::CommandLine;
use crate::draw::text::{still, wrapped};
use crate::grid::Size;
use crate::scene::Scene;

/// The largest map that is drawn, and the most lines in a list, so that the text stays short on a big map.
const DRAWN: Size = Size::new(60, 40);
pub(super) const MOST_LINES: usize = 10;

/// The map as a paragraph, or the way to see one that is too large.
pub(super) fn drawing(show: &CommandLine, size: Size, scene: impl FnOnce() -> Scene, console: &Console) -> String {
    if size.fits_in(DRAWN) {
        still(&scene(), console.drawing_size(DRAWN), console.look())
    } else {
        format!("The map is {size}, too large to draw here; `{show} -o FILE.png` draws it.\n")
    }
}

/// A text in lines of a readable length, each after `indent`.
pub(super) fn paragraph(indent: &str, text: &str) -> String {
    wrapped(text, 80 - indent.len()).iter().flat_map(|line| [indent, line, "\n"]).collect()
}
