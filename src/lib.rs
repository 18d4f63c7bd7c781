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

pub mod robot;
pub mod rogue;
pub mod snake;

#[cfg(fuzzing)]
pub mod fuzzing;
#[cfg(all(test, not(fuzzing)))]
mod fuzzing;
mod grid;
mod map;
mod pages;
mod random;
mod read;
mod terrain;
#[cfg(test)]
mod testing;
mod text;
mod tour;

#[cfg(feature = "core")]
#[doc(hidden)]
mod draw;
#[cfg(feature = "core")]
#[doc(hidden)]
mod golf;
#[cfg(feature = "core")]
#[doc(hidden)]
mod grade;
#[cfg(feature = "core")]
#[doc(hidden)]
mod judge;
#[cfg(feature = "core")]
#[doc(hidden)]
mod puzzle;
#[cfg(feature = "core")]
#[doc(hidden)]
mod report;
#[cfg(feature = "core")]
#[doc(hidden)]
mod scene;

#[cfg(feature = "cli")]
mod class;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod export;
#[cfg(feature = "cli")]
mod run;
#[cfg(feature = "cli")]
mod tui;

#[cfg(feature = "web")]
mod web;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

/// What a front of gridwalk's own builds on. It is no part of the library's interface, and changes without notice.
#[cfg(feature = "core")]
#[doc(hidden)]
pub mod __core {
    pub use crate::draw::Theme;
    pub use crate::draw::page::{Film, film, write as write_page};
    pub use crate::draw::svg::write as write_svg;
    pub use crate::draw::text::{Look, side_by_side, still};
    pub use crate::golf::*;
    pub use crate::grade::*;
    pub use crate::judge::*;
    pub use crate::puzzle::misreading::Reading;
    pub use crate::puzzle::suite::{Suite, USUAL_CASES, USUAL_SEED, probes};
    pub use crate::puzzle::{Batch, Interactive, Playable};
    pub use crate::report::*;
    pub use crate::robot::{cases::*, misread::misreadings as robot_misreadings, play::*, scene::*, words::*};
    pub use crate::rogue::{
        cases::*,
        play::*,
        rating::*,
        scene::{followed, unsolved as unsolved_dungeon},
        series::*,
        words::*,
    };
    pub use crate::snake::{cases::*, scene::unsolved as unsolved_maze, words::*};
}

/// The command's entry point. It is no part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main as __main;
pub use grid::{Direction, Heading, Pos};
pub use map::{Cell, Note, Place};
pub use read::{ReadError, ReadErrorKind, ReadOptions};
pub use terrain::Style;
