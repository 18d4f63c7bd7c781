//! Why a program cannot be started. The system says "no such file" for a good many causes.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::{cause, family};
use crate::halt::Halt;
use crate::text::{escaped, quoted};

/// Where a program is, as the system would look for it.
pub(super) fn find(program: &OsStr) -> Option<PathBuf> {
    let path = Path::new(program);
    if path.components().nth(1).is_some() && path.exists() { Some(path.into()) } else { which::which(program).ok() }
}

/// Refuses a script whose interpreter cannot be found. Through `env` it would start, and the failure be blamed on it.
pub(super) fn check(program: &OsStr) -> Result<(), Halt> {
    let Some(line) = find(program).filter(|_| cfg!(unix)).and_then(|path| first_line(&path)) else { return Ok(()) };
    let words: Vec<&str> = line.split([' ', '\t']).filter(|word| !word.is_empty()).collect();
    let interpreter = match words[..] {
        [env, name] | [env, "-S", name, ..]
            if env.ends_with("/env") && !name.starts_with('-') && !name.contains(['=', '$']) =>
        {
            name
        }
        [name, ..] => name,
        [] => return Ok(()),
    };
    if line.ends_with('\r') {
        Err(refusal(program, "its `#!` line ends in CR, as Windows saves it", "save it with LF line ends"))
    } else if find(interpreter.as_ref()).is_none() {
        let why = format!("its `#!` line names the interpreter {}, which is not there", quoted(interpreter));
        Err(refusal(program, &why, "install that, or mend the line"))
    } else {
        Ok(())
    }
}

/// Refuses a program that would not start. From behind a sandbox's walls, that would look like a crash.
#[cfg(unix)]
pub(super) fn check_runnable(program: &OsStr) -> Result<(), Halt> {
    match find(program) {
        Some(path) if path.is_file() && may_run(&path) => Ok(()),
        _ => Err(explain(program, &io::ErrorKind::PermissionDenied.into())),
    }
}

/// Refuses a source file that was given as a command, unless it is a script that can be started.
pub(crate) fn check_source_as_command(program: &OsStr) -> Result<(), Halt> {
    let is_script = find(program).is_some_and(|path| cfg!(unix) && may_run(&path) && first_line(&path).is_some());
    if is_script || !Path::new(program).is_file() {
        return Ok(());
    }
    let help = format!("leave out the `--`, as in `judge {}`", escaped(&program.to_string_lossy()));
    Err(refusal(program, "it is a source file, not a program", &help))
}

/// The real cause behind the system's refusal to start a program.
pub(super) fn explain(program: &OsStr, error: &io::Error) -> Halt {
    let (path, name) = (Path::new(program), escaped(&program.to_string_lossy()));
    let refusal = |why: &str, help: &str| refusal(program, why, help);
    let found = find(program);
    match (family::remedy(error), &found) {
        (Some(remedy), _) => refusal(&cause(error).to_lowercase(), remedy),
        _ if path.is_dir() => refusal("it is a folder", "name the program in it"),
        (_, None) if path.is_file() => {
            refusal("it is not on the PATH", &format!("write `./{name}` for the file in this folder"))
        }
        (_, None) if name.contains(' ') => {
            refusal("there is no such program", "give the program and its arguments as separate words")
        }
        (_, None) => refusal("there is no such program", "check its name, and that it is built or installed"),
        (_, Some(found)) if !may_run(found) => {
            refusal("it lacks the run bit", &format!("allow it to run with `chmod +x {name}`"))
        }
        _ => match error.kind() {
            io::ErrorKind::PermissionDenied => refusal(
                "permission is denied",
                &format!("its folder may forbid programs; for a built one, set {} to another", family::TEMPORARY),
            ),
            io::ErrorKind::NotFound => refusal("the loader that it needs is not there", "build it on this machine"),
            _ if cfg!(windows) => refusal(
                &cause(error).replace("%1", "it"),
                "build it for this machine, or if it is a script put its interpreter first",
            ),
            _ => refusal(&cause(error), "build it for this machine, or if it is a script begin it with a `#!` line"),
        },
    }
}

pub(super) fn refusal(program: &OsStr, why: &str, help: &str) -> Halt {
    Halt::cannot(format!("cannot start `{}`: {why}", escaped(&program.to_string_lossy())), help)
}

/// What follows `#!` on a script's first line.
fn first_line(path: &Path) -> Option<String> {
    let mut start = Vec::new();
    File::open(path.is_file().then_some(path)?).ok()?.take(256).read_to_end(&mut start).ok()?;
    Some(String::from_utf8_lossy(&start).strip_prefix("#!")?.split('\n').next()?.into())
}

fn may_run(path: &Path) -> bool {
    cfg_select! {
        unix => rustix::fs::access(path, rustix::fs::Access::EXEC_OK).is_ok(),
        _ => path.exists(),
    }
}
