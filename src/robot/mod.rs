//! Robot: step onto a hidden cell on exactly the last action.
//!
//! The player gives commands, a line at a time, and the robot replies. A [`Player`] follows a [`Plan`] and sees only
//! the replies; a [`Referee`] is the robot, and knows the special cell.
//!
//! ```
//! use gridwalk::{Pos, robot::{Board, Referee}};
//!
//! let board = Board::default();
//! let mut player = board.solve(10)?;
//! let mut referee = Referee::new(&board, Pos::new(1, 2), 10)?;
//! while let Some(command) = player.command() {
//!     let reply = referee.reply(&command.to_string())?;
//!     player.hear(&reply.to_string())?;
//! }
//! assert!(referee.check().is_ok());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod plan;
mod player;
mod protocol;
mod referee;
mod rules;
#[cfg(test)]
mod tests;
#[cfg(feature = "core")]
#[doc(hidden)]
pub(crate) mod words;

#[cfg(feature = "core")]
#[doc(hidden)]
pub(crate) mod game;
#[cfg(feature = "core")]
#[doc(hidden)]
pub(crate) mod misread;
#[cfg(feature = "core")]
#[doc(hidden)]
pub(crate) mod play;
#[cfg(feature = "core")]
#[doc(hidden)]
pub(crate) mod problem;
#[cfg(feature = "core")]
#[doc(hidden)]
pub(crate) mod scene;
#[cfg(feature = "core")]
mod texts;
#[cfg(feature = "core")]
mod worked;

#[cfg(any(feature = "cli", feature = "web"))]
pub(crate) use board::LEGEND;
#[cfg(feature = "cli")]
pub(crate) use board::MAX_ACTIONS;
pub use board::{Board, SetupError};
pub use plan::{Explanation, Plan};
pub use player::{Player, ReplyError};
pub use protocol::{Command, Reply};
pub use referee::{Mistake, Referee};
