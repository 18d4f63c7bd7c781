//! What only Moodle's worksheet has: who was late, and a column for comments.

use super::layout::Layout;
use crate::class::system::System;
use crate::class::table::Table;
use crate::text::escaped;

/// How the heading of the status starts in most languages.
const STATUS: [&str; 4] = ["stat", "estad", "état", "стат"];
/// A comment that starts so is gridwalk's own, and may be replaced.
pub(super) const SIGNATURE: &str = "gridwalk: ";

pub(super) fn status_column(layout: &Layout) -> Option<usize> {
    let is_status = |heading: &String| STATUS.iter().any(|start| heading.to_lowercase().starts_with(start));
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
    let is_free =
        |row: usize| table.rows[row].cell(last).is_empty() || table.rows[row].cell(last).starts_with(SIGNATURE);
    let may_be_comments = !layout.headings[0].eq_ignore_ascii_case("Identifier")
        && last >= marks + 5
        && layout.people.iter().any(|&(row, _)| is_free(row));
    named.or(may_be_comments.then_some(last)).filter(|_| layout.system == System::Moodle)
}

/// Moodle takes a comment for HTML. In ASCII it fits any encoding that the sheet was saved in.
pub(super) fn comment(line: &str) -> String {
    let safe = |c: char| if c.is_ascii() && !"<>&".contains(c) { c.into() } else { format!("&#{};", u32::from(c)) };
    SIGNATURE.to_owned() + &escaped(line).chars().map(safe).collect::<String>()
}
