//! From a source file to a program, built once.

mod build;
mod builder;
mod built;
mod c;
mod caller;
mod excuse;
mod gcc_header;
mod given;
mod hosted;
mod java;
mod known;
mod language;
mod names;
mod neighbours;
mod packages;
mod parts;
mod precompiled;
mod project;
mod sample;
mod sanitizers;
mod tokens;
mod toolchain;
mod warnings;

pub(crate) use self::builder::{Builder, Builders};
pub(crate) use self::built::Built;
pub(crate) use self::excuse::Blame;
pub(crate) use self::given::{Source, Wrapping};
pub(crate) use self::hosted::Hosted;
pub(crate) use self::language::{Language, Start};
pub(crate) use self::parts::is_test;
pub(crate) use self::project::header_folders_near;
