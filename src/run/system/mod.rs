//! What each system tells of an entry's processes. Each file has a type `Processes` that is a [`Tree`].

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(all(unix, not(any(target_os = "linux", target_os = "macos"))), path = "other.rs")]
mod this;

use std::path::Path;
use std::time::Duration;

pub(super) use self::this::Processes;

/// An entry, and all that it has started.
pub(super) trait Tree {
    /// The time between looks. A quick program is done before the first.
    const TICK: Duration = Duration::from_millis(15);

    /// The memory may be understated as long as it cannot be over `peak`.
    fn usage(&self, peak: u64) -> Usage;

    /// The bytes of the deepest main stack, or 0 if the system does not tell.
    fn stack(&self) -> u64 {
        0
    }

    /// What a confined entry, which writes to this folder, has too much of.
    fn hoard(&self, _folder: &Path) -> Option<String> {
        None
    }

    /// Resident bytes of gridwalk's own, which the system counts into the peak of a process that it starts.
    #[cfg(unix)]
    fn own_peak() -> Option<u64> {
        None
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    /// How many could be measured.
    pub processes: usize,
    /// With that of the children that they have waited for.
    pub cpu: Duration,
    /// Resident bytes.
    pub memory: u64,
    /// Whether a thread is on a processor, or wants one.
    pub is_runnable: bool,
}
