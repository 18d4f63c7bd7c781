//! The signals that ask gridwalk to stop. They are only noted, so that it can first put things in order.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::TERM_SIGNALS;

use crate::halt::Halt;

/// The number of the last such signal, or 0.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on they are noted. One that was set to be ignored, as by `nohup`, stays so.
pub(crate) fn catch() -> io::Result<()> {
    let signals = TERM_SIGNALS.iter().copied();
    // A file that grows beyond its limit then gives an error, in place of ending the process in the middle of a write.
    #[cfg(unix)]
    signal_hook::flag::register(libc::SIGXFSZ, Arc::default())?;
    #[cfg(unix)]
    let signals = signals.chain([libc::SIGHUP]).filter(|&signal| !is_ignored(signal));
    for signal in signals {
        signal_hook::flag::register_usize(signal, CAUGHT.clone(), signal as usize)?;
    }
    Ok(())
}

pub(crate) fn caught() -> Option<i32> {
    Some(CAUGHT.load(Ordering::Relaxed) as i32).filter(|&signal| signal != 0)
}

pub(crate) fn check() -> Result<(), Halt> {
    caught().map_or(Ok(()), |signal| Err(Halt::Interrupted(signal)))
}

/// Ends the process as the signal would have, which is how a shell knows to stop its loop too. On Windows that
/// would only be an exit with the status 3, so there it returns.
pub(crate) fn end_by(signal: i32) {
    if cfg!(unix) {
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    }
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "neither rustix nor signal-hook can ask this")]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action given the call only writes the current one to it.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut current) == 0 && current.sa_sigaction == libc::SIG_IGN
    }
}
