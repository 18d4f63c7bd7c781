//! What a person should know of a run besides its verdict.

use std::time::Duration;

use super::trial::Trial;

#[derive(Clone, Debug)]
pub enum Note {
    /// A case broke a time limit, and then passed in this time.
    SecondTry { first: Box<Trial>, cpu: Duration },
    /// This case failed beside others and passed alone, so the run went on with one job.
    Disturbed { case: usize, was_mistake: bool },
    /// This case failed warm and passed fresh, so the run went on fresh.
    FailedWarm(usize),
    /// The run went on fresh, because of what these words say.
    NeedsFresh(String),
    /// Something that the referee let pass, in its own words.
    Remark(String),
    /// This system allows so many bytes of stack, which is less than a contest would.
    #[cfg_attr(not(unix), allow(dead_code))]
    SmallStack(u64),
    /// On Windows the stack is set by the build, to at most so many bytes.
    #[cfg_attr(not(windows), allow(dead_code))]
    StackOfBuild(u64),
    #[cfg_attr(not(windows), allow(dead_code))]
    NoStdinFile,
}
