//! What every `check` shares.

use super::console::Console;
use super::{Outcome, Status};
use crate::grid::Size;

/// The most cells that are drawn around a mistake.
pub(super) const WINDOW: Size = Size::new(36, 17);

#[derive(serde::Serialize)]
struct Json {
    right: bool,
    message: String,
}

/// Prints a verdict, and under a wrong one its picture.
pub(super) fn conclude(
    verdict: Result<String, impl ToString>,
    picture: impl FnOnce() -> String,
    console: &Console,
) -> Outcome {
    let right = verdict.is_ok();
    let message = verdict.unwrap_or_else(|mistake| mistake.to_string());
    if console.json {
        console.print_json(Json { right, message })?;
    } else if right {
        console.print(&format!("right: {message}\n"))?;
    } else {
        console.print(&format!("{}\n", format!("wrong: {message}\n\n{}", picture()).trim_end()))?;
    }
    Ok(Status::of(right))
}
