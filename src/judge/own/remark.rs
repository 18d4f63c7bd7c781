//! What the user should know of the problem's own programs, though there can be a verdict.

use std::time::Duration;

use super::flaw::{Breakdown, Job};
use crate::judge::trial::Trial;

/// A number is the index of a sample.
pub enum Remark {
    /// The reference is too slow for it.
    TooSlow(usize),
    /// It is larger than the statement's limit is said to be.
    BeyondLimit(usize),
    /// The generator gave two inputs for one seed.
    IgnoresSeed,
    /// It takes what is plainly wrong.
    LaxValidator,
    LaxChecker,
    /// It takes anything at all, so it is not used.
    BlindValidator,
    /// It does not check the whole form, and the package's other validators cannot be run.
    PartialValidator,
    /// A package's program cannot be run, as these words say.
    Unusable {
        job: Job,
        why: String,
    },
    /// An accepted submission fails a test, so it is not used.
    Fails {
        job: Job,
        program: String,
        failure: Box<Trial>,
    },
    RejectsTest {
        test: String,
        breakdown: Breakdown,
        is_used: bool,
    },
    /// It was derived from the `slowest` accepted submission, if any passes.
    TimeLimit {
        limit: Duration,
        multiplier: f64,
        slowest: Option<(String, Duration)>,
    },
}
