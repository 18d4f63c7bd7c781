//! Where a report is read.

/// A browser has no flags to name. It has only a clock, and knows at once that a program is waiting.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Venue {
    #[default]
    Command,
    #[cfg_attr(not(feature = "web"), allow(dead_code))]
    Browser,
    /// A student's feedback, on a run whose flags the teacher has chosen.
    Feedback,
}
