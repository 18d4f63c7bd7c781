//! The part of an input or output that is worth showing, safe to print, with the first difference set apart.

use crate::grid::{Pos, Size};
use crate::text::escaped;

/// A line in three parts: before the marked character, that character, and after it.
pub(super) type Line = [String; 3];

/// The window of at most `most` characters and lines on a text that has `fault` in it.
pub(super) fn excerpt(text: &str, corner: Pos, most: Size, fault: Option<Pos>) -> Vec<Line> {
    let mut rows: Vec<&str> = text.lines().skip(corner.row).take(most.height + 1).collect();
    if let Some(fault) = fault.filter(|fault| fault.row - corner.row >= rows.len()) {
        rows.resize(fault.row - corner.row + 1, "");
    }
    let line = |(row, text): (usize, &str)| {
        if row == corner.row + most.height {
            return ["...".into(), String::new(), String::new()];
        }
        let mut cells: Vec<char> = text.chars().skip(corner.col).take(most.width + 1).collect();
        let cut = if cells.len() > most.width { cells.pop().map(|_| "...") } else { None };
        let marked = fault.filter(|fault| fault.row == row).map(|fault| fault.col - corner.col);
        cells.resize(cells.len().max(marked.map_or(0, |col| col + 1)), ' ');
        let (start, end) = marked.map_or((cells.len(), cells.len()), |col| (col, col + 1));
        let part = |cells: &[char]| escaped(&cells.iter().collect::<String>());
        [part(&cells[..start]), part(&cells[start..end]), part(&cells[end..]) + cut.unwrap_or_default()]
    };
    (corner.row..).zip(rows).map(line).collect()
}

/// The top left of a window that shows a place, and as much of a map around it as fits.
pub(super) fn corner(map: Size, most: Size, place: Pos) -> Pos {
    let whole = Size::new(map.width.max(place.col + 1), map.height.max(place.row + 1));
    whole.window_around(place, whole.capped(most))
}
