//! One run of a program in a process group of its own, under limits.

mod ending;
#[cfg(unix)]
mod group;
#[cfg(unix)]
#[allow(unsafe_code, reason = "the system calls that the standard library lacks")]
mod sys;
#[cfg(unix)]
mod watch;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

pub(super) use self::ending::Ending;
#[cfg(unix)]
pub(super) use self::watch::run;
use super::JudgeError;

/// The number of the signal that told us to stop, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Lets Ctrl-C and its like end a run in good order. A program in its own group does not get the terminal's signals.
pub(crate) fn watch_signals() -> std::io::Result<()> {
    let signals = signal_hook::consts::TERM_SIGNALS.iter().copied();
    #[cfg(unix)]
    let signals = signals.chain([signal_hook::consts::SIGHUP]);
    signals
        .into_iter()
        .try_for_each(|signal| signal_hook::flag::register_usize(signal, SIGNAL.clone(), signal as usize).map(drop))
}

fn check_signal() -> Result<(), JudgeError> {
    match SIGNAL.load(Ordering::Relaxed) {
        0 => Ok(()),
        signal => Err(JudgeError::Interrupted(signal as i32)),
    }
}

/// What is still to be written to the program.
#[derive(Default)]
pub(super) struct Feed {
    pub bytes: std::collections::VecDeque<u8>,
    /// Whether its input ends after that.
    pub is_last: bool,
}

impl Feed {
    pub fn all(text: &str) -> Self {
        Self { bytes: text.as_bytes().to_vec().into(), is_last: true }
    }
}

/// Hears each piece of the program's output, may feed it more, and may stop it.
pub(super) type Listener<'a> = &'a mut dyn FnMut(&[u8], &mut Feed) -> ControlFlow<()>;

pub(super) struct Run {
    pub ending: Ending,
    pub cpu: Duration,
    pub memory: Memory,
    pub stderr: String,
}

/// Peak resident bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Memory {
    /// The most that was seen for certain.
    pub seen: u64,
    /// What the system reports. For a small program that is the judge's own size, from before the program was loaded.
    pub at_most: u64,
}

impl Memory {
    pub(super) fn max(self, other: Self) -> Self {
        Self { seen: self.seen.max(other.seen), at_most: self.at_most.max(other.at_most) }
    }
}

#[cfg(not(unix))]
pub(super) fn run(_: &super::Judge, _: Feed, _: Listener, _: &dyn Fn() -> bool) -> Result<Run, JudgeError> {
    check_signal()?;
    Err(std::io::Error::new(std::io::ErrorKind::Unsupported, "the judge needs a Unix system").into())
}
