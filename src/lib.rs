//! Solves, checks and explains three grid puzzles.
//!
//! - [`robot`]: an interactive game. Step onto a hidden cell on exactly the last action.
//! - [`snake`]: fill a maze with a wall-following snake until it is stuck.
//! - [`rogue`]: count the gold that can be collected without waking a monster.
//!
//! Each puzzle has a map, a [`Board`](robot::Board), [`Maze`](snake::Maze) or [`Dungeon`](rogue::Dungeon), that comes
//! from text, a reader or a game's own cells, and has the methods `solve` and `explain`. A wrong answer gets the
//! puzzle's `Mistake`.
//!
//! ```
//! use gridwalk::{Cell, Pos, rogue::Dungeon};
//!
//! let dungeon = Dungeon::from_fn(5, 1, |pos| match pos.col {
//!     0 => Cell::Start,
//!     2 => Cell::Monster,
//!     _ => Cell::Gold,
//! })?;
//! assert_eq!(dungeon.to_string(), "@$*$$\n");
//! assert_eq!(dungeon.solve().gold, 1);
//! assert!(!dungeon.reach().contains(Pos::new(0, 4)));
//! # Ok::<(), gridwalk::ReadError>(())
//! ```
//!
//! Positions count from 0 here, and from 1 in all text. The library never prints, never panics on input, and starts a
//! thread only if [`ReadOptions::threads`] allows it. The default feature `cli` builds the command; with
//! `default-features = false` no terminal, image or process crate is pulled in.

// Much of `core` serves the command alone.
#![cfg_attr(all(feature = "core", not(feature = "cli")), allow(dead_code, unused_imports))]

pub mod robot;
pub mod rogue;
pub mod snake;

mod big_buffer;
#[cfg(fuzzing)]
pub mod fuzzing;
#[cfg(all(test, not(fuzzing)))]
mod fuzzing;
mod grid;
mod map;
mod random;
mod read;
mod terrain;
#[cfg(test)]
mod testing;
mod text;
mod tour;

#[cfg(feature = "core")]
mod draw;
#[cfg(feature = "core")]
mod golf;
#[cfg(feature = "core")]
mod grade;
#[cfg(feature = "core")]
mod halt;
#[cfg(feature = "core")]
mod judge;
#[cfg(feature = "core")]
mod playable;
#[cfg(feature = "core")]
mod problem;
#[cfg(feature = "core")]
mod report;
#[cfg(feature = "core")]
mod scene;

#[cfg(feature = "cli")]
mod class;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod export;
#[cfg(feature = "cli")]
mod package;
#[cfg(feature = "cli")]
mod run;
#[cfg(feature = "cli")]
mod tui;

#[cfg(feature = "web")]
mod web;

#[cfg(doctest)]
#[doc = include_str!("../docs/games.md")]
struct Manual;

/// The command's entry point. It is no part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as __main;
pub use grid::{Direction, Heading, Pos};
pub use map::{Cell, Note, Place};
pub use read::{ReadError, ReadErrorKind, ReadOptions};
pub use terrain::Style;
