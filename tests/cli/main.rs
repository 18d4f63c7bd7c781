//! Tests of the command, through the real binary. The entries that they judge are shell scripts.
//!
//! The ignored tests need the judge's nine languages: `cargo test -- --include-ignored`.
#![cfg(all(target_os = "linux", feature = "cli"))]

mod blame;
mod check;
mod class;
mod diagnosis;
mod docs;
mod entries;
mod explain;
mod export;
mod fairness;
mod files;
mod functions;
mod generate;
mod golf;
mod grade;
mod gradescope;
mod harness;
mod judge;
mod limits;
mod lint;
mod marks;
mod misbehaviour;
mod mistakes;
mod mutants;
mod reading;
mod released;
mod robot;
mod sandbox;
mod show;
mod solve;
mod source;
mod starting;
mod terminal;
mod toolchains;
mod validators;
mod variants;
mod warm;
