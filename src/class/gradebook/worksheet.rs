//! What only Moodle's worksheet has: who was late, and a column for comments.

use super::layout::Layout;
use crate::class::storage::digest;
use crate::class::system::System;
use crate::class::table::Table;
use crate::text::escaped;

/// The heading of the status in many languages, in small letters.
const STATUS: [&str; 7] = ["status", "statut", "estado", "estatus", "stato", "estat", "статус"];

pub(super) fn status_column(layout: &Layout) -> Option<usize> {
    let is_status = |heading: &String| STATUS.contains(&&heading.to_lowercase()[..]);
    layout.headings.iter().position(is_status).filter(|_| layout.system == System::Moodle)
}

/// A status is as in `Submitted for grading - 2 days 3 hours late - Graded`, in the site's language. The only other
/// parts with a number, for an extension and for what is overdue, have a colon.
pub(super) fn is_late(status: &str) -> bool {
    status.split(" - ").skip(1).any(|part| part.contains(|c: char| c.is_ascii_digit()) && !part.contains([':', '：']))
}

/// In any language it is the last. Without it the last is a date, which is `-` where there is none, and never empty.
pub(super) fn comments_column(table: &Table, layout: &Layout, marks: usize) -> Option<usize> {
    let named = layout.headings.iter().position(|heading| heading.eq_ignore_ascii_case("Feedback comments"));
    let last = layout.headings.len() - 1;
    let may_be_comments = !layout.headings[0].eq_ignore_ascii_case("Identifier")
        && last >= marks + 5
        && layout.people.iter().any(|&(row, _)| is_free(table.rows[row].cell(last)));
    named.or(may_be_comments.then_some(last)).filter(|_| layout.system == System::Moodle)
}

/// Moodle takes a comment for HTML. In ASCII it fits any encoding that the sheet was saved in.
pub(super) fn comment(line: &str) -> String {
    let safe = |c: char| if c.is_ascii() && !"<>&".contains(c) { c.into() } else { format!("&#{};", u32::from(c)) };
    signed(&escaped(line).chars().map(safe).collect::<String>())
}

/// Whether a cell for a comment is empty, or has gridwalk's own to which nobody has added.
pub(super) fn is_free(cell: &str) -> bool {
    cell.is_empty() || cell.rsplit_once(" [").is_some_and(|(line, _)| signed(line) == cell)
}

fn signed(line: &str) -> String {
    format!("{line} [gridwalk {}]", &digest([line.as_bytes()])[..4])
}
