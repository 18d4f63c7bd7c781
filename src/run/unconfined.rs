//! What stands in for `linux/` on any other system.

use std::process::ExitCode;

#[derive(Clone, Copy, serde::Serialize, serde::Deserialize)]
pub(super) enum Means {}

pub(super) fn means(_: bool) -> Result<Means, String> {
    Err("that takes Linux, with its Landlock and seccomp".into())
}

pub(super) fn confine() -> ExitCode {
    ExitCode::FAILURE
}

#[cfg(unix)]
pub(super) fn hoard(_: rustix::process::Pid, _: &std::path::Path) -> Option<String> {
    None
}
