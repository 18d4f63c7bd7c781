//! Tests of the command, through the real binary. The entries that they judge are shell scripts.
//!
//! The ignored tests need C, C++, Python and JavaScript: `cargo test -- --include-ignored`.
#![cfg(all(target_os = "linux", feature = "cli"))]

mod check;
mod docs;
mod entries;
mod explain;
mod export;
mod files;
mod functions;
mod generate;
mod harness;
mod judge;
mod limits;
mod misbehaviour;
mod reading;
mod released;
mod robot;
mod show;
mod solve;
mod terminal;
mod validators;
