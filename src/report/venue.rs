//! Where a report is read.

/// A browser has no flags to name. It has only a clock, and knows at once that a program is waiting.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Venue {
    #[default]
    Command,
    #[cfg_attr(not(feature = "web"), allow(dead_code))]
    Browser,
}
