//! Lays a frame out on the screen, and scrolls a large map with the action.

use anstyle::Style;

use crate::draw::text::{self, Look, Window, wrapped};
use crate::grid::{Pos, Size};
use crate::scene::Scene;

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
/// The caption always gets this many lines, so that the map does not jump.
const CAPTION_LINES: usize = 2;

#[derive(Default)]
pub(super) struct View {
    corner: Pos,
}

impl View {
    /// The lines of a screen: title, map, caption, legend and `help`. A small screen goes without the legend.
    pub fn lines(&mut self, scene: &Scene, frame: usize, help: &[String], screen: Size) -> Vec<String> {
        let mut below: Vec<String> =
            wrapped(&(scene.caption)(frame), screen.width).iter().map(|line| format!("{BOLD}{line}{BOLD:#}")).collect();
        below.resize(below.len().max(CAPTION_LINES), String::new());
        if screen.height >= 16 {
            below.extend(text::legend(scene, &scene.legend, screen.width, Look::Rich));
        }
        below
            .extend(help.iter().flat_map(|line| wrapped(line, screen.width)).map(|line| format!("{DIM}{line}{DIM:#}")));

        let whole = scene.ground.size();
        let size =
            whole.capped(Size::new((screen.width / 2).max(1), screen.height.saturating_sub(below.len() + 3).max(1)));
        let focus = scene.trail.get(frame).copied().unwrap_or_default();
        self.corner = Pos::new(
            scroll(self.corner.row, focus.row, size.height, whole.height),
            scroll(self.corner.col, focus.col, size.width, whole.width),
        );
        let window = Window { corner: self.corner, size };
        let part = window.describe(whole).map(|part| format!(" ({part})")).unwrap_or_default();
        let title = wrapped(&format!("{}{part}", scene.title), screen.width).swap_remove(0);
        [vec![title, String::new()], text::map(scene, frame, window, Look::Rich), vec![String::new()], below].concat()
    }
}

/// Moves the first line shown only as far as it takes to keep the focus a quarter of the window from its edges.
fn scroll(first: usize, focus: usize, shown: usize, all: usize) -> usize {
    let margin = shown / 4;
    first.min(focus.saturating_sub(margin)).max((focus + margin + 1).saturating_sub(shown)).min(all - shown)
}
