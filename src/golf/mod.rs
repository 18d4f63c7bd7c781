//! Entries as golfers write them: a function, how it is called, finding that out, and a score.

mod call;
mod convention;
mod discover;
mod function;
mod score;
#[cfg(test)]
mod tests;

pub use self::call::{Call, Loaded, NotLoaded};
pub use self::convention::{Convention, Dims, Form, Reply};
pub use self::discover::Discovery;
pub use self::function::{Function, NoLink, Remark};
pub use self::score::Score;
