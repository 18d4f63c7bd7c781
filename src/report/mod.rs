//! All wording of verdicts and marks, from what the judge found: as text, as JSON, or as a page.

pub mod class;
mod diagnosis;
mod excerpt;
pub mod flaw;
pub mod form;
pub mod golf;
mod json;
mod jury;
mod notes;
pub mod own;
#[cfg(feature = "cli")]
pub mod package;
mod page;
mod summary;
mod terminal;
mod trial;
mod venue;

pub use self::json::{DiagnosisJson, Position, json};
#[cfg(feature = "web")]
pub use self::page::exhibit;
pub use self::page::page;
pub use self::summary::Summary;
pub use self::terminal::{details, first_line, text, verdict};
#[cfg(feature = "web")]
pub use self::venue::Venue;
