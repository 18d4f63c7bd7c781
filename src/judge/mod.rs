//! Tries an entry on many cases through a [`Runner`], and returns what happened as data. Every front calls
//! [`Judge::judge`], in `session.rs`.

mod budget;
mod cases;
mod diagnosis;
mod ending;
mod entry;
mod feed;
mod games;
mod limits;
mod maps;
mod note;
pub mod own;
mod part;
mod pool;
mod reduce;
mod repeat;
mod report;
mod runner;
mod session;
mod settings;
mod shrink;
mod stderr;
mod tally;
mod test_set;
#[cfg(test)]
pub(crate) mod tests;
mod trial;
mod warm;

pub use self::diagnosis::{Diagnosis, Feature, InputMistake, Shape};
pub use self::ending::{Ending, Verdict};
pub use self::entry::{Entry, Retry};
pub use self::feed::Feed;
pub use self::games::Games;
pub use self::limits::Limits;
pub use self::note::Note;
pub use self::part::{Part, Surroundings};
pub use self::report::Report;
pub use self::runner::{Input, Listener, Memory, Replies, Request, Run, Runner};
pub use self::settings::{Judge, Progress};
pub use self::test_set::TestSet;
pub use self::trial::{BuildFailure, BuildFault, Chance, Evidence, Exchange, Finding, Method, Subject, Trial, extent};
pub use self::warm::Warm;
