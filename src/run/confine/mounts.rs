//! A `/dev/shm` of the entry's own, where semaphores live, such as those of Python's `multiprocessing`. The system's is
//! shared with every other program, so it cannot be opened.

use std::path::Path;
use std::{fs, io};

use rustix::mount::{self, MountPropagationFlags};
use rustix::process::{getegid, geteuid};
use rustix::thread::UnshareFlags;

/// Mounts a folder there, for this process and all that it starts.
pub(super) fn share_memory_in(folder: &Path) -> io::Result<()> {
    let (user, group) = (geteuid().as_raw(), getegid().as_raw());
    // Any user but root gets the right to mount only in a user namespace, which some systems forbid.
    if unshare(UnshareFlags::NEWNS).is_err() {
        unshare(UnshareFlags::NEWUSER | UnshareFlags::NEWNS)?;
        fs::write("/proc/self/setgroups", "deny")?;
        fs::write("/proc/self/uid_map", format!("{user} {user} 1"))?;
        fs::write("/proc/self/gid_map", format!("{group} {group} 1"))?;
    }
    mount::mount_change("/", MountPropagationFlags::PRIVATE | MountPropagationFlags::REC)?;
    Ok(mount::mount_bind(folder, "/dev/shm")?)
}

#[expect(unsafe_code, reason = "rustix marks the call so for the sake of one flag")]
fn unshare(flags: UnshareFlags) -> rustix::io::Result<()> {
    // SAFETY: that flag is `FILES`, which no caller gives.
    unsafe { rustix::thread::unshare_unsafe(flags) }
}
