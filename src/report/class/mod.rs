//! A class's marks: as a row of data for each student, a page for each, and a page for the teacher.

mod feedback;
mod findings;
mod overview;
pub mod review;
mod row;

pub use self::feedback::Feedback;
pub use self::findings::{Findings, cut_short_note, left_out_note};
pub use self::overview::overview;
pub use self::row::{NO_ENTRY, NOT_JUDGED, Row, Ruling, shown};
