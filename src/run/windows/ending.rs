//! What an exit status means on Windows, where a crash is a status too.

use std::ffi::OsStr;
use std::process::ExitStatus;

use windows_sys::Win32::Foundation as codes;

use crate::halt::Halt;
use crate::judge::{Ending, Note, Trial};
use crate::run::start;

const STACK_OVERFLOW: &str = "a stack overflow";

pub(super) fn of(status: ExitStatus, program: &OsStr) -> Result<Ending, Halt> {
    let code = status.code().unwrap_or_default();
    let meaning = match code {
        codes::STATUS_ACCESS_VIOLATION | codes::STATUS_HEAP_CORRUPTION => "a bad access to memory",
        codes::STATUS_INTEGER_DIVIDE_BY_ZERO => "a division by zero",
        codes::STATUS_STACK_OVERFLOW => STACK_OVERFLOW,
        codes::STATUS_STACK_BUFFER_OVERRUN => "as from a failed assertion or an exception that nothing caught",
        codes::STATUS_ILLEGAL_INSTRUCTION => "an illegal instruction",
        codes::STATUS_DLL_NOT_FOUND | codes::STATUS_ENTRYPOINT_NOT_FOUND | codes::STATUS_INVALID_IMAGE_FORMAT => {
            let help = "put its compiler's `bin` folder first on the PATH, or build it with -static";
            return Err(start::refusal(program, "a DLL that it needs is missing, or is another version", help));
        }
        codes::STATUS_DLL_INIT_FAILED => {
            return Err(start::refusal(program, "a DLL that it needs failed to start", "try again, with fewer --jobs"));
        }
        _ => return Ok(Ending::of_status(code)),
    };
    Ok(Ending::Killed(format!("exception {code:#X} ({meaning})")))
}

/// How this system may have caused a failure that a contest's would not.
pub(in crate::run) fn excuse(failure: &Trial, _stack: u64) -> Option<Note> {
    let names_stdin = ["/dev/stdin", r"\dev\stdin"].iter().any(|name| failure.stderr.contains(name));
    match &failure.ending {
        Ending::Killed(cause) if cause.contains(STACK_OVERFLOW) => Some(Note::StackOfBuild(super::stack::MOST)),
        Ending::Failed(_) if names_stdin => Some(Note::NoStdinFile),
        _ => None,
    }
}
