//! Entries as golfers write them: how one gets its map and gives its answer, finding that out, and its score.

mod call;
mod convention;
mod discover;
mod feed;
mod post;
mod score;
#[cfg(test)]
mod tests;

pub use self::call::{Call, Loaded};
pub use self::convention::{Convention, Dims, Form, Reply};
pub use self::discover::{Bench, Choice, samples};
pub use self::feed::Feed;
pub use self::post::Post;
pub use self::score::Score;
use crate::judge::{Halt, Input, Request, Run, Runner};

/// How the map and the answer pass between the judge and an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing {
    Fed(Feed),
    /// The runner is a driver, which calls a function.
    Called(Convention),
}

impl Default for Passing {
    fn default() -> Self {
        Self::Fed(Feed::Text)
    }
}

impl Passing {
    /// Runs an entry as if it read the map's text and printed its answer.
    pub fn run(self, runner: &dyn Runner, request: Request) -> Result<Run, Halt> {
        match (self, &request.input) {
            (Self::Fed(Feed::Args), &Input::Text(map)) => {
                runner.run(Request { input: Input::Arguments(map), ..request })
            }
            (Self::Fed(feed), &Input::Text(map)) => runner.run(request.with_text(&feed.text(map))),
            (Self::Called(convention), &Input::Text(map)) => Ok(Call::on(&[map], convention, runner, &request)?.run),
            _ => runner.run(request),
        }
    }
}
