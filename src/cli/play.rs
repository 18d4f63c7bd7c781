//! What every `play` shares.

use std::io::IsTerminal;

use super::console::Console;
use super::{Error, Outcome, Status};
use crate::playable::Playable;
use crate::run::cause;
use crate::tui;

pub(super) fn require_terminal() -> Result<(), Error> {
    let refusal = || {
        Error::with_help("play needs a terminal, and standard output is not one", "`show` draws to a pipe or a file")
    };
    std::io::stdout().is_terminal().then_some(()).ok_or_else(refusal)
}

/// Plays, and leaves the last message on the ordinary screen.
pub(super) fn play(mut game: impl Playable, console: &Console) -> Outcome {
    tui::play(&mut game).map_err(|error| Error::new(format!("cannot use the terminal: {}", cause(&error))))?;
    let scene = game.scene();
    console.print(&format!("{}\n{}\n", scene.title, (scene.caption)(scene.last_frame())))?;
    Ok(Status::Done)
}
