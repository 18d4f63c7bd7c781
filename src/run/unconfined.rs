//! What stands in for `confine/` on any system but Linux.

use super::walls::Means;

pub(super) fn means(_: bool) -> Result<Means, String> {
    Err("that takes Linux, with its Landlock and seccomp".into())
}

#[cfg(unix)]
pub(super) fn confine() -> std::process::ExitCode {
    std::process::ExitCode::FAILURE
}
